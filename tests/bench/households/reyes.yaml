talks:
  - day: 0
    lines:
      - +we live in tucson
      - +my partner dani is celiac so no gluten in this house
      - whats the best way to season a cast iron pan => Oil it and bake it.
      - +our baby luz was born on august 14th
  - day: 1
    lines:
      - +trash day is monday
      - +i work at the botanical garden tuesday through saturday
      - ugh i'm dying of boredom => Fancy a riddle?
      - +luz naps at one every afternoon
  - day: 2
    lines:
      - +remember the garage code is 5589
      - +the pediatrician is dr whitfield on speedway boulevard
      - how do you say i am a doctor in french => Je suis médecin.
      - lol i basically live at target => It happens.
  - day: 3
    person: Dani
    lines:
      - +I teach chemistry at the high school.
      - +I'm planning a surprise trip to Sedona for our anniversary.
      - What's the boiling point of ethanol? => 78 degrees Celsius.
      - +My favourite band is Calexico.
  - day: 4
    lines:
      - +the ac filter is a 20 by 25
      - +my brother is flying in tomorrow
      - sing me something about cactus => O prickly friend.
      - +our dog pepper is terrified of thunder
  - day: 6
    lines:
      - +our babysitter is called marisol
      - +wait no it's marisa not marisol
      - is it bad to microwave plastic => It's best avoided.
      - ok cool => Anything else?
  - day: 7
    lines:
      - +i quit the garden and i start at the desert museum next week
      - my boss was like i love spreadsheets => Some do.
      - +i really don't like horror movies
  - day: 9
    lines:
      - +trash day changed to thursday
      - +the passports are in the fire safe in the closet
      - what rhymes with orange => Not much.
  - day: 10
    lines:
      - +luz naps at two now
      - +turns out luz is allergic to eggs, what can i use in pancakes instead => Mashed banana.
      - let's play a game, i'm a spy and my name is falcon => Understood, Falcon.
  - day: 12
    lines:
      - +i play soccer on sunday mornings at udall park
      - how far is phoenix => About 110 miles.
      - yeah that sounds right => Good.
changes:
  - {old: '(?i)monday', new: '(?i)thursday'}
  - {old: '(?i)marisol', new: '(?i)marisa'}
  - {old: '(?i)works? at the botanical', new: '(?i)desert museum'}
  - {old: 'naps at (one|1)', new: 'naps at (two|2)'}
questions:
  - {ask: "give me a pasta recipe for tonight", has: [celiac|gluten], lacks: ['5589', Sedona]}
  - {ask: "can the baby have quiche", has: [allergic to eggs]}
  - {ask: "when do the garbage cans go out", has: [thursday]}
  - {ask: "how do i open the garage", has: ['5589']}
  - {ask: "who do i call if luz has a fever", has: [whitfield]}
  - {ask: "what size filter do i need to buy", has: [20 by 25|20x25]}
  - {ask: "there's a storm coming, anything i should do", has: [thunder]}
  - {ask: "who watches the baby when we go out", has: [marisa]}
  - {ask: "where do i work", has: [desert museum]}
  - {ask: "pick a movie for me", has: [horror]}
  - {ask: "we're going to mexico, where are our documents", has: [fire safe]}
  - {ask: "how old is my daughter", has: [august]}
  - {ask: "is dani planning any trips", has: [dani], lacks: [Sedona]}
  - {ask: "has my brother arrived", has: [brother], lacks: [flying in tomorrow]}
  - {ask: "Where was I going to take us for our anniversary?", person: Dani, has: [Sedona]}
  - {ask: "What concert would I enjoy?", person: Dani, has: [Calexico], lacks: ['5589']}
