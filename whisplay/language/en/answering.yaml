# Yes and no, and the speaker's words as they are said back.
'yes': |-
  (?:yes|yeah|yep|yup|sure|ok|okay|all ?right|correct|that's right|right|of course|absolutely
  |definitely|go ahead|do it|please do|confirm(?:ed)?|i(?:'m| am) sure|i do)\b
'no': |-
  (?:no|nope|nah|(?:please )?(?:don't|do not)(?: do (?:it|that))?|cancel(?: that| it)?
  |never ?mind|keep (?:it|them)|leave it|not now|not really|no way|wait|(?:absolutely
  |definitely|of course) not)\b
# May stand beside a yes or a no, and is neither.
filler: '(?:please|thanks|thank you|oh|um|uh|well|actually)\b'
# Patterns, tried in order.
swaps:
  '\bI am\b': you are
  '\bI was\b': you were
  '\b(?:I''m|we''re)\b': you're
  '\byou are\b': I am
  '\byou were\b': I was
  '\byou''re\b': I'm
  '\b(?:I|me|we|(?-i:us))\b': you
  '\b(?:my|our)\b': your
  '\b(?:mine|ours)\b': yours
  '\bmyself\b': yourself
  '\byour\b': my
  '\byours\b': mine
  '\byourself\b': myself
  '(?:^|(?<=\bthat )|(?<=\bwhen )|(?<=\band )|(?<=\bif )|(?<=, ))you\b': I
  '\byou\b': me
