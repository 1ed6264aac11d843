# What memory keeps of an exchange that it is given as a library. Spoken orders are the parser's.
pieces:
  all: for (?:every(?:one|body)|all of us|us all|(?:the|our|my) (?:whole )?(?:household|family|house))
  that: '(?:[,:.]? that\b(?!'')|[,:.]|(?= ))\s*'
  asked: 'remember,? (?:that|for every\w+|until|i|we|(?:my|our|the) .+ (?:is|are))\b'
  thing: |-
    (?:my|our|the|\w+'s)[ ](?:[\w'-]+ ){0,2}
    (?:code|password|pin|number|address|name|birthday|combination|size|anniversary|e-?mail)

patterns:
  # What is left of the utterance without it is the thing to store.
  command:
    - |-
      ^(?:{all},? (?:please )?)?(?:(?:can|could|would|will) you (?={asked}))?(?:make sure (?:you|to) (?=remember))?
      (?:remember|(?:don't|do not|never) forget|(?:keep|bear) in mind|(?:make|take) a note|(?:take )?note(?= that| my))
      (?![\w'])[\s,:;.!-]*(?:this\s*[:,.]\s*|that(?![\w'])[\s,:]*)?
    - '[,.]\s*(?:so |please )*(?:remember|don''t forget) (?:that|this|it)$'
  # A command in the form of a question.
  request: '\b(?:can|could|would|will) you (?:please )?{asked}'
  question_word: '(?!)'
  # Names a thing without its value.
  thing: '^{thing}$'
  not_a_statement:
    - '^(?:when|what|how|who|where|why|which|whether|if|the time|the day|last time)\b'
    - '^(?:last \w+|\w+ (?:we|you|i) (?:had|saw|heard|met|made|went to|\w+ed))$'
    - '^(?:is|are|am|was|were|do|does|did|can|could|will|would|should) (?:i|you|we|there)\b'
    - '^(?:time|day|night) (?:when|we|i|you)\b|^(?:(?:my|our|the|about) )?\w+$'
    - '[.!] (?:what|when|where|who|why|how)\b'
  # In the statement. "I bought gifts for everyone" shares nothing.
  for_everyone:
    - '^(?:this |and )?{all}(?: (?:in the (?:house(?:hold)?|family)|at home|here))?(?! (?:else|who|at|in)\b){that}'
    - '[,.] (?:and )?(?:that''s |this is )?{all}$'
  # Opens a statement whose times are marked.
  until: |-
    ^(?:this |just |only )?(?:(?:until|till|til|through|for(?= {moment}[,:]| {moment} that))
    (?: (?:the end of |at |on )?{moment})+|for (?:the next )?{span}
    |(?:(?:until the end of|for the rest of) (?:the|this) week|for this week)){that}
  # Words with a subject and a verb, which can stand as a fact.
  whole: '^(?:i|we)\b.{3}|\S(?: (?:is|are|isn''t|has|have|can|can''t|lives?|likes?|loves?|hates?|works?|goes|plays|takes)|''s (?:allergic|not|an?)) \S'
  # What a correction replaces, if it is no name, day or number.
  value: '\b(?:is|are|allergic to|can''t (?:have|eat)|likes?|loves?|hates?|plays?|drives?|takes?|live in)(?: allergic to| called)? (?P<value>[^,.!]+)[.!]*$'

replies:
  full_stop: "."
  is: "{thing} is {value}"
  and: ", and "
  failed: "Sorry, I couldn't save that to my memory."
  undone: "Okay, I've taken back that {facts}."
  restored: " I have it again that {facts}."
