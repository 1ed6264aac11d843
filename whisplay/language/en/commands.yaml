# What every skill's templates share. docs/extending.md explains a skill's file.
letters: '[A-Za-z]+'  # one word of its script, or one character if it has no spaces
word_edge: '\b'  # empty for a language with no spaces
# Patterns, and what each is read as.
respelt:
  '["“”]|(?<=\d),(?=\d{3}\b)': ''
  '(?<= )''(\w[\w ]*)''(?!\w)': '\1'
  '\b(today|tonight|tomorrow|morning|afternoon|evening|night|week|[a-z]{3,6}day)s(?= (?:(?!(?:an?|the|my|set|create|add|make) )\S+ ){0,2}(?:alarm|reminder|weather|forecast))': '\1''s'
  '(?:(?<=\bon )|(?<=\bfor )|(?<=\bevery )|(?<=\bnext )|(?<=\bthis )|(?<=[\d ][ap]m ))(mon|fri)\b': '\1day'
  '^((?:\w+ ){0,4}(?:change|move|reschedule|switch|update)\b.*day) to (?=[a-z]{3,6}day\b)': '\1 over to '
  '\btues?\b': Tuesday
  '(?<!\bto )(?<!\bget )\bweds?\b': Wednesday
  '\bthu(?:rs?)?\b': Thursday
rules:
  the: "(the|my|our|this|that)"
  what_is: "(what's|whats|what is|what are)"
  tell_me: "(tell me|let me know|do you know|(i need|i want|i'd like|i would like) to know)"
  i_want: "((i|we) (need|want|would like)|i'd like|we'd like)"
# Snowball's name for the language, so that "egg" finds the item "eggs".
stemmer: english
# Words at which a second request may begin. One may also begin after a comma or a full stop.
joiners: [and, then, also, plus]
listing: {comma: ", ", and: " and ", or: " or ", gap: " "}
