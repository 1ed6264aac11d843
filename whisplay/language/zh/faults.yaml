# en/faults.yaml explains the entries.
translations:
  "I didn't hear anything.": 我什么都没听到。
  "Sorry, I didn't catch that. Please say it again.": 抱歉，我没听清，请再说一遍。
  "Sorry, I could not do that.": 抱歉，这个我没能做到。
  "Sorry, I could not work that out.": 抱歉，这个我没想出来。
  "I have no answer to that.": 这个我答不上来。
  "That is too long for me.": 这段话太长了。
  "That answer was too long, so I stopped.": 回答太长了，我就先说到这里。
  "That took too long.": 等得太久了。
  "Something went wrong; the log has the details.": 出了点问题，详情在日志里。
  "My microphone is silent.": 我的麦克风没有声音。
  "My answer was cut off.": 我的回答被中断了。
  "My voice failed.": 我的语音出了故障。
  "The volume control is not working.": 音量控制出了故障。
  "A model file is damaged.": 有个模型文件损坏了。
  "A model that I need is not available.": 我需要的一个模型现在取不到。
  "I need the network to download a model.": 我需要联网才能下载模型。
  "The disk is too full to download a model.": 磁盘太满，下载不了模型。
  "That is too long to remember.": 这段话太长了，我记不下。
  "I can't use that as a name.": 这个不能用作名字。
  "My memory is full.": 我的记忆已经满了。
  "I can't save to my memory.": 我没法保存记忆。
  "I can't read my memory.": 我读不了我的记忆。
  "The {0} file is damaged.": 存放{0}的文件损坏了。
  "I could not save the {0}.": 我没能保存{0}。
  "I can't reach my memory.": 我连不上我的记忆。
  "I can't reach the {0}. My clock may be wrong.": 我连不上{0}，可能是我的时钟不准。
  "I can't reach the {0}.": 我连不上{0}。
  "I can't reach {0} right now.": 我现在连不上{0}。
  "I can't reach {0}.": 我连不上{0}。
  "I got no usable answer from {0}.": "{0}没有给出能用的回答。"
  "{0} refused the request (HTTP {1}).": "{0}拒绝了请求（HTTP {1}）。"
  "The {0} stopped answering.": "{0}没有回应了。"
  "The {0} is still loading. Try again in a moment.": "{0}还在加载，请稍后再试。"
  "I could not understand the {0}'s answer.": 我看不懂{0}的回答。
  "The API key was refused. Check {0}.": API 密钥被拒绝了，请检查 {0}。
  "I need an API key. Set {0}.": 我需要 API 密钥，请设置 {0}。
  lists: 清单
  timers: 计时器和提醒
  voices: 声纹
  language model: 语言模型
  speech recogniser: 语音识别服务
  voice server: 语音合成服务
  that page: 那个网页
  Working on it: 正在处理
  Getting ready: 正在准备
  Checking the weather: 正在查天气
  Asking Home Assistant: 正在问 Home Assistant
  Searching the web: 正在上网搜索
  Reading a page: 正在读网页
  Searching your documents: 正在查你的文档
