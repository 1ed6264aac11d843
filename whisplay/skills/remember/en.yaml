# The examples are model-written. docs/extending.md explains the entries.
entities:
  audience: for everyone, for everybody, for all of us, for us all, for the family, for the whole family,
    for our family, for my family, for the household, for the whole household, for our household,
    for the whole house, for the house, for everyone here, for everyone at home, for everyone in the house,
    for everyone in the family, for everyone in the household
  rest_of_week: the end of the week, the end of this week, the rest of the week, the rest of this week
rules:
  note: "([make sure (you|to)] remember|(keep|bear) in mind|(make|take) a note|take note)"
  keep: "(<note>|(don't|do not|never) forget)"
  all: "{everyone:audience}"
  moment: "({until:day} [{until:part_of_day}] [[at] {until:time}]|{until:time} [{until:day}]|{until:part_of_day}|{until:rest_of_week})"
  until: "[just|only] ((until|till|til|through) [the end of] <moment>|for ({until:length}|{until:period}|{until:rest_of_week}))"
  terms: "[this] (<all> [[and] <until>]|<until> [[and] <all>]|for {until:day} that)"
  oops: "(no|nope|sorry|oops|whoops|wait|hang on|actually|my mistake|correction|that's wrong|that's not right)"
  meant: "(i (meant|mean|said) [to say]|(it|that) should be)"
  it_is: "(it's|it is|it was)"
