# {day} is a date, a holiday or a remembered birthday, and {place} a name in places.yaml.
rules:
  ask: "[<tell_me>|(can|may) i (know|ask)|do you happen to know|remind me|i wonder|check|find out]"
  give: "(<ask> [<what_is>|what will be|what was]|give me|say|show [me]|get [me]|(can|may) i (have|get)|<i_want>|do you have|[have you] got)"
  now: "[right now|now|currently|exactly|at the moment|here|again|today|over there|there]"
  time: "(time [of day]|hour)"
  the_time: "[the] [current|exact|local|present|correct] <time>"
  date: "(date|day [of the (week|month)]|day and date|weekday|month and day)"
  the_date: "[the|today's|todays] [current|exact|full] <date>"
  is_it: "(is it|it is|is|is this|are we (in|on)|do we have)"
  will: "(is it|is|will it be|it will be|it'll be|would it be|is it going to be|was it|it was|was)"
  in: "(in|for|at|of|over in|on)"
  until: "[is it|are there|are left|is left|left|to go|more] (until|till|til|to|before)"
sentences:
  time:
    - "(<give> <the_time>|<ask> what (<time> <is_it>|<the_time> is)|how late is it) <now> [<in> {place}] [now|right now|today]"
    - "time check"
    - "in {place} (what time is it|<what_is> the time)"
  named_time: ["<give> [the] [current] {place} time"]
  date:
    - "(<give> <the_date>|<ask> (what|which) (<date> <is_it>|<the_date> is)) <now> [in {place}]"
    - "<what_is> [it] today"
  both: ["(<give> [the|today's] [current]|what) ((date|day) and [the] time|time and [the] (date|day)) [is it] [for] <now>"]
  year: ["(<ask> what year <is_it>|<give> the [current] year) <now>"]
  month: ["(<ask> what month <is_it>|<give> the [current] month) <now>"]
  day:
    - "<ask> (what|which) <date> <will> {day} [on]"
    - "<ask> (what|which) <date> (does|will|did) {day} (fall|land|be) [on] [this year|{when}]"
    - "<give> <the_date> [<will>|of|for] {day}"
    - "<ask> what <the_date> (is|will be|was) {day}"
    - "<give> {day} date"
    - "{day} (what|which) <date> <will>"
  named_day: ["<ask> (when is|when's) {day}"]
  is_today: ["is (today|it) [a] {day} [today]"]
  until: ["<ask> how (many [more] (days|sleeps|weeks)|long) <until> {day}", "days until {day}", "how (far away|far off|soon) is {day}"]
  convert:
    - "(if|when) (it's|it is) {at} (in|on) {from} (what time is it|<what_is> the time|what time will it be) (in {place}|here)"
    - "(if|when) (it's|it is) {at} [here] (what time is it|<what_is> the time|what time will it be) in {place}"
    - "(what time is it|<what_is> the time|what time will it be) (in {place}|here) (if|when|at) [it's|it is] {at} [here|(in|on) {from}]"
    - "(convert|change|<what_is>|what time is) {at} (in|to|into) {place}"
    - "(<what_is>|what time is) {at} (here|my time)"
  zone:
    - "<ask> (what|which) (time zone|timezone) (is {place} [is] in|(am i|are we) in|is (it|this) [in {place}|here])"
    - "<give> (the|my|our) [current] (time zone|timezone) [<in> {place}|here]"
    - "(time zone|timezone) <in> {place}"
  difference:
    - "<give> [the] time difference (between {from} and {place}|(with|to|in|between here and) {place})"
    - "how many hours (ahead|behind) is {place} [(of|from) {from}]"
    - "convert {from} to {place}"
cues:
  topic: ['time(?:s|zone)?', 'hours?', 'dates?', '\w*days?', late, year, month, 'when', long, sleeps, weeks, far, soon, convert, '\d+ ?[ap]\.?m', '[ap]\.?m', noon, '\d:\d\d']
  time: [time, hour, clock, late]
  date: [date, day]
  zone: ['(?:what|which) time ?zone', '^(?!.*\btime\b(?! zone)).*time ?zone']
  weeks: [weeks]
  somewhere: ['in \w+']
  last: [last, past]
  not_a_place: ['the (?:\w+ )?(?:game|movie|film|show|meeting|song|race)', my, your, to, for, of, is, what, 'a']
  yearly: [birthday, anniversary]
