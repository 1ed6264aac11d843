# Wording that matters once a fact is shared. patterns.py reads this file.
device: you|(?:this|the) (?:device|assistant)
placed:
  - "(?:'re| are| is)(?: now)?(?: (?:sitting|standing|located|placed|kept|mounted|installed))?"
  - "(?: now)? (?:sit|stand|live|hang|stay)s?|(?:'ve| have| has)?(?: been)? moved"
where: in|on|at|by|to|near|next to|beside|under|above|behind|inside
about_device:
  - '{device}{placed} (?:(?:up|down)stairs|{where} (?:the|an?|my|our|\w+''s|(?-i:[A-Z]\w+)))\b'
  - '{device}(?:''re| are| is) (?:called|named|the [\w -]+ (?:assistant|speaker|device|one))\b'
  - your (?:name|room|location|speaker|microphone|screen|battery|button)\b
  - this device\b
speaker: \b(?:I|me|my|mine|myself)\b
goes_on: '[,;]|\b(?:and|but|because|so)\b'
# In order. <NAME> is the teller's.
third_person:
  - ['\bI(?:''m| am)\b', <NAME> is]
  - ['\bI(?:''ve| have)\b', <NAME> has]
  - ['\bI (do|go)(n''t)?\b', <NAME> \1es\2]
  - ['\bI (like|love|hate|live|work|need|want|prefer|take|eat|drink|get|leave|start|play|keep|come)\b', <NAME> \1s]
  - ['\b(?:my|mine)\b', "<NAME>'s"]
  - ['\b(?:I|me|myself)\b', <NAME>]
unnamed: Someone at home
