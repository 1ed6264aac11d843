# The lists only decide whether Home Assistant is asked about a sentence. It does the understanding.
things: >-
  灯, 开关, 插座, 风扇, 空调, 暖气, 温度, 湿度, 亮度, 门, 锁, 窗, 窗帘, 车库, 阀, 电视, 音乐,
  扫地机, 加湿器, 热水器, 场景
verbs: 打开, 开启, ^开, 关, 调, 设置, 设为, 锁上, 上锁, 解锁, 开锁, 撤防, 启动, 停止, 暂停, 继续, 播放, 拉
switching: ^打开, ^关闭, ^关掉, ^把.+(打开|关)
states: 开着, 关着, 锁着, 锁了, 多少, 几度, 状态, 现在, 家里, 所有, 客厅, 卧室, 厨房, 卫生间, 书房
amounts: 百分之, 一二两三四五六七八九十, 度, 高, 低, 亮, 暗, 最, 掉, 闭, 成, 点, 红, 绿, 蓝, 黄, 白, 色
# 打开 is also "turn on", so it cannot be here.
opening: 解锁, 开锁, 开门, 撤防, 解除
asking: 吗\W*$, 多少, 是否, 是不是
general: 为什么, 什么是, 是什么$, ^别, ^不要
# What an order may wait for, beside the times of times.yaml.
later: >-
  日落, 日出, 天黑, 天亮, 黄昏, 傍晚, 睡前, 等会, 待会, 一会, 稍后, 晚点, 的时候, 之后, 以后, 之前, 如果, 定时,
  等我, 回家后, 到家后
# These look like times, and are amounts or names.
not_times:
  - '(?<=[亮暗高低大小快慢暖冷凉热])一点'
  - '[\d一二两三四五六七八九十]+点[\d一二三四五六七八九]度'

# 把它关掉 is tried out with the last thing named in place of 它.
it: 它们|它|那个$|那些$
again: 再|现在
kinds: {light: 灯, fan: 风扇, lock: 锁, curtain: 窗帘, window: 窗户}
in: '{1}的{0}'
all: 所有的{}

# Each completes 要我…吗？
deeds:
  tell: 让 Home Assistant {}
  open: 打开{}
  unlock: 解锁{}
  disarm: 撤防{}
  run: 运行{}
  press: 按下{}
replies:
  half: 要我让 Home Assistant {}吗？
  pass: 要把“{}”交给 Home Assistant 吗？
  later: 我不能定时控制设备，所以没有任何改变。
  away: 我连不上 Home Assistant。
  unsure: Home Assistant 没有确认这个操作。
  which: 请说出房间或设备的名字。
  done: 好了。
  partly: 有些设备没有响应。
