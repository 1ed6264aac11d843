# The grammar of sums. Each rewrite is a pattern and what takes its place. {n} is an amount in
# figures, and @ the last answer. In order:
#   before    on the words as heard. Then numbers become figures
#   amounts   fractions and signs
#   going_on  only if there is a last answer
#   notation  what is left must be nothing but notation
#   said      from notation back to words
pieces:
  x: '-? ?{n}%?|pi'
  that: '\b(?:that|it|this|the (?:answer|total|result))\b'
  fraction: '\(\d+/\d+\)'
# What ends in a unit's amount, and what may follow the unit: "5 foot 10", "a cup and a half".
before_unit: '(?:(?P<amount>(?:(?<!\w)- ?)?{n})(?: of)?(?:[ -]an?)?|\b(?:an?|per|each))[ -]*$'
after_unit: '^ *(?:and (?={fraction}))?(?P<amount>{n})'
# Where a second step begins: "2 plus 2 and double it".
then: ',? (?:and then|and|then) (?=(?:double|halve|triple|square|times|multiply|divide|add|take|subtract)\b)'
# Such a word outside the sum would have changed it.
operation: '\b(?:double|halve|half|triple|squared?|cubed?|root|plus|minus|negative|multipl\w+|divided?|subtract|power|pi)\b|%'
rewrites:
  before:
    - ['\bper cent\b|\bpercent\b|(?<!\ba )(?<!what )(?<!the )(?<!^)\bpercentages?(?= of)', '%']
    - ['\b(half|quarter) (?:of )?an? (?=hundred|thousand|million|billion)', '\1 of a ']
    - ['\bsecond power\b', 'power of 2']
    - ['\b(two|three|four|five|seven|eight|nine|ten|eleven|twelve)s\b|\b(six)es\b', 'times \1\2']
    - ['½', ' 1/2']
    - ['¼', ' 1/4']
    - ['¾', ' 3/4']
  amounts:
    - ['\b(?:9/11|24/7|50/50|20/20)$|\b\d+([/-])\d+\1\d+\b', 'a date or a name']
    - ['\b(\d+) (?:and )?(\d+/\d+)\b', '(\1+\2)']
    - ['(?<![\d.+(^/])\b(\d+/\d+)(?= +(?:of\b|<|an? ))', '(\1)']
    - ['(\b(?:of|by|over|root|power|double|twice|triple|halve) |÷ ?)(\d+/\d+)\b', '\1(\2)']
    - ['(?<![\d.+(^/])\b(\d+/\d+)(?= (?:squared|cubed|raised|to the)\b)', '(\1)']
    - ['(?<!to the )\b(?:an?[ -])(?=half|third|quarter|fifth|eighth|tenth)|(?<!\d[ -])(?<!\ba[ -])(?<!the )\b(?=half|quarter\b)', '1 ']
    - ['\b(\d+)[ -](?:half|halves)\b', '(\1/2)']
    - ['\b(\d+)[ -]thirds?\b', '(\1/3)']
    - ['\b(\d+)[ -](?:quarter|fourth)s?\b', '(\1/4)']
    - ['\b(\d+)[ -]fifths?\b', '(\1/5)']
    - ['\b(\d+)[ -]eighths?\b', '(\1/8)']
    - ['\b(\d+)[ -]tenths?\b', '(\1/10)']
    - ['\b(\d+) and \((\d+/\d+)\)', '(\1+\2)']
    - ['\b(?:negative|minus) ', '- ']
    - ['[$£€](?=\d)|(?<=\d) (?:dollars|euros|bucks|quid)\b', '']
    - [' %', '%']
  going_on:
    - ['{that}', '@']
    - ['^(add|subtract|take away|take off|take|knock off) ({x})(?: more| on| off| away)?$', '\1 \2 from @']
    - ['^(?:split|divide|share) (?:@ )?(\d+) ways$', '@ / \1']
    - ['^(add {x}) from', '\1 to']
    - ['^(multiply|times|divide|split) (?=by|between|among)', '\1 @ ']
    - ['^(?!.*@)(?=plus|times|divided|multiplied|over|less|squared|cubed|to the|- ?{x}$)', '@ ']
    - ['^(double|halve|triple|square root)$', '\1 @']
  notation:
    - ['^[\d/-]+$', 'a date or a name']
    - ['^{x}(?:(?:,? and |, ){x})+$', 'an answer to some other question']
    - ['^(?:what.s|what is|what are) (?={x}(?:(?:,? and |, ){x})+$)', '']
    - ['\bthe (?:two )?numbers? ', '']
    - ['(?<=\d) pounds\b', '']
    - ['\b(between|among|amongst) (?:the )?(\d+)(?: of us| of them| people| kids| adults| friends)?$', 'between \2']
    - ['^(?:(?:split|divide|share) ({n})|({n}) (?:split|divided|shared)) (\d+) ways$', '\1\2 / \3']
    - ['^({n}) (?=between \d+$)', '\1 split ']
    - ['^(?:(?:multiply|times)|product of) ({x}) (?:by|and|with|times) ({x})$', '\1 * \2']
    - ['^(?:divide|split|share) ({x}) (?:by|between|among) ({x})$', '\1 / \2']
    - ['^(?:subtract(?:ing)?|tak(?:e|ing)(?: away| off)?|deduct|knock(?: off)?) ({x}) (?:(?:away )?from|off(?: of)?) ({x})$', '\2 - \1']
    - ['^({x}) and (multiply|times|divide) it by ({x})$', '\1 \2 by \3']
    - ['^({n}) (more|less) than ({n})$', '\3 \2 \1']
    - ['(?<=[\d@]) more (?=\d)|(?<=[\d@]) add (?=\d)', ' + ']
    - ['^({n}) (?:goes? )?into ({n})$', '\2 / \1']
    - ['^(?:times does )({n}) go into ({n})$', '\2 / \1']
    - ['^difference between ({x}) and ({x})$', 'sqrt((\1 - \2)^2)']
    - ['^(?:average|mean) of ({x}) and ({x})$', '(\1 + \2) / 2']
    - ['^(?:average|mean) of ({x}),? ({x}),? and ({x})$', '(\1 + \2 + \3) / 3']
    - ['^(?:add(?: up| together)?|sum(?: of| up)?|total of) ({x}) (?:on ?)?to ({x})$', '\2 + \1']
    - ['^(?:add(?: up| together)?|sum(?: of| up)?|total of) ((?:{x}(?:,? and |, | plus ))+{x}(?: - {n})*)$', '\1']
    - ['(?<=[\d)])(?:,? and |, )(?=[\d(-])(?<!%, )', ' + ']
    - ['^(?:what ?)?(?:%|percentage) (?:is )?({n}) (?:is )?(?:out )?of ({n})$', '\1 / \2 / 1%']
    - ['^({n}) out of ({n}) (?:as an?|in) ?(?:%|percentage)$', '\1 / \2 / 1%']
    - ['^(?:what ?)?(?:%|percentage) of ({n}) is ({n})$', '\2 / \1 / 1%']
    - ['^({n}) (?:is what|as an?) ?(?:%|percentage) of ({n})$', '\1 / \2 / 1%']
    - ['^({n})% off (?:of )?({n})$', '\2 - \1%']
    - ['^(?:1 |an? )?({n})% tip (?:on|for) ', '\1% of ']
    - ['^(?:double|twice) ({n})$', '2 * \1']
    - ['^(?:triple|treble) ({n})$', '3 * \1']
    - ['^(?:halve|\(1/2\)) ({n})$', '(1/2) * \1']
    - ['(\b(?:divided? by|over) |÷ ?)({n}%? of {n})', '\1(\2)']
    - ['(?<=[%)]) of (?:the )?|\bmultipl(?:y|ied) (?:by|with)\b|\blots of\b|\btimes(?: by)?\b|(?<=[\d)]) ?x ?(?=[\d(])|×|\*(?!\*)', ' * ']
    - ['\b(?:divided?|divisible) by\b|\b(?:split|shared|divided) (?:between|among)\b|\bover\b|÷', ' / ']
    - ['\bplus\b|\badded to\b', ' + ']
    - ['\btake ?away\b|\bsubtract\b|\bless\b|−', ' - ']
    - ['(?:\bthe )?\bsquare root(?: of| for)? |√', 'sqrt ']
    - ['(?:\bthe )?\bcubed? root(?: of)? ', 'cbrt ']
    - ['^square (?:of )?({n})$', '\1 ^ 2']
    - [' squared\b| (?:raised )?to the power of 2\b|²', ' ^ 2']
    - [' cubed\b|³| (?:raised )?to the third(?: power)?', ' ^ 3']
    - [' (?:raised )?to the fourth(?: power)?', ' ^ 4']
    - [' (?:raised )?to the fifth(?: power)?', ' ^ 5']
    - [' (?:raised )?to the tenth(?: power)?', ' ^ 10']
    - [' (?:raised )?to the (\d+)(?:st|nd|rd|th)(?: power)?', ' ^ \1']
    - [' (?:raised )?to the power(?: of)?\b', ' ^ ']
    - ['^factorial of ({n})$', '\1!']
    - [' factorial\b', '!']
  said:
    - ['sqrt\(\((.+) - (.+)\)\^2\)', 'the difference between \1 and \2']
    - ['^(.+) / (.+) / 1%$', '\1 as a percentage of \2']
    - ['\((\d+)\+(\d+/\d+)\)', '\1 \2']
    - ['(%|\d/\d+\)) \* (?=[\d(@])', '\1 of ']
    - ['^\(1/2\) of', 'half of']
    - ['\((\d+/\d+)\)', '\1']
    - ['\*', ' times ']
    - [' / ', ' divided by ']
    - ['\+', ' plus ']
    - ['-', ' minus ']
    - ['\^ ?2(?![\d.])', ' squared']
    - ['\^', ' to the power of ']
    - ['sqrt', 'the square root of ']
    - ['cbrt', 'the cube root of ']
    - ['!', ' factorial']
