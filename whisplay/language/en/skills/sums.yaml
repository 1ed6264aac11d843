# Each rewrite is a pattern and what takes its place; {n} is an amount in figures. In order:
#   before    on the words as heard. Then units become <key>, foods [key], and numbers figures
#   amounts   fractions and signs
#   notation  for a sum: what is left must be nothing but notation
#   measures  for a conversion: what is left must be amounts, units, a food and @ for "how many"
#   said      from notation back to words
pieces:
  x: '-? ?{n}%?|pi'
  asking: |-
    (?:(?:i need|i want|i'd like|i would like) to know|do you know|tell me|give me|let me know|help me(?: with)?|
    what(?:'s|s| is| are| does| do| would| will)|how much (?:is|are|does)|calculate|compute|work out|figure out|find|
    solve|do|(?:you|i) get (?:if|when) (?:you|i)|the (?:answer|result|value|solution) (?:to|of|for)|what|the)
rewrites:
  before:
    - ['\bper cent\b|\bpercent\b', '%']
    - ['\b(half|quarter) (?:of )?an? (?=hundred|thousand|million|billion)', '\1 of a ']
    - ['\b(?:degrees?|°) ?(?=in |to |into )(\w+ (?:degrees )?)(c|celsius|centigrade)$', 'fahrenheit \1\2']
    - ['\b(?:degrees?|°) ?(?=in |to |into )(\w+ (?:degrees )?)(f|fahrenheit)$', 'celsius \1\2']
    - ['\bsecond power\b', 'power of 2']
    - ['½', ' 1/2']
    - ['¼', ' 1/4']
    - ['¾', ' 3/4']
  amounts:
    - ['^[\d/-]+$|\b(?:9/11|24/7|50/50|20/20)$|\b\d+([/-])\d+\1\d+\b', 'a date or a name']
    - ['\b(\d+) (?:and )?(\d+/\d+)\b', '(\1+\2)']
    - ['(?<![\d.+(^/])\b(\d+/\d+)(?= +(?:of\b|<|an? ))', '(\1)']
    - ['(\b(?:of|by|over|root|power) |÷ ?)(\d+/\d+)\b', '\1(\2)']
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
    - ['[$£€](?=\d)|(?<=\d) (?:dollars|euros|bucks)\b', '']
    - [' %', '%']
  notation:
    - ['^{x}(?:(?:,? and |, ){x})+$', 'an answer to some other question']
    - ['^(?:{asking} )+|\s*(?:\b(?:is|equals?(?: to)?|makes?|be|come to|together)(?: what)?|=)$', '']
    - ['^(?:(?:multiply|times)|product of) ({x}) (?:by|and|with|times) ({x})$', '\1 * \2']
    - ['^(?:divide|split) ({x}) (?:by|between|among) ({x})$', '\1 / \2']
    - ['^(?:subtract|take(?: away)?|deduct) ({x}) (?:away )?from ({x})$', '\2 - \1']
    - ['^difference between ({x}) and ({x})$', 'sqrt((\1 - \2)^2)']
    - ['^(?:average|mean) of ({x}) and ({x})$', '(\1 + \2) / 2']
    - ['^(?:add(?: up| together)?|sum(?: of| up)?|total of) ({x}) to ({x})$', '\2 + \1']
    - ['^(?:add(?: up| together)?|sum(?: of| up)?|total of) ((?:{x}(?:,? and |, | plus ))+{x})$', '\1']
    - ['(?<=[\d)])(?:,? and |, )(?=[\d(-])(?<!%, )', ' + ']
    - ['^(?:%|percentage) of ({n}) is ({n})$', '\2 / \1 / 1%']
    - ['^(?:what)?% of ({n}) is ({n})$', '\2 / \1 / 1%']
    - ['^({n}) (?:is what|as an?) ?(?:%|percentage) of ({n})$', '\1 / \2 / 1%']
    - ['^({n})% off (?:of )?({n})$', '\2 - \1%']
    - ['^(?:1 |an? )?({n})% tip (?:on|for) ', '\1% of ']
    - ['^(?:double|twice) ({n})$', '2 * \1']
    - ['(\b(?:divided? by|over) |÷ ?)({n}%? of {n})', '\1(\2)']
    - ['(?<=[%)]) of (?:the )?|\bmultiplied (?:by|with)\b|\btimes(?: by)?\b|(?<=[\d)]) ?x ?(?=[\d(])|×|\*(?!\*)', ' * ']
    - ['\bdivided? by\b|\bover\b|÷', ' / ']
    - ['\bplus\b|\badded to\b', ' + ']
    - ['\btake away\b|\bless\b|−', ' - ']
    - ['(?:\bthe )?\bsquare root(?: of| for)? |√', 'sqrt ']
    - ['(?:\bthe )?\bcubed? root(?: of)? ', 'cbrt ']
    - ['^square of ({n})$', '\1 ^ 2']
    - [' squared\b| (?:raised )?to the power of 2\b|²', ' ^ 2']
    - [' cubed\b|³| (?:raised )?to the third(?: power)?', ' ^ 3']
    - [' (?:raised )?to the fourth(?: power)?', ' ^ 4']
    - [' (?:raised )?to the fifth(?: power)?', ' ^ 5']
    - [' (?:raised )?to the tenth(?: power)?', ' ^ 10']
    - [' (?:raised )?to the (\d+)(?:st|nd|rd|th)(?: power)?', ' ^ \1']
    - [' (?:raised )?to the power(?: of)?\b', ' ^ ']
    - ['^factorial of ({n})$', '\1!']
    - [' factorial\b', '!']
  measures:
    - ['\bhow (?:many|much)\b|\b(?:number|amount) of\b', ' @ ']
    - ['\bhow (?:long|far|heavy|fast|hot|tall|warm|cold)\b|\bhow (?:do|can|would) (?:i|you)\b|\bhow to\b', '']
    - ['@ +(?:is|are)\b(?! *(?:there|in)\b)|@ +does', '']
    - ['\b(?:an?|1) +(<\w+>) +and \((\d+/\d+)\)', '(1+\2) \1']
    - ['({n}) +(?:of +)?an? +(?=<)', '\1 ']
    - ['\b(?:an?|per|each) +(?=<)', '1 ']
    - ['<ft> +(\d+)(?= +(?:in|to|into)\b)', '<ft> \1 <in>']
    - ['<stone> +(\d+)(?= +(?:in|to|into)\b)', '<stone> \1 <lb>']
    - ['\b(?:{asking}|convert(?:ed|ing)?|conversion|change|turn|is|are|there|in|into|to|as|of|from|for|and|equals?|equivalent|same|makes?|up|go|goes|fit|be|would|will|does|weighs?|total|correct|exact(?:ly)?|degrees)\b(?![>\]])|,', ' ']
  said:
    - ['sqrt\(\((.+) - (.+)\)\^2\)', 'the difference between \1 and \2']
    - ['^(.+) / (.+) / 1%$', '\1 as a percentage of \2']
    - ['\((\d+)\+(\d+/\d+)\)', '\1 \2']
    - ['(%|\d/\d+\)) \* (?=[\d(])', '\1 of ']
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
unit_edges: '(?<![a-z''])(?:NAME)(?![a-z''])'
# What is heard, then what is said for one and for many. The longer names come first.
units:
  mps: ['met(?:er|re)s? (?:per|a) second|m/s', meter per second, meters per second]
  kph: ['(?:kilomet(?:er|re)s?|km) (?:per|an) hour|km/h|kph|kmh', kilometer per hour, kilometers per hour]
  mph: ['miles? (?:per|an) hour|mph', mile per hour, miles per hour]
  knot: ['knots?', knot, knots]
  m2: ['square met(?:er|re)s?', square meter, square meters]
  ft2: ['square f(?:oo|ee)t', square foot, square feet]
  acre: ['acres?', acre, acres]
  hectare: ['hectares?', hectare, hectares]
  mm: ['millimet(?:er|re)s?|mm', millimeter, millimeters]
  cm: ['centimet(?:er|re)s?|cms?', centimeter, centimeters]
  m: ['met(?:er|re)s?|m', meter, meters]
  km: ['kilomet(?:er|re)s?|kms?', kilometer, kilometers]
  in: ['inch(?:es)?', inch, inches]
  ft: ['foot|feet|ft', foot, feet]
  yd: ['yards?|yds?', yard, yards]
  mi: ['miles?', mile, miles]
  li: ['chinese li', li]
  mg: ['milligram(?:me)?s?|mg', milligram, milligrams]
  g: ['gram(?:me)?s?|g', gram, grams]
  kg: ['kilo(?:gram(?:me)?)?s?|kgs?', kilogram, kilograms]
  tonne: ['tonnes?|metric tons?', tonne, tonnes]
  floz: ['(?:fluid|fl\.?) (?:ounces?|oz)', US fluid ounce, US fluid ounces]
  oz: ['ounces?|oz', ounce, ounces]
  lb: ['pounds?|lbs?', pound, pounds]
  stone: ['stones?', stone]
  jin: ['jin', jin]
  ml: ['millilit(?:er|re)s?|mls?|mils', milliliter, milliliters]
  cl: ['centilit(?:er|re)s?|cl', centiliter, centiliters]
  dl: ['decilit(?:er|re)s?|dl', deciliter, deciliters]
  l: ['lit(?:er|re)s?|l', liter, liters]
  tsp: ['tea ?spoon(?:ful)?s?|tsps?', teaspoon, teaspoons]
  tbsp: ['table ?spoon(?:ful)?s?|tbsps?|tbs', tablespoon, tablespoons]
  cup: ['(?:us )?cups?', cup, cups]
  ukpint: ['(?:uk|imperial|british) pints?', imperial pint, imperial pints]
  ukgallon: ['(?:uk|imperial|british) gallons?', imperial gallon, imperial gallons]
  pint: ['(?:us )?pints?', US pint, US pints]
  quart: ['(?:us )?quarts?', US quart, US quarts]
  gallon: ['(?:us )?gallons?', US gallon, US gallons]
  second: ['seconds?', second, seconds]
  minute: ['minutes?', minute, minutes]
  hour: ['hours?', hour, hours]
  day: ['days?', day, days]
  week: ['weeks?', week, weeks]
  celsius: ['(?:degrees? |° ?)?(?:celsius|centigrade|c)|℃', degree Celsius, degrees Celsius]
  fahrenheit: ['(?:degrees? |° ?)?(?:fahrenheit|f)|℉', degree Fahrenheit, degrees Fahrenheit]
  kelvin: ['(?:degrees? )?kelvins?', kelvin]
foods:
  water: [water, water]
  milk: [milk, milk]
  flour: ['(?:plain |white |all.purpose )?flour', flour]
  sugar: ['(?:white |granulated |caster )?sugar', sugar]
  butter: [butter, butter]
  rice: [rice, uncooked rice]
  oil: ['(?:olive |vegetable )?oil', oil]
  honey: [honey, honey]
  salt: [salt, salt]
  oats: [oats, oats]
cues:
  sum: ['maths?', equation, 'calculations?', arithmetic]
  beyond: ['log\w*', 'sine?', 'cos\w*', 'tan\w*', 'factors?', x, y, derivative, integral, prime, remainder, 'if', not]
replies:
  is: "{question} is {value}."
  about: "{question} is about {value}."
  measure: "{figure} {unit}"
  of: "{measure} of {food}"
  in: "{measure} in {unit}"
  mean: "Do you mean {question}?"
  which: "What is the sum?"
  by_zero: "Nothing can be divided by zero."
  not_real: "That has no answer in ordinary numbers."
  too_big: "That number is too big for me."
  too_small: "That number is too small for me."
  too_cold: "Nothing is as cold as that."
  unlike: "Those two units measure different things."
  depends: "That depends on what it is. Ask me again with the food, such as flour or sugar."
