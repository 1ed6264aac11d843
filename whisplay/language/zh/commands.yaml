# en/commands.yaml explains the entries.
letters: '[\u4e00-\u9fff]'
word_edge: ''
rules:
  a_moment: "[一下]"
