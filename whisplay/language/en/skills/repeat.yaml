rules:
  that: "(that|it|this|yourself|(what|the last thing) you [just] said|(the|that|your) [last] (answer|reply|question))"
  missed: "i (didn't|did not|couldn't) [quite] (hear|catch) [that|you|it]"
  again: "(again|one more time|once more|once again)"
sentences:
  repeat:
    - "[<missed> [can you|could you] [please]] (say [<that>] <again>|repeat [<that>] [<again>])"
    - "what did you [just] (say|ask [me]) [just|again]"
    - "what was that [again]"
    - "(come again|one more time|[say] what)"
    - "[i beg your] pardon [me]"
    - "(<missed>|i missed that)"
cues:
  again: [repeat, again, once more, one more time, just (?:say|said|ask|asked), (?:was|you) said, catch]
  # With one of these it wants something other than the same words.
  more: [in \w+ish, in \w+ese, in french, in german, slow\w*, loud\w*, about, after me, song, track, yesterday, last time]
replies:
  nothing: "I haven't said anything yet."
