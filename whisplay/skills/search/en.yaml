replies:
  help: search the web
