rules:
  things: "(things|stuff|questions|tasks|topics|subjects)"
  what: "what [all|else|<things>|(kind|kinds|sort|sorts|type|types) of <things>]"
sentences:
  help:
    - "[[can you|could you] <tell_me>] <what> (can you|you can|are you able to|do you know how to) do [for me]"
    - "[[can you|could you] <tell_me>] <what> (can you|you can) (help|assist) [me|us] with [exactly]"
    - "[[can you|could you] <tell_me>] <what> ((can|should|may) i|i (can|should)) (say|ask [you] [about|to do])"
    - "(how can you (help|assist) [me|us]|what do you do|what are you (for|good at|capable of))"
    - "(<what_is>|list|tell me) your (features|skills|abilities|capabilities|commands)"
# By the name of a skill or part, in the order in which they are said.
own:
  timers: set timers and reminders
  lists: keep lists
  sums: do sums and conversions
  clock: tell the time
  weather: give the weather
  volume: change my volume
  memory: remember what you tell me
  model: answer questions
  starter: chat a little
# By a pattern for a connector's name.
connected:
  weather: give the weather
  home: control your home
  document|knowledge: look in your documents
  search: search the web
  mcp: use your connected tools
replies:
  can: "I can {things}."
  also: "I can also {things}."
  use: "use {name}"
  comma: ", "
  and: ", and "
