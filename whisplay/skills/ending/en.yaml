# The examples are model-written. docs/extending.md explains the entries.
rules:
  # An `end_word` is one of WAKE_WORD_END_KEYWORDS.
  end: "({word:end_word}|bye|good bye|that's all|that is all|(that'll|that will) be all|stop listening|see you [later]|we're done|nothing else)"
  polite: "(ok|okay|all right|thanks|thank you|please|now|for now|no)"
intents:
  end:
    templates: |
      [<polite>] [<polite>] <end> [<end>] [<end>] [<polite>] [<polite>]
    examples: |
      Goodbye
      Bye bye
      That's all
      That's all for now, thanks
      That'll be all for tonight, thanks
      That's everything, thank you
      That's it for now
      We're done here
      I'm finished with you now
      Nothing else, thanks
      No, nothing more
      You can stop listening now
      Stop listening to us
      You can go now
      Go back to sleep
      Go away
      Leave us alone now
      I wasn't talking to you
      Not you, I'm talking to the dog
      Cheerio then
      That's it, thanks
      That's it, cheers
      That's the lot, thank you
      Ta-ra
      Bye for now
      Bye then
      Right, I'm off, bye
      See you tomorrow
      See you later, alligator
      See ya
      Talk to you later
      Catch you later
      Speak soon
      Talk to you in an hour or so, bye
      End the conversation
      I don't need anything else
      Thanks, goodbye
      Okay bye love
leaves: |
  How do you say goodbye in French?
  Say goodbye to Grandma
  I hate goodbyes
  Where is the nearest bus stop?
  That's all wrong
  That's all the milk gone
  Is that all?
  Are we done with the flour?
  The kids never stop
  He won't stop talking
  Nobody is listening to me
  Can I see you?
  We're going away on Friday
  Nothing else fits in the freezer
  The potatoes are done
replies:
  farewell: Goodbye.
