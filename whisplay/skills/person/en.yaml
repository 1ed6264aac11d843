# The examples are model-written. docs/extending.md explains the entries.
entities:
  # Common names that are no ordinary word. Any other name works too, after a question.
  given_name: >-
    aaron, abdul, abigail, ada, adaeze, adam, aditi, adrian, agnes, ahmed, aidan, aiko, aisha,
    alan, albert, alex, alexander, alexandra, alfie, ali, alice, alicia, alison, amanda, amara,
    amelia, amina, amir, amy, ana, ananya, andrea, andrew, andy, angela, anika, anita, ann, anna,
    anne, annie, anthony, antonio, aoife, archie, arjun, arthur, ashley, ava, ayesha, barbara,
    ben, benjamin, beth, betty, bilal, bob, bobby, brenda, brian, bruce, bruno, callum, camila,
    carl, carla, carlos, carmen, caroline, catherine, charles, charlie, charlotte, chen, chidi,
    chinedu, chloe, chris, christina, christine, christopher, ciara, claire, clara, colin, connor,
    craig, dan, dana, daniel, danny, darius, dave, david, deborah, deepak, dennis, diana, diego,
    dmitri, donna, doug, dylan, ed, eddie, edward, eleanor, elena, eli, elizabeth, ella, ellen,
    ellie, elsie, emeka, emily, emma, eric, erik, erin, esther, ethan, eva, evan, evie, farah,
    fatima, felix, femi, finn, fiona, francesca, fred, freddie, freya, gabriel, gareth, gary,
    gemma, george, gina, giulia, graham, greg, hana, hannah, hans, harry, hassan, helen, henry,
    hiro, hugo, ian, ibrahim, imran, ingrid, irene, isaac, isabel, isabella, isla, ivan, jack,
    jacob, jake, james, jamie, jan, jane, janet, jasmine, jason, javier, jean, jeff, jen,
    jennifer, jenny, jeremy, jess, jessica, jill, jim, jo, joan, joanna, joe, john, jon, jonas,
    jonathan, jorge, jose, joseph, josh, joshua, josé, juan, judy, julia, julie, justin, karen,
    karl, kate, katherine, kathy, katie, keith, kelly, ken, kenji, kevin, kim, kofi, kwame, kyle,
    lara, larry, lars, laura, lauren, layla, leah, lee, leila, lena, leo, li, liam, lily, lin,
    linda, lisa, liz, louis, louise, luca, lucas, lucia, lucy, luis, luke, maggie, malcolm, marco,
    marcus, margaret, maria, marie, mario, marta, martha, martin, mary, maría, mateo, matt,
    matthew, maureen, maya, megan, mehmet, mei, melissa, mia, michael, michelle, miguel, mike,
    mila, ming, miriam, mohamed, mohammed, molly, monica, muhammad, nadia, nancy, naomi, natalie,
    natasha, nathan, neha, neil, ngozi, niamh, nicholas, nick, nicole, nigel, nikhil, nina, noah,
    nora, obi, olga, oliver, olivia, omar, orla, oscar, owen, pablo, pam, patricia, patrick, paul,
    paula, pedro, pete, peter, phil, philip, phoebe, pierre, priya, rachel, rahul, raj, ravi,
    rebecca, richard, rick, rita, robert, roger, rohan, ron, rory, rosa, rosie, ruth, ryan, sally,
    sam, samantha, samir, samuel, sandra, sanjay, sara, sarah, scott, sean, sebastian, sharon,
    shirley, simon, siobhan, sofia, sophia, sophie, stella, stephanie, stephen, steve, steven,
    stuart, susan, sven, tara, tariq, ted, teresa, theo, thomas, tim, tina, toby, tom, tommy,
    tony, tunde, tyler, vanessa, vera, victor, vincent, wei, wendy, william, yasmin, yuki, yusuf,
    zach, zainab, zara, zoe, zoë
rules:
  name: "({name:given_name}|{name:person})"
  hello: "[[good] (morning|afternoon|evening)|hiya]"
  switch: "(switch|change) [[the] (user|users|person|profile|profiles)] [back|over] to [user|person]"
