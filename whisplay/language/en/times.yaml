# Durations, dates and times. Patterns ignore case, and may use the pieces of numbers.yaml.

months: [January, February, March, April, May, June, July, August, September, October, November,
  December]
weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]

# What the words in a group stand for. Each key is a pattern, and the first that fits counts.
meanings:
  unit: &units {weekend: weekend, ^w: week, ^d: day, ^h: hour, ^mo: month, ^m: minute, ^s: second,
    ^y: year, ^f: fortnight}
  share: {couple: 2, few: 3, three|3/4: 0.75, quarter|1/4: 0.25, half|1/2|½: 0.5}
  hour: {noon|midday: 12, midnight: 24}
  minute: {half: 30, quarter: 15}
  weeks_ahead: {last: -1}
  ahead: {last: -1, this: 0, next: 1}
  every: *units
  interval: {other|second|2nd: 2, third|3rd: 3, fourth|4th: 4, sixth|6th: 6}
  nth: {first|1st: 1, second|2nd: 2, third|3rd: 3, fourth|4th: 4, last|final|end: -1}
  months_later: {'^a$': 1}

pieces:
  # Some of one unit. Groups: count, share, unit, and extra for a share after the unit.
  amount: |-
    (?<!\d/)(?=½|\b\w)(?!week|day|hour|hr|min|sec|month|year|fortnight|more|extra)
    (?:(?:(?P<count>{number})(?!/)|\ban?\b(?! second\b))(?: and | |-and-)?)??
    (?P<share>\b(?:(?:a[ -]|one )?half(?: of)?(?:[ -]an?)?|(?:a )?couple(?: of)?|(?:a )?few|1/2(?: of)?(?: an?)?
    |[13]/4(?: of)?(?: an?)?
    |(?:a |one |three[ -])?quarters?(?: of)?(?: an?)?)|½)?(?<=\w)(?: more| extra)?[ -]?
    (?P<unit>(?:(?<=\d)|\b)(?:year|month|fortnight|week|day|hour|hr|minute|min|second|sec)s?
    |(?<=\d)[hms])\b(?: and (?P<extra>a half|a quarter)\b(?! of))?
  # From these three comes {duration}. The remainder is the last word of "one hour thirty".
  between_amounts: ',? (?:and )?'
  remainder: '(?:(?!(?<=minutes) and \S+ (?:for|on)\b) (?:and )?(?P<rest>[0-5]\d|{two_figures})\b)'
  # Too loose to set a timer by.
  vague: few
  # May stand before or between the parts of a whole phrase.
  joiner: '\b(?:at|on|for|by|around|about|of)\b|[ ,]'
  # A text with none of these names no time that is past.
  past_cue: '\d|ago|day|night|week|month|year|this|{months}'

  hour: '\b(?P<hour>2[0-4]|[01]?\d|{digit}|ten|eleven|twelve|noon|midday|midnight)'
  minute: '[:. -]?(?P<minute>[0-5]\d|(?:oh|o|zero)[ -]{digit}|{two_figures})'
  half: ' ?(?:(?P<am>a)|(?P<pm>p))\.? ?m\b\.?'
  day: '(?P<day>[0-3]?\d|(?:{tens}[ -])?{ordinal})(?:st|nd|rd|th)?'
  month: '(?P<month>{months})'
  year: '(?P<year>(?:19|20)\d\d)'
  weekday: '(?P<weekday>{weekdays})'
  # Not "you may first ...".
  month_day: '\b(?!(?:(?<=\bi )|(?<=\bwe )|(?<=\byou ))may){month} (?:the )?{day}\b'
  day_month: '\b(?:the )?{day} (?:of )?{month}\b'
  day_in_list: '{weekday}'
  through: ' (?:to|through|thru|till|until) |-'
  day_list: '{weekdays}s?(?:(?:{through}|,? and |,? ){weekdays}s?){0,6}'
  apart_from: '\b(?:except|but not|but|not|apart from|other than|excluding|besides|skipping)(?: for)?(?: on| at)?'
  nth: '\b(?P<nth>first|second|third|fourth|last|final|1st|2nd|3rd|4th)'
  nth_day: '(?:\bthe )?(?:{nth} (?:{weekday}|day)) (?:of|in)'
  other: 'other|second|third|fourth|sixth|2nd|3rd|4th|6th'
  meal: '(?:breakfast|lunch|dinner|tea|supper|bed|bath|nap|school|work|home)'
  each: '\b(?:every|each)(?: single)?'
  # In a command: what leads up to a time and goes with it, and what follows it.
  lead: |-
    (?:[,.]? ?(?P<also>\band (?:(?:one|another(?: one)?) (?=at |for ))?)?(?:(?P<slip>{slip})|\b(?:at|(?<!what's )(?<!what is )on|for|by|of
    |around|about|like|both|exactly|roughly|(?P<starting>starting|beginning|from)|(?P<until>until|till|til|through|thru|ending)
    |(?P<beside>before|after|between|(?:earlier|later) than)) )*)
  # After a time, it makes that the edge of a stretch.
  beside: ' (?:onwards?|or (?:later|earlier))\b'
  slip: '\b(?:(?:no|sorry|wait|actually|or rather|i meant?|make (?:it|that))[,.]? )+'

# A rule is a pattern, alone or with fields of `When` that it sets. Its groups set the fields of
# their names. Every rule for a time to come is tried, in order. {length} is a duration that an
# earlier rule found.
coming:
  - '{month_day}'
  - '{day_month}'
  - '(?<=\bon )the {day}(?=$|[,.]| (?:at|to|about|that|remind|please|instead)\b)'
  - '\b(?:this (?:coming )?|(?P<next>next ))?{weekday}\b(?!'')'
  - |-
    \b(?:a )?(?P<minute>half|quarter|{number})(?: minutes?)?
    [ -](?:past|after|(?P<before>to|till|before))[ -]{hour}(?: o'?clock)?{half}?(?!\w)
  - '(?:^|(?<=\b(?:at|to|it) )|(?<=\bfor )|(?<=\bit''s )|(?<=\balarm )|(?<=, ))(?P<minute>half) {hour}\b{half}?'
  - '{hour}(?:\. (?=\d\d))?{minute}?(?: o ?''? ?clock)?{half}'
  - '{hour}(?::(?P<minute>[0-5]\d)| ?o ?''? ?clock)\b'
  - '\b(?:(?:12|twelve) )?(?P<hour>noon|midday|midnight)\b'
  - '{duration}'
  - '{one_amount}'  # Each of "2 minutes and 4 minutes".
  - '\b(?:in|after) (?:about |another |exactly |like |around )?{length}(?:''? time| from now)?'
  - '{length} (?:from now|later)'
  - |-
    (?:^|(?<=\bat )|(?<=\bfor )|(?<=\bby )|(?<=\baround )|(?<=\babout ))
    {hour}{minute}?\b(?![.:]\d)
  - ['\b(?:the )?day after tomorrow\b', {unit: day, ahead: 2}]
  - ['\btomorrow\b', {unit: day, ahead: 1}]
  - ['\btoday\b', {unit: day, ahead: 0}]
  - ['\b(?:this |in the |(?<!good ))morning\b', {around: 9}]
  - ['\b(?:this |in the )?(?:afternoon|arvo)\b', {around: 15}]
  - ['\b(?:this |in the )?evening\b', {around: 19}]
  - ['\b(?:to|(?<!good ))night\b', {around: 20}]

# In a command, these are tried before `coming` ...
repeats:
  - ['(?:{each} )?{nth_day} (?:every|each) month\b', {every: month}]
  - ['(?:{each} |\bthe )?{nth} {weekday} (?:of|in) (?:the|a) month\b', {every: month}]
  - ['{each} {nth} day of the month\b', {every: month}]
  - ['{each} (?=first|last|1st){nth} {weekday}\b', {every: month}]
  - ['\bthe (?P<nth>end) of (?:every|each) month\b', {every: month}]
  - '{nth_day} (?:{month}|(?:the|(?P<ahead>this|next)) month)\b'
  - '\bthe (?P<nth>end) of (?:{month}(?! \d)|(?:the|(?P<ahead>this|next)) month)\b'
  - ['\bthe end of (?:the|this) week\b', {weekday: 6}]
  - ['(?<=\bfor )(?:the next )?(?P<months_later>{number}|a) months?\b', {bound: until}]
  - ['(?:{each} school ?|\bschool ?)(?:days?|mornings)\b', {every: week, weekdays: [0, 1, 2, 3, 4]}]
  - ['(?:{each} school |\bschool (?=nights))nights?\b', {every: week, weekdays: [0, 1, 2, 3, 6], around: 20}]
  - ['\b(?:twice|{number} times) (?:an? |every |per )?(?P<every>dai|day|week|month)(?:ly)?\b', {loosely: true}]
  - ['\bchristmas eve\b(?! \w+ing)', {month: 12, day: 24}]
  - ['(?<=\bon )christmas(?: day)?\b', {month: 12, day: 25}]
  - ['(?<=\bon )new year''?s eve\b', {month: 12, day: 31}]
  - ['(?<=\bon )new year''?s day\b', {month: 1, day: 1}]
  - ['(?<=\bon )hallowe''?en\b', {month: 10, day: 31}]
  - '{apart_from} (?P<but>{day_list})\b'
  - ['{apart_from} (?:the )?weekends?\b', {but: [5, 6]}]
  - '{each} (?:(?P<interval>{other}) )?(?P<weekdays>{day_list})\b'
  - '\b(?P<weekdays>(?={weekdays}(?:s\b|{through}{weekdays})){day_list})\b'
  - ['{each} (?:week ?|work ?|working )days?\b|\b(?:week|work)days?\b', {every: week, weekdays: [0, 1, 2, 3, 4]}]
  - ['{each} weekend\b|\b(?:the )?weekends\b|\bweekend(?= alarm)', {every: week, weekdays: [5, 6]}]
  - ['{each} half(?: an)? hour\b', {every: minute, interval: 30}]
  - |-
    {each} (?:(?P<interval>{other}|{number}) )?
    (?P<every>minute|hour|day|week|fortnight|month|year)s?\b(?! and a)
  - '\b(?:once an? )(?P<every>hour|day|week|month|year)\b'
  - ['\bbi[ -]?weekly\b', {every: fortnight}]
  - ['\bweek ?nights\b', {every: week, weekdays: [0, 1, 2, 3, 4], around: 20}]
  - '(?<!bi[ -])\b(?P<every>hour|dai|week|fortnight|month|year)ly\b'
  - ['\b(?P<weekdays>{day_list}) nights\b', {around: 20}]
  - ['\b(?P<weekdays>{day_list}) evenings\b', {around: 19}]
  - ['\b(?P<weekdays>{day_list}) mornings\b', {around: 9}]
  - ['\beveryday\b|{each}(?= (?:morning|afternoon|evening|night)\b)', {every: day}]
  - ['\bto(?=night\b)|\bthis(?= (?:morning|afternoon|arvo|evening)\b)', {unit: day, ahead: 0}]
  - ['\b(?:the )?rest of (?:today|the day)\b', {unit: day, ahead: 0}]
  - ['\bquarterly\b', {every: month, interval: 3}]
  - ['\bnightly\b', {every: day, around: 20}]
  - ['\bannual(?:ly)?\b|{each}(?= {months})', {every: year}]
  - '\b{month} (?P<day>{two_figures}|{digit})\b(?![ -](?:{ordinal}|[ap]\.?m\b|o.?clock))'
  - '(?<=\bon )(?P<day>{two_figures}|{digit}) {month}\b'
  - '(?<=\bfrom ){hour}{minute}?{half}?(?= to )'
  - '{hour} hundred(?: hours|{half})'
  - '\bin (?P<months_later>{number}|a) months?(?:''? time)?\b'
  - '\b(?P<months_later>{number}|a) months? from (?:now|today)\b'
  - ['\b(?:in a year|a year from (?:now|today))\b', {months_later: 12}]
# ... and these after it.
plans:
  - ['\b(?:after|before|during) {meal}(?: ?time)?\b|\bat {meal} ?time\b|\b(?:at|with) (?:breakfast|lunch|dinner|supper|dawn|dusk|sunrise|sunset)\b', {loosely: true}]
  - ['\bthe day before\b(?! yesterday)', {early: 86400}]
  - ['\bthe week before\b(?! last)', {early: 604800}]
  - ['\b(?:the|a) (?:day|night|evening|week) before\b', {loosely: true}]
  - '(?<=\bbetween ){hour}{minute}?(?= and )'
  - ['(?:(?:in )?{length} (?:from|after|on)) (?={moment})', {length_is: days_later}]
  - ['{length} (?:before(?:hand)?|ahead(?: of time| of)?|early|in advance(?: of)?|prior(?: to)?)\b', {length_is: early}]
  - ['\b(?:over |in |within )?the (?:next|coming) {length}', {length_is: lasting}]
  - ['\b(?:over |in |within |(?<=for ))the (?:next|coming) week\b', {lasting: 604800}]
  - '\b{weekday}(?=''s)'
  - ['^a\.? ?m\.?$', {around: 9}]
  - ['^p\.? ?m\.?$', {around: 15}]
  - '(?<={moment}),? {year}\b'
  - '(?:^|(?<={moment} )|(?<=\bfor )|(?<=\bto )|(?<=\buntil )|(?<=\btill )|(?<=\bby )|(?<=\bbefore ))the {day}(?=$|[,.]| (?:at|to|about|remind|please|instead)\b)'
  - '\b(?:the |(?<=\bon )(?=\d+[snrt])){day}(?= (?:of )?(?:{moment}|(?:this|next) month))'
  - '\bthe {day} of the month\b'
  - '\b(?:the rest of |all (?:of )?)?(?P<ahead>this|next) (?P<unit>weekend|week|month|year)\b'
  - ['(?:(?<=\bfor )|\ball |\bthe rest of )(?:the )?(?P<unit>week|month)\b', {ahead: 0}]
  - ['\b(?:over )?the weekend\b|\bweekend(?= weather| forecast)', {unit: weekend, ahead: 0}]
  - '\b(?:in|next) {month}\b'
  - '(?:(?<=when it''s )|(?<=when it is )){hour}{minute}?(?=$|,| (?:so|to|because)\b)'
  - '(?<=\balarm ){hour}{minute}?(?= {moment})'
  # Each try finds one more of "at 8, 12, 4 and 8".
  - &listed '(?<={moment}, ){hour}{minute}?(?=,| and (?!a )| to\b| {moment})'
  - *listed
  - *listed
  - *listed
  - |-
    (?:(?<={moment} and )|(?<={moment}, and )|(?<=\bto )|(?<=\bfrom )|(?<=sorry )|(?<=sorry, )|(?<=\bno )|(?<=\bno, )
    |(?<=mean )|(?<=meant )|(?<=until )|(?<=make it )|(?<=make that )|(?<=actually )|(?<=wait, )|(?<=\blike ))
    {hour}{minute}?(?=$|,| (?:to|at|on|about|just|instead)\b| {moment})
  - '(?:(?<=\bmy )|(?<=\bthe )){hour}{minute}?(?= (?:alarm|reminder|one))'

# The first that fits counts.
past:
  - '\b{year}-(?P<month>\d\d)-(?P<day>\d\d)\b'
  - '{day_month}(?:,? ?{year})?'
  - '{month_day}(?:,? ?{year})?'
  - '\b{month}(?:,| of)? {year}\b'
  - '\b(?:in|during|of|from|this|early|late|mid|(?P<over>last))[ -]{month}\b'
  - '\b(?:in|during|of) {year}\b'
  - ['\b(?:the )?day before yesterday\b', {unit: day, ahead: -2}]
  - ['\b(?:yesterday(?: morning| afternoon| evening)?|last night)\b', {unit: day, ahead: -1}]
  - ['\b(?:today|this (?:morning|afternoon|evening))\b', {unit: day, ahead: 0}]
  - '\b{weekday} (?:of )?(?P<weeks_ahead>last) week\b'
  - '{duration} (?P<ago>ago)\b'
  - '\b(?:last|on|past|about|from) {weekday}\b'
  - '\b{weekday}(?:''s| morning| afternoon| evening| night)\b'
  - ['\b(?:over|at|on|during) the weekend\b', {unit: weekend}]
  - ['\b(?:the )?week before last\b', {unit: week, ahead: -2}]
  - '\b(?P<ahead>last) (?P<unit>weekend|week|month|year)\b'
  - '\b(?P<ahead>this) (?P<unit>week|month|year)\b'
  - ['\b(?:the other day|(?:past|last) few days|past week)\b', {lately: 7}]

# Formats for saying them. Their fields are not pieces.
said:
  # One and many, by the seconds in the unit.
  units:
    86400: [1 day, '{} days']
    3600: [1 hour, '{} hours']
    60: [1 minute, '{} minutes']
    1: [1 second, '{} seconds']
  gap: ', '
  last_gap: ' and '
  # What marks a time, by the first hour that it applies to.
  halves: {0: AM, 12: PM}
  on_the_hour: '{hour} {half}'
  time: '{hour}:{minute:02} {half}'
  # The forms of a date, and of a time on the 24-hour clock, by the home's country.
  month_first: ['{month} {day}', '{month} {day}, {year}']
  day_first: ['{day} {month}', '{day} {month} {year}']
  month_first_in: US CA PH PR GU CN TW JP KR
  time_of_24: '{hour:02}:{minute:02}'
  hours_24_in: AT BE BG BR CH CZ DE DK EE ES FI FR HR HU IS IT LT LU LV NL NO PL PT RO RS RU SE SI SK TR UA
  today: '{time}'
  tomorrow: '{time} tomorrow'
  later: '{time} on {weekday}, {date}'
  days: {0: today, 1: tomorrow}
  date: 'on {weekday}, {date}'
  far_date: 'on {weekday}, {full_date}'
  every:
    minute: [every minute, 'every {} minutes']
    hour: [every hour, 'every {} hours']
    day: [every day, 'every {} days']
    week: [every week, 'every {} weeks']
    month: [every month, 'every {} months']
    year: [every year, 'every {} years']
  nth: {1: first, 2: second, 3: third, 4: fourth, -1: last}
  last_day_of: 'the last day of {every}'
  nth_of: 'the {nth} {day} of {every}'
  weekly_on: 'every {days}'
  weeks_on: '{every} on {days}'
  day_sets: {'01234': every weekday}
  list_gap: ', '
  last_in_list: ' and '
