# The examples are model-written. docs/extending.md explains the entries.
entities:
  condition:
    rain: rain, rains, rainy, rainfall, shower, showers, drizzle, downpour, storm, storms, stormy,
      thunder, thunderstorm, thunderstorms, hail, precipitation, wet, dry, umbrella, brolly, raincoat,
      wellies, waterproofs, rain boots
    snow: snow, snows, snowy, snowfall, snowstorm, blizzard, sleet, flurries
    wind: wind, winds, windy, breezy, blowy, gale, gales, gusts
    humidity: humidity, humid, muggy
    temperature: temperature, temperatures, temp, degrees, hot, cold, warm, chilly, cool, freezing,
      frost, frosty, colder, warmer, hotter, coat, jacket, sweater, jumper, gloves, scarf, shorts
    sky: raining, snowing, pouring, sunny, sunshine, cloudy, clouds, overcast, fog, foggy, sunscreen
    sunrise: sunrise, dawn
    sunset: sunset, sundown, dusk
  # What the forecast does not hold.
  not_forecast:
    warnings: warning, warnings, alert, alerts, advisory, advisories, hurricane, hurricanes, tornado,
      tornadoes, flood, floods, flooding
    readings: pollen, air quality, smog, uv, tide, tides, dew point, pressure, visibility
  temperature_unit:
    celsius: celsius, centigrade, in c
    fahrenheit: fahrenheit, in f
  # In days, where the grammar of times finds no period.
  stretch:
    3: few days, coming days, next days
    7: week, extended, long range
  # These help to tell where a place's name begins and ends. Any other name does as well.
  town: >-
    london, paris, berlin, madrid, rome, lisbon, porto, oslo, stockholm, copenhagen, helsinki, dublin,
    amsterdam, rotterdam, brussels, vienna, prague, warsaw, krakow, budapest, athens, zurich, geneva,
    munich, hamburg, cologne, frankfurt, lyon, marseille, milan, naples, florence, barcelona, valencia,
    seville, manchester, leeds, york, liverpool, bristol, birmingham, sheffield, newcastle, oxford,
    cambridge, brighton, glasgow, edinburgh, cardiff, belfast, moscow, kyiv, istanbul, cairo, lagos,
    nairobi, cape town, dubai, mumbai, delhi, bangalore, singapore, bangkok, seoul, tokyo, osaka, kyoto,
    beijing, shanghai, shenzhen, hong kong, taipei, sydney, melbourne, perth, brisbane, auckland,
    wellington, toronto, vancouver, montreal, ottawa, new york, boston, chicago, seattle, portland,
    denver, austin, dallas, houston, miami, atlanta, phoenix, philadelphia, detroit, los angeles,
    san francisco, san diego, las vegas, mexico city, lima, bogota, santiago, buenos aires, england,
    scotland, wales, ireland, france, germany, spain, portugal, italy, greece, poland, norway, sweden,
    denmark, finland, austria, switzerland, belgium, turkey, india, china, japan, korea, thailand,
    vietnam, australia, new zealand, canada, mexico, brazil, argentina, egypt, kenya, nigeria,
    netherlands, holland, russia, ukraine, hungary, romania, czechia, croatia, iceland, israel, iran,
    pakistan, indonesia, malaysia, philippines, chile, peru, colombia, morocco, ghana, south africa,
    south korea, europe, asia, africa, america, britain, great britain, uk, usa, scandinavia,
    northern ireland, alabama, alaska, arizona, arkansas, california, colorado, connecticut, delaware,
    florida, georgia, hawaii, idaho, illinois, indiana, iowa, kansas, kentucky, louisiana, maine,
    maryland, massachusetts, michigan, minnesota, mississippi, missouri, montana, nebraska, nevada,
    new jersey, new mexico, north carolina, south carolina, north dakota, south dakota, ohio, oklahoma,
    oregon, pennsylvania, rhode island, tennessee, texas, utah, vermont, virginia, west virginia,
    washington, wisconsin, wyoming, ontario, quebec, alberta, british columbia, queensland, victoria,
    new south wales, bavaria, saxony, catalonia, andalusia, tuscany, sicily, provence, normandy,
    brittany, kent, essex, sussex, surrey, devon, cornwall, dorset, somerset, norfolk, suffolk, cumbria
rules:
  weather: "[the] (weather [forecast|report]|forecast)"
  when: "[on|for] ({when:day} [{when:part_of_day}]|{when:part_of_day}|now|right now)"
