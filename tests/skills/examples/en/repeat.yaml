takes:
  Sorry, what?: said anything yet
  Say that again.: said anything yet
  Sorry, can you repeat that?: said anything yet
  I didn't catch that, could you say it again?: said anything yet
  What did you just say?: said anything yet
picked: [I missed the last bit so once more please, Give me that answer again]
leaves: [Say that in Spanish, Repeat the alphabet]
