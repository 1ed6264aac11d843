# Durations, dates and times. Patterns ignore case, and may use the pieces of numbers.yaml.

months: [January, February, March, April, May, June, July, August, September, October, November,
  December]
weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]

# What the words in a group stand for. Each key is a pattern, and the first that fits counts.
meanings:
  unit: {weekend: weekend, ^w: week, ^d: day, ^h: hour, ^mo: month, ^m: minute, ^s: second,
    ^y: year, ^f: fortnight}
  share: {couple: 2, few: 3, three: 0.75, quarter: 0.25, half|1/2|½: 0.5}
  hour: {noon|midday: 12, midnight: 24}
  minute: {half: 30, quarter: 15}
  weeks_ahead: {last: -1}
  ahead: {last: -1, this: 0}

pieces:
  # Some of one unit. Groups: count, share, unit, and extra for a share after the unit.
  amount: |-
    (?=½|\b\w)(?!week|day|hour|hr|min|sec|month|year|fortnight|more|extra)
    (?:(?:(?P<count>{number})|\ban?\b(?! second\b))(?: and | |-and-)?)??
    (?P<share>\b(?:(?:a[ -]|one )?half(?: of)?(?:[ -]an?)?|(?:a )?couple(?: of)?|(?:a )?few|1/2
    |(?:a |one |three[ -])?quarters?(?: of)?(?: an?)?)|½)?(?<=\w)(?: more| extra)?[ -]?
    (?P<unit>(?:(?<=\d)|\b)(?:year|month|fortnight|week|day|hour|hr|minute|min|second|sec)s?
    |(?<=\d)[hms])\b(?: and (?P<extra>a half|a quarter)\b(?! of))?
  # From these three comes {duration}. The remainder is the last word of "one hour thirty".
  between_amounts: ',? (?:and )?'
  remainder: ' (?:and )?(?P<rest>[0-5]\d|{two_figures})\b'
  # Too loose to set a timer by.
  vague: few
  # May stand before or between the parts of a whole phrase.
  joiner: '\b(?:at|on|for|by|around|about)\b|[ ,]'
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

# A rule is a pattern, alone or with fields of `When` that it sets. Its groups set the fields of
# their names. Every rule for a time to come is tried, in order. {length} is a duration that an
# earlier rule found.
coming:
  - '{month_day}'
  - '{day_month}'
  - '(?<=\bon )the {day}(?=$|,| (?:at|to|about|that|remind)\b)'
  - '\b(?:this |next )?{weekday}\b(?!'')'
  - |-
    \b(?:a )?(?P<minute>half|quarter|{number})(?: minutes?)?
    [ ](?:past|after|(?P<before>to|till|before)) {hour}(?: o'?clock)?{half}?(?!\w)
  - '{hour}{minute}?(?: o''?clock)?{half}'
  - '{hour}(?::(?P<minute>[0-5]\d)| ?o''? ?clock)\b'
  - '\b(?:(?:12|twelve) )?(?P<hour>noon|midday|midnight)\b'
  - '{duration}'
  - '\b(?:in|after) (?:about |another |exactly )?{length}(?:''? time| from now)?'
  - '{length} (?:from now|later)'
  - |-
    (?:^|(?<=\bat )|(?<=\bfor )|(?<=\bby )|(?<=\baround )|(?<=\babout ))
    {hour}{minute}?\b(?![.:]\d)
  - ['\b(?:the )?day after tomorrow\b', {unit: day, ahead: 2}]
  - ['\btomorrow\b', {unit: day, ahead: 1}]
  - ['\btoday\b', {unit: day, ahead: 0}]
  - ['\b(?:this |in the |(?<!good ))morning\b', {around: 9}]
  - ['\b(?:this |in the )?afternoon\b', {around: 15}]
  - ['\b(?:this |in the )?evening\b', {around: 19}]
  - ['\b(?:to|(?<!good ))night\b', {around: 20}]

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
  today: '{time}'
  tomorrow: '{time} tomorrow'
  later: '{time} on {weekday}, {month} {day}'
