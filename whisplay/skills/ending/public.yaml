intents:
  end: goodbye
