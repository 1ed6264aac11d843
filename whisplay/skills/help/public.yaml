intents:
  help: what_can_i_ask_you
