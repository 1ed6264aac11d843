# What the assistant says whatever the skill.
replies:
  not_done: "I haven't done this part, so please ask it by itself: “{words}”."
  guest: "I don't know your voice, so I can't do that."
  shall_i: "Shall I {deed}?"
  use_tool: "use {tool}"
  declined: All right, I won't.
  stays_forgotten: I can't bring back what I've forgotten, but you can tell me again.
  # What a model's tools did, for when the model fails before it has said so.
  remembered: "I saved that to memory."
  forgotten: "I erased that from memory."
  did: "I did {deed}."
  then_failed: "After that the language model failed, so I did nothing more."
