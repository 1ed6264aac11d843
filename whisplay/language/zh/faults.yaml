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
  "A model download was cut short.": "模型下载中断了。"
  "A model download was damaged.": "下载的模型损坏了。"
  "A setting is wrong.": "有一项设置不对。"
  "I can't clear my memory's cache.": "我清不了记忆的缓存。"
  "I can't save to MemPalace.": "我没法存到 MemPalace。"
  "I cannot write to the model folder.": "我没法写入模型文件夹。"
  "I could not prepare a model.": "有个模型我没能准备好。"
  "I could not read that recording.": "这段录音我读不了。"
  "I do not know that wake word.": "我不认识这个唤醒词。"
  "I need espeak-ng installed to say that.": "要先安装 espeak-ng，我才能说这句话。"
  "My clock looks wrong, so I cannot download a model.": "我的时钟好像不对，所以下载不了模型。"
  "My language model is damaged.": "我的语言模型损坏了。"
  "My language model setting is wrong.": "我的语言模型设置不对。"
  "My language setting is wrong.": "我的语言设置不对。"
  "My memory's database driver is not installed.": "记忆的数据库驱动没有安装。"
  "My speech recognition model is damaged.": "我的语音识别模型损坏了。"
  "My speech recognition setting is wrong.": "我的语音识别设置不对。"
  "My voice file is damaged.": "我的语音文件损坏了。"
  "My voice file is missing.": "我的语音文件不见了。"
  "My voice setting is wrong.": "我的语音设置不对。"
  "The API key is not valid. Check {0}.": "API 密钥无效，请检查 {0}。"
  "The language model's window is too small. Run whisplay doctor.": "语言模型的上下文窗口太小，请运行 whisplay doctor。"
  "The model hub is not working just now.": "模型网站现在用不了。"
  "The network wants a sign-in before I can download a model.": "这个网络要先登录，我才能下载模型。"
  "The proxy setting cannot be used for the voice.": "这个代理设置不能用于语音。"
  "The proxy setting cannot be used.": "这个代理设置不能用。"
  "The screen is not working.": "屏幕出了故障。"
