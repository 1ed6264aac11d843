"""English wording of facts."""

from whisplay.language.data import either
from whisplay.language.facts.places import CITIES, COUNTRIES, NOT_TOWNS
from whisplay.language.facts.wording import Slot, Wording, pattern
from whisplay.language.times import months, weekdays

_PEOPLE = (
    r"(?:(?:grand)?(?:daughter|son|mother|father|child|kid|parent)|children|wife|husband|partner"
    r"|(?:girl|boy)?friend|mum|mom|dad|grandma|grandpa|sister|brother|aunt|uncle|cousin|niece"
    r"|nephew|baby|boss|neighbou?r|colleague|doctor|dentist|dog|puppy|cat|kitten|rabbit|parrot)s?"
)
_WHO = rf"(?:i|we|(?:my|our) (?:\w+ )?{_PEOPLE}(?: \w+)?)"
_OFTEN = r"(?:(?:really|also|absolutely|actually|just|still|do|much|quite|now|usually|always) )*"
_NOT = r"(?:do not |don't |doesn't |does not |no longer |never )?"
_DAY = either(weekdays("en")).lower()
_MONTH = either(months("en")).lower()
_TONGUE = (
    r"(?:english|chinese|mandarin|cantonese|french|german|spanish|italian|japanese|korean"
    r"|portuguese|russian|dutch)"
)
_REPLIES = r"(?:answers?|repl(?:y|ies)|responses?)"
_ORDER = (
    r"(?:answer|reply|respond|speak|talk|use|call|say|tell|give|mention|ask|keep|be|address|greet"
    r"|remind|suggest|recommend|read|include|start|end|add|explain|make|convert|refer|stop|skip"
    r"|avoid|don't|do not|never|always|only|no|please|you|your|when|whenever|if)\b"
)
_HENCEFORTH = (
    r"(?:from (?:now|here|today) on(?:wards?)?|going forward|in (?:the )?future"
    r"|starting (?:now|today))"
)
_ALLERGY = (
    r"\b(?:allerg(?:ic|y|ies)|intoleran(?:t|ces?)|co?eliac|anaphyla\w+"
    r"|(?:can't|cannot|can not|mustn't|must not) (?:eat|drink))\b"
)
_DIET = r"(?:vegan|vegetarian|pesc[ae]tarian)"
_WHOSE = r"(?P<of>i|my (?!friend|colleague|cousin|neighbou?r)\w+)"
_NAME = r"(?!(?:a|an|the|my|our|not|too|very|so|on|in|at|out|back|when|if|hard|spel[lt]\w*)\b)"
_OF_A_SECRET = r"(?:secret|private|long|short|weak|strong|wrong|new|old|different|expired)$"
_ROOM = r"(?:kitchen|bedroom|bathroom|living room|lounge|study|office|garage|hall)"
_JOB = (
    r"(?:teacher|nurse|doctor|engineer|student|architect|plumber|electrician|lawyer|chef|developer"
    r"|programmer|designer|accountant|farmer|driver|pilot|dentist|scientist|writer|manager)"
)
_AGE = r"(?:\d+|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen)"
_PLACE = (
    rf"{_NAME}(?!(?:linux|windows|android|mac|iphone|sales|nights|decaf|town|peace|poverty|tears"
    r"|fear|hope|halls|bed|here|there)\b)[^\W\d][\w'-]*"
)
_LIVES = rf"{_WHOSE} live in (?:an? (?:\w+ ){{1,2}}in )?"
_LIVING = r"(?: (?:with my \w+|for (?:work|a new job|\w+ years)|since \w+|not \w+))?"
_A_TOWN = (
    rf"(?!(?:(?:north|south|east|west|central)(?:ern)? )?(?:{COUNTRIES}|{NOT_TOWNS})\b(?! city)"
    r"|.*(?:shire|\b(?:county|state|district|province|valley|street|road|avenue|lane))\b)"
)
_ASK = r"(?:(?:always|only|you|should|must|i want(?: you to| your)?|i prefer|i like|can you) )*"

