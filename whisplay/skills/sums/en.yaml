# The examples are model-written. docs/extending.md explains the entries.
entities:
  # By their keys in units.yaml. A bare `degree` or `counterpart` depends on the other unit.
  unit:
    mps: meters per second, metres per second, meter per second, metre per second, meters a second,
      metres a second, m/s
    kph: kilometers per hour, kilometres per hour, kilometers an hour, kilometres an hour, kilometer per
      hour, kilometre per hour, km per hour, km an hour, km/h, kph, kmh
    mph: miles per hour, miles an hour, mile per hour, mile an hour, mph
    knot: knot, knots
    m2: square meter, square meters, square metre, square metres
    ft2: square foot, square feet
    acre: acre, acres
    hectare: hectare, hectares
    mm: millimeter, millimeters, millimetre, millimetres, mm
    cm: centimeter, centimeters, centimetre, centimetres, cm, cms
    m: meter, meters, metre, metres, m
    km: kilometer, kilometers, kilometre, kilometres, km, kms
    in: inch, inches
    ft: foot, feet, ft
    yd: yard, yards, yd, yds
    mi: mile, miles
    li: chinese li
    mg: milligram, milligrams, mg
    g: gram, grams, gramme, grammes, g
    kg: kilo, kilos, kilogram, kilograms, kilogramme, kilogrammes, kg, kgs
    tonne: tonne, tonnes, metric ton, metric tons
    oz: ounce, ounces, oz
    lb: pound, pounds, lb, lbs
    stone: stone, stones
    jin: jin
    ml: milliliter, milliliters, millilitre, millilitres, ml, mls, mil, mils, mills
    cl: centiliter, centiliters, centilitre, centilitres, cl
    dl: deciliter, deciliters, decilitre, decilitres, dl
    l: liter, liters, litre, litres, l
    tsp: teaspoon, teaspoons, tea spoon, tea spoons, teaspoonful, teaspoonfuls, tsp, tsps
    tbsp: tablespoon, tablespoons, table spoon, table spoons, tablespoonful, tablespoonfuls, tbsp,
      tbsps, tbs
    dsp: dessertspoon, dessertspoons, dessert spoon, dessert spoons
    floz: fluid ounce, fluid ounces, fluid oz, fl oz
    cup: cup, cups
    pint: pint, pints
    quart: quart, quarts
    gallon: gallon, gallons
    second: second, seconds
    minute: minute, minutes
    hour: hour, hours
    day: day, days
    week: week, weeks
    celsius: celsius, centigrade, c, degrees celsius, degree celsius, degrees centigrade, degrees c, °c,
      ° celsius, ℃
    fahrenheit: fahrenheit, f, degrees fahrenheit, degree fahrenheit, degrees f, °f, ° fahrenheit, ℉
    kelvin: kelvin, kelvins, degrees kelvin
    gas: gas mark, gas marks, gas
    fan: fan, fan oven, a fan oven, fan forced, fan-forced, fan assisted, degrees fan, c fan, °c fan,
      celsius fan, degrees in a fan oven
    degree: degree, degrees, °
    counterpart: metric, imperial, old money
    usfloz: US fluid ounce, US fluid ounces, American fluid ounce, American fluid ounces
    ukfloz: imperial fluid ounce, imperial fluid ounces, UK fluid ounce, UK fluid ounces, British fluid
      ounce, British fluid ounces
    uscup: US cup, US cups, American cup, American cups
    ukcup: metric cup, metric cups, UK cup, UK cups
    uspint: US pint, US pints, American pint, American pints
    ukpint: imperial pint, imperial pints, UK pint, UK pints, British pint, British pints
    usquart: US quart, US quarts, American quart, American quarts
    ukquart: imperial quart, imperial quarts, UK quart, UK quarts, British quart, British quarts
    usgallon: US gallon, US gallons, American gallon, American gallons
    ukgallon: imperial gallon, imperial gallons, UK gallon, UK gallons, British gallon, British gallons
  ingredient:
    water: water
    milk: milk
    flour: flour
    sugar: sugar
    butter: butter
    rice: rice
    oil: oil
    honey: honey
    salt: salt
    oats: oats
    other: icing sugar, powdered sugar, brown sugar, cooked rice, peanut butter, almond flour, rice
      flour, milk powder, condensed milk
  beyond_sums: log, logs, logarithm, sin, sine, cos, cosine, tan, tangent, factor, factors, derivative,
    integral, prime, remainder, interest, y
  currency: dollar, dollars, euro, euros, yen, rupees, pence, pennies
