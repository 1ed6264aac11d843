# en/numbers.yaml explains the entries.
words: {零: 0, 一: 1, 二: 2, 三: 3, 四: 4, 五: 5, 六: 6, 七: 7, 八: 8, 九: 9, 〇: 0, 两: 2}
multipliers: {十: 10, 百: 100, 千: 1000}
scales: {万: 10000, 亿: 100000000}
ordinals: {}
in_codes: {幺: 1}
point: 点
by_place: true

pieces:
  number: ['{figures}', '{numeral}{1,7}']
  amount: |-
    (?:\d+(?:\.\d+)?[百千万亿]+)+(?:零?\d+(?![\d.])|{numeral}*)
    |(?:{digit}|[零十])(?:{numeral}(?![克米卡])|{digit}|[十百]|{scale})*
    (?:点(?:{digit}|零)+{scale}?)?
