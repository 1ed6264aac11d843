# The examples are model-written. docs/extending.md explains the entries.
rules:
  my_voice: "我[的](声音|声纹|嗓音)"
intents:
  learn:
    templates: |
      [重新](学习|学|记住|记|记录|认识|录入|注册|识别)<a_moment><my_voice>
      把<my_voice>(记住|记下来|录下来)
    examples: |
      记住我的声音
      你来学学我的声音吧
      我想让你认得我的声音
      给我录个声纹
      设置一下声纹识别
      我教你认我的声音
      你老认错人，重新学一遍我的声音
      以后听声音就知道是我好不好
      开始声纹录入
      熟悉一下我的声音
  forget:
    templates: |
      (忘记|忘掉|忘了|删除|删掉|清除)<my_voice>
      把<my_voice>(忘记|忘掉|忘了|删除|删掉|删了|清除)[了]
    examples: |
      忘记我的声音
      别再记着我的声音了
      我的声纹不要了
      把我录的声纹清掉
      不要再识别我的声音
      注销我的声纹
leaves: |
  我的声音哑了
  我的声音好听吗
  你听得到我的声音吗
  换个声音
  怎么练声音
  外面是什么声音
  声纹是什么意思
to_repeat:
  - "早上的火车晚点了，所以我们沿着河边走。"
  - "请把六个新鲜鸡蛋和一些水果加到购物清单里。"
  - "邻居家的小狗每天都会跳过花园的围墙。"
  - "星期四傍晚海边的天气会有多暖和？"
replies:
  default: "默认用户"
  start: "我来学习{name}的声音。如果不是你，请说取消，再告诉我你的名字。现在请跟我说：{sentence}"
  next: "谢谢。请再说：{sentence}"
  again: "我没有听清。请说：{sentence}"
  learned: "谢谢，我记住你的声音了。"
  alike: "你的声音和{name}很像，我可能会弄混。"
  owner_unknown: "在学会默认用户的声音之前，我会把对方当作客人。"
  someone_else: "这不是我认识的{name}的声音，所以我没有改动。请先告诉我你的名字，或者让我忘掉原来的声音。"
  unusable: "我没有听到一个清楚的声音，所以什么也没有保存。请在安静的时候再试。"
  cancelled: "好的，什么也没有保存。"
  aloud: "我需要听到你的声音。请说出来，或者运行 whisplay voices add。"
  guest: "请先告诉我你是谁。说“我是”加上你的名字，或者说“切换到默认”。"
  ask_forget: "要我忘掉{name}的声音吗？"
  forgotten: "我已经忘掉你的声音了。"
  none: "我还没有学过你的声音。"
  failed: "抱歉，我现在没法处理声音。"
  shall_learn: 要我学习你的声音吗？