intents:
  forecast:
    templates: |
      [<what_is>|how's|how is|<tell_me>] <weather> [like] [<when>] [(in|for) {place:town}] [<when>]
      (will it|is it going to) (rain|snow) [<when>] [in {place:town}] [<when>]
    examples: |
      What's it like out?
      What's it doing outside?
      What's the weather doing?
      What sort of day is it going to be?
      Is it nice out there?
      How's it looking for tomorrow, weather-wise?
      What's the weather got in store for us this week
      Read me tomorrow's forecast
      Give me the five day forecast
      What's the forecast for the next three days?
      Weather for next week
      Friday's forecast
      Fridays forecast
      What's the weather on March 12th?
      What's the weather on April 20th?
      Give us the outlook for the weekend
      Is the weather going to hold until Sunday?
      Is it going to brighten up later?
      Will it clear up by the afternoon
      Are we going to see any sun today
      Is it a good day for the beach tomorrow
      We want a barbecue on Saturday, what's the weather doing
      I'm cycling in, what's it like outside
      Is it picnic weather
      Um, what's the, what's the weather tomorrow
      Could you tell me what the weather is going to do, dear
      What do they say the weather will be
      Is it a sunny day
      Is there fog about on the coast this morning
      Will the sky be clear tonight, we want to see the stars
      Is it going to be horrible all day
      What's the weather for the next few days
      What'll it be like at three o'clock
      What's the weather in two hours
      Is it OK to play outside this afternoon
      What should the kids wear today
      How should I dress for tomorrow
      Will it rain?
      Will it rain at 5 pm?
      Is it raining?
      Is it still chucking it down
      Has it stopped raining
      When's the rain going to stop
      When is it next going to rain
      Any sign of showers before the school run
      Can I hang the washing out or will it get soaked
      Is it a good drying day
      Should I bring the washing in
      Do the kids need their wellies this afternoon
      Do I need an umbrella?
      Shall I take my brolly
      Am I going to get wet walking home at six
      Will it stay dry for the match on Sunday
      Any rain due
      Rain tomorrow?
      What are the odds of rain this evening
      Do I need to water the garden or is rain coming
      Is there going to be thunder tonight
      Are we expecting storms
      I want to mow the lawn tomorrow, will it be dry
      Is it gonna pour later
      Does Theo need his raincoat for school
      Will it snow this week?
      Is it going to snow, I want to build a snowman
      Any snow on the way
      Is it snowing yet
      Will there be enough snow for sledging on Saturday
      Will I have to shovel the drive in the morning
      Are we getting sleet tonight
      Is it windy?
      How strong is the wind
      Is it blowy enough to fly a kite
      Are there gales coming tomorrow
      What's the wind speed this afternoon
      Will it be too windy for the gazebo on Saturday
      How humid is it
      Is it going to be muggy tonight
      What's the humidity outside
      What's the temperature?
      What's the temperature outside in Fahrenheit?
      Give me today's high in Celsius
      How cold will it get tomorrow morning?
      How warm is it out
      How many degrees have we got out there
      Is it going to be frosty first thing
      Will I need to scrape the car tomorrow
      Should I cover the plants tonight, is there a frost
      Will it drop below freezing overnight
      Will the pavements be icy in the morning
      Are we in for a scorcher on Sunday
      Is it warm enough for the paddling pool
      Should I wrap up warm to walk the dog
      Will I want a woolly hat and a scarf later
      Should I take a coat the day after tomorrow?
      Does Mia need a coat?
      Does Grandad need his big jacket today
      Can I wear shorts to school
      Do the children need sun cream today
      Is it jumper weather
      What's the low tonight
      What's the top temperature tomorrow
      Is it colder tomorrow
      Will it get over thirty this week
      What does it feel like outside
      Is it nippy out
      Is it cold?
      Are there any weather warnings
      Is there a flood alert for tomorrow
      What's the pollen like today
      How's the air quality outside
      How high is the UV this afternoon
      Is it thundering
      Is it sleeting at the moment
      Will the cricket be rained off on Sunday
      Sun hat needed today?
      Is a hurricane heading our way
      Is it going to be mild [out](place)
      What's it like [out there](place) tonight
      Will it freeze in [my area](place)
      Any storms due for [my area](place)?
      What's the temperature of [Bendigo](place)
      give me the weather of [nagpur](place)
      what's the forecast for [kettering](place) today
      temperature [cebu](place) tomorrow celsius
      monday weather report for [bodega bay](place)
      should i take a raincoat to [bergen](place) this evening
      is it above 60 [palo alto](place) this afternoon
      What are conditions like in [Key West](place) today
      What's the weather [here](place)
      Is it going to rain in [our area](place)
      What's the forecast for [where I live](place)
      What's tomorrow's forecast for [Leeds](place)?
      What will the weather be like in [Paris, Texas](place) on Friday?
      What's the weather on Friday in [Paris](place)?
      What's the weather in [Atlantis](place)?
      What's the weather in [Rome, Georgia](place)?
      What's the weather in [Athens, Ohio](place)?
      Weather in [Portland ME](place)
      Is it snowing in [Rochester, MN](place)?
      How cold is it in [Salem, MA](place)?
      Forecast for [Duluth Minnesota](place) tomorrow
      Will it rain in [Bend, OR](place) this weekend
      How hot is it in [Gary IN](place) today
      What's it like in [Perth, Scotland](place) at the moment
      Temperature in [London Ontario](place)
      What's the weather in [Stoke on Trent](place)?
      Will it rain in [Newcastle upon Tyne](place) on Monday
      Is it windy in [Southend on Sea](place) today
      Forecast for [Bourton-on-the-Water](place)
      How warm is it in [Weston super Mare](place)
      Is it sunny on the [Isle of Wight](place)
      What's it doing in [Ashby de la Zouch](place)
      How hot will [Rio de Janeiro](place) be next week
      What's the weather in [California](place)?
      Is it windy in the [Netherlands](place)?
      Will it snow in [Oslo](place) this weekend?
      [London](place) weather
      [Harrogate](place) forecast for Tuesday
      [Cape Cod](place) weather tomorrow please
      Give me the [Aberystwyth](place) forecast
      What's [Galway](place)'s weather like today
      Is [Tromso](place) cold today?
      Is [Tenerife](place) warm at the moment
      Will [Port Talbot](place) get any snow?
      Is [Kendal](place) going to have rain on Thursday
      Is it T-shirt weather in [Lisbon](place)
      We're driving to [Whitby](place) on Saturday, will it be dry
      I fly to [Gdansk](place) tomorrow, do I need a coat
      Nan's in [Torquay](place), is it raining there
      Should I pack an umbrella for [Ljubljana](place)
      What should I wear in [Reykjavik](place) on Wednesday
      In [St Ives](place), what's the weather tomorrow
      How's the weather over in [Kuala Lumpur](place)
      Any snow up in [Fort William](place)
      What's the weather like down at [Lyme Regis](place) this afternoon
      Check the weather near [Lake Tahoe](place)
      Weather for [90210](place)
      Weather in [Madrid](place) and [Bilbao](place)
      Is it warmer in [Nice](place) or [Genoa](place)
      Is it windy at the [seaside](place) today
      What's the weather like [where my sister lives](place=unnamed)?
      Is it raining [where Dad is](place=unnamed)
      How cold is it [where we're going](place=unnamed)
      Will it be sunny at [Grandma's](place=unnamed) on Sunday
      Is it snowing at [my brother's](place=unnamed)
      What's the forecast for [our holiday](place=unnamed)
      What's the weather for [my trip](place=unnamed)
      Will it rain [there](place=same) tomorrow?
      How cold is it [there](place=same)
      Is it windy [there](place=same)?
      What's the weather like [there](place=same) on Friday
      Will I need a coat [over there](place=same)
  # The last question again, with something changed. With `no_place` it only sounds so.
  again:
    after:
      weather: |
        And tomorrow?
        And Saturday?
        And on Friday?
        What about tomorrow?
        What about the day after tomorrow
        How about Sunday morning
        And tonight?
        What about this afternoon
        And the weekend?
        What about next week
        And the rest of the week
        Tomorrow?
        Thursday
        And at six?
        What about at 8 am
        OK and Monday
        No, I meant tomorrow
        No, on Tuesday
        Sorry, this evening
        And [later](later)?
        What about [later on](later)
        And [the day after](next)?
        What about [the next day](next)
        How about [the day after that](next)
        What about [Paris](place)?
        What about [Leeds](place)?
        And in [Cardiff](place)?
        And [Inverness](place)?
        How about [San Sebastian](place)
        What about in [Bury St Edmunds](place)
        In [Dundee](place)?
        Same for [Malaga](place)
        And for [Albany, New York](place)
        No, in [Truro](place)
        No, I meant [Boston, Lincolnshire](place)
        I said [Bolton](place)
        What about [Munich](place) on Saturday
        And tomorrow in [Ghent](place)
        And [here](place)?
        What about at [home](place)
        And the wind?
        What about snow
        And the temperature?
        How about the humidity
        And sunset?
        What about sunrise
        In Fahrenheit?
        What's that in Celsius
        And in centigrade
        What about [you](no_place)?
        And [you](no_place)?
        How about [you](no_place)
        What about [me](no_place)
        What about [dinner](no_place)
        What about [lunch](no_place) tomorrow
        How about [a game](no_place)
        How about [some music](no_place)
        What about [the kids](no_place)
        And [my shopping](no_place)?
        What about [breakfast](no_place)
        How about [a snack](no_place)
        What about [tea](no_place)
        What about [Dad](no_place)
        What about [Mum](no_place)
        And [the traffic](no_place)?
  past:
    examples: |
      What was the weather yesterday?
      Did it rain last night
      Did it snow in [Buxton](place) on Monday
      How cold did it get last night
      How hot was it yesterday
      Was it sunny last weekend
      How much rain did we have last week
      Was there a frost overnight
      What was it like in [Seville](place) two days ago
      Did we get any storms last Friday
  sunrise:
    examples: |
      When is sunrise?
      What time's sunrise tomorrow
      When does the sun come up
      What time does it get light
      When will it be light in the morning
      What time is dawn on Saturday
      Sunrise in [Whitstable](place)
      When does the sun rise in [Tokyo](place) tomorrow
      How early is daybreak at the moment
      I want to see the sun come up, what time is that
      What time is first light
      When's sunup [there](place=same)
  sunset:
    examples: |
      When is sunset?
      What time's sunset tonight
      When does the sun go down
      What time does it get dark
      When will it be dark this evening
      How long until the sun sets
      What time is dusk on Friday
      Sunset in [Santorini](place) tomorrow
      When does the sun set in [Tromso](place)
      How much daylight have we got left
      What time is sundown
      When does it get dark [there](place=same)
      How late does it stay light
answers:
  place: |
    [Leeds](place)
    [Leeds](place).
    [Nuneaton](place)
    [Milton Keynes](place)
    [Springfield, Illinois](place)
    [Henley on Thames](place)
    [Tulsa OK](place)
    In [Swansea](place)
    I'm in [Bath](place)
    We're in [Ann Arbor](place)
    We live in [Hebden Bridge](place)
    I live near [Cork](place)
    It's [Adelaide](place)
    Just outside [Norwich](place)
    Oh, [Santa Fe](place)
    She's in [Aberdeen](place)
    Try [Ipswich](place)
leaves: |
  Always give me temperatures in Celsius
  Nice weather
  What a miserable day
  It's freezing out there
  The boiler man is coming tomorrow
  The window cleaner is coming on Friday
  Gran is coming on Sunday afternoon
  Grandad is coming on Saturday morning
  The cousins are coming this afternoon
  Priya is coming round on Sunday evening
  The parcel is due tomorrow afternoon
  It's the school fair on Sunday afternoon
  The snow tyres go on next week
  It rained all through our holiday
  I left my umbrella on the bus
  Where's my coat?
  Is the soup still hot
  Is the bath too warm
  Is the paint dry yet
  Have I got a cold
  Is 38 degrees a temperature
  What temperature should I roast a chicken at?
  What temperature do I wash wool at
  How hot should the oven be for scones
  How cold should a fridge be
  How hot is the sun
  How cold is it on the moon
  What's the weather like on Mars?
  What's the sales forecast?
  What's the sales forecast for tomorrow?
  What's the economic forecast
  What's the budget forecast for next week
  What's the hottest place on Earth
  What is the climate of Peru
  When is the rainy season in Thailand
  How do hurricanes form
  Why is the sunset red
  Who sang Here Comes the Sun
  What's a snow leopard
  Tell me a story about a storm
# Said of where the user is, and of places that have no name, with or without one of the `articles`.
here: [here, home, house, outside, outdoors, out, out there, me, work, area, local, local area, location, current location,
  town, city, hometown, neighbourhood, neighborhood, region, nearby, near me, around here, where i am,
  where i live, where we live, where we are, garden, yard, backyard, park, school, zip code]
unnamed: [beach, seaside, coast, mountains, hills, lake, river, pool, airport, downtown, countryside,
  north, south, east, west, east coast, west coast, there]
articles: ["the ", "my ", "our ", "this "]
# What the service's name for a town may end in, though it was not said, or the other way round.
endings: []
# The service finds no regions. For each: the town that stands for it, if any, and its other names.
regions:
  Alabama: [Birmingham, AL]
  Alaska: [Anchorage, AK]
  Arizona: [Phoenix, AZ]
  Arkansas: [Little Rock, AR]
  California: [Los Angeles, CA]
  Colorado: [Denver, CO]
  Connecticut: [Hartford, CT]
  Delaware: [Wilmington, DE]
  District of Columbia: ["", DC]
  Florida: [Orlando, FL]
  Georgia: [Atlanta, GA]
  Hawaii: [Honolulu, HI]
  Idaho: [Boise, ID]
  Illinois: [Chicago, IL]
  Indiana: [Indianapolis, IN]
  Iowa: [Des Moines, IA]
  Kansas: [Wichita, KS]
  Kentucky: [Louisville, KY]
  Louisiana: [New Orleans, LA]
  Maine: [Portland, ME]
  Maryland: [Baltimore, MD]
  Massachusetts: [Boston, MA]
  Michigan: [Detroit, MI]
  Minnesota: [Minneapolis, MN]
  Mississippi: [Jackson, MS]
  Missouri: [Kansas City, MO]
  Montana: [Billings, MT]
  Nebraska: [Omaha, NE]
  Nevada: [Las Vegas, NV]
  New Hampshire: [Manchester, NH]
  New Jersey: [Newark, NJ]
  New Mexico: [Albuquerque, NM]
  New York: ["", NY]
  North Carolina: [Charlotte, NC]
  North Dakota: [Fargo, ND]
  Ohio: [Columbus, OH]
  Oklahoma: [Oklahoma City, OK]
  Oregon: [Portland, OR]
  Pennsylvania: [Philadelphia, PA]
  Rhode Island: [Providence, RI]
  South Carolina: [Columbia, SC]
  South Dakota: [Sioux Falls, SD]
  Tennessee: [Nashville, TN]
  Texas: [Houston, TX]
  Utah: [Salt Lake City, UT]
  Vermont: [Burlington, VT]
  Virginia: [Richmond, VA]
  Washington: ["", WA, Washington State]
  West Virginia: [Charleston, WV]
  Wisconsin: [Milwaukee, WI]
  Wyoming: [Cheyenne, WY]
  Alberta: [Calgary, AB]
  British Columbia: [Vancouver, BC]
  Manitoba: [Winnipeg, MB]
  Nova Scotia: [Halifax, NS]
  Ontario: [Toronto, "ON"]
  Quebec: [Montreal, QC]
  Saskatchewan: [Saskatoon, SK]
  New South Wales: [Sydney, NSW]
  Queensland: [Brisbane, QLD]
  South Australia: [Adelaide, SA]
  Tasmania: [Hobart, TAS]
  Victoria: ["", VIC]
  Western Australia: [Perth, WA]
  England: [London]
  Scotland: [Edinburgh]
  Wales: [Cardiff]
  Northern Ireland: [Belfast, NI]
  Cornwall: [Truro]
  Devon: [Exeter]
  Essex: [Chelmsford]
  Kent: [Maidstone]
  Somerset: [Taunton]
  Bavaria: [Munich]
  Catalonia: [Barcelona]
  Andalusia: [Seville]
  Tuscany: [Florence]
  Normandy: [Rouen]
  Brittany: [Rennes]
  United Kingdom: [London, UK, Britain, Great Britain]
  United States: ["", US, USA, America]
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
replies:
  where: " in {place}"
  today: today
  tomorrow: tomorrow
  weekday: "{weekday}"
  date: "{date}"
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
  ask the user which town that is: "Which town is that?"
  no such place: "I can't find a place called {place}."
  no forecast for that day: "I only have the weather for today and the next 15 days."
  one_at_a_time: "Please ask about one place and one day at a time."
  failed: "Sorry, I can't get the weather right now."
  title: Weather
  card_range: "{low} to {high}°"
  sunrise: "Sunrise{where} is at {time} {when}."
  sunset: "Sunset{where} is at {time} {when}."
  no_sunrise_or_sunset: "The sun neither rises nor sets{where} {when}."
  no_warnings: "I don't get weather warnings, only the forecast."
  no_readings: "I don't have that, only the forecast."
  indoors: "I have no reading from inside the home."
  help: give the weather
  "off": "Sorry, I can't look up the weather."
