# The parts of a statement, for replacing and forgetting facts. patterns.py reads this file.
copula: '\b(?:is|are|was|were)\b|[:=]'
own: '(?:my|our)\b'
speaker: '^i '
# Words that say nothing of what is to be forgotten.
filler_words: remember forget thing
# In these two, capitals count.
name: '(?<=[^.!?] )[A-Z][a-z]+'
own_name: |-
  (?i:(?:my|the user['’]s) name(?: is|['’]s) |(?:i am|i['’]m) called |call me )
  (\w[\w'’-]*(?: [A-Z][\w'’-]*){0,2})
ranking: 'i prefer (\w+) (?:to|over) (\w+)'
joined: '\b(?:and|or|but|because|when|if|except)\b'
