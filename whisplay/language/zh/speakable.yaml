# en/speakable.yaml explains the entries.
opening: {fewest: 4, most: 20}
character: '[\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff]'
phrase_end: '{character}(?<![不也都还就很])(?=可以|需要|应该|因为|如果|但是|已经|大约|位于|通常)'
prose: '{character}'
tells: '[\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff。，！？]'
gesture: '[轻微大偷苦]?笑[着了声]?|叹了?口?气|点点?头|眨眨?眼|清了?清嗓子|停顿|咳嗽'
thinking:
  - leads: ["", 嗯，, 好的，, 首先，, 好，]
    musings: [用户]
