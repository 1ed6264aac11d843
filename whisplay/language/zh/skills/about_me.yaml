# en/skills/about_me.yaml explains the entries.
rules:
  you: "[说说|说一下|告诉我]你[都][还]"
  kept: "(记得|記得|记住[了])"
  know: "(知道|了解)"
  what: "[些](什么|哪些|多少)[事[情]|信息]"
  told: "(告诉[过]你|(跟|和|对)你(说|讲|提)[过]|说[过])"
sentences:
  me:
    - "[关于我]<you><kept>[[关于]我[的]]<what>[吗]"
    - "<you>(<know>[关于]我[的]<what>|(<kept>|<know>)哪些关于我的(事[情]|信息))"
    - "我[都](让|叫)你记[住][了|过]<what>"
    - "(你对我|关于我你)[都]<know><what>"
  when: ["[这[个|是]]我[是](什么时候|哪天)<told>[这个|这件事][的]", "[这是]谁告诉你的"]
  why: ["[你]为什么[会](这么|这样|那么)(说|认为|觉得)", "你[是]怎么知道[的]"]
  mentions:
    - "我[是](什么时候|哪天)<told>{subject}[的]"
    - "<you><kept>[关于]{subject}[的]<what>"
    - "关于{subject}(<you><kept>|我<told>)<what>"
  who:
    - "[你(知道|[还]记得)]({subject}是谁|谁是{subject})[来着|吗]"
    - "<you><know>[关于]{subject}[的]<what>"
    - "(你对{subject}|关于{subject}你)[都]<know><what>"
replies:
  separator: "；"
  gap: ""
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
