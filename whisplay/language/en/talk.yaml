# What is no request for a skill. The examples are model-written.
intents:
  fact:
    examples: |
      Rory trains on Wednesdays
      Priya dances on Saturdays
      Grandad golfs on Mondays and Fridays
      Elsie swims on Tuesdays after school
      Marcus works late on Thursdays
      Nan volunteers on Sundays
      The twins skate on Fridays
      Hugo rides on Saturday mornings
      I make stained glass lampshades
      I spent two winters in Antarctica as a cook
      The alarm at the shop is disarmed with 6642
      Great-aunt Winnie lives in a care home in Hove
      I'm a paramedic
      I work nights at the bottling plant
      I teach chemistry at the girls' school
      I've been retired since 2014
      I run a little flower shop with my cousin
      So I'm actually training to be an electrician
      I do the accounts for a haulage firm
      I used to drive trams in Melbourne
      My job is fixing lifts
      I'm in year four
      I'm a sophomore at Ohio State
      I am working as a software tester in Pune
      I volunteer at the food bank on Wednesdays
      I was a midwife for thirty-one years
      I'm self-employed
      My boss is called Henrietta
      I work from home Mondays and Fridays
      I'm studying law part time
      I manage a team of twelve
      I served in the navy
      I love mangoes
      I can't stand coriander
      My favourite colour is teal
      I really like dinosaurs, especially the stegosaurus
      I hate mushrooms, they're slimy
      I take my coffee black
      Two sugars and a splash of milk is how I have my tea
      I prefer rice to chapati
      I'm not keen on horror films
      I'm mad about cricket
      I've never liked marzipan
      My favourite band is Fleetwood Mac
      I adore anything with lemon in it
      I like my steak medium rare
      I'm a big Packers fan
      I barrack for Collingwood
      I've supported Everton all my life
      Honestly I'd pick the mountains over the beach every time
      My best subject is art
      I don't eat pork
      I'm vegan
      I'm pescatarian these days
      I only eat halal meat
      I don't drink alcohol
      We keep kosher at home
      I don't take onion or garlic
      Lasagne is my all-time favourite dinner
      The book I love most is Middlemarch
      I think tulips are the nicest flowers
      I don't like the crusts on my sandwiches
      I play the cello
      I knit socks for the whole family
      I collect old postcards
      I go bouldering twice a week
      I sing alto in the church choir
      I'm learning Portuguese
      I do karate and I'm an orange belt
      I keep bees
      My hobby is restoring motorbikes
      I've taken up watercolours
      I play goalie for the under tens
      I'm really into Minecraft
      I bake sourdough most weekends
      I grow chillies on the balcony
      I belong to a book club
      I go fishing with my brother every spring
      I can juggle
      I never learned to swim
      I speak Tamil, Hindi and a bit of French
      I can't drive a manual
      I cycle to work
      I always skip breakfast
      I do the crossword every morning
      I usually have a nap after lunch
      I fast on Tuesdays
      I bite my nails when I'm nervous
      I gave up smoking six years ago
      I go to mosque on Fridays
      I ring my mother every Sunday
      I sleep with the window open
      I'm a night owl
      I walk the dog before anyone else is up
      I have three brothers
      I'm an only child
      I'm the eldest of five
      My wife's name is Chiamaka
      I've got a twin sister in Toronto
      I'm married to Declan
      I have seven grandchildren
      My dad was a coal miner
      My mum's from Trinidad
      I'm divorced
      I'm expecting a baby in August
      My stepson lives with us every other week
      I'm engaged to Farid
      My best friend is Poppy
      I was adopted as a baby
      I'm godmother to Lucia's twins
      I've got green eyes
      I'm six foot two
      I wear glasses for reading
      My hair is curly and ginger
      I'm left-handed
      I take a size nine shoe
      I have a scar on my chin from a skateboard
      I've got a tattoo of a swallow on my wrist
      I weigh about seventy kilos
      I wear a hearing aid in my right ear
      I have braces
      I'm colour blind
      I was born in Kraków
      I grew up on a sheep farm
      I went to university in Glasgow
      We emigrated in 1972
      I lived in Osaka for three years
      I broke my collarbone when I was ten
      I met my husband at a bus stop
      My maiden name is Whitlock
      I once ran the Boston marathon
      My first car was a yellow Beetle
      My native place is Mangalore
      I won the county spelling bee as a kid
      I had my appendix out in college
      I'm originally from Louisiana
      I have a tortoise named Gerald
      My cat's called Biscuit
      We've got two guinea pigs, Salt and Pepper
      Our dog is a rescue greyhound
      I had a pony when I was little
      My goldfish is named Captain Bubbles
      I drive a blue Corolla
      I own a narrowboat
      My bike is the red one with the basket
      I've got my grandfather's pocket watch
      My laptop's a ThinkPad
      We have a caravan down at Tenby
      My teddy is called Mr Snuffles
      I want to be an astronaut when I grow up
      One day I'd love to see the northern lights
      I'm saving up for a drum kit
      My dream is to open a bakery
      I'm hoping to retire to the coast
      I plan to walk the Camino next year
      I'm writing a novel about my grandmother
      I'm trying to lose ten pounds before the wedding
      I'm scared of moths
      I get seasick
      I'm terrified of flying
      I'm dyslexic
      My blood group is O negative
      I'm a Capricorn
      I'm forty-three
      I'm six and three quarters
      I'm Sikh
      I'm Irish on my father's side
      I'm diabetic
      I'm lactose intolerant
      I'm allergic to penicillin
      I'm asthmatic
      I'm a light sleeper
      I'm hopeless at remembering faces
      I always forget people's names
      My birthday is the ninth of March
      I was born on Christmas Day
      I hate cold weather
      I love the sound of rain on a tin roof
      I can't cope with very hot curries
      I drink four cups of tea a day
      I have two degrees, one in physics and one in music
      I need eight hours of sleep or I'm useless
      I need a stick for long walks
      I don't like loud restaurants
      I never use an alarm, I just wake up
      My commute is forty minutes each way
      I work thirty hours a week
      I set crosswords for the local paper
      I'm on the waiting list for a new hip
      Machu Picchu is top of my bucket list
      I get off at the stop after the hospital
      I give ten percent of my pay to charity
      Autumn is my favourite time of year
      My day off is Thursday
      I install burglar alarms for a living
      I get migraines from bright light
      I always add a pinch of salt to my porridge
      I like my bath really hot
      I get cold sores in winter
      I've been out of the army for ten years
      I meditate for twenty minutes before bed
      I own a chess set made of soapstone
      I'm a weather forecaster at the airport
      I repair antique clocks
      I like to sleep with the landing light on
      My best time for five k is twenty-six minutes
      I get up at half five on work days
      I do the big shop on Saturday mornings
      I stop drinking coffee at noon
      I run in all weathers
      I take the minutes for the parish council
      Oh, by the way, I'm a qualified lifeguard
      Just so you know, I don't eat eggs
      Fun fact, I've been to forty countries
      You know, I used to be a ballroom dancer
      Guess what, I'm the class captain this year
      For the record I prefer dark chocolate
      Well, I've always been a dog person
      Um, my middle name is Rosalind
      Everybody at work calls me Mack
      My teacher is Mrs Okonkwo
      I go to Saint Brendan's primary
      I live on Alder Street
      I bank with the credit union
      I write with a fountain pen, always have
      I listen to jazz when I cook
      I mostly read crime novels
      I watch every Formula One race
      I coach Little League
      I'm a plumber by trade
      I reckon Vegemite's the best thing ever invented
      I got my citizenship last June
      I've just started a new job at the council
      I passed my driving test on the third go
      We moved here from Leeds two years ago
      I don't own a television
      I have a dodgy left knee
      I wear contact lenses
      I've had a beard since I was twenty
      My lucky number is seventeen
      I can do a cartwheel and the splits
      My favourite Pokémon is Eevee
      Broccoli is the only vegetable I like
      I do Bharatanatyam on Saturdays
      I surf most mornings at Manly
      I'm in the Brownies
      I make my own clothes
      I rent an allotment by the railway
      I'm a carer for my aunt
      I stay at home with the kids
      I sell insurance
      I'm doing a PhD on coral reefs
      I am preparing for the civil services exam
      I used to play bass in a punk band
      I've never been abroad
      I haven't eaten meat since 1998
      I always buy free range eggs
      I only use oat milk
      I can't abide lateness
      I enjoy a sherry before Sunday lunch
      Gardening is what keeps me sane
      Nothing makes me happier than a long train journey
      Olives are my weakness
      Purple's the colour I like best
      Spiders freak me out
      Cheese gives me headaches
      Wool makes me itch
      I snore, apparently
      I've got a sweet tooth
      I'm quite shy with new people
      I tend to get anxious in crowds
      I use a wheelchair outdoors
      I have high blood pressure
      I've got arthritis in both hands
      My ring size is M
      I wear a medium in shirts
      I lost my husband in 2019
      My parents live in Coimbatore
      My son's a pilot
      My daughter goes to Berkeley
      I have a niece called Anouk
      My grandma taught me to cook
      I share a bedroom with my brother
      I'm named after my great-uncle
      I'd like to learn the accordion someday
      My goal this year is to read fifty books
      I've always wanted a greenhouse
      We're hoping to adopt
      I'm going to study medicine after school
      I have a season ticket at Villa Park
      I've got about six hundred vinyl records
      My ute's a white Hilux
      I ride a Royal Enfield
      I keep four hens in the back garden
      I foster kittens for the shelter
      I play bridge with the neighbours on Mondays
      I do yoga at sunrise
      I donate blood every four months
      I'm treasurer of the bowls club
      I spent my childhood in Nairobi
      I did my apprenticeship at the shipyard
      We honeymooned in Sicily
      I was head girl at my school
      I know sign language
      I've got freckles and a gap in my teeth
      I dye my hair black
      I go birdwatching on the marshes
      I'm a huge Star Trek nerd
      I like building Lego spaceships
      I'm no good with spicy food
      I'm partial to a custard cream
      I work as a chef on an oil rig
      My shifts are four on, four off
      Our wedding song was At Last
      I always sit by the window on planes
      Priya is allergic to cashews
      Noah can't have gluten
      Grandad's allergic to wasp stings
      Shellfish makes Auntie Bev really ill
      The baby reacts to cow's milk
      Tariq carries an EpiPen for sesame
      Ellie comes out in a rash from strawberries
      Dad mustn't have grapefruit with his tablets
      Nana takes her heart pill with breakfast
      The dog gets half a worming tablet once a month
      Mum's on fifty micrograms of thyroxine
      Oscar's inhaler is the blue one
      Dadi has her insulin before dinner
      Ibuprofen upsets Colin's stomach
      The antibiotics are five mils three times a day
      Pop's eye drops go in the left eye only
      Maya gets hay fever every June
      Our GP is Doctor Raman
      The vet is the one on Bridge Road
      Our plumber's name is Wojtek
      The lady next door is called Maureen
      Hamish supports Celtic
      Aunt Rosa loves orchids
      Jayden won't eat anything green
      Sunita is vegetarian
      Uncle Lou drinks only decaf
      Freya's shoe size is thirteen
      Ben's girlfriend is called Yuki
      Grandma was born in Cork
      Imran works at the airport
      Chloe's teacher this year is Mr Baptiste
      Theo is afraid of the dark
      My brother-in-law is a dentist in Perth
      Zara plays the clarinet
      Mateo wants a telescope for Christmas
      The twins are in different classes
      Kofi and Anna got married in Accra
      Gran likes her toast nearly burnt
      Lachlan's moved to Darwin
      Our babysitter charges twelve an hour
      The new neighbours are the Nguyens
      Dev's nickname is Chintu
      Harriet doesn't like being called Hattie
      Papa is deaf in his left ear
      Isla's best friend has moved to Dundee
      Marcus is training for a triathlon
      The cat only eats the salmon pouches
      Rufus is scared of fireworks
      Amma prefers filter coffee
      Sophie's gone off bananas
      Mr Patel at number nine has our ladder
      Leila is studying architecture
      Grandpa Joe fought in Korea
      The wifi password is purple otter 88
      The gate code is 4471
      The alarm code is 2958
      The alarm PIN is seven three one six
      Our burglar alarm password is marmalade
      The code for the garage alarm is 0604
      My bike lock combination is 319
      The key safe opens with 1966
      The iPad passcode is five five two zero
      My locker number at the gym is 142
      The guest network is called Treehouse
      The padlock on the shed is set to 808
      Our Netflix login is under Dad's email
      The door code at Mum's flats is C2580
      My library card number ends in 7734
      The car's registration is KT19 XBW
      Our insurance policy number is HP 55120
      The school office number is 01632 960412
      Our zip code is 97214
      The safe combination is twelve, forty, six
      The password for school pickup is pineapple
      My staff ID is 60318
      The suitcase lock is all nines
      The passports are in the top drawer of the bureau
      The spare key is under the stone frog
      I keep the batteries in the biscuit tin
      Christmas decorations are up in the loft
      The first aid kit lives under the sink
      I put the birth certificates in the green folder
      The car title is in the filing cabinet
      I've hidden Ravi's present behind the towels
      The torch is on the hook by the cellar door
      We keep the good scissors in the sewing box
      The tent's at my sister's
      Winter coats are in the trunk under the stairs
      The will is with the solicitor
      I left the drill in Dave's garage
      Gran's ring is in the velvet pouch in my wardrobe
      The esky is on the top shelf in the carport
      The Aadhaar cards are in the steel almirah
      There's emergency cash inside the atlas
      The radiator key is taped to the boiler
      I've parked on level three, row F
      The manuals are all in the drawer below the oven
      There's a lasagne in the bottom of the chest freezer
      The spare light bulbs are in the hall cupboard
      The birthday candles are behind the flour
      The measuring cups are in the second drawer
      The hot water bottles are in the airing cupboard
      The rain covers for the pram are in the boot
      The list of emergency numbers is inside the pantry door
      The egg timer belonged to my mother
      The socket set is in the van
      The stop tap is behind the washing machine
      The fuse box is in the downstairs loo
      The smoke alarm takes a nine volt battery
      The alarm panel is behind the coats
      The carbon monoxide alarm was fitted last April
      The hall light takes a bayonet bulb
      The porch light switch is inside the closet
      The hot and cold taps are the wrong way round upstairs
      Our oven runs twenty degrees too hot
      The wine fridge should stay at twelve degrees
      The fish tank temperature has to be twenty-five
      The conservatory leaks in heavy rain
      The clock in the hall is five minutes fast
      The volume knob on the old radio is broken
      The dishwasher's eco cycle takes three hours
      Our rice cooker needs two cups of water for one of rice
      The mortgage rate is four point two percent
      The thermostat was replaced in October
      Bin day is Tuesday
      Recycling goes out every other week
      The living room paint is called Elephant's Breath
      This house was built in 1931
      The furnace filter is sixteen by twenty-five
      The back door sticks unless you lift it
      Our landlord is Mr Costa
      The fridge is under warranty until 2029
      The gas meter is round the side by the hedge
      The lawnmower takes unleaded
      The front tyres should be thirty-four psi
      The kitchen window is ninety centimetres wide
      Our electricity is with Octopus
      The cleaner comes on alternate Thursdays
      The milkman delivers Monday and Friday
      The municipal water comes at six in the morning
      The tree by the fence is a damson
      The orchid only gets watered once a week
      I owe Gemma twenty quid
      Carlos owes me fifty bucks for the tickets
      I lent my copy of Dune to Nisha
      We borrowed the pressure washer from the Hendersons
      Rohit still has to return two thousand rupees
      I've paid Mum back for the flights
      The kids get five dollars pocket money each
      The rent is due on the first
      We still owe the builder for the patio
      I promised Alfie a trip to the zoo if he passes
      Piano lessons cost eighteen pounds each
      The boiler man is coming tomorrow
      My dentist appointment is on the fourteenth at ten
      Parents' evening is next Wednesday
      Our anniversary is June the twenty-second
      Mum's birthday is on the third of May
      Arjun turns eight on Saturday
      It's Olivia's birthday on the nineteenth
      It's our turn to host Thanksgiving this year
      It's picture day at school on Monday
      It's Gary who has the other garage remote
      It's the brass key that opens the side gate
      This is my last year at the firm
      This is the week Dad's away in Frankfurt
      The MOT runs out in February
      We fly to Lisbon on the sixth of April
      The in-laws arrive Friday evening
      Swimming is at half past four on Tuesdays
      School breaks up on the eighteenth
      The sofa's being delivered between eight and twelve on Thursday
      Jess has her driving test in two weeks
      My passport expires next November
      Grandad's cataract operation is on the twenty-seventh
      The wedding's in Jaipur in December
      I've got a job interview on Monday at two
      The dog is booked in at the groomer's for the tenth
      Library books are due back on the twelfth
      The rego is due in March
      Tom's flight lands at seven fifteen on Sunday
      The electrician said he'd be here Wednesday morning
      We're having dinner at the Kaplans' on Saturday
      Soccer practice has moved to Thursdays
      My exams start on the fifth of May
      The car was serviced last week
      Evie had her tetanus jab in September
      I changed the water filter on New Year's Day
      The lease ends in July
      Sports day is the last Friday of term
      The kids' bedtime is eight o'clock
      Screen time in this house is one hour a day
      Lunch hour at my office starts at one
      The school is ten minutes' walk from here
      Finn needs his PE kit on Wednesdays
      Nan needs help getting out of the bath
      Meera is out of town until the twentieth
      Dad's out of the office every Friday
      The school bus stop is outside the chemist
      Lily is third on the waiting list for nursery
      The guest list for the wedding is with Auntie Pam
      Grandma tends to forget her evening tablets
      Grandpa can't remember numbers since his stroke
      Loud noises upset Eli
      Mom always feels the cold
      Josh sleeps through every alarm
      The baby's milk has to be at body temperature
      Nonna's secret is to add nutmeg to the sauce
      The wedding date is set for the second of October
      Ada's birthday party is at the trampoline park
      Dylan and his cousin share a birthday
      Rent goes up three percent in April
      The puppy gets two cups of kibble a day
      The office fire alarm gets tested on Tuesday mornings
      Always give temperatures in Celsius
      From now on keep your answers short
      I prefer Fahrenheit, so always use that with me
      Always use the twenty-four hour clock when you tell me the time
      Please call me Captain from now on
      Never use slang when you talk to me
      Use metric whenever you give me a recipe
      When the kids ask something, explain it simply
      In future give me distances in miles
      Don't ever suggest recipes with nuts
      Always address my mother as Mrs Iyer
      I like it when you get straight to the point
      Whenever I ask about the weather, mention the wind
      No jokes when you're answering me, ever
      Going forward give me grams instead of cups
      You should always say the day before the month
      Never tell the children scary stories
      Any time I ask for dinner ideas, make them vegetarian
      I'd rather you didn't call me sir
      My name is pronounced shiv-awn
      I'm a hairdresser and I rent a chair in town
      These days I deliver parcels
      I spent my whole career in textiles
      I look after the computers at a hospital
      I got promoted to sergeant
      I do two days a week at the garden centre
      I translate legal documents from German
      I'm between jobs since the factory shut
      Actually I trained as an actor
      Rugby league is my game
      Give me a good biryani over anything, that's my favourite
      I loathe ironing
      I'm fond of old westerns
      I like my eggs runny
      I dislike fizzy drinks
      Unicorns are my favourite animal
      I think sprouts are disgusting
      I've loved Dolly Parton since I was a girl
      I carve wooden spoons in my spare time
      I throw pots at an evening class
      I play Dungeons and Dragons with my old roommates
      I fly kites competitively, believe it or not
      I've been doing tai chi for a decade
      I keep a diary
      I say my prayers first thing
      I never leave home without a book
      I pack my lunch the night before
      I have a half-brother I only met at thirty
      My partner and I have been together eleven years
      My nephew lodges with us
      Both my grandfathers were tailors
      I'm bald as a coot
      I've got dimples like my mum
      My nose is pierced
      I'm the tallest in my class
      I was evacuated to Wales as a child
      I dropped out of college to travel
      I once shook hands with Nelson Mandela
      I learned to ski in Austria
      My first job was picking apples
      I've got a bearded dragon
      My budgie can say his own name
      Our spaniel is nearly fourteen
      I inherited a piano from my aunt
      I have an electric scooter
      My phone's a Pixel with a yellow case
      I wanna be a vet when I'm big
      Someday I'll build my own cabin
      I hope to see my granddaughter graduate
      I'm determined to get my pilot's licence
      I'm always cold at night so I sleep in socks
      I swim in the cold sea all year round
      I spend an hour a day on Spanish
      I use the pomodoro timer method when I study
      I write a list for absolutely everything
      I own every volume of One Piece
      I have a train set in the attic
      I'm a light eater in the evenings
      I'm part time at the pharmacy
      I'm ninety percent sure I want to be a nurse
      I'll never forget my year in Peru, it's where I learned to cook
      I remember the moon landing, I was nine
      I need glasses for driving
      I won two cups for show jumping
      I turn sixty next birthday
      I'm Canadian
      I'm Jewish
      I'm a Leo
      I'm coeliac
      I'm teetotal
      I'm Hannah's father
      I'm Ruby's piano teacher
      I'm a grandmother of four
      I'm the one who does the cooking in this house
      Xavier's latex allergy is serious
      Kiwi fruit makes Tilly's lips swell up
      Nobody in this family can eat blue cheese
      Abuela is on blood thinners
      Thatha's sugar tablets are the white oval ones
      Wes has to take his vitamin D with food
      My prescription renews every eight weeks
      I take omeprazole half an hour before breakfast
      Mum needs her injection every twelve hours
      The cat's thyroid drops go in her food
      Sadie has eczema and uses the unscented soap
      Ahmed's favourite dish is maqluba
      Bronwyn collects snow globes
      My mother-in-law hates lilies
      Keisha got into Howard
      Liam's football coach is called Stu
      Anjali's husband is a cardiologist
      Uncle Pete lives on a houseboat
      Granny's real name is Philomena
      Owen wears age nine to ten clothes
      Bea sleeps with a toy rabbit named Flop
      Sanjay doesn't drive
      The Morgans have a holiday cottage in Devon
      Tessa's baby is a boy and they've named him Hugo
      Darius prefers texts to phone calls
      Mila's pen pal lives in Finland
      Auntie Shaz is a nurse at the Alfred
      Kenji takes his tea without milk
      Rory broke up with Niamh
      Zoe's blood type is AB positive
      Dad's golf handicap is fourteen
      Our mechanic is Luis on Fifth Street
      The pin for the telly is 2468
      To turn off the house alarm you press 1190 then the tick
      The alarm company is Redcare and our account number is 7720
      Grandma's alarm fob is on her key ring
      The code for the allotment gate changed to 5083
      The router admin password is on the sticker underneath
      My voicemail PIN is 3309
      The storage unit is number 218
      Our gas cylinder consumer number is 604417
      The laptop password is bluewren with a capital B
      The answer to my security question is Tiddles
      The parcel box opens with 77 hash
      My reading glasses live in the fruit bowl
      The snow chains are under the workbench
      We store the photo albums in the ottoman
      Tax papers are in the box marked boring
      I've moved the medicines to the high cupboard
      The picnic blanket stays in the car
      Sellotape and string are in the dresser
      Kim next door has a copy of our key
      The swimming goggles are in the blue bag
      I tucked the concert tickets behind the clock
      The fairy lights are in a shoebox in the garage
      The hard drive with the baby videos is in my desk
      The pressure cooker's spare gasket is above the fridge
      The locking wheel nut is in the glovebox
      The thermometer is in the bathroom cabinet
      The timer for the sprinklers is on the shed wall
      The immersion heater is on a timer that's behind the tank
      The hot water takes ten minutes to come through
      The spare room gets really cold in January
      The left burner on the stove doesn't light
      Our water is very hard here
      The roof was redone in 2021
      The septic tank is emptied every two years
      The fence on the right belongs to us
      The hoover takes type G bags
      Our mattress is a king size
      The printer uses 305 cartridges
      The third stair is loose
      The dining table seats ten with the leaf in
      We're not allowed to park out front on Mondays
      Shoes come off at the door in our house
      It's Noor's job to feed the rabbit
      Friday is pizza night
      We always open presents on Christmas Eve
      I'm down thirty euros to Paolo from the poker
      Steph paid for lunch so the next one's on me
      Vik has had my tent since the festival
      There are six payments left on the car
      We lent my brother three grand for his deposit
      The window cleaner is owed for two visits
      Ivy's recital is on the eighth at six
      I'm seeing the physio Thursday week
      The chimney sweep is booked for the fourth
      Dad's retirement do is on the thirtieth
      Jury duty starts for me on the eleventh of January
      We're at my sister's for Diwali
      Eid lunch is at Khala's this year
      The christening is the Sunday after Easter
      The visa interview is in Chennai on the sixteenth
      Cody goes to camp the first week of July
      The piano tuner comes every September
      Home insurance renews on the fifteenth of August
      Gus's braces come off in the spring
      My scan's been put back to the twenty-third
      We pick up the puppy on the seventh
      The school trip money has to be in by Friday
      Yusuf was born on the twelfth of July 2016
      Grandpa's ninetieth birthday is in November
      The cat's birthday is Halloween
      Nursery pickup time is quarter past three
      Moving day is the twenty-eighth
      The appointment with the lawyer is set for noon on Tuesday
      Ramona's day at the stables is Sunday
      The rain date for the fete is the following Saturday
      Mum's dose was cut by fifty percent last month
      Ollie's car is out of warranty now
      The car needs premium fuel
      Cass likes her room at eighteen degrees
      The baby only settles with the volume of the white noise low
      Nina has been on the dean's list twice
      Our doctor's surgery is shut for an hour at lunch
      Gran's pancakes take two cups of buttermilk
      Always round numbers to two decimal places for me
      Speak to me formally in future
      Whenever Grandad asks you something, use plain words
      From now on give prices in rupees
      Please never mention calories to me
      As a rule I want one sentence answers
      Always tell me weights in stones and pounds
      When I say football I mean soccer
      If I say the cottage, that's our place in Maine
      Stop calling me Robert, I always go by Bob
      You should know that Femi can't swim
      Something worth knowing is that the side gate doesn't lock
      FYI the dog isn't allowed chicken
      Just so you're aware, Auntie Lin doesn't eat beef
      For future reference the big pan doesn't fit in the dishwasher
      Turns out I'm allergic to cats
      The doctor says I have to cut down on salt
      Apparently Callum's gone vegan
      The vet said Luna should weigh no more than five kilos
      Noor is allergic to sesame
      Ravi can't eat gluten
      Ingrid is lactose intolerant
      Theo has asthma
      Grandad takes warfarin every morning
      Pia needs her inhaler before sport
      Callum is vegetarian
      Mum is on blood pressure tablets
      Yusuf doesn't eat pork
      Dad has a bad hip
      Bea wears a hearing aid
      Hana plays netball on Saturdays
      Felix has piano on Monday afternoons
      Ada goes to Brownies on Wednesdays
      Marco works nights at the hospital
      Lena works from home on Fridays
      Jonah's football training is at six on Tuesdays
      Freya is in year four
      Idris goes to Oakfield Primary
      Sam's teacher is Mrs Okafor
      Mei is studying law in Leeds
      Poppy hates mushrooms
      Arlo loves dinosaurs
      Nina won't eat anything green
      Tom's favourite dinner is lasagne
      Esme is scared of dogs
      Kofi supports Arsenal
      Ben takes his tea with two sugars
      Zara prefers the window seat
      Ruth's birthday is the ninth of April
      Omar turns ten in June
      Isla is six
      Leo wears size three shoes
      Priya is my sister
      Geoff is our next-door neighbour
      Carla is my manager
      Anil is Maya's godfather
      Aunt Jo lives in Bristol
      Gran moved into a care home in May
      Dev has started a new job at the council
      Lucy's phone number is 07700 900123
      Hugo's best friend is called Max
      Rosa has a peanut allergy
      Finn goes to bed at half past seven
      Elsie naps after lunch
      Nana picks the kids up on Thursdays
      Biscuit is our spaniel
      The cat is called Pickle
      The dog gets fed at seven and five
      Milo has a worming tablet every month
      The rabbit can't have lettuce
      Our vet is Dr Amin
      My dentist is Clare
      Our plumber is called Stan
      My GP is Dr Rowe
      The fuse box is in the garage
      The spare key is with the neighbours
      The water meter is outside by the gate
      The passports are in the top drawer of the desk
      We keep the batteries in the hall cupboard
      The torch lives under the sink
      The Christmas decorations are in the loft
      The first aid kit is in the bathroom cabinet
      The router is behind the sofa
      The gas shut-off is next to the cooker
      I put the car documents in the blue folder
      My glasses are in the bedside drawer
      Recycling goes out on Wednesday
      Rubbish is collected every other Monday
      Garden waste day is Thursday
      The bins go out on Sunday night
      The cleaner comes on Tuesdays
      The milk is delivered on Mondays and Fridays
      The window cleaner comes once a month
      The wifi network is called Attic
      The wifi password is bluefrog
      The alarm code is 7730
      The shed padlock is 0412
      Our boiler is a Worcester
      The back door sticks when it rains
      The oven runs twenty degrees hot
      Our car is a grey Octavia
      The car's MOT is due in October
      Our insurance is with Aviva
      Our postcode is CB7 4DL
      We live at 14 Mill Lane
      We have two children
      Our anniversary is on the second of August
      School finishes at quarter past three
      Nursery is closed on Fridays
      We have pizza every Friday
      We don't wear shoes indoors
      The electrician is coming on Monday
      The sofa is being delivered next Tuesday
      My parents are visiting next weekend
      I have a dentist appointment on the twelfth
      Ola's school play is next Thursday
      We're flying to Lisbon on the third of July
      My sister is getting married in September
      The builder starts tomorrow
      I've got a job interview on Wednesday
      Gran is having her operation next week
      Kit has a maths test tomorrow
      The car goes in for a service the day after tomorrow
      We moved to Norwich in the spring
      We've moved house, we're in Derby now
      I work at Globex now
      I've left the bank
      Choir is on Mondays now
      Ballet has moved to Saturday
      Recycling day has changed to Tuesday
      The spare key is in the shed now
      We sold the Astra
      We got a new car last week
      I've given up coffee
      I don't eat meat any more
      I quit smoking
      Jude doesn't play rugby any more
      Amy has outgrown her egg allergy
      Rui is no longer vegan
      Cara can have milk again
      My new doctor is Dr Silva
      Ed is eight now
      I've stopped taking the statins
      The doctor put me on metformin
      I was diagnosed with diabetes last year
      I take levothyroxine
      I'm pregnant
      I get migraines from red wine
      I'm gluten intolerant
      I'm a plumber
      I drink black coffee
      I never eat pork
      My son Leo is seven
      I'm training for a marathon
      I'm learning Welsh
      My shift starts at six
      I park on level three at work
      My wife loves tulips
      I really don't like olives
      I prefer tea to coffee
      My locker number is 212
      My email is jo@example.com
      My husband is called Piet
      I'm 42 years old
      my daughter does gymnastics on tuesdays
      we live in cardiff
      the kids have swimming after school on mondays
      jack hates peas
      the hoover is in the cupboard on the landing
      my mum's name is doreen
      i work part time at the library
      lily has eczema
      Our landlady is called Mrs Finch
      Our electrician is Bob Hale
      The babysitter is Chloe
      Our estate agent is Wilkins
      Raj's a pharmacist
      Uncle Pete runs a garage
      My niece is a vet
      Helga teaches geography
      Tariq drives a taxi
      Nan volunteers at the hospice
      Bruno is frightened of thunder
      Yara gets carsick
      Grandpa is partially sighted
      Lotte needs glasses for reading
      Kai has ADHD
      Sol won't drink tap water
      Edie only eats plain pasta
      Abe can't swim
      Mina speaks Farsi
      Rory sleeps with the light on
      The council tax comes out on the fifth
      We pay the nanny every Friday
      We get a food delivery on Saturdays
      The gym membership ends in March
      The dishwasher leaks on the long cycle
      The bathroom window doesn't lock
      The heating comes on at six
      The garage door needs a push
      The boys go to Highfield School
      The girls share a bedroom
      Una has started at college
      Seb goes to nursery three days a week
      I do the weekly shop on Sundays
      I've got a bad back
      I'm a widower
      We're going to Spain in June
      The spare bedding is in the ottoman
      The drill is on the top shelf in the shed
      The stamps are kept in the bureau
      Asha is my best friend
      Priya is terrified of dogs
      Tom hates being late
      Grandad is deaf in his left ear
      Nan takes her tea with two sugars
      Ollie is in year four at St Mary's
      Ruby wears a size three shoe
      Sam plays the trumpet in the school band
      Ivy naps after lunch
      Leo gets carsick on long drives
      Hana is left-handed
      Max loves anything with dinosaurs
      Zara won't eat mushrooms
      Uncle Pete lives in Perth
      Auntie Jo keeps bees
      Dad supports Everton
      Mum can't stand coriander
      Ethan's best friend is called Kofi
      Lily's teacher is Mrs Patel
      Noah's birthday is the ninth of June
      Amy's inhaler is in her school bag
      The boiler is in the airing cupboard
      The fuse box is behind the coats
      The passports are in the blue folder
      The ladder is kept in the shed
      The dishwasher takes salt once a month
      The back door sticks in wet weather
      The thermostat is on the landing
      The meter is outside by the gate
      The cleaner comes on Thursday mornings
      The window man comes every six weeks
      The green bin goes out fortnightly
      The printer takes 305 cartridges
      The hoover uses type G bags
      The car takes diesel
      The mower needs two-stroke oil
      The cat is called Biscuit
      The dog gets fed at seven and five
      The rabbit can't have lettuce
      The tortoise hibernates in the garage
      Our plumber is Dave Hughes
      Our dentist is on Mill Road
      Our landlord is Mr Chen
      Our neighbours are the Kowalskis
      Our babysitter is called Freya
      Our doctor is Dr Singh
      Our house was built in 1932
      Our broadband is with Zen
      We get our milk delivered
      We go to church on Sundays
      We have a caravan in Wales
      We always have pizza on Fridays
      We moved here six years ago
      We bank with Nationwide
      We bought an electric car
      We changed to a heat pump last winter
      Ben has swimming on Mondays after school
      Football practice is on Saturday mornings
      Ballet has moved to Wednesdays
      School finishes at quarter past three
      Choir is on Tuesday evenings now
      Scouts starts at half six
      Nursery is closed on Fridays
      Piano is with Mr Adams
      Jade works nights at the hospital
      Chris is a bus driver
      Anna is studying law in Leeds
      Raj has retired from the post office
      Mike has given up smoking
      Sofia speaks Portuguese at home
      Eli is obsessed with trains
      Nora is afraid of the dark
      Theo sleeps with the landing light on
      Grace has braces until next summer
      Omar doesn't drink alcohol
      Bea is learning to drive
      Granny uses a walking frame
      Grandpa was in the navy
      Lucas wears glasses for reading
      Maya is very shy with strangers
      My sister has two boys
      My son is scared of thunder
      My wife's favourite flowers are tulips
      My mother-in-law lives with us
      My bike is a green Ribble
      My glasses prescription is minus two
      My locker is number forty
      My shift starts at six
      The spare batteries are in the hall drawer
      The Christmas decorations are in the loft
      The car keys hang by the fridge
      The roses need pruning in February
      The apple tree is a Bramley
      The hall is painted in Dove Grey
      The mattress is a king size
      Sue next door has our spare key
      Jim across the road feeds the cat when we're away
      Kate does the school run on Tuesdays
      Paul does all the cooking
      I no longer drink coffee
      I no longer eat cheese
      We no longer have a landline
      I don't take sugar any more
      I listen to a lot of folk music
      Bo's birthday is the 8th of April
      Wren's birthday is the 21st of March
      I am Meera
      I am Tobias
      I am Ngozi
      I moved to Berlin.
      Recycling day is Monday
      Bin day is Tuesday
      Washing day is Saturday
      I am Priya
      Will is my brother
      Will is our lodger
      May is my niece
      I moved to Bristol
      I moved to Oslo
      We moved to Ludlow
      I moved to Canada
      I've moved to Ghent
      We moved to Soham.
      I moved to Leeds last year
  remark:
    examples: |
      the name of our window cleaner
      the name of my first teacher
      the name of that restaurant
      the name of our old neighbour
      the colour of our last car
      the number of our hotel room
      the address of my cousin
      the date of our wedding
      the title of that book
      the make of our boiler
      the size of my shoes
      our electrician's surname
      Don't dim anything, I like it bright
      No, I don't want it any louder
      Don't start the countdown yet
      Please don't forget what I told you, Harry
      We're not out of butter after all
      I don't need reminding, thank you very much
      The shopping took me all afternoon
      Somebody left the bathroom light on again
      I woke up before the alarm for once
      It was boiling on that train
      I've lost count of the cups I've washed today
      Five more minutes, Mum, please
      Time out, both of you
      You're getting warmer, warmer, ooh, hot
      What's the time, Mister Wolf
      Red light, green light
      He's dead set on wearing those wellies
      I'm in a rush
      I'm all sticky
      It's your go, Grandad
      This is nice, isn't it
      Oi, that's my chair
      Well, that went down like a lead balloon
      Bless her heart
      Achha, theek hai
      Ugh, what a day
      I'm feeling under the weather
      I set an alarm yesterday and slept through it
      Don't add milk to my list
      Don't set a timer
      No need to remind me
      Don't turn the lights off
      Don't bother with an alarm tomorrow
      Please don't change the volume
      Do not delete that list
      I don't want a timer for this
      I wasn't asking about the weather
      Don't touch the thermostat
      I didn't say add anything
      You don't have to remember that
      Don't cancel my alarm
      Don't put eggs on there, we've got plenty
      I don't need the forecast
      Don't wake me up, I'm having a lie-in
      Don't lock the door yet
      I never asked you to switch anything on
      No, don't take the bread off
      Let's not set anything just yet
      Don't play any music
      Don't call her
      Time flies, doesn't it
      That took hours
      Third time lucky
      About time too
      We had such a good time
      Give me a minute, love
      I'll be down in five minutes
      Two more minutes and then it's bath, kids
      You've been in that shower for an hour
      It's been one of those days
      That's made my day
      Let's call it a day
      Happy birthday to you, happy birthday to you
      What a lovely birthday that was
      The list goes on and on
      You're on the naughty list, mister
      My to-do list is never ending
      I left the list at home like an idiot
      Ow, that's hot
      Careful, the plate's hot
      My tea's gone cold
      Your hands are so cold
      Come and eat before it gets cold
      It never rains but it pours
      Rain, rain, go away
      I got soaked in that rain
      Look at that gorgeous sunset
      Lovely weather for ducks
      I think I've got a bit of a temperature
      He did a full hundred and eighty degrees on that one
      That speaks volumes
      That motorbike was so loud
      Oh for crying out loud
      Did I say that out loud
      This cake is really light
      There's light at the end of the tunnel
      You're standing in my light
      Stop hitting your sister
      Jack, stop picking at it
      I can't stop yawning
      He just doesn't stop talking
      Stop it, that tickles
      That doesn't add up
      And to add insult to injury, it was shut
      Kids, come and set the table
      Ready, set, go
      The jelly hasn't set
      I forget what I came in here for
      Don't forget your coat, darling
      I'd forget my head if it wasn't screwed on
      Remember to say thank you to Grandma, Ellie
      Ah, I remember those days
      I can't remember the word
      I'm out of breath
      Get out of the kitchen, you two
      Well that came out of nowhere
      I'm running out of patience
      I need a holiday
      I need a wee
      I need to sit down
      You need a haircut, young man
      Who left all these cups in the sink
      Not my cup of tea
      Hundred percent, mate
      My phone's on three percent
      How many times have I told you, shoes off
      How long are you going to be in there, Sam
      When is this kid ever going to sleep
      False alarm
      That car alarm is driving me up the wall
      No cause for alarm
      The timer went off and nobody heard it
      She turned the heating up again last night
      I already put it on the calendar myself
      I'm starving
      I'm knackered
      I'm bored
      I'm so excited
      I'm home
      I'm off
      I'm coming, I'm coming
      I'm stuffed
      I'm late
      I'm confused
      I'm done
      I'm only kidding
      I'm fuming
      I'm freezing my socks off
      I'm a bit sad today
      I'm making a sandwich
      I'm just looking for my slippers
      I'm Batman
      I'm a scary dinosaur, rawr
      I'm the king of the castle
      It's fine
      It's not fair
      It's mine
      It's burning
      It's too quiet up there
      It's raining cats and dogs
      It's getting late
      It's a miracle
      It's only the postman
      This is delicious
      This is ridiculous
      This is heavy
      This is why we can't have nice things
      This is taking forever
      This is Sparta
      Oops
      Oh dear
      Blimey
      Crikey, look at the size of it
      Arre yaar, not again
      Aiyo, it's spilled everywhere
      Oh my gosh
      Yay
      Eww, gross
      Phew
      Hmm
      Wow, okay
      Good grief
      Ha ha ha
      Woohoo, it's the weekend
      Bless you
      Well I never
      Yeah nah
      She'll be right
      Fair enough
      Whatever
      Typical
      Oh well, can't be helped
      Shoot, I dropped it
      Um, so, the thing is
      And then the, uh
      What was I
      Could you, er
      With the blue one
      Because of the
      Hang on, let me think
      So anyway she says to me
      No the other one
      Over there by the
      Yeah but
      La la la la
      Beep boop beep
      Poo poo bum bum
      Abracadabra
      To infinity and beyond
      The floor is lava
      Ready or not, here I come
      You can't catch me
      Twinkle twinkle little star
      Fee fi fo fum
      Arr, me hearties
      My dragon ate a hundred pancakes
      I could eat a horse
      I'm on a seafood diet, I see food and I eat it
      If I win the lottery you'll never see me again
      This laundry is breeding, I swear
      Pass the salt, would you, Dad
      Dinner's ready, everyone
      Wash your hands first
      Mum, he's looking at me
      Beta, finish your milk
      Honey, can you get the door
      Elbows off the table
      Who's a good boy then
      Get down, Milo
      Sit, stay, good girl
      Go and brush your teeth
      Hurry up, we'll miss the bus
      Budge up a bit
      Mind the step, Nan
      Sorry, I was talking to my husband
      Not you, I meant her
      You wash and I'll dry
      Put that back where you found it
      Chalo, let's go
      Say sorry to your brother
      Can I have a biscuit, Mummy
      Are you eating that last sausage, Phil
      Leave some for the rest of us
      Shut the fridge, Tyler
      Come here and give Grandpa a hug
      Something smells good
      What a mess
      I've burnt the toast again
      These onions are making me cry
      That hit the spot
      Needs a bit more salt I think
      The kettle's just boiled
      This lid won't budge
      There's a fly in here
      The cat's on the counter
      Traffic was a nightmare
      That meeting could have been an email
      My feet are killing me today
      I slept terribly
      I can't be bothered
      I've got a bit of a headache
      I feel great this morning
      I could murder a cuppa
      I fancy something sweet
      I don't wanna go to bed
      I just stubbed my toe
      I've had it up to here
      I give up
      I knew it
      I did it
      I look like I've been dragged through a hedge
      I hate this stupid jar
      I love it when a plan comes together
      I think somebody's at the door
      I suppose I'd better get on
      I was just thinking aloud
      That film was rubbish
      What a goal
      Mondays, eh
      Nearly there
      Here we go again
      Right, where were we
      Back in a tick
      Better late than never
      A watched pot never boils
      Easy peasy lemon squeezy
      Touch wood
      Peace and quiet at last
      They grow up so fast
      Everything's so expensive now
      Aw, look at her little face
      That was close
      Nobody listens to me
      Same old, same old
      Serves him right
      There goes the diet
      Somebody's in a mood
      One potato, two potato, three potato, four
      We'll see
      Okay then
      I see
      Huh, interesting
      Makes sense
      No worries
      The bird's back on the feeder
      Dark already
      Good thing I brought the washing in
      The forecast was completely wrong yesterday
      Maths was so hard today
      Maybe I'll do it later
      I'm shattered
      I'm furious
      I'm annoyed with her
      I'm sick of this
      I'm really sleepy
      I'm soaked
      I'm not in the mood
      I'm nervous
      I'm ready
      I'm stuck
      I'm lost
      I'm on my way
      I'm nearly there
      I'm Wonder Woman
      I'm a robot
      I'm a tiger, roar
      I've had it
      I've lost count
      I've been up since five
      I knocked over the milk
      I stubbed my toe
      I broke a glass
      I missed the bus
      I nearly fell over
      I just sneezed
      I could sleep for a week
      I could kill for a coffee
      I'd die for some chocolate
      I can't believe it
      My legs are like jelly
      My stomach is rumbling
      My hands are cold
      My tea has gone cold
      My phone is nearly flat
      My eyes are closing
      We just got back
      We've finished eating
      We made it
      We're late
      We're all here
      We had a nice walk
      We won
      Breakfast was lovely
      The cake smells good
      The garden looks nice
      The moon is bright
      The sunset was beautiful
      The show has started
      The baby is awake
      The children are outside
      The post has come
      The pizza is here
      Nobody is listening
      Everybody is hungry
      Ben is annoying me
      Sara won't stop talking
      Ollie took my pencil
      Mum is on the phone
      Eve started it
      Josh smells
      Kim is here
      I reckon so
      I bet it's Canada
      I'd say about forty
      I guess Henry the Eighth
      I'm so tired
      I'm freezing
      I'm in a bad mood today
      I'm exhausted
      I'm running late
      I'm so happy today
      I'm fed up
      I can't sleep
      I'm a bit stressed
      I'm just making dinner
      I'm in the kitchen
      I'm having a cup of tea
      I just woke up
      I had toast for breakfast
      I've just finished the washing up
      I'm watching telly
      I'm going to have a shower
      We're about to eat
      I had a long day
      Work was awful today
      I dropped my fork
      I burnt the toast
      The kids are being so noisy
      Anna is in the bath
      Joe is being silly
      Dad is asleep
      Mia just walked in
      Tom is still at the table
      The dog is barking
      The cat is on my lap
      The kettle is boiling
      Dinner is ready
      The phone is ringing
      Someone is at the door
      The weather is lovely
      The rain has stopped
      The traffic was terrible
      The film was good
      The soup is too hot
      The house is a mess
      I'm dying of boredom
      My boss is going to kill me
      I'm the king of the world
      I am a banana
      My feet are killing me
      I'm allergic to mornings
      I'm allergic to tidying up
      I've told you a million times
      I live for Fridays
      I'm married to my job
      My brother is an alien
      I have a million things to do
      I'm a genius
      I'm such an idiot
      My brain is mush
      I live in hope
      I'm losing my mind
      The dog ate my homework
      I am your father
      I'm a little teapot
      My name is Bond, James Bond
      I am a wizard and I live in a tower
      I'm a dragon
      You are a knight and I am the queen
      I am the captain of this spaceship
      A man walks into a bar
      The chicken crossed the road
      Once upon a time there was a bear
      The princess lives in a castle
      To be or not to be
      I think therefore I am
      I have a dream
      I came, I saw, I conquered
      I will always love you
      We are the champions
      He told me he hates cats
      The song goes I love rock and roll
      The sign reads no parking
      She was like I hate you
      The answer is twelve
      I think it's Jupiter
      My guess is Spain
      Cats are better than dogs
      Mondays are the worst
      Life is hard
      Kids grow up so fast
      Time flies
      I was only asking
      I have a question
      I have no idea
      I knew that
      I'll try that
      I'll think about it
      I like the blue one
      I prefer the second one
      I like that idea
      I don't like the sound of that
      I hate when that happens
      I hate to ask
      I prefer not to say
      I can't eat another bite
      I moved to the sofa
      I read about allergies
      I'm not a doctor
      The error code is 404
      I'm not sure I like opera
      From now on things will be different
      In the future robots will rule
      Always a pleasure
      Never heard of it
      Next time maybe
      Lions live in Africa
      Bees make honey
      Owls hunt at night
      Whales are the biggest animals
      Spiders have eight legs
      Cows eat grass
      The Nile is the longest river
      Mars is red
      The Romans built roads
      Napoleon was French
      Christmas is in December
      Sugar is bad for you
      The capital of Peru is Lima
      Two plus two is four
      Water boils at a hundred degrees
      Dogs are mammals
      The moon goes round the earth
      Shakespeare wrote Hamlet
      Rome is in Italy
      Einstein was a physicist
      I had a rough day
      I had a busy morning
      I had a lovely afternoon
      I had a bad night
      We had a good weekend
      I had a nap
      I had a shower
      I had a sandwich earlier
      I had a chat with Phil
      I had dinner with Greg
      I had lunch with Sonia
      I had lunch with Dad again
      I had coffee with Ines
      I had tea with Marj today
      We had supper with the neighbours
      I had breakfast with the kids
      I had a drink with Raj
      I saw Denise at the shops
      I bumped into Carl
      I spoke to Mum earlier
      I went for a walk
      I went to the shops this morning
      I was out with Lee
      I talked to Bev again
      I popped round to Jan's
      I'm about to eat some crisps
      I'm about to have a biscuit
      I'm about to go out
      I'm about to start cooking
      I'm going to eat some toast
      I'm going to have some cake
      We're about to have lunch
      I am reading about volcanoes
      I am reading about diabetes
      I read about migraines
      I'm watching a thing about whales
      I heard about the storm
      I was reading about Rome
      The kettle cost 30 pounds
      The tickets cost 120 pounds
      That lamp cost 45 quid
      My code is broken
      My printer is playing up
      My screen is frozen
      The exit code is 1
      The error code is 500
      The status code is 302
      I like the red one
      I prefer the first one
      I like the big one
      I'd go for the other one
      I can't eat now
      I can't talk now
      I can't eat any more
      I moved to the other chair
      I'm not sure I like jazz
      I'm not sure I want to
      I love talking with you
      I used to live in Rome
      I'll take it black this time
      I'll have mine with milk
      A horse walks into a bar
      Two nuns walk into a pub
      I think it's on the radio now
      I'm not doing anything this week
      I'm not doing much tonight
      I'm so cross with Dan
      Honestly, Kay is being a pain today
      Jo is late today
      It was Pete
      Last time it rained
  household_question:
    examples: |
      Where's the spare key?
      Where did I put the passports?
      Where do we keep the batteries?
      Any idea where the torch is?
      Where are my reading glasses?
      Where's the stop tap?
      Where did I hide Ravi's present?
      Which drawer has the birth certificates?
      Where have the Christmas lights gone?
      Do you know where the tape measure lives?
      Where did I park?
      Where's our fuse box?
      Where did Mum put my shin pads?
      Who's got our ladder?
      Where is the first aid kit kept?
      What did I do with the car title?
      Where are the measuring cups?
      Where's the alarm panel?
      Where do the spare light bulbs go?
      Where did we put the hot water bottle?
      Where's the rain cover for the buggy?
      Where's the egg timer got to?
      Where did I leave the socket set?
      Where are the birthday candles?
      Where's that list of emergency numbers kept?
      Is the tent in the loft or the garage?
      Which cupboard is the fondue thing in?
      Where has Amma kept the pickle jar?
      Whereabouts is the esky?
      Um, the radiator key, where is it?
      What's in the box under the stairs?
      Who has a key to our house?
      Where's the will?
      Have you any idea where Grandad's hearing aid batteries are?
      Where do we store the suitcases?
      What's the wifi password?
      What's the alarm code?
      What's the PIN for the alarm?
      Tell me the code for the burglar alarm
      Do you remember the alarm password?
      I forget the garage code, what is it?
      How do I disarm our alarm again?
      What's the gate code?
      What's the combination for my bike lock?
      What number opens the key safe?
      What's the passcode on the iPad?
      Which locker is mine at the gym?
      What's our guest network called?
      What's the shed padlock set to?
      What's the door code at Nan's?
      What's our car's registration?
      Give me our insurance policy number
      What's the school's phone number?
      What's our postcode?
      I need the code for the safe
      What's my library card number?
      Whose email is the Netflix under?
      What's Auntie Pam's address?
      What's the pickup password at nursery?
      What is Priya allergic to?
      Can Noah have gluten?
      Does anyone in the family have a nut allergy?
      Am I allergic to anything?
      Which antibiotic can't I take?
      Is Tilly okay with kiwi?
      What tablets is Nana on?
      How much insulin does Dadi take?
      Which inhaler is Oscar's?
      What time does Grandpa take his pills?
      How many times a day does Finn have his medicine?
      Which eye do Pop's drops go in?
      What's my blood type?
      Who's our doctor?
      Which vet do we use?
      What's the plumber called?
      What's the name of the woman next door?
      Who's Chloe's teacher?
      What's Ben's girlfriend's name?
      How does Uncle Lou take his coffee?
      What flowers does Aunt Rosa like?
      What's Dad's favourite cake?
      Who in this house hates mushrooms?
      Does Sunita eat fish?
      What won't Jayden eat?
      Which team does Hamish support?
      What does Mateo want for Christmas?
      What size shoes does Freya wear?
      What's my favourite colour?
      What do I do for a living?
      Do I like olives?
      What are my hobbies?
      What's my cat's name?
      Where did I grow up?
      How many brothers have I got?
      What car do I drive?
      What instrument do I play?
      What am I scared of?
      What did I say I wanted to be when I grow up?
      How tall am I?
      Which languages do I speak?
      What's my wife called?
      Where do I work?
      What am I saving up for?
      What colour are my eyes?
      Which school do I go to?
      Who's my best friend?
      What's my middle name?
      Have I got any pets?
      How do I like my steak?
      Where did I meet my husband?
      What was my first job?
      Where was Grandma born?
      What does Imran do?
      Where does Lachlan live now?
      What's Leila studying?
      Who's Anjali married to?
      What did Tessa call the baby?
      What breed is our dog?
      Which food does the cat like?
      How many cups of kibble does the puppy get?
      How many grandchildren does Maureen have?
      How many sugars does Gran take?
      How long have we lived here?
      How long have Kofi and Anna been married?
      How long is Meera away for?
      How long is my commute?
      How long did the builder say it would take?
      How many hours a week does Mum work?
      How many minutes does our oven take to heat up, did I say?
      How much screen time are the kids allowed?
      How many people are coming on Saturday?
      When is Mum's birthday?
      When's our anniversary?
      Whose birthday is in March?
      What day is Arjun's party?
      When is my dentist appointment?
      What time is the boiler man coming?
      When's parents' evening?
      What time is swimming on Tuesday?
      When do the in-laws get here?
      When does the MOT run out?
      What date do we fly to Lisbon?
      When does school break up?
      What day is the sofa coming?
      When's Jess's driving test?
      When does my passport expire?
      When is Grandad's operation?
      What time's my interview?
      When are the library books due?
      What time did Tom say he lands?
      Which day is bin day?
      Is it recycling this week?
      When does the cleaner come?
      What day does Finn need his PE kit?
      What's my day off?
      When is the rent due?
      When does our lease end?
      What time is nursery pickup?
      When's the rego due?
      What time is the kids' bedtime?
      When do my exams begin?
      Which night is Ivy's recital?
      When is the wedding in Jaipur?
      What year was Yusuf born?
      How old is our spaniel?
      When's Dad back from Frankfurt?
      Is the electrician still coming Wednesday?
      Where are we having Diwali this year?
      Who's hosting Thanksgiving?
      Where's Ada's birthday party being held?
      What did we get Gran for her birthday last year?
      When was the car last serviced?
      When did I change the water filter?
      When did Evie have her tetanus shot?
      When was the last time we wormed the dog?
      When did we replace the smoke alarm battery?
      Has anyone fed the cat?
      Did Grandma take her tablets?
      Has the dog been walked?
      Did I pay the window cleaner?
      Has Josh done his homework?
      Did somebody water the tomatoes?
      Have I sent back the school form?
      Did Dad put the bins out?
      Has Carlos paid me back?
      Did anyone give the baby Calpol?
      Have we replied to the Kaplans' invitation?
      Did the parcel turn up?
      Has the maid come today?
      Did Lily practise her piano?
      Who ate the last brownie?
      Whose turn is it to wash up?
      Who's picking up the twins?
      Whose job is it to feed the rabbit?
      Did I forget Nisha's birthday last year?
      Did Mum remember to post the card?
      Did Ollie stop by this afternoon?
      How much do I owe Gemma?
      Who owes me money?
      Who did I lend Dune to?
      Whose pressure washer is this?
      How much pocket money do the kids get?
      What does the babysitter charge?
      How many payments are left on the car?
      What percent is our mortgage?
      What did I promise Alfie?
      What did the plumber quote us?
      What did the doctor say about my knee?
      What did Mum say about Sunday?
      What did the vet tell us?
      Did Sam leave word about dinner?
      What did I tell you about the boiler?
      What were we talking about yesterday?
      What did I ask you this morning?
      What was that recipe we discussed last week?
      Which film did you recommend to me the other day?
      Did I mention anything about Friday?
      What did we decide about the holiday?
      Have I told you about my sister?
      What was the name of that restaurant I liked?
      What did we chat about last time?
      Who was it that recommended the roofer?
      Did Zara say where she was going?
      What was the book I said I wanted to read?
      What was my idea for the garden?
      What colour is the living room paint?
      When was this house built?
      What size is our furnace filter?
      Who's our landlord?
      Is the fridge still under warranty?
      Where's the gas meter?
      What fuel does our mower take?
      What pressure do my tyres need?
      How wide is the kitchen window?
      Who supplies our electricity?
      Which cartridges does our printer use?
      What bulb does the hall light take?
      Which switch is for the porch light?
      What battery does our smoke alarm need?
      What temperature do we keep the fish tank at?
      How many degrees off is our oven?
      Which tap is the hot one upstairs?
      What temperature does Cass like her room?
      Where does the rain get in?
      Which volume of One Piece am I up to?
      Who can't stand loud noises, is it Eli?
      Which bus stop does Maya use?
      What does Nonna add to her sauce?
      What does Owen need for the school trip?
      When is Meera out of town?
      What number is Lily on the nursery waiting list?
      Who's keeping the wedding guest list?
      Do you remember where I put my ring?
      Do you remember what Kenji drinks?
      Can you remember the name of our mechanic?
      I can't remember when the chimney sweep's due
      I've forgotten which day Ramona rides
      Remind me what the neighbour's dog is called
      Remind me where the snow chains are
      I'm trying to think where we put the photo albums
      It's Wednesday that Ivy has ballet, right?
      This is Gary's remote, isn't it?
      Is it Theo who's afraid of the dark?
      Wasn't there something Auntie Lin doesn't eat?
      The christening's after Easter, isn't it?
      Bronwyn collects what again?
      Wifi password, please
      Dad's shirt size?
      And the code for the side gate?
      Tell me about my uncle Pete
      What's my teddy called?
      Where's Mummy gone?
      When is Daddy coming home?
      What are we having for tea tonight, did Mum say?
      Is Grandma coming this weekend?
      Am I allowed sweets on school nights?
      Where's my lunchbox?
      Whose house is my sleepover at?
      What's our storage unit number?
      What's the consumer number for our gas cylinder?
      How do you unlock the telly, what's our pin?
      Which company looks after our alarm?
      Who did we give the alarm code to?
      Did we change the alarm PIN after the builders left?
      What's my staff ID?
      What's the login for the school portal?
      Where are the tax papers?
      Where did the concert tickets end up?
      Which bag are the goggles in?
      Where's the locking wheel nut?
      Where's the hard drive with the baby videos?
      Did I say where the emergency cash is?
      What did I put in the chest freezer?
      Where's the manual for the dishwasher?
      Where can I find our thermometer?
      Where's the sprinkler timer?
      Who borrowed the drill?
      Does Vik still have my tent?
      Which of the kids is left-handed?
      Who's vegetarian out of Saturday's guests?
      Is there anything Xavier mustn't touch?
      Why can't Dad have grapefruit?
      What's the cat's dose?
      Can Femi swim?
      Does Sanjay drive?
      Is our dog allowed chicken?
      What soap does Sadie use?
      What's Ahmed's favourite meal?
      Which flowers does my mother-in-law hate?
      What college did Keisha get into?
      Who coaches Liam's team?
      What's Granny's real name?
      What age clothes is Owen in?
      Which hospital does Auntie Shaz work at?
      What's Dev's nickname?
      Which is Papa's bad ear?
      What's Marcus training for?
      What are the new neighbours called?
      What was our wedding song?
      Where did we go on honeymoon?
      When did we get the roof done?
      Which fence is ours?
      What size is our mattress?
      How often do I water that orchid of mine?
      What days does the milkman come?
      When do I see the physio?
      When's my jury duty?
      Which week is Cody at camp?
      When does the home insurance renew?
      What did my scan get moved to?
      What day do we collect the puppy?
      When's the trip money got to be in?
      What time are we expected at Khala's?
      What hour does Dad's shift finish?
      What time do I usually get up?
      Which days do I work from home?
      When is it I go to book club?
      What's my best time for five k?
      How long ago did I quit smoking?
      How many hens have we got?
      How long does our dishwasher's eco cycle run?
      How many cups of buttermilk go in Gran's pancakes?
      When is the babysitter free?
      Does Mom like hot food?
      Who had a cold last week?
      What was the baby's temperature last night?
      What weight did the vet want Luna at?
      How much did we pay for the washing machine?
      Where did we buy the sofa?
      What wine did we have at Christmas that everyone loved?
      Which hotel did we stay at in Goa?
      Who gave us the blue vase?
      What did I cook when the Morgans came?
      Who won at Scrabble last time?
      Have I ever been to Japan?
      Did I ever tell you my maiden name?
      Do we have a spare mattress?
      Do we own a hedge trimmer?
      What's my ring size?
      Which gym do I belong to?
      What's my star sign?
      Who am I godmother to?
      What brand of coffee do we normally get?
      What did the teacher say about Bea's reading?
      Why was Rory upset the other night?
      Has anybody rung the landlord about the leak?
      Did the kids have lunch?
      Has Thatha had his walk?
      Have the sheets been changed this week?
      Did I already take my vitamin?
      What was it Steph asked me to bring?
      Who said they'd drive on Sunday?
      What did you and I talk about on Monday?
      Earlier I told you a name, what was it?
      What measurements did I give you for the shelf?
      What was the meter reading I told you?
      Which baby names did we like?
      What's the plan for Dad's retirement do?
      Who do we call when the boiler plays up?
      What's the trick with our back door?
      Which key opens the side gate?
      Where does Mila's pen pal live?
      How is Darius related to us?
      What's our house rule about shoes?
      Kindly tell me where the Aadhaar cards are kept
      Where on earth did I stash the Easter eggs?
      Now where did I put my knitting?
      Hey, do you know what Zoe's into these days?
      Sorry, when did I say the piano tuner was due?
      What time did Grandma say she'd ring?
      What's the date set for Nina's graduation?
      Where's the light for the loft, which wall?
      Which drawer do we keep the cold medicine in?
      Did I say what the alarm engineer charged?
      What's my goal for this year?
      What sort of music am I into?
      Is there any food I can't stand?
      What do I take for my migraines?
      What hand do I write with?
      I forget the locker code
      I forget the door code
      I forget my PIN
      I forget the wifi password
      I forgot the gate code
      I always forget the alarm code
      I forget our postcode
  small_talk:
    examples: |
      Kia ora
      Rise and shine, little speaker
      Thanks, the eggs came out perfect
      Nighty night, don't let the bedbugs bite
      Do you mind when we're loud?
      How many jokes do you know?
      What's the best time you've ever had?
      Best of three, toss again
      My turn, roll for me
      You're a proper little genius
      Honestly, you're hopeless
      Hello
      Hi there
      Hey Whisplay
      Hiya
      G'day mate
      Namaste
      Howdy
      Yo, what's up
      Good morning
      Morning, sunshine
      Good afternoon to you
      Evening
      Top of the morning
      Alright, how's it going
      Hello again, it's been a long time
      Long time no see
      Good day to you
      It's nice to meet you
      It's good to hear your voice
      I'm back, did you miss me?
      I'm fine thanks, and you?
      I'm pleased to meet you
      I'm off to bed, night night
      I'm sorry I shouted at you
      I'm grateful for your help
      Thanks
      Thank you so much, dear
      Cheers for that
      Ta very much
      Much obliged
      Thanks a ton, yaar
      Appreciate it, buddy
      Thanks for the reminder
      Thanks for setting that timer
      Thank you for waking me on time
      Cheers, that list was a big help
      Thanks for remembering
      You were right about the rain, thanks
      That's all I need, thank you
      Thanks for your time
      Good night
      Sleep tight
      Sweet dreams, Whisplay
      Time for bed, good night
      Catch you tomorrow
      Cheerio
      Have a nice day
      Take care now
      Don't forget me while I'm gone
      How are you?
      How ya going?
      How's your day been?
      Did you sleep well?
      Are you having a good time?
      What have you been up to?
      You doing okay?
      How are we feeling this fine morning?
      Are you there?
      Can you hear me?
      You awake?
      Who are you?
      What's your name?
      Are you a robot?
      Who made you?
      Are you a boy or a girl?
      Where do you live?
      How old are you?
      When is your birthday?
      How long have you been alive?
      How many friends do you have?
      Do you ever get cold?
      Is it hot inside that little box?
      Do you like the rain?
      What's your favourite kind of weather?
      What's your favourite day of the week?
      What time do you go to bed?
      Do you need to sleep?
      Do you ever forget things?
      Do you ever stop working?
      Do you get out of the kitchen much?
      What's on your bucket list?
      Do you have any degrees?
      Are you a hundred percent real?
      Do you get sick of setting alarms?
      What do you do all day?
      Do you have feelings?
      What's your favourite food?
      Have you got a family?
      Do you know Alexa?
      Are you smarter than Siri?
      Do you dream?
      Will you be my friend?
      Do you love me?
      Will you marry me?
      Do you get lonely?
      Tell me about yourself
      Why are you called Whisplay?
      Can you see me?
      Do you believe in Santa?
      Cats or dogs, which do you like?
      Tell me a joke
      Know any good ones?
      Make me laugh
      Give us a dad joke
      Tell me a joke about the weather
      Got a joke about clocks?
      Do a birthday joke
      Another joke, please
      Knock knock
      Why did the chicken cross the road?
      Say something silly
      Hit me with a pun
      Can I tell you a joke?
      I need a laugh, got anything?
      Ask me a riddle
      Do a tongue twister
      Can you moo like a cow?
      Make a fart noise
      Talk like a pirate for a sec
      Sing happy birthday to me
      Toss a coin
      Heads or tails?
      Flip a coin for us, would you
      We need a coin toss to settle this
      Flip it one more time
      Roll a die
      Roll two dice
      Give me a d20 roll
      Throw the dice for me, we've lost ours
      Roll a six-sided dice three times
      Pick a number between one and ten
      Give me a random number
      Rock paper scissors
      You're brilliant
      Good job
      Well done, you
      You're a lifesaver
      Aren't you clever
      I love you, Whisplay
      You're the best
      Nice one
      What a legend
      You've got a lovely voice
      You light up my life
      You make my day
      This is why I like you
      You're right every time
      You're funny
      Ten out of ten
      You're useless
      Stupid machine
      You never get anything right
      You're a waste of time
      What a heap of junk
      You're so annoying
      I hate you
      You're a poo head
      That joke was terrible
      You're out of your mind
      That was cold, Whisplay
      You need a new brain
      Even the toaster's smarter than you
      You're as dumb as a box of rocks
      Sorry about that
      My apologies, old chap
      You're welcome
      Merry Christmas
      Happy Diwali to you
      Happy New Year
      Eid Mubarak
      Happy birthday, Whisplay
      Wish me luck
      High five
      Say hello to Grandma
      Give me a compliment
      Guess what
      Peekaboo
      Fancy a chat?
      Have you got a minute to keep me company?
      Just saying hi
      Not bad, yourself?
      Lovely talking to you
      Salaam
      What's new with you?
      Are you happy here with us?
      What would you do with a day off?
      If you had legs where would you go?
      Can you keep a secret?
      Are you ticklish?
      Toodle-oo
  general:
    examples: |
      What's the economic forecast for next year?
      Write up the sales forecast for tomorrow's meeting
      What does the budget forecast say for today?
      What is 9/11?
      What does 24/7 mean?
      What's the log of 5 plus 3?
      What is the cosine of 60?
      How long should bread dough prove?
      How many minutes a side for halloumi?
      What oven temperature is best for meringues?
      When is corn on the cob done?
      Do I add cream or jam first on a scone?
      We're out of foil, what else can I cover it with?
      How do I stop a pan boiling over?
      Is cold brew stronger than espresso?
      What time is high tea traditionally served?
      How long can a camel go without water?
      How many days does a hen's egg take to hatch?
      Why do I feel cold when I have a temperature?
      Can it rain frogs?
      What's the loudest sound ever recorded?
      Why do moths fly at the light?
      Who was first to set foot on Everest?
      What percent of the brain do we really use?
      List some words that start with Q
      What's a good way to remember my times tables?
      What does out of the blue mean?
      Why do the French have a bank holiday in July?
      How do sundials work on cloudy days?
      Who was Rosa Parks?
      What's a didgeridoo made from?
      Why do zebras have stripes?
      How did Singapore get its name?
      What's the difference between a lawyer and a barrister?
      Who discovered penicillin?
      What is a sonnet?
      How do submarines come back up?
      Are polar bears really black underneath?
      What does a knight do in chess?
      How do I teach my kid to ride a bike?
      What can I plant in a shady corner?
      How do I get candle wax off a tablecloth?
      Is it rude to ask for cash as a wedding gift?
      What's a gentle exercise for someone with bad hips?
      Why do my ears pop on planes?
      How should I store fresh ginger?
      What's the difference between a yam and a sweet potato?
      How do you say goodnight in Korean?
      What does schadenfreude mean?
      Tell me an Anansi story
      Do a poem about a sausage dog
      Think of a team name for our pub quiz
      Any fancy dress ideas for twins?
      And the Romans?
      What about in winter?
      Says who?
      Is that a lot?
      Why not?
      Lid on or off?
      How many minutes on the other side?
      Did they ever find it?
      Keep going with the story
      Which part of India?
      Would that work with tofu?
      How long do you boil an egg?
      What temperature should chicken be inside?
      What's on the bestseller list?
      How long does cooked rice keep in the fridge?
      How long should I rest a steak?
      How many minutes per pound for a turkey?
      How long do lentils take in a pressure cooker?
      What temperature do I bake scones at?
      How hot should oil be for pakoras?
      How many degrees is medium rare?
      What's the right temperature for a fridge?
      How many cups of water for basmati?
      How many cups of coffee a day is too many?
      When do I add the garlic?
      Should I add salt to pasta water?
      What can I add to soup to thicken it?
      Why won't my jam set?
      How long does jelly take to set?
      I'm out of eggs, what can I use instead in a cake?
      What can I make out of leftover mash?
      What do I need to make pesto?
      Do I need to soak chickpeas?
      How do I stop onions making me cry?
      How do you stop rice sticking?
      What's the difference between light and dark soy sauce?
      Can you eat cold sausages the next day?
      How do you make hot chocolate from scratch?
      What's the cooking time for a leg of lamb?
      Is chicken safe after four hours on the counter?
      What percent fat is double cream?
      List the ingredients in a mojito
      Give me a list of foods high in iron
      List the planets in order
      What should go on a packing list for camping?
      Who directed Schindler's List?
      What animals are on the endangered list?
      What's a listed building?
      Who invented the alarm clock?
      How does a smoke alarm work?
      Why does a smoke alarm chirp?
      Where's the best place to fit a carbon monoxide alarm?
      Why do I wake up just before my alarm?
      Is hitting snooze bad for you?
      How do I choose a good alarm code?
      How does a sand timer work?
      Why are there sixty minutes in an hour?
      Is time travel possible?
      Why do we have daylight saving time?
      How did people tell the time before clocks?
      What's the best time of year to visit Kerala?
      What time should a five-year-old go to bed?
      What's the best time of day to water plants?
      How many hours of sleep does a teenager need?
      How long is a day on Venus?
      Why do we have leap years?
      What is Boxing Day about?
      What happened on D-Day?
      Why is it called happy hour?
      When is Shakespeare's birthday?
      Why do we put candles on birthday cakes?
      Any ideas for a seven-year-old's birthday party?
      What should I write in a birthday card for my boss?
      When is the best time to prune roses?
      When is an avocado ripe?
      When is a fever dangerous?
      When is it safe to give a baby honey?
      When did the Berlin Wall come down?
      What year did India become independent?
      What's a normal body temperature?
      Is thirty-eight degrees a fever in a toddler?
      How do I get rid of a cold?
      Can you catch a cold from wet hair?
      What was the Cold War?
      Why is it cold on top of mountains?
      How hot is the sun?
      What's the hottest chilli in the world?
      Should I put something hot or cold on a sprain?
      What temperature should I wash wool at?
      What's the coldest place on Earth?
      Why does it rain?
      What's acid rain?
      What makes that smell after rain?
      How do rainbows form?
      What's the difference between weather and climate?
      How do forecasters predict the weather?
      What causes the monsoon?
      What does under the weather mean?
      What can we do with the kids on a rainy day?
      Why is snow white?
      How does a tornado start?
      How many degrees are in a triangle?
      What are the three degrees of burns?
      Which degrees lead to the best jobs?
      What's the formula for the volume of a cone?
      How do I get more volume in my hair?
      What volume is safe for children's headphones?
      How loud is a blue whale?
      Why is thunder so loud?
      How fast does light travel?
      What's a light year?
      What causes the northern lights?
      How do I light a charcoal barbecue?
      Who invented the light bulb?
      Suggest a light lunch
      Does blue light really affect sleep?
      How do I stop hiccups?
      How can I get my dog to stop barking?
      What's the best way to stop a nosebleed?
      When do babies stop napping?
      How do you add fractions?
      How do I explain percentages to a child?
      What percent of the body is water?
      How do you set a formal table?
      How many games are in a set in tennis?
      Where is Hamlet set?
      Why does the sun set in the west?
      Why do we forget our dreams?
      Is it true elephants never forget?
      How do I grow forget-me-nots?
      What's a trick to remember the colours of the rainbow?
      Why can't we remember being babies?
      How can I remember names better?
      How do I get red wine out of a carpet?
      What's glass made out of?
      Will the sun ever run out of fuel?
      Why do plants need sunlight?
      How many World Cups has Brazil won?
      How long do tortoises live?
      How long is the Great Wall of China?
      How long was Victoria on the throne?
      How long is chickenpox contagious?
      How long does paint take to dry?
      How many bones are in the human body?
      How many hearts does an octopus have?
      How many players are on a netball team?
      How many calories in a banana?
      How many people live in Indonesia?
      How many minutes of exercise should I get?
      How many minutes is a hockey match?
      I'm making a curry and it's too salty, what do I do?
      I'm stuck on a crossword, six letters, a kind of heron
      I'm nervous about a presentation, any tips?
      I'm looking for a good mystery novel
      I'm curious how magnets work
      It's my first time roasting a duck, where do I start?
      It's gone lumpy, can I save the custard?
      This is for homework, what's an adverb?
      This is a silly question, but do fish drink?
      I need ideas for a packed lunch
      I need a word that rhymes with orange
      What's the capital of Mongolia?
      Who painted the Girl with a Pearl Earring?
      Why is the sky blue?
      What's the tallest mountain in Africa?
      Who was Ashoka?
      Where do penguins live?
      What's the biggest dinosaur ever?
      How far away is the moon?
      Who wrote Things Fall Apart?
      What language do they speak in Suriname?
      Why did the Titanic sink?
      How do aeroplanes stay up?
      What's a black hole?
      Is a tomato a fruit?
      Do sharks sleep?
      Where does chocolate come from?
      Why do cats purr?
      Who built the pyramids?
      What do wombats eat?
      Which river runs through Budapest?
      What's the chemical symbol for tin?
      How do vaccines work?
      Tell me about the Vikings
      Explain inflation simply
      What are the rules of kabaddi?
      Explain leg before wicket
      What's the offside rule?
      Who was the first woman in space?
      Why do people celebrate Hanukkah?
      What's the story behind Holi?
      Are bats really blind?
      Why is the sea salty?
      How do bees make honey?
      Who won the 1966 World Cup?
      What's the smallest country?
      How does the electoral college work?
      What currency does Vietnam use?
      How does the stock market work?
      Who invented the telephone?
      How does wifi actually work?
      How many symphonies did Beethoven write?
      Who sang Bohemian Rhapsody?
      Where did reggae start?
      What's the fastest train ever built?
      Why do leaves go brown?
      Where do babies come from?
      Why do I have a belly button?
      Could a T rex beat an elephant?
      What's inside a volcano?
      Do worms have eyes?
      How do chameleons change colour?
      What's the difference between a frog and a toad?
      Name the seven continents
      Is Pluto still a planet?
      Who's the Greek god of the sea?
      Which house is Luna Lovegood in?
      What did the Romans eat?
      Where is Timbuktu?
      Where are the crown jewels kept?
      What's the dialling code for Ireland?
      What's SOS in Morse code?
      What makes a strong password?
      Tell me an interesting fact
      Give me some trivia about Australia
      How do I make pancakes?
      Got a recipe for dal makhani?
      What goes well with salmon?
      Can I freeze cream cheese?
      What's a substitute for buttermilk?
      Why did my cake sink in the middle?
      How do you poach an egg?
      What does blanch mean in cooking?
      Is it okay to eat sprouted potatoes?
      How do I get crispy crackling?
      What's in garam masala?
      Walk me through a white sauce
      Baking soda and baking powder, are they the same?
      How can I tell if prawns have gone off?
      What should I cook tonight?
      I've got spinach, feta and half an onion, any ideas?
      Why is my pavlova weeping?
      How do I make idli batter ferment in winter?
      What wine goes with lamb?
      How do you season a cast iron pan?
      What's the best way to cut a mango?
      Can you put foil in an air fryer?
      How much pasta per person?
      Is couscous gluten free?
      Where should I keep tomatoes, fridge or counter?
      How do I sharpen a knife?
      What's a good vegan dessert?
      How do you make jollof rice?
      Which apples are best for a pie?
      Can dogs eat grapes?
      Can I take ibuprofen with paracetamol?
      What are the signs of a stroke?
      My son's burnt his finger, what should I do?
      What helps a sore throat?
      What's a healthy blood pressure?
      Is brie safe when you're pregnant?
      What does vitamin B12 do?
      Why do I get cramp at night?
      What are the symptoms of a peanut allergy?
      How do you help someone who's choking?
      What is metformin for?
      Is porridge good for cholesterol?
      How do I remove a tick?
      What stretches help lower back pain?
      How much water should I drink?
      My daughter has nits, how do I treat them?
      What's the difference between a virus and bacteria?
      I can't sleep, what can I try?
      How do I ask for a pay rise?
      My toddler won't eat vegetables, any advice?
      How do I apologise to a friend?
      Should I get a rabbit or a hamster?
      What do I say to someone who's lost their mother?
      How can I save money on groceries?
      Someone at school is being mean to me, what should I do?
      What's a good way to revise for exams?
      Is it better to rent or buy?
      How do I get better at managing my time?
      What do people wear to a Sikh wedding?
      How much should you tip in America?
      Help me plan a weekend in Edinburgh
      What's a good present for a man who has everything?
      Recommend a family film
      Suggest a name for a black kitten
      What's a good board game for four?
      Which houseplants are hard to kill?
      What hobby could I take up at seventy?
      What should I draw?
      Give me a science fair idea
      What's worth seeing in Kyoto?
      How do I unblock a sink?
      How do you bleed a radiator?
      Teach me to tie a tie
      What's the best way to descale a kettle?
      How do I get rid of fruit flies?
      How do you sew on a button?
      How do I change a flat tyre?
      How do you fold a fitted sheet?
      How do I make slime?
      What keeps slugs off lettuce?
      How do you play gin rummy?
      How do I take a screenshot on a phone?
      How do you wire a dimmer switch?
      What's the best way to clean an oven?
      How do I start composting?
      How does a thermostat work?
      Is it cheaper to leave the heating on all day?
      How does long division work?
      What's a prime number?
      Why doesn't America use the metric system?
      What does ubiquitous mean?
      Define photosynthesis
      What's another word for happy?
      What's the opposite of generous?
      Is it affect or effect?
      What does RSVP stand for?
      Where does the word quarantine come from?
      What's the plural of cactus?
      What does the eleventh hour mean?
      What's meant by a rain check?
      Meaning of serendipity
      Use reluctant in a sentence
      What do kids mean by rizz?
      What's an overdraft?
      How do you say thank you in Japanese?
      What's butterfly in French?
      Translate where is the station into Italian
      How do I say what time is it in Spanish?
      What's happy birthday in Polish?
      Say it's cold today in German
      What does inshallah mean?
      What's methi called in English?
      Count to ten in Swahili
      Teach me the days of the week in Welsh
      What's the Hindi word for rain?
      Tell me a story
      Make up a bedtime story about a brave hedgehog
      Can I have a five minute story with pirates in it?
      Tell me the one about Goldilocks
      Tell a spooky story, but not too spooky
      Do you know any Panchatantra tales?
      Write a poem about the rain
      Make up a limerick about my grandad
      Give me a haiku on autumn
      Recite some Wordsworth
      I want a story where I'm a princess with a robot
      Come up with a toast for a golden wedding
      Help me word a thank-you note to a teacher
      Invent a rap about broccoli
      Give me an inspiring quote
      Quiz me on capital cities
      Summarise Macbeth in a few lines
      Talk me through a breathing exercise
      Why?
      And what about Spain?
      Tell me more
      How come?
      Really, is that true?
      Go on
      What happened next?
      Can you explain that more simply?
      Give me an example
      What do you mean by that?
      Who was she?
      And where's that?
      How big is it?
      Are they dangerous?
      What about for a child?
      And if it's frozen?
      For how long?
      At what temperature?
      How many eggs was that?
      What's the next step?
      Can I use butter instead?
      Anything else I could try?
      And in Portuguese?
      When was that?
      Is he still alive?
      Which one's better?
      Are you sure?
      Make it shorter
      Give it a happy ending
      Something a bit easier?
      Do I cover it?
      And then do I add the milk?
      Hot or cold water?
      But why though?
      How do they know that?
      What's the second biggest?
      Does that work in a microwave too?
      Any side effects?
      What else did he write?
      How long does it take to fly from London to Sydney, roughly?
      How long do I steep green tea?
      How many hours does brisket need in a slow cooker?
      How many days can milk last once it's open?
      How many minutes do you steam dumplings?
      At what temperature does sugar caramelise?
      What temperature kills yeast?
      How warm should a baby's bath be?
      What's a comfortable temperature for a bedroom?
      Why does hot air rise?
      Are snakes cold blooded?
      What's the weather like on Mars?
      Which country gets the most rain?
      What lives in the rainforest?
      What did Fahrenheit actually invent?
      Why do cups of tea cool faster when you blow on them?
      Why do we have time zones?
      Who was Father Time?
      What was the first calendar?
      How did Thursday get its name?
      What time of night do owls hunt?
      What's the world record time for the mile?
      Who writes the minutes at a meeting?
      What's the birthday paradox?
      What's the birthstone for a June birthday?
      How do I make a to-do list I'll stick to?
      Can you list Henry the Eighth's wives?
      What does add-on mean in insurance?
      Why do they add fluoride to water?
      How long before concrete is set?
      What made the dinosaurs die out?
      How do I get chewing gum out of hair?
      What do you need to become a pilot?
      Do cacti need much light?
      Why are stop signs red?
      What would happen if the Earth stopped spinning?
      Is it normal to forget words as you get older?
      What's the rest of remember remember the fifth of November?
      How much do goldfish remember?
      Which bird has the loudest call?
      What percent of people are left-handed?
      When is mango season?
      When is a kitten fully grown?
      What does a three alarm fire mean?
      How do meerkats raise the alarm?
      Who was Marie Curie married to?
      When was Gandhi born?
      How old is the universe?
      How tall is the Eiffel Tower?
      What's Winnie the Pooh's favourite food?
      Where did Jane Austen live?
      What was Elvis's middle name?
      What did Neil Armstrong say on the moon?
      Has anyone been to the bottom of the ocean?
      Did the Aztecs have the wheel?
      Where's the appendix in your body?
      Where is the stopcock usually found in a house?
      What are most people allergic to?
      Who owns Greenland?
      What's the deepest lake?
      Why are flamingos pink?
      What's the national animal of Scotland?
      What started the First World War?
      How is paper made?
      What does a senator do?
      Is a whale a fish?
      What's the Dreamtime?
      Who composed the Four Seasons?
      What colour do blue and yellow make?
      How do solar panels work?
      What is artificial intelligence?
      How do tides happen?
      Which is bigger, Texas or France?
      What are the five pillars of Islam?
      Why do we yawn?
      What's the meaning of life?
      Do aliens exist?
      I wonder why the moon changes shape
      I'd like to know about the Mughal empire
      Explain gravity like I'm five
      Kindly tell me the benefits of turmeric
      So, um, what actually is a mortgage?
      My grandson keeps on about Roblox, what is it?
      Settle an argument, is a peanut a nut?
      Capital of Peru
      Banana bread recipe
      Symptoms of dehydration
      My sourdough starter smells like nail polish, is that bad?
      My basil keeps wilting, why?
      The washing machine smells musty, how do I fix that?
      Our cat's started scratching the sofa, what can we do?
      The mince has gone a bit grey, is it still alright?
      I've been stung by a bee, what now?
      I dropped my phone in water, does rice really help?
      We've got six coming for dinner and one's vegan, what could I make?
      What's a quick breakfast with no eggs?
      How do you make a proper flat white?
      What's the secret to soft rotis?
      How are lamingtons made?
      What are grits?
      Can you reheat mussels?
      Which oil is healthiest?
      Do you peel ginger before grating it?
      What's the difference between stock and broth?
      How do I temper chocolate?
      What herbs suit roast carrots?
      How do I know when the bread's done?
