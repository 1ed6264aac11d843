# Model-written and model-labelled clauses that the fact classifier learns from, divided by " | ".
keeps: |
  Noor is allergic to sesame | Ravi can't eat gluten | Ingrid is lactose intolerant | Theo has asthma
  Grandad takes warfarin every morning | Pia needs her inhaler before sport | Callum is vegetarian
  Mum is on blood pressure tablets | Yusuf doesn't eat pork | Dad has a bad hip | Bea wears a hearing aid
  Hana plays netball on Saturdays | Felix has piano on Monday afternoons | Ada goes to Brownies on Wednesdays
  Marco works nights at the hospital | Lena works from home on Fridays | Jonah's football training is at six on Tuesdays
  Freya is in year four | Idris goes to Oakfield Primary | Sam's teacher is Mrs Okafor | Mei is studying law in Leeds
  Poppy hates mushrooms | Arlo loves dinosaurs | Nina won't eat anything green | Tom's favourite dinner is lasagne
  Esme is scared of dogs | Kofi supports Arsenal | Ben takes his tea with two sugars | Zara prefers the window seat
  Ruth's birthday is the ninth of April | Omar turns ten in June | Isla is six | Leo wears size three shoes
  Priya is my sister | Geoff is our next-door neighbour | Carla is my manager | Anil is Maya's godfather
  Aunt Jo lives in Bristol | Gran moved into a care home in May | Dev has started a new job at the council
  Lucy's phone number is 07700 900123 | Hugo's best friend is called Max | Rosa has a peanut allergy
  Finn goes to bed at half past seven | Elsie naps after lunch | Nana picks the kids up on Thursdays
  Biscuit is our spaniel | The cat is called Pickle | The dog gets fed at seven and five | Milo has a worming tablet every month
  The rabbit can't have lettuce | Our vet is Dr Amin | My dentist is Clare | Our plumber is called Stan | My GP is Dr Rowe
  The fuse box is in the garage | The spare key is with the neighbours | The water meter is outside by the gate
  The passports are in the top drawer of the desk | We keep the batteries in the hall cupboard | The torch lives under the sink
  The Christmas decorations are in the loft | The first aid kit is in the bathroom cabinet | The router is behind the sofa
  The gas shut-off is next to the cooker | I put the car documents in the blue folder | My glasses are in the bedside drawer
  Recycling goes out on Wednesday | Rubbish is collected every other Monday | Garden waste day is Thursday | The bins go out on Sunday night
  The cleaner comes on Tuesdays | The milk is delivered on Mondays and Fridays | The window cleaner comes once a month
  The wifi network is called Attic | The wifi password is bluefrog | The alarm code is 7730 | The shed padlock is 0412
  Our boiler is a Worcester | The back door sticks when it rains | The oven runs twenty degrees hot | The hall light takes a bayonet bulb
  Our car is a grey Octavia | The car's MOT is due in October | The rent is due on the first | Our insurance is with Aviva
  Our postcode is CB7 4DL | We live at 14 Mill Lane | We have two children | Our anniversary is on the second of August
  School finishes at quarter past three | Nursery is closed on Fridays | We have pizza every Friday | We don't wear shoes indoors
  The electrician is coming on Monday | The sofa is being delivered next Tuesday | My parents are visiting next weekend
  I have a dentist appointment on the twelfth | Ola's school play is next Thursday | We're flying to Lisbon on the third of July
  My sister is getting married in September | The builder starts tomorrow | I've got a job interview on Wednesday
  Gran is having her operation next week | Kit has a maths test tomorrow | The car goes in for a service the day after tomorrow
  We moved to Norwich in the spring | We've moved house, we're in Derby now | I work at Globex now | I've left the bank
  Choir is on Mondays now | Ballet has moved to Saturday | Recycling day has changed to Tuesday | The spare key is in the shed now
  We sold the Astra | We got a new car last week | I've given up coffee | I don't eat meat any more | I quit smoking
  Jude doesn't play rugby any more | Amy has outgrown her egg allergy | Rui is no longer vegan | Cara can have milk again
  My new doctor is Dr Silva | Ed is eight now | I've stopped taking the statins | The doctor put me on metformin
  I was diagnosed with diabetes last year | I take levothyroxine | I'm pregnant | I get migraines from red wine | I'm gluten intolerant
  I'm a plumber | I drink black coffee | I never eat pork | My son Leo is seven | I'm training for a marathon | I'm learning Welsh
  I cycle to work | My shift starts at six | I park on level three at work | My wife loves tulips | I really don't like olives
  I prefer tea to coffee | My locker number is 212 | My email is jo@example.com | My husband is called Piet | I'm 42 years old
  my daughter does gymnastics on tuesdays | we live in cardiff | the kids have swimming after school on mondays | jack hates peas
  the hoover is in the cupboard on the landing | my mum's name is doreen | i work part time at the library | lily has eczema
  Our landlady is called Mrs Finch | Our electrician is Bob Hale | The babysitter is Chloe | Our estate agent is Wilkins
  Raj's a pharmacist | Uncle Pete runs a garage | My niece is a vet | Helga teaches geography | Tariq drives a taxi | Nan volunteers at the hospice
  Bruno is frightened of thunder | Yara gets carsick | Grandpa is partially sighted | Lotte needs glasses for reading | Kai has ADHD
  Sol won't drink tap water | Edie only eats plain pasta | Abe can't swim | Mina speaks Farsi | Rory sleeps with the light on
  The council tax comes out on the fifth | We pay the nanny every Friday | We get a food delivery on Saturdays | The gym membership ends in March
  The dishwasher leaks on the long cycle | The bathroom window doesn't lock | The heating comes on at six | The garage door needs a push
  The boys go to Highfield School | The girls share a bedroom | Una has started at college | Seb goes to nursery three days a week
  I do the weekly shop on Sundays | I've got a bad back | I'm Jewish | I'm a widower | I'm colour blind | We're going to Spain in June
  The spare bedding is in the ottoman | The drill is on the top shelf in the shed | The stamps are kept in the bureau | Asha is my best friend
  Priya is terrified of dogs | Tom hates being late | Grandad is deaf in his left ear | Nan takes her tea with two sugars
  Ollie is in year four at St Mary's | Ruby wears a size three shoe | Sam plays the trumpet in the school band | Ivy naps after lunch
  Leo gets carsick on long drives | Hana is left-handed | Max loves anything with dinosaurs | Zara won't eat mushrooms
  Uncle Pete lives in Perth | Auntie Jo keeps bees | Dad supports Everton | Mum can't stand coriander
  Ethan's best friend is called Kofi | Lily's teacher is Mrs Patel | Noah's birthday is the ninth of June | Amy's inhaler is in her school bag
  The boiler is in the airing cupboard | The fuse box is behind the coats | The passports are in the blue folder | The ladder is kept in the shed
  The dishwasher takes salt once a month | The back door sticks in wet weather | The thermostat is on the landing | The meter is outside by the gate
  The cleaner comes on Thursday mornings | The window man comes every six weeks | The green bin goes out fortnightly | The rent is due on the first
  The printer takes 305 cartridges | The hoover uses type G bags | The car takes diesel | The mower needs two-stroke oil
  The cat is called Biscuit | The dog gets fed at seven and five | The rabbit can't have lettuce | The tortoise hibernates in the garage
  Our plumber is Dave Hughes | Our dentist is on Mill Road | Our landlord is Mr Chen | Our neighbours are the Kowalskis
  Our babysitter is called Freya | Our doctor is Dr Singh | Our house was built in 1932 | Our broadband is with Zen
  We get our milk delivered | We go to church on Sundays | We have a caravan in Wales | We always have pizza on Fridays
  We moved here six years ago | We bank with Nationwide | We bought an electric car | We changed to a heat pump last winter
  Ben has swimming on Mondays after school | Football practice is on Saturday mornings | Ballet has moved to Wednesdays | School finishes at quarter past three
  Choir is on Tuesday evenings now | Scouts starts at half six | Nursery is closed on Fridays | Piano is with Mr Adams
  Jade works nights at the hospital | Chris is a bus driver | Anna is studying law in Leeds | Raj has retired from the post office
  Mike has given up smoking | Sofia speaks Portuguese at home | Eli is obsessed with trains | Nora is afraid of the dark
  Theo sleeps with the landing light on | Grace has braces until next summer | Omar doesn't drink alcohol | Bea is learning to drive
  Granny uses a walking frame | Grandpa was in the navy | Lucas wears glasses for reading | Maya is very shy with strangers
  My sister has two boys | My son is scared of thunder | My wife's favourite flowers are tulips | My mother-in-law lives with us
  My bike is a green Ribble | My glasses prescription is minus two | My locker is number forty | My shift starts at six
  The spare batteries are in the hall drawer | The Christmas decorations are in the loft | The first aid kit lives under the sink | The car keys hang by the fridge
  The roses need pruning in February | The apple tree is a Bramley | The hall is painted in Dove Grey | The mattress is a king size
  Sue next door has our spare key | Jim across the road feeds the cat when we're away | Kate does the school run on Tuesdays | Paul does all the cooking
