# The examples are model-written. docs/extending.md explains the entries.
rules:
  end: "({word:end_word}|再见|拜拜|停止|停|就这样|没事了|结束对话|退下)"
  polite: "(好的|好了|好|谢谢|那|吧|了)"
intents:
  end:
    templates: |
      [<polite>][<polite>]<end>[<end>][<end>][<polite>][<polite>]
    examples: |
      再见
      拜拜
      就这样吧
      没别的事了
      没有了，谢谢
      先这样，回头聊
      你可以退下了
      别听了
      不聊了
      我没跟你说话
      你去休息吧
      明天见
      回见
      我走了，拜拜
      今天就到这儿
      下次再聊
leaves: |
  再见用英语怎么说
  跟奶奶说再见
  雨停了
  停电了
  车停在哪儿
  他就这样
  怎么会这样
  感冒没事了吗
  比赛结束了
replies:
  farewell: 再见。
