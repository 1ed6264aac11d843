intents:
  spell: spelling