passes: |
  I'm shattered | I'm furious | I'm annoyed with her | I'm sick of this | I'm really sleepy | I'm soaked | I'm not in the mood | I'm nervous
  I'm done | I'm ready | I'm stuck | I'm lost | I'm on my way | I'm nearly there | I'm Wonder Woman | I'm a robot | I'm a tiger, roar
  I've had it | I've lost count | I've been up since five | I knocked over the milk | I stubbed my toe | I broke a glass | I missed the bus
  I nearly fell over | I just sneezed | I could sleep for a week | I could kill for a coffee | I'd die for some chocolate | I can't believe it
  My legs are like jelly | My stomach is rumbling | My hands are cold | My tea has gone cold | My phone is nearly flat | My eyes are closing
  We just got back | We've finished eating | We made it | We're late | We're all here | We had a nice walk | We won
  Breakfast was lovely | The cake smells good | The garden looks nice | The moon is bright | The sunset was beautiful | The show has started
  The baby is awake | The children are outside | The post has come | The pizza is here | Nobody is listening | Everybody is hungry
  Ben is annoying me | Sara won't stop talking | Ollie took my pencil | Mum is on the phone | Eve started it | Josh smells | Kim is here
  Lions live in Africa | Bees make honey | Owls hunt at night | Whales are the biggest animals | Spiders have eight legs | Cows eat grass
  The Nile is the longest river | Mars is red | The Romans built roads | Napoleon was French | Christmas is in December | Sugar is bad for you
  I reckon so | I bet it's Canada | I'd say about forty | I guess Henry the Eighth | Happy new year | Merry Christmas | Happy anniversary
  I'm so tired | I'm starving | I'm bored | I'm freezing | I'm in a bad mood today | I feel great this morning | I'm exhausted
  I've got a bit of a headache | I'm running late | I'm so happy today | I'm fed up | I can't sleep | I'm stuffed | I'm a bit stressed
  I'm home | I'm back | I'm off to bed | I'm just making dinner | I'm going to the shop | I'm in the kitchen | We're leaving now
  I'm having a cup of tea | I just woke up | I had toast for breakfast | I've just finished the washing up | I'm watching telly
  I'm going to have a shower | We're about to eat | I had a long day | Work was awful today | I dropped my fork | I burnt the toast
  The kids are being so noisy | Anna is in the bath | Joe is being silly | Dad is asleep | Mia just walked in | Tom is still at the table
  The dog is barking | The cat is on my lap | The kettle is boiling | Dinner is ready | The phone is ringing | Someone is at the door
  The weather is lovely | The rain has stopped | The traffic was terrible | The film was good | The soup is too hot | The house is a mess
  I could eat a horse | I'm dying of boredom | My boss is going to kill me | I'm the king of the world | I'm Batman | I am a banana
  My feet are killing me | I'm allergic to mornings | I'm allergic to tidying up | I've told you a million times | I live for Fridays
  I'm married to my job | My brother is an alien | I have a million things to do | I'm a genius | I'm such an idiot | My brain is mush
  I live in hope | I'm losing my mind | The dog ate my homework | I am your father | I'm a little teapot | My name is Bond, James Bond
  I am a wizard and I live in a tower | I'm a dragon | You are a knight and I am the queen | I am the captain of this spaceship
  Knock knock | A man walks into a bar | The chicken crossed the road | Once upon a time there was a bear | The princess lives in a castle
  To be or not to be | I think therefore I am | I have a dream | I came, I saw, I conquered | I will always love you | We are the champions
  He told me he hates cats | The song goes I love rock and roll | The sign reads no parking | She was like I hate you
  Yes | No thanks | The blue one | Paris | About ten | Tuesday | The second one | Pasta, I think | Not really | Probably | Both of them
  Four people | For two | In the morning | Chicken and rice | Something quick | Just me | Medium | At six | Half an hour | Seven | Red
  The answer is twelve | I think it's Jupiter | My guess is Spain | The capital of Peru is Lima | Two plus two is four | I give up
  Water boils at a hundred degrees | Dogs are mammals | The moon goes round the earth | Shakespeare wrote Hamlet | Rome is in Italy
  Einstein was a physicist | Cats are better than dogs | Mondays are the worst | Life is hard | Kids grow up so fast | Time flies
  Good morning | Good night | Thanks a lot | See you later | Nice one | Never mind | Fair enough | Sounds good | No worries | Well done
  I see | I agree | I don't know | I don't understand | I don't mind | I forgot | I can't remember the word | I don't remember | I'm not sure
  I'm fine thanks | I'm doing well | I didn't catch that | I was only asking | I have a question | I have no idea | I knew that | I'll try that
  I'll think about it | I like your voice | I love talking with you | I like the blue one | I prefer the second one | I like that idea
  I don't like this song | I don't like the sound of that | I hate when that happens | I hate to ask | I prefer not to say | I love your jokes
  You are funny | You're wrong | You are very helpful | You made my day | You don't understand me | You sound like a robot
  I want a recipe for soup | I'd like a joke | I need some ideas for dinner | I'm looking for a present | I'm trying to fix a tap
  I want to know about volcanoes | I'm thinking about pasta tonight | I fancy a curry | We need milk | We're out of eggs | I could do with a nap
  I can't eat another bite | I moved to the sofa | I read about allergies | I'm not a doctor | The error code is 404 | I'm not sure I like opera
  I just want to forget about work | Forget the peanuts | Forget about the locker | I meant the other one | I meant Tuesday | Wrong one
  Help Ella with her fractions | Tell Sam dinner is ready | Write a poem about Nina | Give me a story about a dog called Rex | Say hello to Max
  Suggest a snack for Theo | Think of a name for our cat | Explain how a boiler works | Find a plumber | Call me a taxi | Call me back later
  From now on things will be different | In the future robots will rule | Always a pleasure | Never heard of it | Next time maybe
