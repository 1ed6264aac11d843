# How a written reply is cut into sentences and phrases. patterns.py reads this file, and capitals
# count. speakable.py words its figures and signs.

# Before a full stop:
never_last: |
  (?:(?<![A-Za-z0-9'’°./])(?:Dr|Mrs?|Ms|Mx|Prof|Rev|Fr|Gen|Col|Capt|Lt|Sgt|Sen|Gov|Pres|Mt|Ft
  |(?i:vs|e\.g|i\.e|cf|approx|www|fl|sq)|[a-z]\.p|Ph)|\d ?[apAP]|[a-z] (?:No|Fig|Vol))\Z
initial: (?:^|[\s(*"“])(?:[A-HJ-Z]|[eip])\Z
letter_as_name: (?:\d|\b(?i:plan|vitamin|option|grade|type|gate|block|section|size|letter|is|an?|and|or)) [A-Z]\Z
saint: \bSt\Z
street: \S (?:[A-Z][a-z]+|\d+(?:st|nd|rd|th)) St\Z
may_be_last: |
  (?<![A-Za-z])(?:[ap]\.m|[AP]\.M|etc|Inc|Ltd|Co|Corp|Jr|Sr|St|Ave|Rd|Blvd|Ph\.D
  |Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec|Mon|Tues?|Wed|Thu(?:rs)?|Fri
  |oz|lbs?|tsp|[Tt]bsp|qt|pt|gal|ft|mins?|hrs?|sec)\Z|[\d½¼¾] ?(?:in|c)\Z
# After one:
follows_a_time: \w+day|[A-Z]{1,3}T|UTC|Eastern|Central|Pacific
starts_a_sentence: |
  A|An|The|It|Its|I|You|We|He|She|They|This|That|There|These|In|On|If|But|And|So|Then|Do
  |Would|What|How|However|Let
# What may yet follow one and change the words before it: "$3." then "5 million".
sequels: ["5", "5%", 5 million, " 5", com, g., m.]
# The same mark, within a number and within a short link.
point: point
dot: dot

# The first few words of a reply are said early, and cut where a phrase starts.
opening: {fewest: 2, most: 8}
prepositions: |
  about|above|across|after|against|along|among|around|as|at|before|behind|below|between|by
  |during|for|from|in|inside|into|near|on|outside|over|through|to|under|until|with|within|without
conjunctions: although|and|because|but|how|if|or|since|so|than|that|unless|what|when|where|which|while|who|why
auxiliaries: are|can|could|did|do|does|had|has|have|is|may|might|must|shall|should|was|were|will|would
determiners: a|an|any|each|every|her|his|its|my|our|some|the|their|these|this|those|your
# "The capital of France" is one phrase, unless the wait grows long.
binds_tightly: of
starts_a_phrase: '{prepositions}|{conjunctions}|{auxiliaries}|{determiners}|{binds_tightly}'
needs_the_next_word: |
  (?i:{starts_a_phrase}|am|be|been|not|very|quite|such|just|also|all|i|we|he|she|they
  |\w+['’](?:s|m|re|ll|ve|d|t))
phrase_end: (?<![\w'’/°.-])(?P<word>[A-Za-z][A-Za-z'’-]*)[*_]*(?= (?P<next>{starts_a_phrase}) )

# Words, as opposed to the letters of a unit or a name; and the least that tells this language.
prose: '(?<![A-Za-z])[a-z]{2,}(?=[\s,])|[a-z][''’][a-z]|\b(?:The|It|In|On|At|For|About|Add|Use) '
tells: (?<![\d°A-Za-z])[A-Za-z]{2}
# A sentence with more `foreign` words than `common` ones gets no English word put in. They are
# French, German, Spanish, Italian, Portuguese, Dutch, Swedish and Polish. With a capital, most of
# the second group could be part of a name: Los Angeles, La Paz.
common: \b(?i:the|is|are|was|it|its|and|of|to|for|at|with|you|your|about|that|this|will|be|or|from|add|use|today)\b
foreign: |
  (?<![\w.'’/-])(?:
  (?i:il|elle|ils|nous|vous|je|c'est|les|une|es|sind|ist|das|der|ein|eine|ich|wir|sie|heute|morgen
  |hace|hoy|está|están|una|sono|oggi|ci|fa|faz|hoje|são|het|een|det|är|jest|dziś)
  |fait|est|sont|et|le|la|des|du|de|à|avec|dans|sur|environ|und|nicht|mit|für|von|bis|etwa|auf|im
  |zu|beträgt|kostet|bei|el|los|las|y|con|para|por|que|del|unos|cuesta|è|di|che|della|gli|circa
  |é|em|uma|não|zijn|niet|och|att|się
  )(?![\w'’/-])

# A stage direction, which is not said.
gesture: |
  (?i:(?:[a-z]+ly )?(?:chuckle|laugh|giggle|smile|grin|smirk|wink|nod|sigh|shrug|gasp|groan
  |cough|pause|whisper|blush|beam|wave|yawn|hum|lean|tilt|clap|bow|frown|snort)s
  |chuckling|laughing|laughter|smiling|sigh|ahem|clears? throat|(?:rolls|raises|adjusts|takes) )
  \b[A-Za-z ,']{0,40}
# How a model's thinking tends to begin, and an answer does not. Each lead goes with each musing.
thinking:
  - leads: ["okay, ", "okay, so ", "ok, ", "alright, ", "alright, so ", "first, "]
    musings: [the user, i need to figure, let me think, let's see]
  - leads: [""]
    musings: [hmm, "the user ", we need to answer, we need to respond, thinking process]
