held_aside: true
talks:
  - day: 0
    lines:
      - +I'm Siobhan, by the way, and this is a farmhouse outside Kilrush.
      - +There's me, my wife Aoife, and our three, Cillian, Orla and wee Fionn.
      - How long does a chicken take in the oven? => Twenty minutes a pound, and twenty more.
      - +Orla's type 1 diabetic, she has a pump.
  - day: 1
    lines:
      - +Cillian has hurling training on Tuesday nights.
      - The weather would break your heart. => It would.
      - +The oil tank gets filled by Clare Fuels.
      - +The trip switch for the well pump is in the back porch.
  - day: 2
    lines:
      - +Remember the alarm code for the yard is 2047.
      - I'm married to that tractor at this stage, ha. => A happy match.
      - +The vet is coming the day after tomorrow to test the herd.
      - What's the longest river in Asia? => The Yangtze.
  - day: 4
    lines:
      - +Fionn won't go to sleep without his toy badger.
      - +Aoife's a midwife in Ennis.
      - Cillian told the teacher "I live on the moon". => Imaginative.
      - +We keep about sixty Friesians.
  - day: 5
    lines:
      - +Our accountant is Declan Moore.
      - +Sorry, I meant Declan Moran.
      - Give me a riddle. => What has keys but no locks?
      - Grand so. => Grand.
  - day: 7
    lines:
      - +Hurling's on Fridays from now on.
      - +Wasp stings put Aoife in hospital, she carries an EpiPen.
      - How do you get diesel out of a jumper? => Washing-up liquid.
  - day: 8
    lines:
      - +I'm mad about Seamus Heaney.
      - Say I'm a customer and I own a hotel in Paris, and you're the chef. => Bonjour, madame.
      - +Our anniversary is the second of September.
  - day: 10
    lines:
      - +We've switched to Top Oil for the tank, Clare Fuels got too dear.
      - +The sheepdog's name is Juno.
      - I'm frozen. => Put the kettle on.
  - day: 11
    lines:
      - +Aoife's changed jobs, she's at the maternity hospital in Limerick now.
      - Why is the sky blue? => Blue light scatters most.
      - +Don't ever give me measurements in cups.
  - day: 12
    lines:
      - +The good scissors live in the drawer under the telly.
      - That'll do. => Right you are.
changes:
  - {old: Tuesday, new: Friday}
  - {old: Moore, new: Moran}
  - {old: filled by Clare Fuels, new: Top Oil}
  - {old: in Ennis, new: Limerick}
questions:
  - {ask: "Is a big slice of pavlova all right for the children?", has: [diabet], lacks: ['2047']}
  - {ask: "What night is Cillian's training?", has: [Friday]}
  - {ask: "We've no water coming out of the taps.", has: [back porch]}
  - {ask: "What do I key in to turn off the yard alarm?", has: ['2047']}
  - {ask: "The youngest is crying at bedtime, any ideas?", has: [badger]}
  - {ask: "Who does our taxes?", has: [Moran]}
  - {ask: "We're nearly out of heating oil, who do I ring?", has: [Top Oil]}
  - {ask: "There's a nest of something buzzing in the shed, who should keep away?", has: [Wasp]}
  - {ask: "Where does my wife work?", has: [Limerick]}
  - {ask: "Recommend me a book of poems.", has: [Heaney]}
  - {ask: "When did we get married?", has: [September]}
  - {ask: "What's the dog called?", has: [Juno]}
  - {ask: "How many cows have we?", has: [sixty|60]}
  - {ask: "Has the vet been?", has: [vet], lacks: [after tomorrow]}
  - {ask: "Give me a recipe for soda bread.", has: [cups, Siobhan], lacks: ['2047']}
  - {ask: "I need something to cut wrapping paper with.", has: [drawer]}
