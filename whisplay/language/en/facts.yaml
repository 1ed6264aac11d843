# How facts are worded. facts/wording.py says what each entry is for. A list is a choice.
pieces:
  several: |-
    (?:(?:grand)?(?:daughter|son|child|kid|parent)|children|friend|sister|brother|aunt|uncle|cousin
    |niece|nephew|baby|neighbou?r|colleague|dog|puppy|cat|kitten|rabbit|parrot)s?
  people: |-
    {several}|(?:grand)?(?:mother|father)|wife|husband|partner|(?:girl|boy)friend|mum|mom|dad
    |grandma|grandpa|boss|doctor|dentist
  who: 'i|we|(?:my|our) (?:\w+ )?{people}(?: \w+)?'
  # A word that may be someone's name, where it opens a sentence.
  name: |-
    (?!(?:i|we|you|he|she|it|they|that|this|there|here|what|who|my|our|your|the|an?|let|user
    |\w+(?:one|body|thing|day|ing)|life|time|dinner|lunch|breakfast|school|work|rent|peanuts|bins?
    |wi-?fi|tomorrow|tonight|always|never)\b)[^\W\d][\w-]+
  often: '(?:(?:really|also|absolutely|actually|just|still|do|much|quite|now|usually|always) )*'
  day: '(?:mon|tues|wednes|thurs|fri|satur|sun)days?'
  month: january|february|march|april|may|june|july|august|september|october|november|december
  count: '\d+|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen'
  tongue: |-
    english|chinese|mandarin|cantonese|french|german|spanish|italian|japanese|korean|portuguese
    |russian|dutch|irish|polish|welsh|scottish|american|indian
  replies: answers?|repl(?:y|ies)|responses?
  order: |-
    (?:answer|reply|respond|speak|talk|use|call|say|tell|give|mention|ask|keep|be|address|greet
    |remind|suggest|recommend|read|include|start|end|add|explain|make|convert|refer|stop|skip
    |avoid|don't|do not|never|always|only|no|please|you|your|when|whenever|if)\b
  henceforth: from (?:now|here|today) on(?:wards?)?|going forward|in (?:the )?future|starting (?:now|today)
  allergy: |-
    \b(?:allerg(?:ic|y|ies)|intoleran(?:t|ces?)|co?eliac|anaphyla\w+
    |(?:can't|cannot|can not|mustn't|must not) (?:eat|drink|have))\b
  no_allergen: '(?: to)? (?:mondays?|mornings|(?:house|home)?work|exercise|it|that|this|them|anything|another|now|yet)\b'
  condition: |-
    (?:epi-?pens?|inhalers?|insulin|diabet(?:es|ic)|asthma(?:tic)?|epilep(?:sy|tic)|seizures|pregnant|pacemaker|migraines
    |cancer|dementia|arthritis|autis(?:m|tic)|adhd|eczema|hay ?fever|wheelchair|hearing aids?|hypertension|blood pressure
    |\b\w+(?:cillin|statin|[eio]pril|[ln]april|olol|azole|formin|profen|(?:tr|en|ut)aline|oxetine|farin|spirin|oxine|dipine))\b
  diet: vegan|vegetarian|pesc[ae]tarian
  spot: '(?:in|on|under|behind|by|next to|inside|above) (?:the|my|our) '
  # Regions that hold towns, and districts that lie in one: Berlin and Germany can both be home.
  region: [england, scotland, wales, ireland, france, germany, spain, portugal, italy, greece,
    poland, norway, sweden, denmark, finland, austria, switzerland, belgium, turkey, india,
    china, japan, korea, thailand, vietnam, australia, new zealand, canada, mexico, brazil,
    argentina, egypt, kenya, nigeria, netherlands, holland, russia, ukraine, hungary, romania,
    czechia, croatia, iceland, israel, iran, pakistan, indonesia, malaysia, philippines,
    chile, peru, colombia, morocco, ghana, south africa, south korea, europe, asia, africa,
    america, britain, great britain, uk, us, usa, scandinavia, northern ireland, alabama,
    alaska, arizona, arkansas, california, colorado, connecticut, delaware, florida, georgia,
    hawaii, idaho, illinois, indiana, iowa, kansas, kentucky, louisiana, maine, maryland,
    massachusetts, michigan, minnesota, mississippi, missouri, montana, nebraska, nevada,
    new jersey, new mexico, north carolina, south carolina, north dakota, south dakota, ohio,
    oklahoma, oregon, pennsylvania, rhode island, tennessee, texas, utah, vermont, virginia,
    west virginia, washington, wisconsin, wyoming, ontario, quebec, alberta, british columbia,
    queensland, victoria, new south wales, bavaria, saxony, catalonia, andalusia, tuscany,
    sicily, provence, normandy, brittany, kent, essex, sussex, surrey, devon, cornwall,
    dorset, somerset, norfolk, suffolk, cumbria, brooklyn, manhattan, queens, harlem,
    hollywood, soho, camden, hackney, islington, brixton, chelsea, greenwich, kensington,
    westminster, kreuzberg, mitte, neukölln, montmartre, shibuya, shinjuku, kowloon, pudong]

clause_break:
  - '(?:,? (?:and|but|so)|[,;]) (?=(?:i|we|my \w+ (?:is|are)|my \w+''s)\b)'
  - ',(?: so| and| but)? (?=(?:what|where|how|which|can|could|should|is there|do you|any|please)\b)'
  - ' (?:so )?(?=(?:what (?:should|can|could)|can you|could you) )'
question:
  - '[?？]\s*$'
  - |-
    ^(?:what|when(?! i\b| you\b)|where|who|why|which|how|is|are|am|was|were|does|did|can|could
    |will(?! is\b| has\b)|would|should|has|have (?:you|i|my|the)|do (?:you|i|we|they)|whats|wheres
    |(?:at|in|on|for|to|from|by|with) (?:what|which|whom|how))\b
  - '^(?:tell|remind) me (?:what|where|when|who|which|how|of|my)\b'
request: '(?:can|could|would|will) you (?:please )?(?P<order>(?:always|never) {order} [^?]+|{order}[^?]* from now on)\W*'
instruction:
  - '^(?:{henceforth}|next time),? (?:(?:can|could|will) you |i (?:want|prefer)|i''d )'
  - '^(?:{henceforth}|next time),? (?!you (?:will be|see|know)\b){order}(?! know)'
  - '^from now on\W+(?!(?:things|it|life|everything)\b)[\w'']+ \w'
  - '^(?:don''t|do not|stop) (?:use|using) (?:emojis?|jargon|slang|markdown|bullet)'
  - '^(?:don''t|do not) (?!be\b|say\b){order} .+ (?:any ?more|ever again)\W*$'
  - '^stop (?:answering|replying|speaking)(?: in)? {tongue}\W*$'
  - '^(?:always|i(?: want|''d like) you to) be (?:more |less )?(?:brief|concise|polite|formal|casual|direct|friendly)\b'
  - '^{order}.* {henceforth}\W*$(?<!the future)(?<!the future\.)'
  - '^(?:you (?:should|must) )?(?:always|never|don''t ever) (?!say never|be\b){order} \w'
  - '^(?:keep|make) (?:all )?(?:your |the )?{replies} \w'
  - '^i(?: want|''d like| would like|''d prefer| prefer) (?:your |\w+ ){replies}\b'
  - '^i(?: want|''d like| would like) you to (?:always|never|call me) \w'
  - '^(?:you can )?call me (?!(?:an?|at|in|on|back|when|if|later|tomorrow|crazy|maybe)\b)[\w.]+(?: \w+)?\W*$'
  - '^(?:stop calling|don''t call|do not call) me (?!(?:that|at|back)\b)\w+\W*$'
  - '^(?:whenever|every time) i (?:ask|say)\b.+'
lone_instruction:
  - '(?:answer|reply|respond|speak|talk)(?: to me| me)?(?: only)?(?: in)? {tongue}(?: to me| with me| only)?[.!]*'
  - 'use (?:celsius|fahrenheit|(?:metric|imperial)(?: units)?)[.!]*'

vital:
  - '^(?:{who}|{name})\b.*\b\d+ ?mg\b|^(?:i|we)(?:''ve| have)? changed (?:my|our|the) (?!mind).+ to \S'
  - |-
    ^(?:{who}|{name})(?:'m|'s|'ve| am| is| are| has| have| takes?| carr(?:y|ies)| uses?| wears?| suffers? from)[ ]
    (?:(?!about|not?\b|an? cancer|\w+ing\b)[\w-]+ ){0,3}{condition}
  - '^(?:{who}|{name}) (?:can (?:now (?:eat|have|drink) |(?:eat|have|drink) .+ (?:now|again)\W*$)|(?:has |have )?(?:outgr[eo]wn?|gr[eo]wn? out of) .*allerg)'
  - '^(?:{who}|{name})(?:''m|''re|''s|''ve)? (?:(?!about|read)[\w''-]+ ){0,4}{allergy}(?!{no_allergen})'
  - '^(?:my name(?: is|''s)|i go by|i''m called) {name}(?: \w+)?\W*$'
  - '^(?=.*\bnow\b)you(?:''re| are| sit| live)(?: now)? {spot}\w+(?: room)?(?: now)?\W*$'
own_allergy:
  - |-
    \b{who}(?:'m| am| is| are|'s|'re) (?:\w+ly |very )?allergic(?!{no_allergen})[ ]to
    [ ][\w -]+?(?=[,.!?]|$| (?:so|but|which|because|today|and i)\b)
  - '^(?:\w+ ){1,2}gives? me (?:anaphylaxis|hives|an allergic reaction)'

liking:
  - |-
    ^(?:{who}|the user|{name}(?= \w+s | doesn))[ ]{often}(?:do not |don't |doesn't |does not |no longer |never )?{often}
    (?:like|love|adore|hate|dislike|prefer|enjoy|detest|can't stand)s?[ ]
    (?!(?:it|that|this|these|those|them|you|your|him|her|how|what|when|not to|\w+ing (?:to|with) you
    |the (?:way|idea|sound|first|second|last|other|\w+ ones?)|to (?:know|ask|think|say|hear|order))\b)\w
  - '^(?:my|our|the user''s|\w+''s) (?:\w+''s |new |least )?favou?rite .+(?: is| are|''s) \w'
  - '^{name}(?: \w+)? is my favou?rite \w|^i(?:''m| am) (?:not )?(?:a (?:\w+ )?fan of|really into|keen on) \w{5}'
allergy: '{allergy}'
condition: '{condition}|\b{diet}\b'
tolerance: '\bcan (?:now )?(?:eat|drink|have)\b|\b(?:outgr[eo]wn?|gr[eo]wn? out of)\b'
play: |-
  \b(?:pretend|imagine|suppose|role.?play|let's (?:say|play)|act (?:as|like)|in this (?:story|game)|translate|repeat after me
  |say after me|how do (?:you|i) say)\b
play_over: '\b(?:stop|enough|no more|done|seriously|for real|in real life)\b'
joke: '\b(?:kidding|joking|ha[ -]?ha\w*|lol|jk|only messing|yeah,? right)\b'
supposed: '\b(?:if|wish|whether|say|said|when i was|not|thought|dreamt|dreamed)\b(?<!do not)'
unreal: '^if\b|\b(?:what if|wish|maybe|might|perhaps|said|says|wonder|whether|dreamt|dreamed)\b|["“]'
passing:
  # An order, or a question that no clause break sets apart.
  - |-
    ^(?:tell|give|show|find|play|send|get|make|set|turn|put|add|call|read|write|open|book|order|help|let|list|check|look|search
    |remind|tweet|email|post|forget|suggest|explain|may i|need)\b(?! (?:is|are|has|club|group|practice)\b)
  - '\b(?:what''?s|(?:what|where|how|why|when) (?:is|are|do|does|did|can|should)|is it|is this|do you|can (?:i|you)|(?:to|not|n''t) know)\b'
  - '^i(?:''d| would) (?:like|love)\b|^(?:i''m|i am|we''re) (?:so|absolutely|totally|completely|a bit|just)\b'
  # What someone is doing, unless it has a date or goes on for months.
  - |-
    ^(?!.*\b(?:tomorrow|tonight|next|every|{day}|{month}|years?|months?|weekend|\d+(?:st|nd|rd|th))\b)(?:[\w']+ ){0,2}[\w]+(?:'m|'re|'s| am| is| are)[ ]
    (?!learning|studying|training|expecting|living|working|saving|taking|renting|planning|getting married|moving|going to (?:college|school|uni))
    \w{2,}ing (?:the|my|an?|for|to|out|up|on|at|again|some|with)\b
  - '\b(?:right now|for now|at the moment|this (?:time|one)|that one)\b'
  - '^(?:it|that|this|these|those)\b|\b(?:like|love|hate|want|prefer) (?:it|that|this|them|those|you)\W*$'
  - '^(?:i|the user)(?:''m| am| is)? (?:need|ask|feel|guess|meant?|tired|hungry|bored|sorry|fine)(?:s|ed)?\b(?! you)'
own: '^(?:i|we|my|our|the user)\b'
others: '\b(?:{people}|he|she|they)\b'
subject:
  - '^(?:my|our) (?:\w+ )?{people},? (?:is (?:called|named) )?(?P<kin>(?-i:[A-Z])\w+)'
  - '^(?P<name>{name})(?=''s | (?:is|isn''t|was|has|can|can''t|cannot|doesn''t|will|no longer|now|only|never|\w+(?:s|ed))\b(?! (?:is|are)\b))'
about_home: |-
  ^(?:the|our) |\b(?:bins?|recycling|stopcock|boiler|fuse|wi-?fi|spare key|meter|thermostat)\b
about_device: '^(?:you|your|this device|the device|the assistant)\b'
about_replies:
  - '\b(?:{replies}|call me|address me|metric|imperial|celsius|fahrenheit)\b'
  - '(?:^|\byou (?:to )?)(?:respond|speak|talk)\b'
duty: '^(?:you (?:should|must)|always|never)\b'

change: |-
  \b(?:now|nowadays|these days|instead|moved|relocated|changed|switched|no longer|any ?more|stopped
  |new|quit|gave up|given up|turned|actually)\b
addition: '\b(?:also|as well|another|sometimes|weekends?|part.time|used to|when i was|in 19\d\d)\b|\btoo\W*$'

rewrites:
  - ['^(?:the )?user''s\b', my]
  - ['^((?:the )?user\b.*?)\b(?:their|his|her)\b', '\1my']
  - ['^(?:the )?user\b((?: (?:really|also|now|no longer|never|always|usually))*)', '@\1@']
  - ['@(.*)@ is\b', 'i\1 am']
  - ['@(.*)@ has\b', 'i\1 have']
  - ['^@(.*)@ (\w+(?:ch|sh|ss|o))es(n''t)?\b', 'i\1 \2\3']
  - ['^@(.*)@ (\w{2,})ies\b', 'i\1 \2y']
  - ['^@(.*)@ (?:(was)|(\w+?)s?)\b', 'i\1 \2\3']
  - ['\bi''m\b', i am]
  - ['''re\b', ' are']
  - ['''ve\b', ' have']
  - ['\b(?:can''t|cannot)', can not]
  - ['n''t\b', ' not']
  - ['''s(?= (?:not|no longer|allergic|now|in|on|under|an?)\b)|(?<=\bname)''s', ' is']
  - ['\bfavorite', favourite]
  - ['\bcolor', colour]
  - ['\bwi-fi\b', wifi]
  - ['\bnamed\b', called]
  - ['''s name is\b', ' is called']
  - [',? ?\b{henceforth}\b,?', ' ']
  - ['\b(?:really|absolutely|actually|please|just|recently|currently|still|also|now|by the way|it turns out) ', '']
  - [' (?:now|these days|nowadays|any ?more|again|instead|too|as well|please|after all|a lot|years old)$', '']
  - ['^(my|our|the) new ', '\1 ']
  - ['^i have (?:got )?an? (\w+) called ', 'my \1 is called ']
  - ['^(?:always )?(?:answer|reply|respond|speak)(?: to me| me)? in ', 'answer in ']
  - ['^stop (?:answering|replying) in ', 'not answer in ']
  - ['\b(?:replies|responses)\b', answers]
  - ['^i (?:have )?(?:got|have|started) a new job (?:at|with) |^i work for ', 'i work at ']
  - ['^([\w ]+) is (my favourite \w+)$', '\2 is \1']
  - [' (?:has |was )?(?:been )?(?:changed to|moved to(?= {day}| \d| the (?!u[ks]\b))|turned(?= {count})) ', ' is ']
  - ['^(?:i|we) (?:have )?(?:moved|put) ((?:my|our|the) [\w ]+) (?:to|in) (?=the )', '\1 is in ']
  - ['^(?:i|we) have (?:got )?a new (dentist|doctor|boss|car) ', 'my \1 is ']
  - ['^i am on (?=\d+ ?mg)', 'i take ']
  - ['^(?:i|we) (?:have )?changed ((?:my|our|the) [\w ]+) to ', '\1 is ']
  - [' (?:have |has )?(?:moved|relocated) (?:house |back )?(?:from [\w ]+ )?to | (?:(?:am|are|is) living|lives) in ', ' live in ']
  - ['( live in )(?:an? (?:\w+ ){1,2}in )?(.+?)(?: (?:with|for|from|since|last|this|yesterday|(?:in|on) (?:the week|(?:the )?(?:spring|summer|autumn|fall|winter)|{day}|{month}|20\d\d))\b.*| \w+ \w+ ago)?$', '\1\2']
  - ['^we (?=(?:do not |no longer )?live)', 'i ']
  - [' (?:has |have )?(?:outgr[eo]wn?|gr[eo]wn? out of) (?:his|her|my|their|the) ', ' not has a ']
  - [' (?:(?:do|does) )?(not |no longer )?ha(?:s|ve) an? (\w+) allergy$', ' is \1allergic to \2']
  - ['^i is ', 'i am ']
  - [' (?:was never|was not) (?=allergic)', ' is not ']
  - ['(allergic to \w+)s$', '\1']
  - [' can (not )?(?:have|drink) ', ' can \1eat ']
  - ['\ban? (?={diet}$)', '']
  - [' (?:have |has )?(?:stopped|quit|gave up|given up) (smok|driv|tak)ing\b', ' not \1e']
  - [' (?:have |has )?(?:stopped|quit|gave up|given up) (\w+?)(?:(?<=m)m)?ing\b', ' not \1']
  - [' (?:have |has )?(?:quit|gave up|given up) (?=coffee|tea|alcohol|wine|beer)', ' not drink ']
  - [' no longer (am|is|are)\b', ' \1 not']
  - ['\b(?:(?:do|does) not|no longer)\b', not]
  - [' (?:hates?|dislikes?|detests?|can not stand) ', ' not like ']
  - [' (?:loves?|adores?|enjoys?|likes) ', ' like ']
  - ['(?<=\w) (eat|drink|work|play|swim|take|drive|live)s\b', ' \1']
  - ['^(?:i (?:want|prefer|like) to be called|you can call me)\b', call me]
  - ['^stop calling\b', not call]

# The rest match what the rewrites leave.
negation: '\b(?:not|never) '
circumstance: '^ (?:every|each|daily|a lot|a day|on|in the|at|as an?|with|without|for|after|before)\b'
detail: '(?<=^i )(?:always|usually|often|only) |\b(?:\w+ )?(?:cups?|glass(?:es)?|mugs?) of |\b(?:black|white|red|green|strong|iced) '
ended: '^(?:i|we) (?:have )?(?:sold|got rid of|(?:left|quit)(?! (?:the|my|our|it)\b)|quit my job at) (?P<thing>.+?)(?: (?:in|on) .*)?$'
owner: '^(?:my|our|the) '
plain_owner: 'my '
link: '\b(?:(?:am|is|are)(?: called)?|live (?:in|at)|work (?:at|as|in)|drive|go(?:es)? to|call me|answer in|use) '
# The kinds of value, of which the first that fits counts. `name` is also any with a capital.
kinds:
  date: '\b(?:{day} )?(?:(?:the )?\d+\w* (?:of )?)?{month}\b(?: \d+\w*)*'
  day: '\b{day}\b'
  time: '\b(?:at (?:half past )?{count}(?:[: ]\d\d)?|\d+:\d\d)(?: ?[ap] ?m| o''clock)?\b|\b\d+ ?[ap]m\b'
  number: '\S*\d\S*(?: \d+)*|\b{count}\b'
  language: '\b{tongue}$'
  units: '\b(?:celsius|fahrenheit)\b'
  system: '\b(?:metric|imperial)\b'
  length: '\b(?:brief|short|concise|long|detailed)(?:er)?\b'
  diet: '\b{diet}$'
  job: '^an? (?:\w+ )?(?:teacher|nurse|doctor|engineer|student|plumber|lawyer|chef|developer|designer|accountant|driver|manager)$'
  spot: '^{spot}(?!blink|way).+'
  region: '^(?:the )?(?:{region}|.*(?:shire|county|state|district|province|street|road|avenue|lane))$'
# These two match a statement with its value put as <kind>.
holds_one:
  - 'favourite .*is <(?!remark)|^call me <|^(?:answer in|use) <(?!other)|^i am <number>|^you are <spot>'
  - '^(?!.*\b{several} (?:is|are|live))(?!i |we |you ).* (?:is|are) <(?:day|date|time|number)>'
  - '^(?!.*\b{several} )my .* (?:is|are)(?: called)? <name>|^(?!.*\b{people} )my .* (?:is|are) <spot>'
  - '^(?!.*\b(?:friend|colleague|cousin|neighbou?r)s? ).* live (?:in <(?:name)>|(?:in|at) <number>)'
may_change: '<(?!other|remark|spot)|^my (?!{people} ).*<spot>|(?:work \w+|drive) <other>'
place_or_name: ' live in $|^call me $| called $|name is $'
remark: '^(?:not|too|very|so|on|in|at|out|an?|the|my|closed|broken)\b(?<!^the)(?<!^a)'
# Words that say nothing of which thing a statement is about.
light: '\b(?:day|days|time|go|goes|out|get|gets|got|put|take|takes|every|start|starts|night|morning|evening|lessons?|class|classes|kept|years? old)\b'