WORDING = Wording(
    clause_break=pattern(
        r"(?:,? (?:and|but|so)|[,;]) (?=(?:i|i'm|i've|we|my \w+ (?:is|are)|my \w+'s)\b)",
        r",(?: so| and| but)? (?=(?:what|where|how|which|can|could|is there|do you|any)\b)",
        r" (?:so )?(?=(?:what (?:should|can)|can you|could you) )",
    ),
    question=pattern(
        r"[?？]\s*$",
        r"^(?:what|when(?! i\b| you\b)|where|who|why|which|how|is|are|am|was|were|does|did|can"
        r"|could|will|would|should|have you|do (?:you|i|we)|whats|wheres)\b",
        r"^(?:tell|remind) me (?:what|where|when|who|which|how|of|my)\b",
    ),
    request=pattern(
        r"(?:can|could|would|will) you (?:please )?"
        rf"(?P<order>(?:always|never) {_ORDER} [^?]+|{_ORDER}[^?]* from now on)\W*"
    ),
    instruction=pattern(
        rf"^(?:{_HENCEFORTH}|next time),? (?:(?:can|could|will) you |i (?:want|prefer)|i'd )",
        rf"^(?:{_HENCEFORTH}|next time),? (?!you (?:will be|see|know)\b){_ORDER}(?! know)",
        r"^from now on\W+(?!(?:things|it|life|everything)\b)[\w']+ \w",
        r"^(?:don't|do not|stop) (?:use|using) (?:emojis?|jargon|slang|markdown|bullet)",
        rf"^(?:don't|do not) (?!be\b|say\b){_ORDER} .+ (?:any ?more|ever again)\W*$",
        rf"^stop (?:answering|replying|speaking)(?: in)? {_TONGUE}\W*$",
        r"^(?:always|i(?: want|'d like) you to) be (?:more |less )?"
        r"(?:brief|concise|polite|formal|casual|direct|friendly)\b",
        rf"^{_ORDER}.* {_HENCEFORTH}\W*$(?<!the future)(?<!the future\.)",
        rf"^(?:you (?:should|must) )?(?:always|never|don't ever) (?!say never|be\b){_ORDER} \w",
        rf"^(?:keep|make) (?:all )?(?:your |the )?{_REPLIES} \w",
        rf"^i(?: want|'d like| would like|'d prefer| prefer) (?:your |\w+ ){_REPLIES}\b",
        r"^i(?: want|'d like| would like) you to (?:always|never|call me) \w",
        r"^(?:you can )?call me (?!(?:an?|at|in|on|back|when|if|later|tomorrow|crazy|maybe)\b)"
        r"[\w.]+(?: \w+)?\W*$",
        r"^(?:stop calling|don't call|do not call) me (?!(?:that|at|back)\b)\w+\W*$",
        r"^(?:whenever|every time) i (?:ask|say)\b.+",
    ),
    lone_instruction=pattern(
        rf"(?:answer|reply|respond|speak|talk)(?: to me| me)?(?: only)?(?: in)? {_TONGUE}"
        r"(?: to me| with me| only)?[.!]*",
        r"use (?:celsius|fahrenheit|(?:metric|imperial)(?: units)?)[.!]*",
    ),
    liking=pattern(
        rf"^(?:{_WHO}|the user) {_OFTEN}{_NOT}{_OFTEN}(?:like|love|adore|hate|dislike|prefer|enjoy"
        r"|detest|can't stand|cannot stand)s? (?!(?:it|that|this|these|those|them|you|your|him|her"
        r"|the (?:way|idea|(?:sound|look) of|first|second|last|other|\w+ ones?)|how|what|where|when"
        r"|yours|everything|either|any|option|number|not to|\w+ing (?:to|with) you|both|to (?:know"
        r"|ask|think|say|hear|order|bother)|an?)\b)\w",
        r"^i (?:don't|do not) care for \w",
        r"^(?:my|our|the user's) (?:\w+'s |new |least )?favou?rite .+(?: is| are|'s) \w",
        r"^(?!(?:it|that|this|he|she|what|which)\b)\w+(?: \w+)? is my favou?rite \w",
        r"^i(?:'m| am) (?:not )?(?:a (?:big |huge )?fan of|really into|fond of|keen on"
        r"|crazy about) (?!(?:you|it|that|this)\b)\w",
    ),
    personal=pattern(
        rf"^(?:{_WHO}|(?!\w+(?:one|body) )\w+(?= is allergic))(?:'m|'re|'s|'ve)? "
        rf"(?:(?!about)[\w-]+ ){{0,4}}{_ALLERGY}"
        r"(?! (?:to (?:mondays?|mornings|work)|any ?more|another|now|yet)\b)",
        rf"^(?:i'm|i am|{_WHO} is) (?:not |no longer |now )?an? (?:\w+ )?{_JOB}"
        r"(?:\W*$| (?:now|any ?more|at|in|for)\b)",
        rf"^my (?:\w+ )?{_PEOPLE}(?: \w+)? (?:is|just turned) (?:now )?{_AGE}(?: now)?\W*$",
        r"^(?:i'm|i am|my (?:wife|husband|partner|daughter|son) is) (?-i:[A-Z][a-z]+)\W*$",
        r"^(?:i'm called|i am called|(?:people|friends|everyone) calls? me) \w+\W*$",
        r"^i go by (?-i:[A-Z])|^(?:i'm|i am|i come) from (?-i:[A-Z])",
        r"^(?:my home is|(?:i'm|i am|we're) based|(?:i|we)(?:'ve| have) lived) in \w",
        rf"^(?:i|we) {_OFTEN}(?:never |only )?(?:drink|eat|play|speak|drive an?) "
        r"(?!(?:it|that|this|to|too|so|when|if|what|with|for|a lot|first|next)\b)\w",
        r"^(?:my|our|the) (?!error|status|exit|area|country)(?:[\w'-]+ ){0,3}"
        r"(?:code|pin|password|combination) (?:is|(?:has )?changed to) (?:now )?\S*\d",
        rf"^(?=.*\bnow\b)you(?:'re| are| sit| live)(?: now)? (?:in|on) the {_ROOM}\b",
        r"^(?=.*\bnow\b)(?:my|our|the) (?:\w+ )?(?:keys?|passport) (?:is|are)(?: now)? "
        r"(?:in|on|under|behind) (?:the|my) ",
        rf"^(?:my|our|the) .+ (?:on {_DAY}s? now|(?:moved|changed) to {_DAY})\W*$",
        r"^i (?:got|have|started) a new job (?:at|with) \w|^i work in an? \w",
        rf"^(?:i'm|i am|we're|we are|{_WHO} is) (?:not |no longer |now |also )?(?:an? )?"
        rf"(?:{_DIET}|diabetic|asthmatic|left.handed|colou?r.?blind|retired|married|pregnant"
        r"|gluten.free|deaf|blind|[\w-]+ years old)\b(?! to (?:the|my)\b)",
        r"^(?:my|our) (?:[\w']+ ){0,2}(?:name|birthday|anniversary|address|phone number|e-?mail)"
        r"(?: is|'s) (?!(?:not|hard|too|so|coming|wrong|on the list)\b)\w",
        r"^(?:my|our) (?:\w+ ){1,2}(?:is|are) (?:called|named) \w",
        r"^(?:i|we) have (?:a|an|one|two|three|\d) (?:\w+ ){1,2}(?:called|named) \w",
        rf"^(?:i|we) have (?:a|one|two|three|four|\d) {_PEOPLE}\W*$",
        r"^i have (?:asthma|diabetes|epilepsy|type \w+ diabetes|high blood pressure)\b",
        rf"^{_WHO}(?:'m| am|'re| are)? {_OFTEN}{_NOT}liv(?:es?|ing) (?:in|at|on|near) "
        r"(?!(?:fear|hope|coffee|the (?:moment|past|edge)|a world)\b)\w",
        rf"^{_WHO}(?:'ve| have| has)? (?:just |recently )?(?:moved|relocated) (?:house |back )?"
        r"(?:from [\w ]+ )?to (?!(?:the (?!uk|us|united|netherlands)|an? |my |another |tears))\w",
        rf"^i {_OFTEN}{_NOT}work (?:at|for|as) (?!(?:hours|ages|it)\b)\w",
        r"^(?:i|we)(?:'m| am| are)? no longer (?!need|want|care|know|sure|think|remember|feel)"
        r"\w+ \w",
        r"^(?:i|we) (?:don't|do not) (?:drink|eat|smoke|drive|play|own)\b(?! enough| well| much)",
        r"^i(?:'ve| have)? (?:stopped|quit|gave up|given up) "
        r"(?:drinking|eating|smoking|playing|coffee|tea|alcohol|wine|beer|meat|sugar|dairy)\b",
        rf"^(?:i|we) {_OFTEN}(?:drink|eat|play|take|go|swim|run|work)\b.* (?:every \w+|{_DAY}s)\b",
    ),
    allergy=pattern(_ALLERGY),
    own_allergy=pattern(
        rf"\b{_WHO}(?:'m| am| is| are|'s|'re) (?:\w+ly |very )?allergic to "
        r"(?!(?:mondays?|mornings|work|it|that|this|them|anything)\b)"
        r"[\w -]+?(?=[,.!?]|$| (?:so|but|which|because|today|and i)\b)",
        r"^(?:\w+ ){1,2}gives? me (?:anaphylaxis|hives|an allergic reaction)",
    ),
    supposed=pattern(
        r"\b(?:if|suppose|imagine|pretend|wish|kidding|joking|translate|whether|say|when i was"
        r"|not|thought|dreamt|dreamed)\b(?<!do not)"
    ),
    unreal=pattern(
        r"\b(?:if|suppose|imagine|pretend|wish|maybe|might|perhaps|used to|would|said|says|kidding"
        r"|joking|translate|wonder|whether|hope|let's say|when i was)\b"
    ),
    passing=pattern(
        r"\b(?:today|tonight|tomorrow|right now|for now|at the moment|this (?:time|morning"
        r"|evening|one)|that one|kidding|joking)\b",
        r"\b(?:it|that|this|them|those)(?: any ?more)?\W*$",
        r"^(?:i|the user)(?:'m| am| is)? (?:want|need|ask|think|feel|guess|mean|see|know|tired"
        r"|hungry|bored|sorry|fine|back|going|looking|trying|(?:have|has) (?:a question|no idea))"
        r"(?:s|ed)?\b(?! you| \w+ (?:answers|replies))",
    ),
    own=pattern(r"^(?:i|we|my|our|the user)\b"),
    others=pattern(rf"\b(?:{_PEOPLE}|he|she|they)\b"),
    about_device=pattern(r"^(?:you|your|this device|the device|the assistant)\b"),
    about_replies=pattern(
        rf"\b(?:{_REPLIES}|call me|address me|metric|imperial|celsius|fahrenheit)\b",
        r"(?:^|\byou (?:to )?)(?:respond|speak|talk)\b",
    ),
    duty=pattern(r"^(?:you (?:should|must)|always|never)\b"),
    rewrites=(
        (r"^(?:the )?user's\b", "my"),
        (r"^((?:the )?user\b.*?)\b(?:their|his|her)\b", r"\1my"),
        (r"^(?:the )?user\b((?: (?:really|also|now|no longer|never|always|usually))*)", r"@\1@"),
        (r"@(.*)@ is\b", r"i\1 am"),
        (r"@(.*)@ has\b", r"i\1 have"),
        (r"^@(.*)@ (\w+(?:ch|sh|ss|o))es(n't)?\b", r"i\1 \2\3"),
        (r"^@(.*)@ (\w{2,})ies\b", r"i\1 \2y"),
        (r"^@(.*)@ (?:(was)|(\w+?)s?)\b", r"i\1 \2\3"),
        (r"\bi'm\b", "i am"),
        (r"^(my favou?rite \w+)'s ", r"\1 is "),
        (r"'re\b", " are"),
        (r"'ve\b", " have"),
        (r"\bi'd\b", "i would"),
        (r"\b(?:can't|cannot)", "can not"),
        (r"n't\b", " not"),
        (r"\bfavorite", "favourite"),
        (r"\bcolor", "colour"),
        (r"\bwi-fi\b", "wifi"),
        (r"\bnamed\b", "called"),
        (r"\bname's\b", "name is"),
        (r"'s name is\b", " is called"),
        (r"^i am called\b", "my name is"),
        (r"^(?:by the way|actually) | by the way$", ""),
        (rf",? ?\b{_HENCEFORTH}\b,?", " "),
        (r"\b(?:really|absolutely|actually|please|just|recently|currently|still|also) ", ""),
        (r",? (?:now|these days|nowadays|any ?more|again|instead|too|as well|please)$", ""),
        (r"^ ?now,? |(?<=\bi )now |(?<=\bwe )now |(?<=\bis )now |(?<=\bam )now ", ""),
        (r"^my new ", "my "),
        (r"^(my favourite \w+)s are ", r"\1 is "),
        (r"^i have got ", "i have "),
        (r"^i have an? (\w+) called ", r"my \1 is called "),
        (r"^(i (?:like|love) .+) (?:a lot|very much|so much)$", r"\1"),
        (r"^(?:always )?(?:answer|reply|respond)(?: to me| me)? in ", "answer in "),
        (r"^stop (?:answering|replying) in ", "not answer in "),
        (r"\b(?:replies|responses)\b", "answers"),
        (r"^(?:my home is|(?:i am|we are) based|(?:i|we) have lived) in ", "i live in "),
        (r"^i (?:got|have|started) a new job (?:at|with) |^i work for ", "i work at "),
        (r"^i (?:do not|no longer) work for ", "i not work at "),
        (r"^i have (?=(?:\w+ ){0,3}(?:coffee|tea) (?:every|each|in the) )", "i drink "),
        (rf"^i am (?=an? {_JOB}$)", "i work as "),
        (rf"^i am (?:not|no longer) (?=an? {_JOB}$)", "i not work as "),
        (r"^([\w ]+) is (my favourite \w+)$", r"\2 is \1"),
        (r" (?:have )?(?:quit|gave up|given up) (?=coffee|tea|alcohol|wine|beer)", " not drink "),
        (r" (?:have )?(?:quit|gave up|given up) (?=meat|sugar|dairy|chocolate)", " not eat "),
        (rf" (?:has |was )?(?:been )?(?:moved|changed) to (?={_DAY})", " is on "),
        (r" (?:has )?(?:been )?changed to ", " is "),
        (r"^i (?:have )?changed (my [\w ]+) to ", r"\1 is "),
        (
            r" (?:have |has )?(?:moved|relocated) (?:house |back )?(?:from [\w ]+ )?to (.+?)"
            rf"(?: from \w+| (?:last|this) \w+| yesterday| in {_MONTH}"
            r"| (?:a few|a couple of|\w+) (?:day|week|month)s? ago)?$",
            r" live in \1",
        ),
        (r" (?:(?:am|are|is) living|lives) ", " live "),
        (r"^we (?=(?:do not |no longer )?live)", "i "),
        (r"^i have an? (\w+) allergy$", r"i am allergic to \1"),
        (r"(allergic to \w+)s$", r"\1"),
        (rf"\ban? (?={_DIET}$)", ""),
        (r" (?:have )?(?:stopped|quit|gave up|given up) (smok|driv)ing\b", r" not \1e"),
        (r" (?:have )?(?:stopped|quit|gave up|given up) (\w+)ing\b", r" not \1"),
        (r" no longer (am|is|are)\b", r" \1 not"),
        (r"\b(?:(?:do|does) not|no longer)\b", "not"),
        (r"^i (?:hate|dislike|detest|can not stand)\b", "i not like"),
        (r"^i (?:love|adore|enjoy)\b", "i like"),
        (r"^(my \w+ (?:not )?(?:like|love|eat|drink|work|play))s\b", r"\1"),
        (r"^(?:i (?:want|prefer|like) to be called|you can call me)\b", "call me"),
        (r"^stop calling\b", "not call"),
    ),
    change=pattern(
        r"\b(?:now|nowadays|these days|instead|moved|relocated|changed|no longer|any ?more|stopped"
        r"|new job|quit|gave up|given up)\b"
    ),
    addition=pattern(r"\b(?:also|as well|another|sometimes|weekends?|part.time)\b|\btoo\W*$"),
    negation=pattern(r"\b(?:not|never) "),
    circumstance=pattern(
        r"^ (?:every|each|daily|a lot|a day|on|in the|at|as an?|with|without|for|after|before)\b"
    ),
    detail=pattern(
        r"(?<=^i )(?:always|usually|often|only) ",
        r"\b(?:(?:\w+ )?(?:cups?|glass(?:es)?|mugs?|pints?)|a lot|lots) of ",
        r"\b(?:black|white|red|green|dark|strong|weak|hot|cold|iced|fresh|sweet|milky|instant"
        r"|filter|spicy|fried|raw) ",
    ),
    slots=(
        Slot("town", rf"{_LIVES}(?P<value>{CITIES})(?: (?:city|{COUNTRIES}))?{_LIVING}"),
        Slot("town", rf"{_LIVES}{_A_TOWN}(?P<value>{_PLACE})(?<!ing){_LIVING}"),
        Slot(
            "town",
            rf"{_LIVES}{_A_TOWN}(?P<value>{_PLACE}(?: {_PLACE}){{0,3}}?){_LIVING}",
            proper=True,
        ),
        Slot("country", rf"{_WHOSE} live in (?P<value>{COUNTRIES})"),
        Slot(
            "home",
            rf"{_LIVES}(?:the (?=uk|us|netherlands|united ))?"
            rf"(?P<value>{_PLACE}(?: {_PLACE}){{0,3}}?){_LIVING}",
            needs_change=True,
            proper=True,
        ),
        Slot("email", r"my e-?mail(?: address)? is (?P<value>.+@.+)"),
        Slot("age", rf"(?P<of>my (?:\w+ )?{_PEOPLE} \w+) is (?P<value>{_AGE})(?: years old)?"),
        Slot(
            "age",
            rf"(?P<of>my (?:daughter|son|wife|husband|dog|cat)) is (?P<value>{_AGE})"
            r"(?: years old)?",
            needs_change=True,
        ),
        Slot("address", r"(?:i live (?:at|in)|my (?:home )?address is) (?P<value>\d.+)"),
        Slot("name", rf"my name is {_NAME}(?!{_TONGUE}|irish)(?P<value>\w+(?: \w+)?)", proper=True),
        Slot("spouse", r"my (?P<of>wife|husband|partner|boss) is called (?P<value>\w+)"),
        Slot("carer", r"my (?P<of>doctor|gp|dentist) is (?:dr|doctor|called) (?P<value>[\w ]+)"),
        Slot("called", r"my (?P<of>\w+) is called (?P<value>\w+)", needs_change=True),
        Slot("age", r"i am (?P<value>\d+)(?: years old)?"),
        Slot("birthday", rf"my birthday is (?:on |in )?(?P<value>.*{_MONTH}.*)"),
        Slot(
            "favourite",
            r"my (?P<of>(?:least )?favourite [\w ]+?) is (?!(?:not|too|very|so|on|in|at|out|from"
            r"|by|near|\w+ (?:on|by|in|at)|closed|open|broken|expensive)\b)(?P<value>.+)",
        ),
        Slot(
            "code",
            r"(?:my|the|our) (?P<of>[\w' ]*(?:code|pin|number|combination|size|password)"
            r"(?: (?:for|to) [\w ]+?)?) is (?P<value>[\d -]+|\S*\d\S*)",
        ),
        Slot(
            "code",
            rf"(?:my|the|our) (?P<of>[\w' ]*password) is "
            rf"(?!{_OF_A_SECRET})(?P<value>\S+)",
        ),
        Slot(
            "place",
            r"(?:my|the|our) (?P<of>[\w ]*(?:keys?|passport|wallet|car|bike|glasses|remote)) "
            r"(?:is|are) (?P<value>(?:in|on|under|behind) (?:the|my) "
            r"(?!blink|way|insurance)\w+(?: \w+)?)",
        ),
        Slot("room", r"you (?:are|sit|live) (?:in|on) the (?P<value>[\w ]+)", needs_change=True),
        Slot("room", rf"you (?:are|sit|live) (?:in|on) the (?P<value>{_ROOM})(?: \w+)?"),
        Slot("employer", r"i work (?:at|for) (?!night|home|week|\d)(?P<value>.+)", True),
        Slot("job", r"i work as an? (?P<value>.+)", needs_change=True),
        Slot("car", r"i drive an? (?P<value>.+)", needs_change=True),
        Slot("diet", rf"i am (?P<value>{_DIET})", needs_change=True),
        Slot("day", rf"(?P<of>.+) on (?P<value>{_DAY})s?", needs_change=True),
        Slot("time", r"(?P<of>.+) at (?P<value>\d[\d :]*(?:[ap] ?m)?)", needs_change=True),
        Slot("number", r"(?P<of>.+) is (?P<value>\d+)(?: years old)?", needs_change=True),
        Slot("address as", rf"{_ASK}call me {_NAME}(?P<value>\w+(?: \w+)?)"),
        Slot(
            "language",
            rf"{_ASK}(?:{_REPLIES}|respond|speak|talk|use)(?: to me| me| with me)?(?: only)?"
            rf"(?: in)? (?P<value>{_TONGUE})(?: to me| with me| only)?",
        ),
        Slot(
            "length",
            rf"{_ASK}(?:(?:keep|make|give|me|your|all|the|be|kept|more|{_REPLIES}) )*"
            rf"(?P<value>brief|short|concise|long|detailed)(?:er)?(?: detailed)?(?: {_REPLIES})?",
        ),
        Slot("units", rf"{_ASK}(?:use )?(?P<value>metric|imperial)(?: units)?"),
        Slot("degrees", rf"{_ASK}(?:use |[\w ]*temperatures? in )?(?P<value>celsius|fahrenheit)"),
    ),
)
