# Model-written and model-labelled, apart from examples.yaml. Nothing is trained or fitted on these.
en:
  keeps: |
    Wren has trumpet lessons on Wednesday evenings. | Bashir can't have shellfish, what should I order? | Our landlord is Mr Pike.
    The ladder is behind the garage. | Granny lives in Whitby. | Otto is terrified of fireworks. | We get a veg box on Thursdays.
    The thermostat is in the dining room. | Sunita's a midwife. | My brother-in-law runs a bakery. | Cleo won't touch fish.
    The piano tuner is coming next Friday. | Dylan takes Ritalin before school. | I do the school run on Mondays.
    Our guinea pigs are called Salt and Pepper. | The mortgage comes out on the 28th. | Astrid's birthday is in November.
    by the way the twins go to St Mary's | i've got a dodgy knee | Papa is deaf in his left ear. | Vik drives a van for the post office.
    We're going camping in Devon in August. | The tumble dryer trips the fuse. | Glass recycling is every second Tuesday.
    Moira is my oldest friend. | I sing in a choir, can you suggest a warm-up? | Ivy only drinks oat milk. | I'm left-handed.
    The sun cream is kept in the porch. | Zeke has just started secondary school.
  passes: |
    I'm absolutely knackered. | I'm allergic to ironing, ha ha. | She said "I never eat breakfast". | Pretend you're a shopkeeper. I have three camels.
    The green one please. | Oh that's lovely. | I'm so cross with him. | The baby is crying again. | I'm popping out for a minute.
    I reckon it's Mount Everest. | My head is about to explode. | Well that was a waste of time. | I'm Spider-Man! | Lunch was delicious.
    We just got in. | Wren is hogging the remote. | I suppose so. | I love Mondays, just kidding. | Penguins live in Antarctica.
    I've had enough of this. | Around eight o'clock. | I could murder a biscuit. | I didn't mean that. | The sky looks amazing tonight.
    I'm waiting for the bus. | Happy birthday to you. | I'd love to hear another. | If I had a dog I'd call it Rex. | I spilled my coffee.
    Everyone is here.
zh:
  keeps: |
    小明对芒果过敏 | 朵朵不能喝牛奶，早餐吃什么好？ | 乐乐每周三上钢琴课 | 水阀在厨房水槽下面 | 奶奶有高血压 | 我们家住在苏州
    修空调的师傅明天来 | 婷婷不喜欢吃胡萝卜 | 我老公在银行上班 | 垃圾每周二收 | 豆豆今年五岁 | 我会弹吉他
  passes: |
    我对家务过敏，哈哈 | 他说“我讨厌星期一” | 假装我是海盗。我住在船上。 | 我好累啊 | 今天天气真好 | 蓝色的那个 | 我回来了
    孩子在哭 | 明天会下雨 | 你真聪明 | 大家都来了 | 熊猫喜欢吃竹子
