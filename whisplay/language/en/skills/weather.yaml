# Times are taken out of a sentence before these templates see it.
rules:
  weather: "[the] [current|local|latest|outside|outdoor] (weather [forecast|report|conditions|outlook]|forecast)"
  measure: "[the] [current|outside|outdoor] (temperature|temp|humidity|wind speed|high|low|(high|low) temperature)"
  here: "(here|outside|out|out there|outdoors|around here|near me|where i am|in (my|our|this) (area|town|city))"
  unit: "in [degrees] (celsius|centigrade|fahrenheit)"
  where: "[<here>|(in|for|at|near|around|over in) {place}] [<unit>]"
  will: "(going to|gonna|supposed to|likely to|meant to|expected to)"
  ask: "(<what_is>|how's|how is|<tell_me> [about]|give me|show me|check|get|<i_want>|(can|could) i (have|get))"
  like: "[like|looking [like]|doing|<will> be [like]]"
  it_is: "(is it [still] [<will> be]|will it be|<tell_me> (if|whether) (it's|it is|it will be) [<will> be])"
  falls: "(rain|snow|storm|hail|drizzle)"
  wet: "(rain|snow|showers|storms|a storm|thunderstorms)"
  sky: "(raining|snowing|rainy|snowy|sunny|cloudy|overcast|foggy|windy|stormy|humid)"
  feel: "(hot|cold|warm|chilly|cool|freezing|nice|dry|wet)"
  gear: "[a|an|my] (umbrella|raincoat|coat|jacket|sweater|jumper|gloves|scarf|shorts|sunscreen|sunglasses)"
sentences:
  ask:
    - "[<ask>] <weather> <like> <where>"
    - "[<ask>] [the] {town} (weather|forecast|weather forecast)"
    - "<tell_me> (what|how) <weather> (is|will be) [like] <where>"
    - "(what|how) (will|does) <weather> (be|look) [like] <where>"
    - "(what's it|what is it|how is it) [<will> be] [like] (outside|out there)"
    - "(will it|is it <will>|<tell_me> (if|whether) (it will|(it's|it is) <will>)) <falls> <where>"
    - "(is there [<will> be]|will there be|(are we|am i) (getting|expecting|<will> get)) [any] <wet> <where>"
    - "[<what_is>|is there] [the|a|any] (chance|chances) of <wet> <where>"
    - "is <wet> (expected|forecast|likely|in the forecast) <where>"
    - "<it_is> <sky> <where>"
    - "how (windy|humid) (is it [<will> be]|will it be) <where>"
    - "(do|will) (i|we) need [to (take|bring)] (an|my) umbrella <where>"
    - "should (i|we) (take|bring) (an|my) umbrella <where>"
  # Taken only with a time, a place or "outside".
  vague:
    - "[<ask>] <measure> <like> <where>"
    - "what will <measure> be <where>"
    - "(what temperature|how many degrees|how <feel>) (is it [<will> (be|get)]|will it (be|get)) <where>"
    - "<it_is> <feel> <where>"
    - "((do|will) (i|we) need [to (wear|take|bring)]|should (i|we) (wear|take|bring)) <gear> <where>"