intents:
  introduce:
    templates: |
      <hello> (this is|it's|it is|i'm|i am|it's me) {name:given_name} [here|speaking|again|now]
      <hello> (this is|it's me) {name:person} [here|speaking|again|now]
      <name> (here|speaking) [again|now]
      <switch> <name> ['s (profile|memory|account)]
    examples: |
      This is [Ana](name)
      This is [Oluwaseun](name)
      This is [Thaddeus](name)
      This is [Wojtek](name)
      This is [Bronagh](name)
      This is [Zorka](name@person)
      This is [Xiomara](name)
      This is [Ifeoma](name)
      This is [Leofric](name)
      This is [Tamsin](name)
      This is [Radoslav](name)
      This is [Nkechi](name)
      This is [Jurgen](name)
      This is [Marisol](name)
      This is [Eilidh](name)
      This is [Parminder](name)
      This is [Peter Novak](name)
      This is [Sarah Okafor](name)
      This is [Mary-Jane](name)
      This is [Dagny](name@person)
      This is [Kester](name@person)
      This is [Lucy](name@person)
      This is [Yevgenia](name)
      This is [Cormac](name)
      I'm [Ben](name)
      I'm [Tiberius](name)
      I'm [Oluwaseun](name)
      I'm [Ambrose](name)
      I'm [Zinnia](name)
      I'm [Fergus](name)
      I'm [Ilse](name)
      I'm [Kenzo](name)
      I'm [Maeve](name)
      I'm [Prakash](name)
      I'm [Ximena](name)
      I'm [Dafydd](name)
      I'm [Ursula](name)
      I'm [Bartholomew](name)
      I'm [Nuno](name)
      I'm [Csilla](name)
      I'm [Jolyon](name)
      It's [Gideon](name)
      It's [Oona](name)
      It's [Matteo](name)
      It's [Thuy](name)
      It's [Ewan](name)
      It's [Roksana](name)
      It's [Cedric](name)
      It's [Amrita](name)
      It's [Ignatius](name)
      It's [Liesl](name)
      It's [Yaw](name)
      It's [Dilys](name)
      I'm [Torvald](name)
      I'm [Anselm](name)
      I'm [Keziah](name)
      I'm [Babatunde](name)
      I'm [Solveig](name)
      I'm [Rhiannon](name)
      I'm [Mustafa](name)
      I'm [Odalys](name)
      I'm [Piotr](name)
      I'm [Tilda](name@person)
      I'm [Osk](name@person)
      I'm [Hamish](name)
      I'm [Svetlana](name)
      I'm [Takumi](name)
      I'm [Wilhelmina](name)
      I'm [Jarrah](name)
      I'm [Lakshmi](name)
      I'm [Gwen](name)
      I'm [Desmond](name)
      I'm [Tom Baxter](name)
      I am [Ingrid](name)
      I am [Casimir](name)
      I am [Noor](name)
      I am [Ottoline](name)
      I am [Ravi](name@person)
      I am [Ezekiel](name)
      I am [Huw](name)
      It's [Maya](name)
      It's [Dermot](name)
      It's [Folake](name)
      It's [Bartek](name@person)
      It's [Saoirse](name)
      It's [Idris](name)
      It's [Jack](name@person)
      It's [Renske](name)
      It's [Vikram](name)
      It's [Perpetua](name@person)
      It's me, [Ben](name)
      It's me, [Ulrike](name)
      It's me [Tobias](name)
      It's only me, [Carys](name)
      It's just me, [Nina](name@person)
      It's me again, [Farouk](name@person)
      Only me, [Doreen](name)
      Me again, [Paul](name@person)
      Hiya it's [Kwame](name)
      Hiya it's [Lorcan](name)
      Hiya, it's [Bex](name@person)
      Hiya this is [Shreya](name)
      Hiya, I'm [Fenella](name)
      Hiya it's [Dele](name@person) again
      Heya, it's [Marnie](name)
      Yo it's [Jayden](name)
      Hi, I'm [Ana](name)
      Hi, I'm [Gudrun](name)
      Hi it's [Tomasz](name)
      Hi, this is [Meera](name)
      Hi there, I'm [Lionel](name)
      Hi there, it's [Sam](name@person)
      Hey, it's [Rafferty](name@person)
      Hey it's me, [Zoe](name)
      Hey there, this is [Anouk](name)
      Hello, this is [Margaret](name)
      Hello, it's [Winifred](name)
      Hello, I'm [Enrique](name)
      Hello dear, it's [Beryl](name@person)
      Hello love, it's [Maureen](name)
      Hello again, it's [Clive](name@person)
      Howdy, it's [Wyatt](name)
      Morning, it's [Helen](name@person)
      Morning it's [Tadhg](name)
      Morning, [Joe](name) here
      Good morning, this is [Priya](name) speaking
      Good morning, it's [Alasdair](name)
      Good evening, this is [Hortense](name)
      Evening, it's [Raj](name@person)
      Afternoon, it's [Glenys](name)
      [Femi](name) here
      [Zbigniew](name) here
      [Marit](name@person) here
      [Thandiwe](name) here
      [Rupert](name) here
      [Kate](name@person) here
      [Uchenna](name) here
      [Bjorn](name) here
      [Imogen](name) here
      [Sunil](name) here
      Hi, [Declan](name) here
      Hello, [Rosalind](name@person) here
      Hiya, [Tess](name) here
      Hey, [Omar](name) here again
      It's [Greg](name) here
      It's [Nuala](name) here
      This is [Hamza](name@person) here
      It's [Petra](name) here now
      [Arthur](name) speaking
      [Philippa](name) speaking
      [Dorian](name@person) speaking
      This is [Lorna](name) speaking
      This is [Mohammed](name) speaking
      It's [Yolanda](name) speaking
      It's [Ken](name@person) talking
      This is [Effie](name) talking
      It's [Lily](name@person) again
      It's [Magnus](name) again
      This is [Cleo](name@person) again
      It's [Dan](name) now
      This is [Sabine](name@person) now
      Now it's [Oscar](name@person)
      It's [Wanda](name) this time
      It's [Eric](name@person) talking now
      You're talking to [Rachel](name)
      You're talking to [Anders](name) now
      You're speaking to [Bettina](name@person)
      You're speaking with [Neil](name)
      You've got [Corinne](name@person) now
      It's [Leo](name@person) you're talking to
      No, this is [Hannah](name@person)
      No, it's me, [Ferdinand](name)
      Actually this is [Gita](name)
      Actually I'm [Steve](name@person)
      I'm not Tom, I'm [Harry](name@person)
      This isn't Ana, it's [Lena](name@person)
      It's not Ben, this is [Ronan](name)
      Wrong person, I'm [Mia](name@person)
      You've got the wrong person, it's [Aled](name@person)
      Um, this is [Josie](name)
      Oh, it's [Carl](name@person) by the way
      By the way, I'm [Delphine](name)
      Just so you know, this is [Luke](name@person)
      Okay, this is [Sinead](name)
      Sorry, it's [Ivan](name@person)
      Switch to [Ana](name@person)
      Switch to [Gustav](name@person)
      Switch to [Olivia](name)
      Switch to [Ragnhild](name)
      Switch back to [Tariq](name@person)
      Switch over to [Bruna](name@person)
      Can you switch to [Henry](name) please
      Could you change over to [Ines](name@person)
      Switch to [Noah](name@person)'s profile
      Switch to [Ludmila](name)'s profile
      Change to [Grace](name)'s account
      Go to [Emil](name@person)'s profile
      Use [Freya](name@person)'s memory
      Open [Kasper](name@person)'s profile
      Load [Ruth](name)'s profile
      Switch user to [Pavel](name)
      Change the user to [Amy](name@person)
      Switch person to [Sorcha](name)
      Switch profiles to [Jon](name@person)
      Log me in as [Tina](name)
      Sign me in as [Evander](name)
      Log in as [Mirela](name@person)
      Put it on [Theo](name@person)'s profile
  introduce_and_go_on:
    templates: |
      <hello> ((this is|it's|i'm|i am|it's me) <name> [here|speaking|again]|<name> (here|speaking)) [and] {rest}
    examples: |
      This is [Ana](name), [I'm allergic to nuts](rest)
      This is [Bob](name). [I don't eat meat](rest)
      It's [Carla](name@person), [I live in Bath now](rest)
      I'm [Dave](name) and [I like tea](rest)
      I'm [Erin](name), [I work at the library](rest)
      Hi, I'm [Fred](name) and [I'm seven](rest)
      [Gina](name@person) here, [I can't have dairy](rest)
      It's [Hugo](name@person) and [I hate mushrooms](rest)
      This is [Irene](name). [My locker code is 4411](rest)
      It's [Jill](name@person), [my shoe size is five](rest)
      I'm [Kyle](name), [my birthday is in June](rest)
      It's [Moira](name@person), [I've moved the spare key](rest)
      This is [Liam](name) and [I play the drums](rest)
      It's me, [Nora](name@person), [how are you?](rest)
      Hiya it's [Owen](name), [tell me a joke](rest)
      This is [Pam](name@person). [Good morning](rest)
      I'm [Rosa](name). [I have two cats](rest)
      [Sean](name) here, [I'm a vegetarian now](rest)
      This is [Tara](name@person). [Who am I?](rest)
      It's [Vera](name), [are you there?](rest)
      I'm [Wendy](name) and [my favourite colour is green](rest)
      It's [Zach](name@person), [we've got a new car](rest)
      It's [Ana](name@person), [what's on today?](rest)
      [Tunde](name) here, [what's the time?](rest)
      Hiya it's [Bex](name@person), [is it going to rain?](rest)
      [Kofi](name@person) here. [Who wrote Matilda?](rest)
      It's me, [Gwil](name), [where did I put my keys?](rest)
      This is [Ottla](name), [what did I ask you to get?](rest)
      Hi, it's [Nasim](name), [can you help me with something?](rest)
      [Wystan](name) here, [how far is the moon?](rest)
      I'm [Ysanne](name), [what do you know about me?](rest)
  add:
    templates: |
      (add|create) [a] [new] (person|user|profile|member) (called|named) {name}
      [(add|create) a] new (person|user) {name:given_name}
    examples: |
      Add a person called [Bob](name)
      Add a new user named [Quillon](name)
      Create a profile for [Marta](name)
      Make a profile for [Ysolde](name)
      Set up a profile for [Jamal](name)
      New user [Henrik](name)
      New person, [Sally](name)
      Add [Tom](name) as a user
      Add [Birgit](name) as a new person
      Can you add [Chloe](name) to the household
      Add [Osric](name) as a member of the family
      Register [Paula](name) as a user
      Start a new profile for [Wren](name)
      Set [Dominic](name) up with his own profile
      Give [Ellie](name) her own memory
      Add a new person
      Add another user
      Make a new profile
      I want to add someone to the household
      Add user [Kit](name)
  default:
    templates: |
      (<switch>|go [back] to) [the] default [person|user|profile|memory]
    examples: |
      Switch to the default
      Back to the default user
      Go back to the default profile
      Use the default memory
      Default user please
      Change back to the main profile
      Put it back on the default person
      Switch to the main user
leaves: |
  I'm hungry
  I'm tired
  I'm Tired
  I'm happy
  I'm starving
  I'm bored
  I'm cold
  I'm freezing
  I'm sorry
  I'm home
  I'm back
  I'm here
  I'm ready
  I'm late
  I'm fine
  I'm good
  I'm okay
  I'm sad
  I'm ill
  I'm lost
  I'm busy
  I'm thirsty
  I'm sleepy
  I'm knackered
  I'm stuck
  I'm confused
  I'm scared
  I'm excited
  I'm cooking
  I'm leaving
  I'm coming
  I'm joking
  I'm full
  I'm pregnant
  I'm married
  I'm retired
  I'm vegan
  I'm diabetic
  I'm Canadian
  I'm Irish
  I'm Welsh
  I'm Scottish
  I'm English
  I'm British
  I'm American
  I'm Polish
  I'm Nigerian
  I'm Indian
  I'm Chinese
  I'm French
  I'm German
  I'm Italian
  I'm Australian
  I'm Mexican
  I'm Dutch
  I'm Greek
  I'm Catholic
  I'm Muslim
  I'm Jewish
  I'm Hindu
  I'm Batman
  I'm Spider-Man
  I'm a unicorn
  I am a nurse
  I am exhausted
  I am furious
  I'm in Paris
  I'm from Leeds
  I'm 40
  I'm six
  I'm off out
  I'm not sure
  I'm so cross
  I'm Ana's mother
  I'm Ben's dad
  I'm Lucy's teacher
  I'm with Sarah
  I'm meeting Tom at six
  I'm seeing Priya tomorrow
  I'm cross with Jack
  I'm married to Helen
  I'm at Dave's
  I'm taller than Mia
  It's raining
  It's snowing
  It's cold
  It's hot
  It's late
  It's dark
  It's fine
  It's okay
  It's broken
  It's ready
  It's burnt
  It's boiling
  It's lovely
  It's mine
  It's gone
  It's empty
  It's me
  It's nothing
  It's bedtime
  It's Monday
  It's Tuesday
  It's Friday
  It's Sunday
  It's January
  It's October
  It's Christmas
  It's Easter
  It's Halloween
  It's Diwali
  It's Ramadan
  It's Paris
  It's London
  It's pasta again
  It's raining again
  It's Monday again
  It's Ana's birthday
  It's Ben's turn
  It's Emma's
  It's for Oliver
  It's from Karen
  It's Jack's fault
  It's Peter who does the bins
  It's Sam that likes olives
  It was Lucy
  It's Tom at the door
  It's Julie on the phone
  Is it Maria?
  This is great
  This is bananas
  This is awful
  This is boring
  This is fun
  This is hard
  This is lovely
  This is urgent
  This is important
  This is rubbish
  This is mine
  This is it
  This is amazing
  This is silly
  This is England
  This is Ana, my sister
  This is Ben, my son
  This is Carla, our neighbour
  This is Dave, he's staying with us
  This is Emma, she's my friend
  This is Fiona, a friend from work
  This is Greg, the plumber
  This is Holly, our dog
  This is Ian, my husband
  This is my friend Lucy
  This is my brother Sam
  This is our cat Felix
  This is Ana's
  This is ../Ana
  It's ../Ben
  I'm Spanish
  I'm Japanese
  I'm Russian
  I'm Brazilian
  I'm Turkish
  I'm Romanian
  It's Wednesday
  It's Thursday
  It's Saturday
  This is Ben's coat
  This is for Chloe
  This is about Daniel
  That's Oliver
  That was Megan
  Meet my cousin Rita
  Say hello to Nina
  Say hi to George
  Come here
  Over here
  In here
  Not here
  Cold in here
  Same here
  Look here
  Wait here
  Nobody here
  Right here
  Dinner's here
  Taxi's here
  Tom's here
  Ana is here
  Is Ben here?
  Sarah was here
  Generally speaking
  Strictly speaking
  Who's speaking?
  Switch to Chinese
  Switch to Spanish
  Switch to English
  Switch to French
  Switch to German
  Switch to Celsius
  Switch to Fahrenheit
  Switch to metric
  Switch to jazz
  Switch to Bluetooth
  Switch to Spotify
  Switch to Radio 4
  Change to Japanese
  Switch to decaf
  Who is Ana?
  Who am I?
  Where's Ben?
  Call Lucy
  Tell Tom I'm late
  Ana likes tea
  My name is Marit
  My name is Peter
  Call me Sam
  Her name is Alice
  His name is Jacob
  My son is called Leo
  Thanks Ana
  Ana
  Oliver
  Add a person to the booking
  Add Ben to the guest list
  Add Sarah to my contacts
  Add one more person for dinner
  I'm a new person since the holiday
  What's the default setting?
  Go back to the start
answers:
  name: |
    [Bob](name)
    [Ottilie](name)
    It's [Karen](name)
    She's called [Wilma](name)
    His name is [Jasper](name)
    Call her [Sue](name)
    [Mary Lou](name)
replies:
  hello: "Hello, {name}."
  welcome: "Nice to meet you, {name}. I'll keep your memory apart."
  back_to_default: "Okay, I'm back to the default memory."
  ask_alike: "Do you mean {name}, whom I already know?"
  ask_stranger: "I don't know {name} yet. Shall I start a memory for {name}?"
  # One word is too little to know a voice by, so these ask for several.
  ask_member: "I don't know {name} yet. To let {name} join, someone whose voice I know must say: yes, of course, please go ahead."
  ask_member_again: "I didn't recognise that voice. Add {name} on my web page, or have someone I know say: yes, of course, please go ahead."
  other_voice: "That doesn't sound like {name} to me. If it is, just ask me something in a whole sentence."
  failed: "Sorry, I couldn't switch to that person."
  must_match: I can only switch to someone whose voice I recognise.
  default: the default person
  which: What is their name?
