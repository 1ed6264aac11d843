# en/yearly.yaml explains the entries.
words: [生日, 纪念日]
mine: '^我们?的?(?:生日|(?:结婚)?纪念日)'
skip: [我, 的, 们]
another: ['(?<![我们])的\w{1,4}(?:生日|纪念日)', '(?:生日|纪念日)(?:派对|聚会|宴|会|蛋糕|礼物)']