cues:
  weather: [weather, forecast, outside, out there, sunny, cloudy, overcast, foggy, nice, sunscreen, sunglasses]
  snow: ['snow\w*', blizzard]
  rain: ['rain\w*', umbrella, 'showers?', 'drizzl\w+', wet, dry, '\w*storm\w*', hail, precipitation]
  wind: [wind, windy, winds, breezy]
  humidity: ['humid\w*', muggy]
  temperature: ['temp(?:eratures?)?', degrees, hot, cold, warm, chilly, cool, freezing, high, low, coat,
    jacket, sweater, jumper, gloves, scarf, shorts]
  outside: ['out(?:side|doors?)?', here, current, near me, area, town, city, where i am]
  future: [will, going to, gonna, supposed, likely, meant, 'expect\w+', 'chances?', forecast, umbrella, raincoat]
  celsius: [celsius, centigrade]
  fahrenheit: [fahrenheit]
  past: ['was(?! wondering)', did, received, 'last \w+']
  unread_time: [day after, 'weeks?', fortnight]
  far: ['months?', year, summer, winter, 'spring(?! ?[a-z])', autumn, christmas, easter]
  # With one of these, a forecast is not the answer.
  more: [why, average, usually, usual, typical, typically, record, climate change, pollen, air quality,
    uv, sunrise, sunset, 'sun (?:rise|set)', 'tides?', traffic, remind, alarm, 'alerts?', 'warnings?', 'hurricanes?', 'tornado\w*',
    inside, indoors, in here, room, kitchen, bedroom, house, oven, fridge, thermostat, heating, water, body, 'cook\w*', 'bak\w+',
    mars, venus, moon, 'i (?:love|like|hate|enjoy|prefer)', 'favou?rite', under the weather,
    'jokes?', 'poems?', 'stor(?:y|ies)', 'songs?', 'means?', spell, define, translate]
  # With no place named, these are some other thing's: "the sales forecast".
  of_a_thing: ['(?:temperature|temp|humidity) (?:of|on) (?!the air)\w+',
    '(?!(?:the|a|any|my|our|me|is|what|s|weather|rain|snow|wind|temperature|local|current|latest|full|detailed|extended|hourly|daily|range|get|give|show|check)\b)\w+ forecast']
  # Not here, and not named.
  elsewhere: ["where (?!i am|i'm|we are|we're|i live|we live)\\w+", "(?:at|in|near) (?:my|our|his|her|their) \\w+'s",
    '(?:my|our) (?:trip|holiday|vacation|hotel|destination)', '(?:i|we) (?:land|arrive)', over there, abroad]
  no_place: ['^(?:the|a|an|this|that|these|some|any|here|there|home|work|school|general|case|store|order|town|night|least|all|about|degrees)',
    i, me, my, we, us, our, you, your, his, her, their, it, is, are, be, will, and, or, to, if, when, what, how, who, not, "don't",
    never, nothing, cancel, stop, thanks, set, turn, play, tell, outside, inside, room, kitchen, bedroom, bathroom, office, garage,
    celsius, centigrade, fahrenheit, weather, forecast, rain, snow, layers, shorts, next, last, yesterday, lunch, dinner,
    '^(?:walk|runn|hik|go|cycl|driv|swimm|fish|ski|camp|golf)ing', summer, winter, autumn, '^spring$', '^fall$', christmas, easter,
    january, february, march, april, '^may$', june, july, august, september, october, november, december]
# Periods that times.yaml has no rule for. The first that fits counts.
spans:
  next_weekend: '\bnext weekend'
  weekend: '\b(?:this |the )?(?:coming )?weekend'
  next_week: '(?<!the )\bnext week'
  week: '\b(?:the rest of )?(?:this |the )(?:coming |next )?weeks?(?: ahead)?|\bweekly|\bthe (?:next|coming) days'
  later: '\b(?:later(?: on)?|soon|the rest of the day|the day(?! after))'
  now: '\b(?:right now|(?<!from )now|currently|the moment)'
# "Tomorrows weather", as a recogniser may write it.
lost_apostrophe: '(?:(?<=day)|(?<=tomorrow)|(?<=tonight))(?<!\bday)(?<!holiday)s\b'
around_a_time: "(?:\\b(?:on|for|at|in|of|by|around|during|over|after|before) )?(?:the (?:next |coming ))?TIME(?:'?s)?(?!\\w)"
# Taken for a place even with no "in" before it. Any other place needs one.
well_known: [
  london, paris, berlin, madrid, rome, lisbon, porto, oslo, stockholm, copenhagen, helsinki, dublin, amsterdam,
  rotterdam, brussels, vienna, prague, warsaw, krakow, budapest, athens, zurich, geneva, munich, hamburg,
  cologne, frankfurt, lyon, marseille, milan, naples, florence, barcelona, valencia, seville, manchester, leeds,
  york, liverpool, bristol, birmingham, sheffield, newcastle, oxford, cambridge, brighton, glasgow, edinburgh,
  cardiff, belfast, moscow, kyiv, istanbul, cairo, lagos, nairobi, cape town, dubai, mumbai, delhi, bangalore,
  singapore, bangkok, seoul, tokyo, osaka, kyoto, beijing, shanghai, shenzhen, hong kong, taipei, sydney,
  melbourne, perth, brisbane, auckland, wellington, toronto, vancouver, montreal, ottawa, new york, boston,
  chicago, seattle, portland, denver, austin, dallas, houston, miami, atlanta, phoenix, philadelphia, detroit,
  los angeles, san francisco, san diego, las vegas, mexico city, lima, bogota, santiago, buenos aires, england,
  scotland, wales, ireland, france, germany, spain, portugal, italy, greece, poland, norway, sweden, denmark,
  finland, austria, switzerland, belgium, turkey, india, china, japan, korea, thailand, vietnam, australia,
  new zealand, canada, mexico, brazil, argentina, egypt, kenya, nigeria, netherlands, holland, russia, ukraine,
  hungary, romania, czechia, croatia, iceland, israel, iran, pakistan, indonesia, malaysia, philippines, chile,
  peru, colombia, morocco, ghana, south africa, south korea, europe, asia, africa, america, britain,
  great britain, uk, usa, scandinavia, northern ireland, alabama, alaska, arizona, arkansas, california,
  colorado, connecticut, delaware, florida, georgia, hawaii, idaho, illinois, indiana, iowa, kansas, kentucky,
  louisiana, maine, maryland, massachusetts, michigan, minnesota, mississippi, missouri, montana, nebraska,
  nevada, new jersey, new mexico, north carolina, south carolina, north dakota, south dakota, ohio, oklahoma,
  oregon, pennsylvania, rhode island, tennessee, texas, utah, vermont, virginia, west virginia, washington,
  wisconsin, wyoming, ontario, quebec, alberta, british columbia, queensland, victoria, new south wales,
  bavaria, saxony, catalonia, andalusia, tuscany, sicily, provence, normandy, brittany, kent, essex, sussex,
  surrey, devon, cornwall, dorset, somerset, norfolk, suffolk, cumbria]