intents:
  store:
    # `doubtful` words are kept only if they tell something lasting, and `passed` ones are not kept.
    templates: |
      [<all>] <note> [that] {fact} [[and] [that's|this is] <all>]
      [<all>] <note> this {fact=pointed_at}
      [<all>] ((don't|do not|never) forget|note) that {fact} [<all>]
      <keep> <terms> [that] {fact}
      (don't|do not|never) forget {fact=doubtful}
      <keep> (to|for (everyone|everybody) (else|who|at|in)) {passed}
      记住 {fact}
    examples: |
      Remember [the stopcock is behind the washing machine](fact)
      Remember that [Imogen has clarinet on Mondays](fact)
      Remember [I take my coffee black](fact)
      Remember [my bike lock is 6620](fact)
      Remember [we park in bay fourteen](fact)
      Remember [Grandad can't manage stairs](fact)
      Remember [you live on the dresser](fact)
      Remember [the party is on Sunday the 12th at three](fact)
      Could you remember that [our plumber is called Declan](fact)?
      Can you remember [my passport runs out in August](fact)?
      Will you remember [I lent Farah the drill](fact)?
      I'd like you to remember [that man from the council is Mr Pike](fact)
      Don't forget [Nell is scared of the hoover](fact)
      Don't forget that [the cat has her tablet with breakfast](fact)
      Don't forget [my sister is a vegan](fact)
      Don't forget [the shed code](fact)
      Remember [my library card number](fact)
      Remember [Dad's birthday](fact)
      Keep in mind [I work nights this month](fact)
      Bear in mind that [the back door sticks](fact)
      Make a note that [the meter read 40412](fact)
      Make a note of this, [the paint in the hall is Dove Grey](fact)
      Note that [the vet has moved to Mill Lane](fact)
      Note [my shoe size is nine](fact)
      Note down that [the tyres need 34 psi](fact)
      Note this down: [the loft key is on the red hook](fact)
      Jot down that [I paid the window cleaner](fact)
      Write down that [Otis weighs eleven kilos](fact)
      Memorise this, [the safe opens with 5190](fact)
      Memorize that [the guest wifi is Orchard22](fact)
      Store this in your memory: [Aunt Vi takes two sugars](fact)
      Put it in your memory that [the fuse box is in the porch](fact)
      Add to your memory that [Hamid is our landlord](fact)
      Save to memory that [I'm blood group O negative](fact)
      Commit this to memory, [the anniversary is the ninth of June](fact)
      Save this fact: [the boiler was serviced in October](fact)
      Keep a note that [Bryn owes me twenty quid](fact)
      Here's something to remember, [the gate swings outwards](fact)
      Something for you to remember: [Lulu hates peas](fact)
      I've got something for you to remember. [The spare fob is in the blue jug](fact)
      One more thing to remember, [Tariq gets the 42 bus](fact)
      You need to remember that [Gran is deaf in her left ear](fact)
      You should remember [I don't drive](fact)
      You must remember that [the dog can't have grapes](fact)
      Try to remember that [we're away at Easter](fact)
      Always remember that [I like the window seat](fact)
      Right, remember [the tent pegs are in the green box](fact)
      Listen, remember that [Coach Daly's number is 555 0142](fact)
      Now then dear, remember [my glasses are in the bread bin](fact)
      Before I forget, remember that [the car is on level four](fact)
      I'll lose this otherwise so remember [the booking reference is KX41](fact)
      Do me a favour and remember that [Jun's coat is age eight](fact)
      Can you keep in your head that [the recycling is fortnightly](fact)
      Hold on to this for me, [the hotel is the Marlow Arms](fact)
      I need you to know and remember that [I'm diabetic](fact)
      Guess what, you have to remember [my best friend is Zuri](fact)
      [The ladder is at Paolo's](fact), [remember that](closing)
      [My train is on Thursday](fact), [remember that](closing)
      [Ezra is left-handed](fact). [Remember that](closing).
      [I put the tickets in the top drawer](fact), [don't forget that](closing)
      [The alarm code is 7714](fact), [please remember it](closing)
      [We switched to the green tariff](fact), [so remember that](closing)
      [Mum's ring size is M](fact), [can you remember that](closing)?
      [The filter was changed today](fact), [make a note of that](closing)
      [Sunil likes his steak rare](fact), [keep that in mind](closing)
      [My locker is number 88](fact), [remember this](closing)
      [I've hidden the presents in the loft](fact), [don't forget it](closing)
      [Our doctor is Dr Amin](fact), [could you remember that for me](closing)
      [The hamster is called Biscuit](fact), [you have to remember that](closing)
      Remember [for everyone](everyone) that [the side gate is broken](fact)
      Remember this [for the whole family](everyone): [bins are on Friday](fact)
      Note down [for all of us](everyone) that [the key safe is by the tap](fact)
      Remember until [Sunday](until) that [Kit is staying over](fact)
      Remember until [6 pm](until) that [the slow cooker is on](fact)
      Remember for [three hours](until) that [I parked by the church](fact)
      Don't forget [the locker code](fact)
      Don't forget [the door code](fact)
      Don't forget [my PIN](fact)
      Don't forget [the wifi password](fact)
      Do not forget [our address](fact)
      Don't forget [my locker number](fact)
      Never forget [the safe combination](fact)
      Don't forget [the alarm code is 4410](fact)
      Don't forget [Mum's phone number](fact)
      Please don't forget [the garage code](fact)
  correct:
    # With `meant`, any words may put a fact right. Without it, only a name, a day or a number.
    templates: |
      (<oops> [<oops>] <meant>|i meant [to say]|that should be) {right=meant} [([and] not|instead of|rather than) {wrong}]
      [<oops>] [<oops>] ([<it_is>|<meant>] not|it isn't) {wrong} (but|[but] <it_is>|<meant>) {right}
      [<oops>] [<oops>] <it_is> {right} [(who|that) {passed}] ([and] not|instead of|rather than) {wrong}
      (<oops> [<oops>] (<it_is>|make (it|that))|it's actually) [actually] {right} [actually]
      <oops> [<oops>] [on|the] ({right:number}|{right:day}|{right:time})
    examples: |
      No, I meant [cashews](right=meant)
      Sorry, I meant [Isaac](right=meant), not [Ivy](wrong)
      I meant to say [the garage](right=meant)
      That should be [Pemberton](right=meant)
      No, I said [Harriet](right=meant)
      Oh, silly me, I meant [the cello](right=meant)
      What I meant was [shellfish](right=meant)
      You misheard, I said [Carys](right=meant)
      You heard me wrong, it's [Dr Shah](right=meant)
      You've got that wrong, it should be [Norwich](right=meant)
      I got that wrong, it's [5530](right)
      I told you wrong, her name is [Anneke](right)
      My mistake, it's [Mrs Doyle](right)
      Correction, [Lisbon](right)
      Correction: [her birthday is in July](right)
      No, [Turin](right)
      No, [Stefan](right)
      Sorry, [Marguerite](right)
      Oops, [7781](right)
      Sorry, [the 19th of June](right)
      Wrong, [Cardiff](right)
      No, [my dentist is Dr Okoye](right)
      Sorry, [the code is 3302](right)
      No, it's [Philippa](right)
      It's actually [Bergen](right)
      Not [Sean](wrong), [Shaun](right)
      Not [walnuts](wrong), [pecans](right)
      No, not [Leeds](wrong), [Leek](right)
      Not [my aunt](wrong), [my cousin](right)
      Sorry, not [Tuesdays](wrong), [Thursdays](right)
      Not [Dr Lee](wrong), it's [Dr Leigh](right)
      It isn't [Karl](wrong), it's [Carl](right)
      Her name's not [Ann](wrong), it's [Anna](right)
      [Thursdays](right), not [Wednesdays](wrong)
      [Rafi](right), not [Ralph](wrong)
      [Sesame](right), not [soya](wrong)
      [The shed](right), not [the porch](wrong)
      [Edie is allergic to eggs](right), not [Evie](wrong)
      [My brother lives in Perth](right), not [Penrith](wrong)
      [Our vet is Dr Moss](right), not [Dr Ross](wrong)
      [The locker code is 9021](right), not [9012](wrong)
      It's [Noah](right) who has asthma, not [Nora](wrong)
      It's [the blue pot](right), not [the red one](wrong)
      Actually it's [violin](right) rather than [viola](wrong)
      No no, [Gwen](right), not [Glen](wrong)
      You've got the name wrong, it's [Mireille](right), not [Muriel](wrong)
  replace:
    # The `old` fact is erased, unless it is to become `history`.
    templates: |
      ((forget [that]|(scratch|delete) that) {old}|(scratch|delete) {old=history}) [and|but|because] ((it's|it is|they're) (now|actually)|(it's|it has) changed to) {right}
    examples: |
      Forget that [the alarm code is 2040](old), it's now [8816](right)
      Forget [the wifi password](old), it's [Heron55](right) now
      Forget [my locker number](old), it's [212](right)
      Forget [the shed code](old), the new one is [4471](right)
      Forget [my PIN](old), the new PIN is [9350](right)
      Forget that [my dentist is Dr Bell](old), it's [Dr Nair](right) now
      Scratch that [the bins go out on Monday](old), it's [Wednesday](right)
      Delete [the door code](old=history), it has changed to [6003](right)
      Forget [our address](old) because it's now [4 Weir Road](right)
      Forget that [I live in Hull](old), [I've moved to York](right)
      Forget that [I work at the bank](old), [I work at the library now](right)
      Forget that [we have a Fiat](old), [we drive a Skoda now](right)
      Forget that [the key is under the mat](old), [the key is in the shed now](right)
      Delete that [my favourite colour is red](old), [my favourite colour is teal now](right)
      You can forget [the garage code](old), we changed it to [1593](right)
      Forget [my phone number](old), my new number is [555 0177](right)
answers:
  value: |
    [7302](value)
    [19 44](value)
    [Six two nine one](value)
    It's [5518](value)
    It is [bluebell42](value)
    That's [0161 496 0000](value)
    The code is [8840](value)
    The password is [Purple Otter](value)
    [Marmalade](value)
    [B17](value)
    Um, [3067](value)
    [The third of March](value)
    It's [October 9th](value)
    [12 Canal Street](value)
    [Rosalind](value)
    [Size six](value)
    [My gym code is 2745](value)
    [The gate code is 9921](value)
    [Dad's birthday is the first of May](value)
    [I don't know](unknown)
    [I can't remember](unknown)
    [I've forgotten it](unknown)
    [Hang on](unknown)
    [Hold on a second](unknown)
    [Let me look it up](unknown)
    [I'll tell you later](unknown)
    [I need to check](unknown)
    [Not sure](unknown)
    [Forget it](unknown)
pairs: |
  Set a timer for ten minutes | remember that Gran takes sugar
  Add flour to the shopping list | remember that the spare key is with Jo
  What's the time | remember that Dad parks on level two
  Start a timer for 3 minutes | remember my locker is number 40
  Remember that the bins go out on Monday | set a timer for five minutes
  Remember that Ivy likes plums | add plums to the shopping list
leaves: |
  Do you remember my address?
  Can you remember my name?
  Can you remember where the torch is?
  Remember when we got snowed in?
  Remember that time we missed the ferry?
  Remember me?
  Remember last Christmas
  I must remember to ring the bank
  Don't forget your lunchbox
  Don't forget to feed the fish, Ollie
  I can never remember his name
  What note comes after G?
  No, it's fine
  No, it's too cold for that
  Sorry, love
  Sorry, I wasn't talking to you
  I'm not hungry
  It's not fair
  Why not?
  No, not really
  Not now, darling
  I didn't mean it
  That's not what I asked
left_to_the_model: [correct]
replies:
  "off": My memory is turned off.
  help: remember what you tell me
  for_everyone: " for everyone"
  until: " until {end}"
  stored: "Okay, I'll remember{terms}: {statement}."
  shall_store: "Shall I remember{terms} that {statement}?"
  replaced: " I no longer have it that {old}."
  erased: " The old one is erased."
  share: " Should everyone here know that?"
  shared: "Okay, everyone here will know."
  what_is: "What is {thing}? Tell me, and I'll remember it."
  failed: "Sorry, I couldn't save that to my memory."
  held: "Sorry, I couldn't save that to my memory yet. I'll keep trying to save that {statement}."
