# The examples are model-written. en.yaml explains the entries.
entities:
  appliance: 灯, 灯光, 开关, 插座, 风扇, 电扇, 空调, 暖气, 地暖, 大门, 房门, 门锁, 窗户, 窗帘, 阀门, 电视, 扫地机,
    吸尘器, 加湿器, 净化器, 热水器, 场景
  playback: 音乐
  room: 客厅, 卧室, 主卧, 厨房, 卫生间, 浴室, 书房, 餐厅, 阳台, 走廊, 玄关, 车库, 儿童房, 婴儿房, 房间, 屋里, 室内, 家里,
    楼上, 楼下, 地下室
intents:
  order:
    examples: |
      开灯
      关灯
      把灯关了
      灯都关掉吧，要睡了
      太暗了，开个灯
      打开[床头灯](@device)
      关掉[台灯](@device)
      把客厅的灯关掉
      [厨房](@area)灯开一下
      帮我把[走廊](@area)的灯灭了
      [楼上](@area)的灯全关了
      把灯调亮一点
      [卧室](@area)暗一点
      [落地灯](@device)亮度调到百分之三十
      把[灯带](@device)换成蓝色
      开空调
      空调调到二十度
      有点冷，把暖气开大点
      [书房](@area)温度设为二十四度
      把地暖关上
      风扇开小一点
      打开[加湿器](@device)
      [热水器](@device)打开，我要洗澡
      把[电饭煲](@device)的插座断了
      烧壶水
      电视关了
      拉上窗帘
      把[阳台](@area)的窗户打开
      窗帘开一半
      把门锁上
      解锁[前门](@device)
      开门
      打开[车库门](@device)
      安防撤防
      让扫地机扫一下[客厅](@area)
      扫地机回去充电
      启动[观影模式](@device)
      运行[回家](@device)场景
      按一下[门铃](@device)
      把[床头灯](@device)晚上九点打开
      十分钟后关空调
      天黑的时候开灯
      明早七点拉开窗帘
      [电热毯](@device)开半个小时
    after:
      home_assistant: |
        把[它](it)关掉
        把[它](it)打开
        [再](aside)把[它](it)打开
        [现在](aside)把[它](it)关了
        关掉[它](it)
        打开[它](it)
        把[它们](it)关掉
        把[那些](it)打开
        关闭[那个](it)
        把[它](it)调成红色
        把[它](it)调到百分之五十
        把[它](it)锁上
        解锁[它](it)
  state:
    examples: |
      门锁了吗
      [前门](@device)锁好没有
      [车库门](@device)关着吗
      窗户都关了没
      [厨房](@area)的灯还开着吗
      哪些灯没关
      [床头灯](@device)是开着的吗
      空调开着没
      空调现在设的几度
      暖气是不是没开
      [洗衣机](@device)洗完了吗
      [热水器](@device)什么状态
      客厅温度多少
      婴儿房多少度
      [卧室](@area)现在几度
      屋里温度是多少
      [书房](@area)冷不冷
      家里湿度多少
      室内多少度
      扫地机还有多少电
    after:
      home_assistant: |
        [它](it)开着吗
        [它](it)[现在](aside)锁着吗
        [它们](it)关了吗
leaves: |
  光速是多少？
  不要开灯
  别把空调关了
  千万别开门
  电灯是谁发明的
  空调怎么清洗
  为什么灯老是闪
  什么是地暖
  我已经把门锁了
  卫生间的灯坏了
  备用钥匙在车库
  今晚电视有什么节目
  超市几点开门
  提醒我关窗户
language: zh-CN
kinds: {light: 灯, fan: 风扇, lock: 锁, curtain: 窗帘, window: 窗户}
replies:
  in: "{place}的{thing}"
  all: 所有的{kind}
  tell: 让 Home Assistant {order}
  open: 打开{name}
  unlock: 解锁{name}
  disarm: 撤防{name}
  run: 运行{name}
  press: 按下{name}
  shall_tell: 要我让 Home Assistant {order}吗？
  shall_pass: 要把“{words}”交给 Home Assistant 吗？
  later: 我不能定时控制设备，所以没有任何改变。
  away: 我连不上 Home Assistant。
  unconfirmed: Home Assistant 没有确认这个操作。
  which: 请说出房间或设备的名字。
  no_reading: 我在 Home Assistant 里没有找到这项读数。
  done: 好了。
  partly: 有些设备没有响应。
  help: 控制家里的设备
  "off": 抱歉，我不能控制或查看家里的设备，所以什么都没变。
