# The examples are model-written. docs/extending.md explains the entries.
intents:
  spell:
    examples: |
      [apple](word)怎么拼
      [because](word)怎么拼写
      [banana](word)这个单词怎么拼
      帮我拼一下[weather](word)这个单词
      [Wednesday](word)是哪几个字母？
      拼一下[friend](word)
      拼写[beautiful](word)
      [school](word)的拼写是什么
      单词[elephant](word)怎么写
      怎么拼[tomorrow](word)
      请问[library](word)怎么拼呀
      告诉我[orange](word)怎么拼
      [timer](word)咋拼
      我不会拼[giraffe](word)
      [ice cream](word)怎么拼
      英语单词[people](word)怎么拼
      你能拼出[science](word)吗
      [water](word)由哪些字母组成
      帮我拼个单词
      [苹果的英文](unsaid)怎么拼？
      [老虎用英语](unsaid)怎么拼
      [这个词](unsaid)怎么拼
      [我的名字](unsaid)怎么拼
leaves: |
  拼图怎么拼
  乐高怎么拼
  尴尬两个字怎么写？
  温度的拼音怎么拼？
  apple是什么意思
  banana怎么读
  我们拼个车吧
answers:
  word: |
    [apple](word)
    是[tiger](word)
    [window](word)这个词
replies:
  help: 拼英文单词
  spelt: "{word}：{letters}。"
  between_letters: "，"
  between_words: "；然后是"
  which: 哪个单词？
