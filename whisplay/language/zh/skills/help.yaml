# en/skills/help.yaml explains the entries.
sentences:
  help:
    - "[你][都|还](能|会|可以)[帮我](做|干)[些|点](什么|啥|嘛)[事|事情]"
    - "你[都|还]会[些](什么|啥)"
    - "你[都|还]有(什么|哪些|啥)(功能|本事|技能)"
own:
  timers: 设置计时器和提醒
  lists: 记清单
  sums: 做算术和单位换算
  clock: 报时
  weather: 查天气
  volume: 调音量
  memory: 记住你说的事
  model: 回答问题
  starter: 简单聊几句
connected:
  weather: 查天气
  home: 控制家里的设备
  document|knowledge: 查你的文档
  search: 上网搜索
  mcp: 使用你连接的工具
replies:
  can: "我可以{things}。"
  also: "我还可以{things}。"
  use: "使用{name}"
  comma: "、"
  and: "，以及"
