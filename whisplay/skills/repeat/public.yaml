intents:
  repeat: repeat
