# How secrets are told and asked for. patterns.py joins each entry with the same one of
# every other language. Entries that need no translation are only here.

# What a secret is called.
password: '\b(?:pass ?(?:word|code|phrase|key)|safe word|login|(?:api|recovery|access|licen[cs]e) (?:key|token)|(?:seed|recovery) (?:phrase|words))s?\b|(?:(?<=wifi )|(?<=wi-fi )|(?<=network ))key\b'
code: |-
  (?<!post )(?<!postal )(?<!zip )(?<!area )(?<!dress )(?<!country )(?<!source )(?<!morse )(?<!error )
  (?<!status )(?<!exit )\b(?:code|pin|combination|combo|cv[vc])s?\b
identifier: '\b(?:(?:card|account|passport|security|insurance|licen[cs]e|routing) number|iban|ssn)s?\b'
credential: ['{password}', '{code}', '{identifier}']
# What a secret opens.
lock: '\b(?:(?:pad)?lock|locker|lock ?box|key ?box|(?:key|the|my|our) ?safe|keypad|unlocks?|burglar alarm)\b'
entrance: '\b(?:alarm|gate|door|garage|shed|entry|intercom)\b'
network: '\b(?:wi-?fi|internet|broadband|network|router|wireless|hotspot)\b'
holder: ['{lock}', '{entrance}', '{network}']
guarded: ['{credential}', '{lock}']
card: card

# Telling one. A `word` is what a password may be made of.
is: '(?:\b(?:is|are|was|to)\b|[''’]s\b|[:=])\s*(?:now\b|still\b)?'
word: ['[!#-+\--~À-ž]{1,200}', '[^\s!-~，。？！；“”]{1,40}']
value: '(?!{asking}){word}(?: (?!{joint}){word}){0,23}'
joint: '(?:and|but|so|now|for|if|at|on|in|from|until|with|all|please|by|because|which|what|not)\b|(?<=[.!?] )'
asking: '\b(?:what|which)(?:[''’]s)?\b'
end: '\s*(?:[,;]|[.!?]+(?:\s|$)|$)|\s+{joint}'
told:
  - '{password}[^.?!。？]{0,40}?{is}[\s:"“'']*({value})'
  - '({word}) is (?:the|my|our) [\w -]{0,30}{password}'
  - '{code}[^.?!。？]{0,40}?{is}[\s:"“'']*(?!{asking}|{remark})({word})(?={end})'
  - '{network}(?: (?:at|for|in|upstairs|downstairs)(?: [\w''’]+){0,3}?)?\s*(?!to\b){is}[\s:"“'']*(?!{remark})((?=[!-~]){value})'