# What a sentence may hold beside a place or a day, once the classifier has picked this skill.
plain: >-
  about and any are at be can check clock could current currently date day do does exact exactly falls find for from get give
  going have here hour how i i'd in is it it's it'll know late let like local look me moment month my need now of on out over please
  present right say see show tell that the there this time to today today's todays up us want we week what what's whats which
  will would year you zone
# Words that mark a remembered date as coming round each year, and words that say nothing of whose.
yearly: [birthday, anniversary, born]
whose:
  mine: '^(?:my|our) (?:wedding )?(?:birthday|anniversary)|^i was born'
  skip: [my, our, the, next, s, is]
  # With one of these, a fact is about another person's day, or another event.
  another: ['(?<!\bit)(?<!\bthat)[''’]s [\w -]+[''’]s |\bof [\w ]+[''’]s ',
    '(?:birthday|anniversary) (?:party|dinner|lunch|meal|cake|present|gift|card|treat|trip|celebration)']
this_year: ' (?:this year|(?P<next>next year))$'
possessive: "'?s$"
# dateutil's rules for a year, or the dates themselves.
holidays:
  "new year(?:'?s)?(?: day)?|the new year": [New Year's Day, BYMONTH=1;BYMONTHDAY=1]
  "new year'?s eve": [New Year's Eve, BYMONTH=12;BYMONTHDAY=31]
  "(?:christmas|xmas)(?: day)?": [Christmas Day, BYMONTH=12;BYMONTHDAY=25]
  "christmas eve": [Christmas Eve, BYMONTH=12;BYMONTHDAY=24]
  "boxing day": [Boxing Day, BYMONTH=12;BYMONTHDAY=26]
  "valentine'?s(?: day)?": [Valentine's Day, BYMONTH=2;BYMONTHDAY=14]
  "(?:st\\.?|saint) patrick'?s day": [St Patrick's Day, BYMONTH=3;BYMONTHDAY=17]
  "hallowe'?en": [Halloween, BYMONTH=10;BYMONTHDAY=31]
  "easter(?: sunday)?": [Easter Sunday, BYEASTER=0]
  "good friday": [Good Friday, BYEASTER=-2]
  "easter monday": [Easter Monday, BYEASTER=1]
  "thanksgiving(?: day)?": [US Thanksgiving, BYMONTH=11;BYDAY=4TH]
  "memorial day": [US Memorial Day, BYMONTH=5;BYDAY=-1MO]
  "labor day": [US Labor Day, BYMONTH=9;BYDAY=1MO]
  "independence day": [US Independence Day, BYMONTH=7;BYMONTHDAY=4]
  "mother'?s day": [US Mother's Day, BYMONTH=5;BYDAY=2SU]
  "mothering sunday": [Mothering Sunday, BYEASTER=-21]
  "father'?s day": [Father's Day, BYMONTH=6;BYDAY=3SU]
  "(?:chinese|lunar) new year": [Chinese New Year, [2026-02-17, 2027-02-06, 2028-01-26, 2029-02-13, 2030-02-03]]
replies:
  time: It's {time}.
  time_there: It's {time} in {place}.
  time_and_day_there: It's {time} on {weekday} in {place}.
  date: It's {weekday}, {month} {day}, {year}.
  both: It's {time} on {weekday}, {month} {day}.
  year: It's {year}.
  month: It's {month}.
  day: That's {weekday}, {month} {day}, {year}.
  tomorrow: Tomorrow is {weekday}, {month} {day}.
  yesterday: Yesterday was {weekday}, {month} {day}.
  named_day: "{name} is on {weekday}, {month} {day}, {year}."
  is_today: Yes, it's {weekday}, {month} {day}.
  not_today: No, it's {weekday}, {month} {day}.
  until: "{span}, on {weekday}, {month} {day}."
  weeks: "{weeks} weeks"
  weeks_and_days: "{weeks} weeks and {span}"
  until_time: "{span}."
  today: That's today.
  convert: "{at} {source} is {time}{shift} {target}."
  here: here
  there: in {place}
  shift: {-1: " the day before", 0: "", 1: " the next day"}
  ahead: "{place} is {span} ahead of {source}."
  behind: "{place} is {span} behind {source}."
  level: "{place} has the same time as {source}."
  zone: The time zone here is {zone}.
  zone_there: The time zone in {place} is {zone}.
  offset: UTC {sign} {span}
  signs: {1: plus, -1: minus}
  where: I don't know the time there. Which big city is it near?