rules:
  operation: "(plus|minus|times|x|*|+|/|×|÷|over|(divided|multiplied) by|take away|(%|percent) of)"
intents:
  calculate:
    templates: |
      [<what_is>] {sum:number} <operation> {sum:number} [<operation> {sum:number}]
    examples: |
      What's [the sum of eight and fifteen](sum)
      Give me [the sum of 31 and 12](sum)
      Work out [the product of six and nine](sum)
      What's [seven times eight](sum)?
      What is [144 divided by 12](sum)
      [Nineteen plus twenty-six](sum)
      [0.1 + 0.2](sum)
      [12 x 14](sum)
      [250 - 75](sum)
      [(3 + 4) * 5](sum)
      [96 / 8](sum) =
      [Two plus three times four](sum)
      How much is [sixty take away seventeen](sum)
      What does [nine times nine](sum) make
      What do you get if you [multiply 13 by 7](sum)
      Work out [340 minus 85](sum) for me
      Calculate [1250 times 12](sum)
      Can you do [eighty-four over six](sum)
      Quick one, [forty-two plus fifty-nine](sum)
      My homework asks for [nineteen times twelve](sum)
      I'm stuck on [72 divided by 9](sum)
      Help me with [eleven times thirteen](sum)
      Do you know what [a hundred minus thirty-seven](sum) is
      Hang on, what's [three hundred and six divided by eighteen](sum) again
      Tell me what [5.5 times 3.2](sum) comes to
      [Sixteen times four](sum) equals what
      [Eight add seven](sum) is
      [Six times seven](sum) is forty-two, isn't it
      Is [nine times six](sum) fifty-four
      Check [17 plus 28](sum) for me, love
      What are [seven eights](sum)
      What's [six nines](sum)
      [What's 14 and 29](sum)
      [What is twelve and nine](sum)
      What's [four lots of fifteen](sum)
      [Add 23 and 48](sum)
      [Add up 4.50, 2.75 and 12](sum)
      [Add sixteen to ninety](sum)
      [Add together 300 and 450](sum)
      What's the [sum of 81 and 19](sum)
      Give me the [total of 12, 15 and 31](sum)
      [Take nine from forty-one](sum)
      [Subtract 18 from 200](sum)
      What's left if I [take 35 away from 120](sum)
      What's the [difference between 1987 and 2026](sum)
      What is [ten less than a thousand](sum)
      [Multiply twenty-four by seven](sum)
      [Times 35 by 6](sum)
      Find the [product of 9 and 14](sum)
      [Divide 500 by 8](sum)
      [Split 84 between 4](sum)
      The bill came, what's [96 pounds split between 5](sum)
      [Share 36 among 3](sum)
      [Split 84 pounds 4 ways](sum)
      [Split $150 three ways](sum)
      [Split sixty quid five ways](sum) for me
      What's [72.50 split two ways](sum)
      How much is [210 dollars split six ways](sum)
      Can you [divide £95 four ways](sum)
      Dinner was dear, [split 138 bucks three ways](sum)
      [Split 45 euros between the three of us](sum)
      What's [90 pounds between 4 people](sum)
      [Share 20 dollars between 3 kids](sum), how much each
      What's [half of three quarters](sum) of a cup
      What's [half of a third](sum) of a cup
      [Half of two thirds](sum) of a cup of sugar
      What is [half of 1/4](sum) teaspoon
      [Half of one and a half](sum) tablespoons
      [Double two thirds](sum) of a cup
      [Double three quarters](sum) of a teaspoon
      What's [twice 175](sum) grams
      [A third of 200](sum) grams
      What's [a quarter of 500](sum) mils
      [Triple a quarter](sum) cup
      [Double 3/4](sum) cup
      How many [times does 7 go into 91](sum)
      Take [twelve and multiply it by five](sum)
      [A million divided by 7](sum)
      What's [two point five million over eight](sum)?
      [Three thousand two hundred minus nine hundred](sum)
      [A trillion times a billion](sum)
      [One divided by zero](sum)
      What's [15% of 80](sum)?
      [Twelve and a half percent of 64](sum)
      How much is [thirty per cent of two hundred and ten](sum)
      [Twenty percent off 50](sum)
      It's in the sale, what's [25% off 68](sum)
      What's [a 15 percent tip on 42 dollars](sum)
      What is [80 plus 20 percent](sum)
      [20% plus 30%](sum)
      [What percentage of 60 is 45](sum)
      What's [18 out of 25 as a percentage](sum)
      [12 is what percent of 48](sum)
      What's [half of 350](sum)
      What is [a third of ninety-six](sum)
      [Three quarters of 200](sum)
      I'm halving the recipe, what's [half of three quarters](sum)
      What's [3 divided by 1/2](sum)?
      [Two and a half times negative four](sum)
      [100 divided by half of 50](sum)
      [Double 175](sum)
      What's [twice sixty-five](sum)
      [Halve 450](sum)
      What's [the square root of 81](sum)
      [Square root of minus four](sum)
      [The cube root of 27](sum)
      What's [2/3 squared](sum)?
      [Thirteen squared](sum)
      What is [five cubed](sum)
      [2 to the power of 64](sum)
      [8 to the power of 1/3](sum)
      [9 to the power of 9 to the power of 9](sum)
      What's [six factorial](sum)
      [A trillion factorial](sum)
      What's [pi times 9](sum)
      What's the [average of 14 and 22](sum)
      I need the answer to [48 multiplied by 3](sum)
      Solve [7 plus 8 minus 2](sum)
      Do a sum for me
      Can you help with my maths
      I've got a math problem
      I need to work something out
      Be my calculator
      Solve an equation for me
      I have a calculation for you
      Can you add some numbers up
      Help me work out a percentage
      Let's do some arithmetic
      [Five plus five](sum) equals ten
      [Eight times three](sum) equals twenty-five
      [Twenty over four](sum) is five, right
      Is [12 minus 7](sum) equal to 5
      How do I solve [eighteen over three](sum)
      How do you do [nine times twelve](sum)
      [Six plus four and double it](sum)
      [Twelve times three then add five](sum)
      What's the solution
      I need the solution to a sum
      What does it equal
      What's the answer to this one
      Mum, what's [twenty-seven take away nine](sum)
      Erm, [sixty-three divided by seven](sum)
      I paid for [three times 4.99](sum), what's the total
      Quickly, [half of seventy-five](sum)
      Have I got this right, [fourteen times six](sum)
      [Eighty-eight minus nineteen](sum) leaves what
      Is [twelve times twelve](sum) a hundred and forty-four
      Is [91 divisible by 7](sum)
      Is [forty-five divisible by six](sum)
    after:
      sums: |
        [Times that by two](sum)
        Now [multiply it by 12](sum)
        And [divide that by four](sum)
        [Divide by 3](sum)
        [Split it between five](sum)
        [Halve it](sum)
        And [halve that](sum)
        What's [half of that](sum)
        [Double it](sum)
        Now [double that](sum)
        [Triple it](sum)
        [Plus seven](sum)
        And [minus 15](sum)
        [Times ten](sum)
        [Add 20](sum)
        [Add six to that](sum)
        [Take away nine](sum)
        [Take 10 percent off that](sum)
        What's [that divided by 6](sum)
        And [that times three](sum)?
        [Square it](sum)
        What's [the square root of that](sum)
        And [20 percent of that](sum)?
  convert:
    templates: |
      [<what_is>|convert] {given:number} {given:unit} [of {given:ingredient}] (in|to|into) {to:unit} [and {to:unit}]
      [how many] {to:unit} [are|is] [there] in (a|an|{given:number}) {given:unit} [of {given:ingredient}]
      [<what_is>] gas mark {given:number}
    examples: |
      How many [mils](to) in [a pint](given)?
      How many [ounces](to) are in [a pound](given)
      How many [grams](to) is [half a cup](given) of flour?
      How many [teaspoons](to) make [a tablespoon](given)
      How many [feet](to) to [a mile](given)
      How many [pints](to) go into [a gallon](given)
      How many [cups](to) is [500 ml](given)
      How many [tablespoons](to) would [50 grams](given) of butter be
      How many [centimetres](to) are there in [six inches](given)
      How many [seconds](to) in [a day](given)
      How many [hours](to) are there in [three weeks](given)
      How many [litres](to) in [gallon](given)
      How many [kilos](to) am I if I'm [eleven stone](given)
      How many [fluid ounces](to) in [an imperial pint](given)
      How many [millilitres](to) is [a US cup](given)
      How much is [8 ounces](given) in [grams](to)
      How much does [a cup](given) of sugar weigh in [grams](to)
      How far is [ten kilometres](given) in [miles](to)
      How tall is [180 cm](given) in [feet and inches](to)
      How hot is [425 Fahrenheit](given) in [Celsius](to)
      How fast is [100 km/h](given) in [miles per hour](to)
      How long is [200 minutes](given) in [hours and minutes](to)
      How heavy is [3.4 kilos](given) in [pounds and ounces](to)
      How do I convert [pounds](given) to [kilos](to)
      What's [5 foot 10](given) in [centimetres](to)?
      What's [12 stone 4](given) in [kilograms](to)
      What is [180 degrees](given) in [Fahrenheit](to)?
      What's [70 kilos](given) in [stone and pounds](to)
      What's [a quarter of a pint](given) in [mils](to)
      What's [two and a half pounds](given) in [metric](to)
      What's [20 degrees](given) in [old money](to)
      What's [minus ten Celsius](given) in [Fahrenheit](to)
      What would [three tablespoons](given) of honey be in [grams](to)
      What's [gas mark 4](given) in [Celsius](to)
      What temperature is [gas mark seven](given)
      What [gas mark](to) is [190 degrees](given)
      What's [200 Celsius](given) in [gas marks](to)
      What's [375 Fahrenheit](given)
      What's [180](given) in [Fahrenheit](to)
      What's [425](given) in [Celsius](to)
      What is [325](given) in [centigrade](to)
      [200](given) in [Fahrenheit](to)
      Convert [375](given) to [Celsius](to)
      The recipe says [400](given), what's that in [Celsius](to)
      What would [thirty-eight](given) be in [Fahrenheit](to)
      How hot is [450](given) in [C](to)
      What [gas mark](to) is [200](given)
      What's [350](given) in [gas marks](to)
      What [gas mark](to) is [180 fan](given)
      What's [160 fan](given) in [gas mark](to)
      [200 degrees fan](given) is what [gas mark](to)
      It says [170 fan](given), what [gas mark](to) is that
      What [gas mark](to) is [190 degrees in a fan oven](given)
      What's [gas mark 6](given) in [a fan oven](to)
      What's [gas 4](given) for [a fan oven](to)
      What's [200 Celsius](given) in [a fan oven](to)
      What's [220](given) for [a fan oven](to)
      What is [350 Fahrenheit](given) in [fan forced](to)
      What's [180 fan](given) in [Fahrenheit](to)
      What is the equivalent of [2 litres](given) in [pints](to)
      [350°F](given) in [Celsius](to)
      [60 miles an hour](given) in [km/h](to)
      [A third of a cup](given) in [teaspoons](to)
      [A cup and a half](given) in [millilitres](to)
      [8 ounces](given) of milk in [ml](to)
      [250g](given) in [oz](to)
      [Six feet two inches](given) in [metres](to)
      [Seven pounds three ounces](given) is how many [kilos](to)
      [One inch](given) is how many [millimetres](to)
      [Two acres](given) equals how many [square metres](to)
      [Miles](given) to [kilometres](to)
      [Teaspoons](to) per [cup](given)
      [Grams](to) in [an ounce](given)
      Convert [four hundred Fahrenheit](given) to [centigrade](to)
      Change [nine inches](given) into [centimetres](to)
      Turn [a thousand metres](given) into [yards](to)
      Put [750 mils](given) into [cups](to) for me
      Give me [three quarters of a pound](given) in [grams](to)
      The recipe wants [8 ounces](given), what's that in [grams](to)
      It says [two cups](given) of rice, how many [grams](to) is that
      It's an American recipe, what's [325 degrees](given) in [Celsius](to)
      The baby was [3.6 kilos](given), what's that in [pounds and ounces](to)
      I've no scales, how many [tablespoons](to) is [30 grams](given) of sugar
      My tin is [23 centimetres](given), what's that in [inches](to)
      I ran [5 km](given), how many [miles](to) is that
      I need [300 ml](given) of water in [fluid ounces](to)
      Remind me how many [pounds](to) there are in [a stone](given)
      Tell me the number of [quarts](to) in [a gallon](given)
      In [grams](to), what's [a pound and a half](given)
      How many [grams](to) in [a kilo](given), I always forget
      What's [a dessertspoon](given) in [mils](to)
      The oven's in [Celsius](to) and the book says [450 Fahrenheit](given)
      He's [130 centimetres](given) now, what's that in [feet and inches](to)
      [Four ounces](given) of butter, what's that in [metric](to)
    after:
      sums: |
        And in [grams](to)?
        In [ounces](to)?
        What about in [litres](to)
        What's that in [cups](to)
        And that in [feet and inches](to)
        How many [tablespoons](to) is that
        No, in [Fahrenheit](to)
        And [miles](to)?
        I meant [kilos](to)
        And [two pints](given)?
        What about [12 ounces](given)
        And [half a cup](given)
        How about [gas mark 5](given)
        And [400](given)?
        What about [three](given)
        And for sugar?
        What about butter
        It's flour
        Of milk
  scale:
    examples: |
      It's [20 minutes](time) per [500 grams](per), how long for [1.8 kilos](given)
      [15 minutes](time) [a pound](per) for a [12 pound](given) turkey
      [Twenty minutes](time) [per pound](per), how long for [four pounds](given)
      How long for [2.2 kilos](given) at [45 minutes](time) [per kilo](per)
      How long does a [1.5 kg](given) chicken need at [25 minutes](time) per [500 g](per)
      If it's [30 minutes](time) for every [450 grams](per), how long is [1.2 kilos](given)
      The lamb is [two kilos](given) and it's [25 minutes](time) per [500 grams](per)
      My ham weighs [six pounds](given), it says [18 minutes](time) [a pound](per), how long is that
      What's [40 minutes](time) [a kilo](per) for [three and a half kilos](given)
      Work out [13 minutes](time) [per pound](per) for [sixteen pounds](given)
      If [500 grams](per) takes [ten minutes](time), how long does [800 grams](given) take
      [An hour](time) [per kilo](per), and I've got [2.5 kilos](given)
      At [35 minutes](time) [per kilo](per) how long do I cook [900 grams](given)
      [20 minutes](time) [a pound](per) plus [20 minutes](extra), for [five pounds](given)
      It's [45 minutes](time) [per kilo](per) plus [20 minutes](extra), how long for [1.6 kilos](given)
      How long for a [2 kg](given) joint at [30 minutes](time) per [500 grams](per) plus [30 minutes](extra)
leaves: |
  Turn the fan to 3
  Is a fan oven better
  How long do I roast a 2 kilo chicken
  How long does a 12 pound turkey take
  What is 9/11?
  What's the sine of 30 plus 2
  What is the log of 100
  Two and three
  What's 100 pounds in dollars?
  How many euros is fifty pounds
  How many cups of water a day?
  How many cups of coffee is too many
  How many calories in 100 grams of rice
  How many grams of protein in an egg
  How much flour do I need for pancakes
  How much rice for four people
  How many minutes per pound for a turkey
  How many miles is it to Leeds
  How many hours should a child sleep
  What temperature do I roast a chicken at
  How tall is a giraffe in metres
  How many legs does a spider have
  How many times has Brazil won the World Cup
  What's the log of 5 plus 3?
  Who invented algebra
  What is a prime number
  Explain long division
  I hate maths
  I weigh eleven stone
  Add two pints of milk to the list
  Add five minutes
  Set the oven to 180 degrees
  We need 500 grams of mince
answers:
  sum: |
    [Twelve times twelve](sum)
    It's [45 divided by 5](sum)
    [Ninety minus 14](sum)
    [Ten percent of 70](sum)
    [8 plus 9](sum)
# As they are said, for one and for many.
units:
  mps: [meter per second, meters per second]
  kph: [kilometer per hour, kilometers per hour]
  mph: [mile per hour, miles per hour]
  knot: [knot, knots]
  m2: [square meter, square meters]
  ft2: [square foot, square feet]
  acre: [acre, acres]
  hectare: [hectare, hectares]
  mm: [millimeter, millimeters]
  cm: [centimeter, centimeters]
  m: [meter, meters]
  km: [kilometer, kilometers]
  in: [inch, inches]
  ft: [foot, feet]
  yd: [yard, yards]
  mi: [mile, miles]
  li: [li]
  mg: [milligram, milligrams]
  g: [gram, grams]
  kg: [kilogram, kilograms]
  tonne: [tonne, tonnes]
  floz: [US fluid ounce, US fluid ounces]
  oz: [ounce, ounces]
  lb: [pound, pounds]
  stone: [stone]
  jin: [jin]
  ml: [milliliter, milliliters]
  cl: [centiliter, centiliters]
  dl: [deciliter, deciliters]
  l: [liter, liters]
  tsp: [teaspoon, teaspoons]
  tbsp: [tablespoon, tablespoons]
  cup: [cup, cups]
  ukpint: [imperial pint, imperial pints]
  ukgallon: [imperial gallon, imperial gallons]
  pint: [US pint, US pints]
  quart: [US quart, US quarts]
  gallon: [US gallon, US gallons]
  second: [second, seconds]
  minute: [minute, minutes]
  hour: [hour, hours]
  day: [day, days]
  week: [week, weeks]
  celsius: [degree Celsius, degrees Celsius]
  fahrenheit: [degree Fahrenheit, degrees Fahrenheit]
  kelvin: [kelvin]
  dsp: [dessertspoon, dessertspoons]
  ukfloz: [imperial fluid ounce, imperial fluid ounces]
  ukquart: [imperial quart, imperial quarts]
  ukcup: [metric cup, metric cups]
  uktsp: [teaspoon, teaspoons]
  uktbsp: [tablespoon, tablespoons]
  mu: [mu]
  gas: [gas mark]
  fan: [degrees Celsius in a fan oven]
  usfloz: [US fluid ounce, US fluid ounces]
  uscup: [US cup, US cups]
  uspint: [US pint, US pints]
  usquart: [US quart, US quarts]
  usgallon: [US gallon, US gallons]
ingredients: {water: water, milk: milk, flour: flour, sugar: sugar, butter: butter, rice: uncooked rice,
  oil: oil, honey: honey, salt: salt, oats: oats}
replies:
  is: "{question} is {value}."
  about: "{question} is about {value}."
  measure: "{figure} {unit}"
  of: "{measure} of {food}"
  in: "{measure} in {unit}"
  mean: "Do you mean {question}?"
  rate: "{given} at {time} per {per}"
  rate_and_extra: "{given} at {time} per {per}, plus {extra},"
  which: "What is the sum?"
  by_zero: "Nothing can be divided by zero."
  not_real: "That has no answer in ordinary numbers."
  too_big: "That number is too big for me."
  too_small: "That number is too small for me."
  too_cold: "Nothing is as cold as that."
  unlike: "Those two units measure different things."
  depends: "That depends on what it is. I know water, milk, flour, sugar, butter, rice, oil, honey, salt and oats."
  help: "do sums and conversions"
  gas: "{unit} {figure}"
  no_gas: "A gas oven has no such mark."
