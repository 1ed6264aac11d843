# The examples are model-written. docs/extending.md explains the entries.
rules:
  my_voice: "(my voice [print]|my voiceprint|the sound of my voice|what I sound like|how I sound)"
intents:
  learn:
    templates: |
      [<i_want> you to] (learn|relearn|remember|memorise|memorize|enrol|enroll|register|save|get to know|[learn to] (recognise|recognize)) <my_voice> [again]
      [<i_want> to|let me] teach you <my_voice>
      (set up|start) voice (recognition|match|training)
    examples: |
      Learn my voice
      Can you learn what I sound like
      I'd like you to know my voice
      Could you get used to my voice
      Let's do the voice training
      Train yourself on my voice
      I want you to recognise me when I talk
      How do I teach you my voice?
      Make a voice print for me
      Set up my voice profile
      Add my voice
      You keep mixing us up, learn my voice again
      Redo my voice print
      Learn to tell it's me by my voice
      Can we do my voice now
      Take a sample of my voice so you know it's me
      Remember my voice from now on
      Please learn how I speak
      I want to enrol my voice
      Teach yourself my voice
  forget:
    templates: |
      [<i_want> you to] (forget [about]|delete|erase|remove|unlearn|stop (recognising|recognizing)) <my_voice>
    examples: |
      Forget my voice
      Get rid of my voice print
      Wipe my voice profile
      I don't want you to know my voice any more
      Take my voice off this thing
      Delete what you learned of my voice
      Stop recognising me by my voice
      Clear my voiceprint
      Remove my voice from the device
      Can you forget what I sound like
      Throw away my voice sample
      Don't keep my voice
leaves: |
  I lost my voice
  I'm losing my voice
  How do singers train the voice?
  My voice is hoarse
  Do you like my voice?
  Can you hear my voice?
  Change your voice
  I love her voice
  Why does my voice sound odd on recordings?
  Delete my voicemail
  How does voice recognition work?
  Learn my timetable
  Don't raise your voice at me
to_repeat:
  - "The morning train was late, so we walked along the river."
  - "Please put six fresh eggs and some cheese on the shopping list."
  - "My neighbour's young dog jumps over the garden wall."
  - "How warm will it be by the sea on Thursday evening?"
replies:
  default: "the default person"
  start: "I'll learn the voice of {name}. If that isn't you, say cancel, and tell me your name first. Now say after me: {sentence}"
  next: "Thanks. Now say: {sentence}"
  again: "I didn't hear enough. Please say: {sentence}"
  learned: "Thank you. I know your voice now."
  alike: "You sound very like {name}, so I may mix you up."
  owner_unknown: "The default person is a guest to me until I learn their voice too."
  someone_else: "That isn't the voice I know for {name}, so I changed nothing. Tell me your name first, or have me forget the old voice."
  unusable: "I couldn't hear one clear voice, so I kept nothing. Try again when it's quiet."
  cancelled: "Okay, I kept nothing."
  aloud: "I need to hear you for that. Say it aloud, or run: whisplay voices add."
  guest: "First tell me who you are. Say this is, and your name, or switch to the default."
  ask_forget: "Shall I forget the voice of {name}?"
  forgotten: "I've forgotten your voice."
  none: "I hadn't learned your voice."
  failed: "Sorry, I can't work with voices just now."
  shall_learn: Shall I learn your voice?
