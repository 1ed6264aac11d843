replies:
  help: use your connected tools
