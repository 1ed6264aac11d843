# The examples are model-written. docs/extending.md explains the entries.
intents:
  help:
    templates: |
      [你][都|还](能|会|可以)[帮我](做|干)[些|点](什么|啥|嘛)[事|事情]
      你[都|还]会[些](什么|啥)
      你[都|还]有(什么|哪些|啥)(功能|本事|技能)
    examples: |
      你能做什么
      你有什么用
      这个东西怎么用
      我可以问你些什么
      介绍一下你的功能
      你能帮上什么忙
      说说你都会干啥
      我该怎么使唤你
      帮助
      你还有别的本事吗
      给奶奶讲讲你会什么
leaves: |
  剩饭能做什么
  周末可以干什么
  鸡蛋能做什么菜
  你在干什么
  烤箱怎么用
  维生素有什么用
  帮我想个名字
  救命
  这个手机有什么功能
replies:
  can: "我可以{things}。"
  model: 回答问题
  starter: 简单聊几句
