# en/commands.yaml explains the entries.
letters: '[\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff]'
word_edge: ''
# These would lose their openings as politeness.
respelt: {'^请问[，,]?': '', '^还有(?=[多几])': 还剩}
rules:
  a_moment: "[一下]"
# OpenCC's name for a conversion. Some recognisers write Traditional characters.
script: t2s
joiners: [然后, 还有, 另外, 顺便, 并且, 同时, 再, 并]
listing: {comma: 、, and: 和, or: 还是, gap: ""}
