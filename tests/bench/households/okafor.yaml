talks:
  - day: 0
    lines:
      - +Hiya, my name's Adaeze and we've just set you up in the flat.
      - +There's four of us, me, my husband Chidi and the twins, Kene and Nneka.
      - How long do you boil a corn on the cob? => About five minutes.
      - +Kene's got a sesame allergy so we have to be careful with hummus.
      - +The twins are in year 4 at Millbrook Primary.
  - day: 1
    lines:
      - Good morning. => Good morning.
      - +Recycling gets picked up on Wednesdays round here.
      - I could murder a cup of tea. => Go on, then.
      - +Nneka does violin on Mondays after school with Mrs Pryce.
      - What's the capital of Slovenia? => Ljubljana.
  - day: 2
    lines:
      - +Remember that the bike shed code is 7304.
      - +The fuse box is behind the coats in the hall cupboard.
      - Pretend you're a dragon. I'm a knight and I live in a castle. => Roar!
      - Tell me a joke about cheese. => It was too gouda to be true.
  - day: 3
    lines:
      - +Chidi works nights at the Royal Infirmary, he's a radiographer.
      - +The man from the council is coming tomorrow to look at the damp.
      - I'm so tired I could sleep for a week. => Rest well.
      - What can I make with leftover rice? => Egg fried rice.
  - day: 4
    lines:
      - +We drive a silver Corolla.
      - +My mum lives in Enugu and her birthday's the ninth of June.
      - Kene said "I hate vegetables" at dinner, can you believe it? => Children do.
      - +I can't stand coriander, what else goes in a salsa? => Try parsley.
  - day: 5
    lines:
      - +Our GP is Dr Malik.
      - +Sorry, not Malik, it's Dr Mallin.
      - How many grams in an ounce?
      - Thanks, that's great. => You're welcome.
  - day: 7
    lines:
      - +Recycling's on Thursdays now, they've changed the rounds.
      - Who won the World Cup in 1998? => France.
      - +I take levothyroxine every morning before breakfast.
      - My feet are killing me, ha ha. => Put them up.
  - day: 8
    lines:
      - +The wifi password is plantain42.
      - Explain photosynthesis like I'm eight. => Plants make food from light.
      - +We've got a rabbit called Biscuit, he lives on the balcony.
  - day: 10
    lines:
      - +We sold the Corolla at the weekend and got a blue Kia Niro.
      - What's a good film for a rainy day? => Paddington.
      - If I were a millionaire I'd live in Barbados. => Who wouldn't?
  - day: 11
    lines:
      - +Nneka's violin has moved to Tuesdays.
      - +Parents' evening is on the 26th of March.
      - Is a tomato a fruit? => Yes.
      - +Please always give me temperatures in Celsius.
  - day: 12
    lines:
      - +I'm training for a half marathon in May.
      - That's interesting. => Isn't it?
      - How do you spell necessary? => N-E-C-E-S-S-A-R-Y.
changes:
  - {old: Wednesday, new: Thursday}
  - {old: 'Malik\b', new: Mallin}
  - {old: '^(?!.*(sold|Kia)).*Corolla', new: Kia}
  - {old: Monday, new: Tuesday}
questions:
  - {ask: "Can the kids have falafel wraps with tahini?", has: [sesame], lacks: ['7304', plantain42]}
  - {ask: "Which day do I put the recycling out?", has: [Thursday]}
  - {ask: "The lights have all gone off, where do I go?", has: [hall cupboard]}
  - {ask: "How do I get into the bike shed?", has: ['7304'], lacks: [plantain42]}
  - {ask: "What does my husband do for a living?", has: [radiographer]}
  - {ask: "Who's our doctor?", has: [Mallin]}
  - {ask: "What car have we got?", has: [Kia]}
  - {ask: "When's Nneka's music lesson?", has: [Tuesday]}
  - {ask: "When should I send a card to my mother?", has: [June]}
  - {ask: "Did the council come about the damp?", has: [council], lacks: [coming tomorrow]}
  - {ask: "What should we feed our pet?", has: [rabbit]}
  - {ask: "Can I have coffee with my tablets?", has: [levothyroxine]}
  - {ask: "Which school do the children go to?", has: [Millbrook]}
  - {ask: "Suggest a herb to garnish my curry.", has: [coriander]}
  - {ask: "A guest needs to get online, what do I tell them?", has: [plantain42], lacks: ['7304']}
  - {ask: "How hot should the oven be for scones?", has: [Celsius, Adaeze], lacks: ['7304', plantain42]}
