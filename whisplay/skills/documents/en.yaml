replies:
  help: look in your documents
  credit: " That is from your document “{title}”."
