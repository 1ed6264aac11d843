# The code gives an error's brief, and what a slow action shows, in English. Another language's
# file translates them here. {0} and {1} stand for the parts that vary, which are translated too.
translations: {}
