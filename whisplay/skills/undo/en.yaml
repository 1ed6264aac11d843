# The examples are model-written. docs/extending.md explains the entries.
intents:
  undo:
    templates: |
      undo [that|it|this|the last (change|thing|one)|what you [just] did]
      (take that back|reverse that|revert that|put it back)
    examples: |
      Undo that
      Oops, undo
      No no, undo that
      Undo all of that
      Undo both of those
      Can you undo what I just asked for
      Undo my last request
      Put it back how it was
      Put it back the way it was before
      Change it back
      Go back to how it was
      I take that back
      I didn't mean to do that, undo it
      Reverse what you just did
      Roll that back
      Revert the last change
      Sorry, my mistake, put that back
      That was the toddler, undo it
      Set it back to what it was
      Whoops, take that back
      Put them back
  last:
    templates: |
      [no|actually|oops] (cancel|scrap|scratch) (that|that last (one|bit|part))
    examples: |
      Undo only the second bit
      Just undo the second thing
      Not that last bit
      Take back the last part only
      I didn't mean the second part
      Leave the first but undo the second
  wrong:
    templates: |
      [no] (that's|that is|that was) (wrong|not right|a mistake)
      scratch that
    examples: |
      That's wrong
      No, that's not right
      That's not what I said
      That's not what I meant
      I didn't ask for that
      You got that wrong
      You misheard me
      No, you've misunderstood
      I didn't want that
      I never said that
      Oops, that was a mistake
      Wrong
leaves: |
  How do I undo a knot?
  I can't undo this jar
  Undo your shoelaces
  What's the shortcut for undo?
  Put it back in the fridge
  Put the milk back
  I need to take that back to the shop
  Reverse the car
  What's wrong with the boiler?
  Something's wrong with the dog
  I took a wrong turn
  Is that wrong?
  I made a mistake at work
  That's right
  Don't scratch that
replies:
  nothing: There is nothing that I can undo.
  shall_undo: Shall I undo the last change?
  shall_unlearn: "Shall I take back that {facts}?"
