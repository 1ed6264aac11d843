sentences:
  undo:
    - "undo [that|it|this|the last (change|thing|one)|what you [just] did]"
    - "(take that back|reverse that|revert that|put it back)"
  # It may be about an answer, so it undoes only a change that the turn before made.
  wrong: ["[no] (that's|that is|that was) (wrong|not right|a mistake)", "scratch that"]
replies:
  nothing: "There is nothing that I can undo."
