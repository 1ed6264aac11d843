# Words for a day that change their meaning overnight. Patterns may use numbers.yaml's pieces.

# What the words in a group stand for. The first key that fits counts.
meanings:
  unit: {weekend: weekend, week: week, day: day, month: month, year: year}
  ahead: {last: -1, next: 1, this: 0}
  weekday: {^mo: 0, ^tu: 1, ^w: 2, ^th: 3, ^f: 4, ^sa: 5, ^su: 6}
  count: {couple: 2, few: 3, '^an?$': 1}
  part: {morning: ' in the morning', afternoon: ' in the afternoon', '': ' in the evening'}

pieces:
  part: '(?P<part>morning|afternoon|evening|night)'
  date: '(?:the )?\d\d?(?:st|nd|rd|th)\b|(?:the )?\d\d? (?:of )?{months}\b|{months} (?:the )?\d\d?(?!\d)|the {nth}\b'
  nth: '(?:(?:twenty|thirty)[ -])?(?:first|second|third|(?:four|fif|six|seven|eigh|nin|ten|eleven|twelf|\w+teen|\w+tie)th)'
  weekday: '(?P<weekday>{weekdays})(?!,? {date})'
  # With its date, a weekday is only a check on it.
  dated_weekday: '(?:on )?(?:(?:next|this) )?(?P<weekday>{weekdays}),? '
  day: '(?:the )?(?P<day>\d\d?)'
  no_more: '(?!,? (?:of )?(?:{months}|\d{4})| of\b)'
  amount: '(?P<count>a couple of|a few|an?|{number}) (?P<unit>day|week|month|year)s?'
around: '\b{form}(?:''s)?\b'

# Each is a pattern and the fields that it sets. A weekday is in the week that `ahead` counts, or
# with `way` the nearest one to come or gone.
relative:
  - ['{dated_weekday}{day}(?:st|nd|rd|th)? (?:of )?(?P<month>{months}){no_more}', {}]
  - ['{dated_weekday}(?P<month>{months}) {day}(?:st|nd|rd|th)?{no_more}', {}]
  - ['{dated_weekday}{day}(?:st|nd|rd|th){no_more}', {}]
  - ['(?:the )?day after tomorrow', {ahead: 2}]
  - ['(?:the )?day before yesterday', {ahead: -2}]
  - ['tomorrow(?: {part})?', {ahead: 1}]
  - ['yesterday(?: {part})?', {ahead: -1}]
  - ['last (?P<part>night)', {ahead: -1}]
  - ['to(?:day|(?P<part>night))', {}]
  - ['this {part}', {}]
  - ['(?:on )?{weekday} (?P<ahead>next|last|this) week', {}]
  - ['(?P<ahead>next|last|this) week on {weekday}', {}]
  - ['(?<!the )next {weekday}', {ahead: 1, way: 1}]
  - ['(?<!the )last {weekday}', {ahead: -1, way: -1}]
  - ['this (?:coming )?{weekday}', {ahead: 0, way: 1}]
  - ['(?<!the )(?P<ahead>next|last|this) (?P<unit>weekend|week|month|year)', {}]
  - ['(?<!once )(?<!twice )(?<!times )in {amount}(?:''? time)?', {}]
  - ['{amount} ago', {way: -1}]
  - ['on {weekday}', {}]

# A weekday alone is a date only if the sentence tells of one event, and of no habit.
once: '\b(?:will|\w+''ll|(?:is|are|am|\w+''(?:s|m|re)) \w+ing|was|were|had|went|came|due|appointment|flight|party|interview|exam|wedding|operation)\b'
habit: '\b(?:every|each|always|usually|weekly|now|from now on)\b'
over: '\b(?:was|were|had|went|came)\b'

# For each unit, the word that leads up to it, and its form.
said:
  day: ['on ', '{weekday} {day} {month} {year}']
  week: ['in ', 'the week of {day} {month} {year}']
  weekend: ['on ', 'the weekend of {day} {month} {year}']
  month: ['in ', '{month} {year}']
  year: ['in ', '{year}']
needs_no_lead: '\b(?:until|till|by|from|since|for|before|after|of|on|to) $'