# Said of a code or a network, and so not its value.
remark: |-
  (?:an?|the|my|our|not|no|so|too|very|really|quite|much|also|always|never|often|only|still|just|now|in|on|off|at|by|up|out|down
  |from|with|for|via|through|under|behind|next|near|back|slow\w*|fast\w*|weak\w*|strong\w*|bad|good|great|better|best|worse|worst|fine
  |ok|okay|poor|patchy|flaky|spotty|dodgy|rubbish|awful|terrible|useless|dead|broken|gone|free|new|old|cheap|expensive|due|wrong
  |easy|hard|secret|private|open|ugly|fib(?:re|er)|called|un\w+able|\w+(?:ing|ed|ly)(?= (?!now\b)\w)|(?:work|dropp|lagg|fail|buffer|annoy|amaz|miss|struggl)ing
  |(?:connect|fix|chang|install|limit|sort|includ|expir|shar)ed|[£$€]?\d[\d.]* ?[a-z]*|\w+ (?:is|are|was|has))(?![\w&@#$%*-])
figures: [zero|oh, one, two, three, four, five, six, seven, eight, nine]
digit: '\b(?:{figures}|double)\b'
spelt: '{digit}(?:[ ,-]*{digit}){3,23}'
date: '\b(?:19|20)\d\d-[01]\d-[0-3]\d\b|\b(?:january|february|march|april|may|june|july|august|september|october|november|december) 20\d\d\b'
# Beside a `guarded` word.
number:
  - '(?<![\d£$€¥])(?<!\bin )(?<!since )[A-Za-z]{0,40}\d(?:[ -]?\d){2,40}[A-Za-z]{0,40}'
  - '{spelt}'

# Shapes that need no such word.
long_number: '(?<![\w+.,-])(?!97[89]|00)\d(?:[ -]?\d){12,40}[Xx]?'
official:
  - '\b\d{3}-\d\d-\d{4}\b'
  - '\b(?-i:[A-Z]{2}) ?\d\d ?\d\d ?\d\d ?(?-i:[A-D])\b'
  - '\b(?-i:[A-Z]{2}\d\d(?: ?[A-Z\d]{4}){3,7})(?: ?\d{1,3})?\b'
jumble: |-
  (?<![!-~])(?<!\ba )(?<!\ban )["'(]?(?!{ordinary})(?=[!-~]*\d)(?=[!-~]*(?:(?-i:[a-z])[!-~]*[a-z]|[a-z]{2}[!-~]*(?-i:[a-z])|[a-z]{4}))
  (\w[!-~]{5,200})
ordinary:
  - '[!-~]+@[!-~]+\.[a-z]{2}|https?:|www\.|[!-~]+\.(?:com|org|net|uk|cn|pdf|jpe?g|png|txt|md|py)\b'
  - '\d[\d.,:/x-]*-?(?:{unit}|[ap]\.?m|st|nd|rd|th|s|ish|year|day|week|month|hour|minute)(?![a-z\d])'
  - '\d+-[a-z]+(?:-[a-z]+)*(?![\w-])|[a-z]+-\d{1,2}(?!\w)|(?:mid|pre|post)-\d'
  - '(?:i(?:phone|pad|os)|pixel|windows|python|playstation|xbox|formula|omega|covid|vitamin|radio|channel|year|room|flat|hba)\d{1,3}[a-z]?(?!\w)'
unit: 'mc?g|[kmc]?[gml]|kwh?|[kmgt]b(?:ps)?|[mg]hz|mph|kph|mins?|hrs?|secs?|kcal|iu|lbs?|oz|ft|cc|mmol'
digits: '(?<![\w£$€¥.,:/+#-])(?<!\d )(?:(?:(?-i:[A-Z])|[#*])?\d{4,8}(?:(?-i:[A-JL-Z])|[#*])?|\d(?:[ -]\d){3,7}|\d\d(?:-\d\d){2})(?![\w%]|[.,:/ -]\d)|{spelt}'
year: '(?:19|20)\d\d(?!\d)'
bare:
  - '{entrance}[^.?!。？\d]{0,24}?(?:{is}|\b(?:with|takes|needs|use|type|enter|press)\b)\s*({digits})(?={end})'
  - '({digits}) (?:(?:for|at|on|opens|disarms|is|gets you (?:in|into|through)) )(?:the|my|our) (?:\w+ )?{entrance}'
  - '(?:\b(?:my|our|the|your|his|her)|\w[''’]s) (?:[\w''’-]+ ){0,3}[\w-]+ ?(?!to\b){is}\s*(?!{year})({digits})(?={end})'
# In a clause with one of these, a number or a jumble is what it is said to be.
explained: |-
  \b(?:(?:tele)?phone number|mobile number|landline|extension|post(?:al)? ?code|zip|address|user ?name|handle|flight|train|bus|room|flat
  |plate|reg(?:istration)?|model|version|size|price|cost|rent|mortgage|salary|budget|bill|balance|limit|mileage|reading|goal|target
  |score|record|count|total|sum|answer|result|root|population|height|weight|year|birthday|anniversary|isbn|favou?rite|lucky|called|named)\b

# Asking for one.
between_codes: '(?-i:[,;.] | and )'
clause_break: '[,;.!?]|\b(?:and|but)\b'
request: '\b(?:what|whats|which|remind|tell|give|read|say|repeat|know|remember|need|forgot(?:ten)?|have)\b'
plain: '\b(?:what(?:[''’]?s| is| was| are)|(?:tell|give|remind) me(?: of| what)?|(?:know|remember)(?: what)?|how m(?:uch|any) is) (?:my|our|the|\w+[''’]s)\b|^\s*(?:(?:my|our|the) )?(?:[\w''’]+ )?{lock}\s*$'
way_in: '\b(?:how (?:do|can|does|to)|what (?:do|should) (?:i|we)|help me|can[''’]t)\b.*\b(?:open|unlock|disarm|get (?:in|into|through)|(?:log|sign) ?(?:in|on)\w*|type|enter|punch|{joining})\b'
checking: '^\s*(?:is|was)\b'
joining: '\b(?:connect|join|get on(?:to)?|get online)\b'
advice: |-
  \b(?:(?<!did i )(?<!did we )change|reset|choose|pick|make|create|generate|write|strong|good|secure|default|forget|python|who|why|when|where)\b
  |\ban? (?:[\w-]+ ){0,2}{credential}|{credential} (?:for|of) an?\b
# Words that do not say which secret is meant.
filler: |-
  \b(?:remind|tell|give|read|say|repeat|know|need|forgot(?:ten)?|remember|again|back(?=\W*$)|new|now|current|whats|much|many|number|digits|help|hey
  |open|unlock|disarm|get|through|onto|online|(?:log|sign) ?(?:in|on)|type|enter|punch|connect|join|changed?|use|set)s?\b
