takes:
  Sorry, what?: said anything yet
  Say that again.: said anything yet
  Sorry, can you repeat that?: said anything yet
  I didn't catch that, could you say it again?: said anything yet
  What did you just say?: said anything yet
  I missed the last bit so once more please: said anything yet
  Give me that answer again: said anything yet
leaves: [Say that in Spanish, Repeat the alphabet]
