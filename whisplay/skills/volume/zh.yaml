# The examples are model-written. docs/extending.md explains the entries.
entities:
  percent: "%, 百分之"
  volume_level:
    100: 最大, 最高, 最响
    50: 一半, 中等
    10: 最小, 最低, 最轻
rules:
  volume: "[把][你][的](音量|声音)"
  bit: "([一]点[点][儿]|[一]些|一下)"
  level: "([百分之]{level:number}[%]|{level:volume_level})"
intents:
  ask:
    templates: |
      [现在|当前|目前][的]音量[现在][是|有](多少|多大|几)[了]
    examples: |
      你现在声音开多大
      现在是静音吗
      音量开到几了
      看一下音量
      声音是不是最大了
  mute:
    templates: |
      [开启|打开]静音
      (关(闭|掉)声音|<volume>关(掉|了|闭))
    examples: |
      先别出声
      孩子睡了，静音吧
      把喇叭静音
      切到静音模式
      不要发出声音
      静音[十分钟](until)
      [晚上九点](until)以后静音
      声音关掉[一个小时](until)
      静音[到明天早上](until)
  unmute:
    templates: |
      (取消|解除|关闭)静音
      (打开|恢复)(声音|音量)
    examples: |
      别静音了
      把声音打开
      你可以出声了
      退出静音模式
      声音开回来
  set:
    templates: |
      <volume>[调整|调节|调|设置|设|开|改|放][到|为|成|至]<level>
      (调整|调|设置)音量[到|为|成|至]<level>
    examples: |
      音量开到[五](level)
      我想要百分之[六十](level)的音量
      用[最大](level)音量
      声音放到[一半](level)就行
      音量给我调成[40](level)
      调一下音量
      改一下声音大小
    after:
      volume: |
        改成[三十](level)
        还是[50](level)吧
  up:
    templates: |
      <volume>[再]([调|开|放][得](大|高|响)|增大|增加|加大|提高)[<bit>]
      [再](调(大|高|响)|增大|增加|加大|提高)[<bit>](音量|声音)
      [你][说话|说得|说][再]大(声[<bit>]|<bit>声[音])[说]
    examples: |
      我听不见
      声音太小了
      太小声了，听不清
      响一点
      油烟机太吵了，你大点声
      声音有点低
      音量调大百分之[二十](by)
      音量加[10](by)
      声音提高[两](by)格
      音量调高到[八十](level)
      声音加到[最大](level)
      把音量调大到[7](level)
      声音大[很多](much)
      [尽量](furthest)大声
    after:
      volume.up: |
        再来一点
        还不够
      volume: |
        再大一点
        高一点
  down:
    templates: |
      <volume>[再]([调|开|放][得](小|低|轻)|减小|减少|降低)[<bit>]
      [再](调(小|低|轻)|减小|减少|降低)[<bit>](音量|声音)
      [你][说话|说得|说][再]小(声[<bit>]|<bit>声[音])[说]
    examples: |
      太吵了
      声音太大了
      轻一点
      别那么大声
      宝宝在睡觉，小点声
      声音有点响
      音量调小百分之[二十](by)
      音量减[10](by)
      声音降低[两](by)格
      音量降到[三十](level)
      声音调低到[最小](level)
      把音量调小到[2](level)
      声音小[很多](much)
      [尽量](furthest)小声
    after:
      volume.down: |
        再来一点
        还不够
      volume: |
        再小一点
        低一点
answers:
  level: |
    [三十](level)
    调到[60](level)
    百分之[四十](level)吧
    [一半](level)
replies:
  help: 调音量
  now: "现在音量是{percent}%。"
  which: "现在音量是{percent}%。要调到多少？"
  shall_mute: 要静音吗？
  shall_unmute: 要恢复声音吗？
  shall_set: "要把音量调到{percent}%吗？"
  shall_raise: 要把音量调大吗？
  shall_lower: 要把音量调小吗？
  only_now: 我只能现在静音，直到你取消，所以没有改。
  failed: 抱歉，音量现在调不了。
