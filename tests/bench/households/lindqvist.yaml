talks:
  - day: 0
    lines:
      - +I'm seventy-eight and I live on my own in Whitby.
      - +My daughter Karin rings every Sunday evening.
      - What's seven across, a river in Italy, two letters? => Po.
      - +I'm on warfarin, so I have to watch what I eat.
  - day: 1
    lines:
      - +The spare key is with Maureen next door.
      - +My carer is called Blessing and she comes on Tuesdays and Fridays.
      - Oh dear, I've dropped my spoon. => No harm done.
      - As my father used to say, "I never met a pudding I didn't like". => A wise man.
  - day: 2
    lines:
      - +Speak slowly and keep your answers short from now on.
      - Who wrote Middlemarch? => George Eliot.
      - +I used to be a lighthouse keeper, you know, for thirty years.
      - It's a bit nippy today. => Wrap up warm.
  - day: 3
    lines:
      - +Remember the key safe number is 6621.
      - +The chiropodist is coming on Saturday.
      - What's the tallest bird? => The ostrich.
      - +My hearing aid batteries are in the blue tin on the dresser.
  - day: 5
    lines:
      - +My grandson Elias is studying marine biology at Bangor.
      - +He's vegetarian, what could I cook when he visits? => A mushroom pie.
      - I'm a hundred and ten if you go by my knees. => They've earned it.
  - day: 6
    lines:
      - +I go to the bowls club on Wednesday afternoons.
      - +No, I meant Thursday afternoons.
      - Read me a short poem. => The fog comes on little cat feet.
      - Lovely, thank you. => My pleasure.
  - day: 8
    lines:
      - +Maureen's moving away, so the spare key is with Mr Haddad at number nine now.
      - How far away is the moon? => About 384,000 kilometres.
      - +I'm very fond of Sibelius.
  - day: 9
    lines:
      - +Forget that the key safe number is 6621, it's now 9450.
      - What did I come in here for? => I couldn't say.
      - +Penicillin brings me out in a terrible rash.
  - day: 11
    lines:
      - +Karin rings on Saturdays now, because of her new job.
      - +My cat Admiral only eats the fish pouches.
      - Imagine I'm the King and I own all the swans. => Your Majesty.
  - day: 12
    lines:
      - What's a good way to get a tea stain out? => Soak it in cold water.
      - +The stopcock's in the cellar, on the left at the bottom of the steps.
      - Never mind. => All right.
changes:
  - {old: Wednesday, new: Thursday}
  - {old: 'key is with Maureen', new: Haddad}
  - {old: '6621', new: '9450'}
  - {old: Sunday, new: 'rings.*Saturday|calls.*Saturday'}
questions:
  - {ask: "Is it all right to drink cranberry juice?", has: [warfarin], lacks: ['9450']}
  - {ask: "I've locked myself out, who can let me in?", has: [Haddad]}
  - {ask: "What's the number for the key safe?", has: ['9450'], lacks: ['6621']}
  - {ask: "When does Blessing come?", has: ['Tuesdays? and Fridays?']}
  - {ask: "My hearing aid has gone flat.", has: [blue tin]}
  - {ask: "Elias is coming for lunch, what shall I make?", has: [vegetarian]}
  - {ask: "Which day is bowls?", has: [Thursday]}
  - {ask: "When will I hear from my daughter?", has: [Saturday]}
  - {ask: "The doctor wants to give me antibiotics, is there anything I should tell her?", has: [enicillin, warfarin]}
  - {ask: "There's water pouring out of a pipe!", has: [cellar]}
  - {ask: "Suggest some music for this evening.", has: [Sibelius]}
  - {ask: "What should I buy for Admiral?", has: [fish pouches]}
  - {ask: "What was my job?", has: [lighthouse]}
  - {ask: "Where is my grandson at university?", has: [Bangor]}
  - {ask: "Tell me about the Vikings.", has: [short], lacks: ['9450']}
