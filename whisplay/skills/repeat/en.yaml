# The examples are model-written. docs/extending.md explains the entries.
rules:
  that: "(that|it|this|yourself|(what|the last thing) you [just] said|(the|that|your) [last] (answer|reply|question))"
  missed: "i (didn't|did not|couldn't) [quite] (hear|catch) [that|you|it]"
  again: "(again|one more time|once more|once again)"
intents:
  repeat:
    templates: |
      [<missed> [can you|could you] [please]] (say [<that>] <again>|repeat [<that>] [<again>])
      what did you [just] (say|ask [me]) [just|again]
      what was that [again]
      (come again|[say] what|[i beg your] pardon [me]|<missed>|i missed that)
    examples: |
      Say that again
      Sorry, what?
      One more time
      I missed the last bit so once more please
      Give me that answer again
      What was that, love?
      Eh?
      You what?
      Huh?
      Sorry, I wasn't listening
      The kettle was on, what did you say?
      I couldn't hear you over the tap
      Tell me that again
      Run that by me again
      Can I hear that again
      Go over that once more
      Read that out again
      What was the last thing you said?
      I didn't get that
      Didn't hear a word of that
      Sorry, say again
      Pardon, dear?
      Could you repeat the question
      Repeat what you told me
      The kids were shouting, say it again
      What were you saying?
      Hang on, what was that last part?
      Would you mind repeating that
      Once more, I didn't catch it
      Sorry, what did you just tell me?
      I missed what you said
      Beg pardon?
      Say it one more time for Grandad
      Wait, what?
      Tell me again
leaves: |
  Say that in Spanish
  Say it again in French
  Say that again more slowly
  Repeat the alphabet
  Repeat after me
  Repeat this song
  Repeat the last track
  Play it again
  Say cheese
  Say something funny
  What did you say about the bins yesterday?
  What did Tom say?
  What did I just say?
  What did you say last time?
  What was that noise?
  What was that film called?
  Don't say that again
  You can say that again!
  History repeats itself
  I didn't catch the bus
  I didn't hear the doorbell
  I need a repeat prescription
  Try again
  Say it in German
  Explain that more simply
replies:
  nothing: "I haven't said anything yet."
