# The examples are model-written. docs/extending.md explains the entries.
rules:
  you: "[说说|说一下|告诉我]你[都][还]"
  kept: "(记得|记住[了])"
  know: "(知道|了解)"
  what: "[些](什么|哪些|多少)[事[情]|信息]"
  told: "(告诉[过]你|(跟|和|对)你(说|讲|提)[过]|说[过])"
intents:
  me:
    templates: |
      [关于我]<you><kept>[[关于]我[的]]<what>[吗]
      <you>(<know>[关于]我[的]<what>|(<kept>|<know>)哪些关于我的(事[情]|信息))
      我[都](让|叫)你记[住][了|过]<what>
      (你对我|关于我你)[都]<know><what>
    examples: |
      关于我，你都知道些什么？
      关于我你都记得些什么
      我的事你都知道些什么
      对于我，你都了解些什么？
      你了解我吗？
      你都记了我些啥
      你脑子里都存了啥？
      你的记忆里有什么？
      把你记住的都说一遍
      念念你记下来的东西
      你存了我哪些个人信息？
      说说我是个什么样的人
      我都跟你说过我的哪些事
      我之前让你记啥来着
      你那儿有我的什么资料
      我想听听你都记了些什么
      你有没有记着我的事儿
      列一下你的记忆
      我的事你知道多少呀
      给我讲讲你记得的我的情况
  when:
    templates: |
      [这[个|是]]我[是](什么时候|哪天)<told>[这个|这件事][的]
    examples: |
      这是谁告诉你的？
      谁告诉你的
      谁跟你说的这个
      我啥时候说过这话
      你什么时候知道的？
      你是哪天记下的
      这话是我说的吗？
      我跟你说过这个吗
      这事你知道多久了
      我怎么不记得说过，哪天的事
  why:
    templates: |
      [你]为什么[会](这么|这样|那么)(说|认为|觉得)
      你[是]怎么知道[的]
    examples: |
      你咋知道的
      你从哪儿听来的？
      你从哪里知道这个的
      你凭什么这么说
      你这么说有什么根据
      咦，这你都知道，哪来的消息
      你怎么会知道这件事
      为啥这么说呀
      你怎么连这个都知道
      这是从哪儿得出来的
  mentions:
    templates: |
      我[是](什么时候|哪天)<told>{subject}[的]
      <you><kept>[关于]{subject}[的]<what>
      关于{subject}(<you><kept>|我<told>)<what>
    examples: |
      关于[热水器](subject)我跟你说过什么？
      你记得[装修](subject)的哪些事
      我什么时候跟你提过[搬家](subject)
      我跟你提过[我的膝盖](subject)吗
      我有没有跟你说过[二舅](subject)的事
      [车险](subject)的事我是怎么跟你说的
      你那儿有没有记着[钢琴](subject)的事
      查查你的记忆里有没有[护照](subject)
      把你记的关于[狗](subject)的事念一下
      我让你记过[婷婷](subject)的什么事
      [房租](subject)那事我之前说啥来着
      你都记了[幼儿园](subject)的啥
  who:
    templates: |
      [你(知道|[还]记得)]({subject}是谁|谁是{subject})[来着|吗]
      <you><know>[关于]{subject}[的]<what>
      (你对{subject}|关于{subject}你)[都]<know><what>
    examples: |
      [刘阿姨](subject)是谁？
      [浩浩](subject)是谁来着
      谁是[老郭](subject)
      你知道[小敏](subject)是谁吗
      你还记得[方老师](subject)吗
      你认识[阿亮](subject)吗
      [春燕](subject)是哪位
      [大鹏](subject)是我什么人
      [晓峰](subject)跟咱家啥关系
      我想不起来[秀英](subject)是谁了
      你了解[我妈](subject)的哪些事
      [丽丽](subject)是哪个来着
leaves: |
  法国总统是谁？
  世界上跑得最快的是谁
  你是谁呀
  介绍一下你自己
  你内存多大
  怎么知道鸡蛋坏没坏
  为什么天是蓝的
  你刚才说什么
  我的鞋是多大码
  你觉得我怎么样
left_to_the_model: [who, when, why]
replies:
  "off": 我的记忆功能没有打开。
  separator: "；"
  known: "我记得这些：{facts}。"
  more: "另外还有{count}条，你可以问我。"
  nothing: "我还没有记住关于你的事。"
  only_secrets: "我只记着密码之类的信息。需要哪一个，直接问我就好。"
  failed: "抱歉，我现在读不了记忆。"
  day: "{year}年{month}{day}日{weekday}"
  no_day: "以前"
  said: "{when}你说过：“{words}”。"
  worded: "{fact}。{when}你说过：“{words}”。"
  noted: "{when}记下的：{fact}。"
