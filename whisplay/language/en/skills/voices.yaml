rules:
  my_voice: "(my voice [print]|my voiceprint|the sound of my voice|(what I sound like|how I sound))"
sentences:
  learn:
    - "[<i_want> you to] (learn|relearn|remember|memorise|memorize|enrol|enroll|register|save|get to know|[learn to] (recognise|recognize)) <my_voice> [again]"
    - "[<i_want> to|let me] teach you <my_voice>"
    - "(set up|start) voice (recognition|match|training)"
  forget:
    - "[<i_want> you to] (forget [about]|delete|erase|remove|unlearn|stop (recognising|recognizing)) <my_voice>"
  cancel: ["[no] (cancel|stop|quit|never mind|nevermind|forget it|not now|goodbye) [that|it|this]", "no"]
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
  alike: " You sound very like {name}, so I may mix you up."
  owner_unknown: " The default person is a guest to me until I learn their voice too."
  someone_else: "That isn't the voice I know for {name}, so I changed nothing. Tell me your name first, or have me forget the old voice."
  unusable: "I couldn't hear one clear voice, so I kept nothing. Try again when it's quiet."
  cancelled: "Okay, I kept nothing."
  aloud: "I need to hear you for that. Say it aloud, or run: whisplay voices add."
  who: "First tell me who you are. Say this is, and your name, or switch to the default."
  ask_forget: "Shall I forget the voice of {name}?"
  forgotten: "I've forgotten your voice."
  none: "I hadn't learned your voice."
  failed: "Sorry, I can't work with voices just now."
  guest: "I don't know your voice, so I can't keep or erase anything for you. Tell me your name first."
  must_match: "I can only switch to someone whose voice I recognise."
