# What every skill's templates share. templates.py explains a skill's file.
letters: '[A-Za-z]'
word_edge: '\b'  # empty for a language with no spaces
rules:
  the: "(the|my|our|this|that)"
  what_is: "(what's|whats|what is|what are)"
  tell_me: "(tell me|let me know|do you know|(i need|i want|i'd like|i would like) to know)"
  i_want: "((i|we) (need|want|would like)|i'd like|we'd like)"
