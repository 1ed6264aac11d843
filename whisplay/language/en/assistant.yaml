# What the assistant says whatever the skill.
replies:
  not_done: "I haven't done this part, so please ask it by itself: “{words}”."
  guest: "I don't know your voice, so I can't do that."
