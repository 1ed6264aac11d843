# A statement is free text, whose punctuation matters, so these are patterns and not templates.
pieces:
  all: for (?:every(?:one|body)|all of us|us all|(?:the|our|my) (?:whole )?(?:household|family|house))
  that: '(?:[,:.]? that\b(?!'')|[,:.]|(?= ))\s*'
  asked: 'remember,? (?:that|for every\w+|until|i|we|(?:my|our|the) .+ (?:is|are))\b'
  thing: |-
    (?:my|our|the|\w+'s)[ ](?:[\w'-]+ ){0,2}
    (?:code|password|pin|number|address|name|birthday|combination|size|anniversary|e-?mail)
  oops: '(?:(?:no|nope|sorry|oops|whoops|wait|hang on|actually|oh|my mistake|correction|that''s (?:wrong|not right))\b[\s,.!:]*)'
  it_is: '(?:it(?:''s| is| was| should be)|that should be|i (?:meant?|said)(?: to say)?|make (?:it|that))'
  few: '[^\s,]+(?: [^\s,]+){0,3}?'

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
  all_remember: '^{all}'
  # Opens a statement whose times are marked. Group `week` is for the end of this week.
  until: |-
    ^(?:this |just |only )?(?:(?:until|till|til|through|for(?= {moment}[,:]| {moment} that))
    (?: (?:the end of |at |on )?{moment})+|for (?:the next )?{span}
    |(?P<week>(?:until the end of|for the rest of) (?:the|this) week|for this week)){that}
  # These two are for the answer to `what_is`.
  before_value: '^(?:it(?:''s| is)|that(?:''s| is)|the \w+ is) '
  no_value: |-
    ^(?:i (?:don't|do not|can't|forg|need|want)|i'll|forget|hang on|hold on|stop|undo|tell|set|add|play|turn|remind|give|show|start)
  # Words with a subject and a verb, which can stand as a fact.
  whole: '^(?:i|we)\b.{3}|\S(?: (?:is|are|isn''t|has|have|can|can''t|lives?|likes?|loves?|hates?|works?|goes|plays|takes)|''s (?:allergic|not|an?)) \S'
  # Without these words, only a name, a day or a number can put a fact right.
  meant: '\bi (?:meant?|said)\b|\bshould be\b'
  # What a correction replaces, if it is no name, day or number.
  value: '\b(?:is|are|allergic to|can''t (?:have|eat)|likes?|loves?|hates?|plays?|drives?|takes?|live in)(?: allergic to| called)? (?P<value>[^,.!]+)[.!]*$'

# The first that fits counts. `right` takes the place of `wrong`, or of whatever is most like it.
corrections:
  - '(?:forget|scratch|delete) (?:that )?(?P<erase>.+?)[,.;]? (?:(?:and|but|because) )?(?:it(?:''s| is| has)(?: now| actually| changed to)?|they''re(?: now)?|the new \w+ is) (?P<right>.+?)(?: now)?'
  - '(?:forget|scratch|delete) that (?P<erase>.+?)[,.;] (?:(?:and|but|because) )?(?P<right>(?:i|we|my|our|the)\b.*\b(?:now|moved)\b.*)'
  - '{oops}*(?:{it_is} )?not (?P<wrong>{few})(?:[,.;]? (?:but )?{it_is}|,? but|,) (?P<right>.+)'
  - '{oops}*it isn''t (?P<wrong>{few})[,.;]? {it_is} (?P<right>.+)'
  - '{oops}*{it_is} (?P<right>{few}) (?:who|that)\b.+?,? not (?P<wrong>{few})'
  - '{oops}*{it_is} (?P<right>.+?),? (?:and not|not|instead of|rather than) (?P<wrong>{few})'
  - '{oops}+(?P<right>.+?),? not (?P<wrong>{few})'
  - '(?P<right>.+?), not (?P<wrong>{few})'
  - '{oops}+{it_is},? (?:actually )?(?P<right>.+?)(?:,? actually)?'
  - '(?:i meant(?: to say)?|that should be|it''s actually) (?P<right>.+)'
  - '{oops}*(?:no|sorry|oops|correction|wrong)[,.:] (?P<right>{few}|[\w'' ]+ (?:is|are) .+)'

replies:
  full_stop: "."
  for_everyone: " for everyone"
  until: " until {end}"
  stored: "Okay, I'll remember{terms}: {statement}."
  replaced: " I no longer have it that {old}."
  erased: " The old one is erased."
  share: " Should everyone here know that?"
  shared: "Okay, everyone here will know."
  what_is: "What is {thing}? Tell me, and I'll remember it."
  is: "{thing} is {value}"
  and: ", and "
  failed: "Sorry, I couldn't save that to my memory."
  held: "Sorry, I couldn't save that to my memory yet. I'll keep trying to save that {statement}."
  undone: "Okay, I've taken back that {facts}."
  restored: " I have it again that {facts}."
  ask_undo: "Shall I take back that {facts}?"
