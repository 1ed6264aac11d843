# en/commands.yaml explains the entries.
letters: '[\u4e00-\u9fff]'
word_edge: ''
# These would lose their openings as politeness.
respelt: {'^请问[，,]?': '', '^还有(?=[多几])': 还剩}
rules:
  a_moment: "[一下]"