place_shape: "[^\\W\\d][\\w.'-]*(?:,? [\\w.'-]+){0,4}|\\d{5}"
place_in_a_sentence: |-
  \b(?:in|for|at|near|around|of|visiting|(?:trip|flying|driving|travell?ing|heading) to)[ ]
  (?=(?P<place>.+?)(?:$|[?!]|\.$|,? (?:in|for|at|on|is|are|be|will|going|gonna|look\w*|like|or|so|to|if|do|should|what|how|this)\b))
# "Is Tromso cold?" Only its capital tells that it is a name.
place_as_subject: |-
  (?<=\w )(?P<place>(?-i:[A-Z][^\W\d]+(?: [A-Z][^\W\d]+)*))(?:'s)?[ ](?:going to )?(?:(?:be|get|getting|have|having) )?
  (?:any |some )?(?:weather|forecast|rain|snow|storm|sunny|cloudy|foggy|windy|humid|hot|cold|warm|chilly|freezing|wet|dry)
before_an_answer: "^(?:(?:i'm|i am|we're|we are|i live|we live|it's|it is) )?(?:in |near )?"
follow_up: '(?:(?:what|how) about ?)?(?P<preposition>(?:in|for) )?(?P<place>.*)'
# A fact that says where the speaker lives.
home: |-
  (?:i|we|(?:the )?user|my home)(?:'m|'re|'ve| am| are| is| have| has)?(?: now| just| recently| currently)?[ ]
  (?:(?:lives?|living|based) (?:in|near)|moved to|(?<=home is )in) (?:an? (?:\w+ ){1,2}in )?(?!an? |my |our )(?:the )?
  (?P<town>[^\W\d].*?)(?:[.!]?$|,? (?:with|and|but|now|since|for|last|in|near|because|these)\b)
skies: {clear: clear, partly cloudy: partly cloudy, overcast: overcast, fog: fog, drizzle: drizzle,
  freezing rain: freezing rain, light rain: light rain, rain: rain, heavy rain: heavy rain, snow: snow,
  showers: showers, thunderstorms: thunderstorms}
units: {kmh: kilometres an hour, mph: miles an hour}
# By first hour: today, and on another day.
parts:
  0: [this morning, "{day} morning"]
  11: [this afternoon, "{day} afternoon"]
  17: [this evening, "{day} evening"]
  20: [tonight, "{day} night"]
comma: ", "
gap: " "
replies:
  where: " in {place}"
  today: today
  tomorrow: tomorrow
  weekday: "{weekday}"
  date: "{month} {day}"
  on_day: "on {day}"
  at_time: "{day} at {time}"
  from_to: "from {start} to {end}"
  now: "Right now{where}: {temperature} degrees, {sky}. Today's low is {low} and the high {high}."
  day: "{when}{where}: {sky}, {low} to {high} degrees."
  steady: "{when}{where}: {sky}, {high} degrees."
  span: "{when}{where}: mostly {sky}, {low} to {high} degrees."
  likely: "{what} is likely {when}{where}."
  possible: "{what} is possible {when}{where}."
  dry: "No {what} is expected {when}{where}."
  chance: "The chance is {chance}%."
  wet_days: "Expect some {what}{where} on these days: {days}."
  but_snow: "Some snow is expected."
  also_wet_days: "Days with some rain: {days}."
  also_chance: "The chance of rain is {chance}%."
  also_snow_chance: "The chance of snow is {chance}%."
  wind_now: "The wind{where} is {wind} {wind_unit}."
  wind: "{when}{where}, the wind reaches {wind} {wind_unit}."
  humidity_now: "The humidity{where} is {humidity_percent}%."
  humidity: "{when}{where}, the humidity is about {humidity_percent}%."
  ask the user where they are: "Which town are you in?"
  which_town: "Which town is that?"
  no such place: "I can't find a place called {place}."
  no forecast for that day: "I only have the weather for today and the next 15 days."
  one_at_a_time: "Please ask about one place and one day at a time."
  failed: "Sorry, I can't get the weather right now."
  title: Weather
  card_range: "{low} to {high}°"
