# About the timer, alarm or reminder that the turn before set or changed. As in timers.yaml, a
# command's times are taken out before it is matched.
rules:
  it: "(it|that|them|(that|this) (one|timer|alarm|reminder))"
sentences:
  retract: ["(cancel [that]|never mind [that]|nevermind|forget it)"]
  cancel: ["[never mind] (cancel|delete|remove|clear|scrap|stop|get rid of) <it>", "turn <it> off", "i don't need <it>"]
  pause: ["pause [<it>]"]
  move: ["(move|change|reschedule|switch|set|make|push) <it> [to]"]
  extend: ["add [another] [more] [to <it>]", "(extend|delay|postpone) <it>", "push <it> back", "make <it> longer"]
  shorten: ["take off [<it>]", "shorten <it>", "bring <it> forward", "make <it> (shorter|earlier)"]
