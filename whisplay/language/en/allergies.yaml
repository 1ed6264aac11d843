# Talk about allergies. patterns.py reads this file.
# Which allergies a question may bear on:
asker: \b(?:i|(?<!tell )me|we|us|my|our)\b
seeking: |
  \b(?:can|could|may|should|shall|what|any|suggest|recommend|give me|going to|about to|want to
  |like to|i'll|how about|if i)\b
eating:
  - |
    \b(?:eat|eating|drink|drinking|snacks?|taste|cook|bake|recipes?|ingredients?|dinner|lunch
    |breakfast|dessert|foods?|meals?|menu|dish)\b
  - |
    \b(?:can|could|may|should|shall|if|to) (?:\w+ ){0,3}(?:have|try|order|grab)\b(?! (?:to|been
    |you|your|it again|again|(?:an?|the|some|another) (?:joke|story|time|timer|weather|news|hint
    |word|look|minute|moment|nap|summary|list|quiz|riddle|help|advice|forecast|taxi|go))\b)
suits:
  - |
    \b(?:fine|safe|ok|okay|all ?right|good|bad|suitable|dangerous|risky|harmful)\b.* for (?:me|us
    |my \w+)\b(?! to (?!eat|drink|have|take))
  - \b(?:safe|ok|okay|fine) to (?:eat|drink|have)\b|\b(?:hurt me|make me (?:sick|ill))\b
  - |
    ^\W*(?:is|are) (?!(?:it|that|this|you|we|they|he|she|everything|everyone|my|the)\b)
    (?:[\w-]+ ){1,3}(?:safe|ok|okay|fine|all ?right)\W*$
  - \b(?:am i|is \w+) allergic\b|\bmy allerg|\b(?:i|we) (?:have any allerg|avoid\b)
judging: \b(?:fine|safe|ok|okay|healthy|good|bad|contains?|in (?:it|this|that))\b
no_advice:
  - ^\W*(?:what time|when (?:is|do)|(?:what )?did i)\b
  - \bwhat(?:'s| is) my favou?rite\b|\b(?:what|which) (?:\w+ )?do i like\b
taking: \b(?:can|could|may|should) (?:\w+ ){1,2}take\b(?! (?:the|a|my) )
medicine: cillin|aspirin|ibuprofen|codeine|antibiotic|sulfa
not_food: \b(?:pollen|dust|cats|dogs|(?:cat|dog) (?:hair|allergy)|bees?|wasps?|mou?ld|grass|nickel)\b
several: ' and '
denied: (?:\bnot|n't|\bno longer|\bno) (?:\w+ ){0,2}(?:allerg|intoler)
# Words that are no part of an allergy's cause. `before_cause` is for a language with no spaces.
labels: allergic allergy intolerant intolerance eat drink
before_cause: (?!)
# Whether what was said takes an allergy back:
correcting: |
  \b(?:meant|wrong|mistake|mixed up|outgr[eo]wn?|gr[eo]wn? out|instead|no longer|any ?more
  |can (?:eat|have|drink))\b
changing:
  - ^no,|\b(?:actually|sorry|turn(?:s|ed) out)\b|, not\b|\bnot \w+,
  - (?:\bnot|\bno|n['’]t|\bnever) (?:\w+ ){0,3}(?:allerg|intoleran|co?eliac)
adding: \b(?:also|too|as well|still)\b
