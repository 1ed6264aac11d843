# The examples are model-written. en.yaml explains the slots and the other entries.
entities:
  timer_kind:
    timer: 计时器, 计时, 倒计时, 定时器, 定时
    alarm: 闹钟, 闹铃, 起床闹钟
    reminder: 提醒, 提醒事项
    stopwatch: 秒表, 码表
  which_one:
    all: 所有, 全部, 都, 全都, 清空
    next: 下一个, 下一次, 下次, 下个
    it: 这个闹钟, 这个提醒, 这个计时器
    0: 第一个, 最早, 前一个, 前面那个
    1: 第二个
    2: 第三个
    3: 第四个
    -1: 最后一个, 最晚, 后一个, 后面那个
  occasion:
    waking: 起床
    9: 早饭, 早餐
    17: 晚饭, 晚餐, 晚会, 睡觉, 电影, 聚餐
rules:
  set: "(设置|设定|设|定|订|开始|开|来|上)[一个|个]"
intents:
  set:
    templates: |
      [<set>](计时|倒计时|定时){time:length}
      [<set>]{time:length}[的](计时器|倒计时|定时器|计时)
      <set>(计时器|倒计时|秒表)
      <set>闹钟
      [<set>][{time:day}][{time:part_of_day}]{time:time}[的]闹钟
      <set>提醒
    examples: |
      [米饭](name)，二十分钟
      [鸡蛋](name)八分钟
      [排骨](name)，四十分钟
      [饺子](name)，六分钟
      [汤](name)一个半小时
      [蛋糕](name)，35分钟
      给[面条](name)计时八分钟
      给[红烧肉](name)定个五十分钟
      给[茶](name)计个时，三分钟
      帮我给[包子](name)计时十五分钟
      [鱼](name)上锅了，计时十分钟
      [粥](name)要熬半个小时，帮我看着时间
      [馒头](name)蒸二十分钟，到点叫我
      定一个[煮蛋](name)的计时器，七分钟
      设一个[洗衣服](name)计时器四十五分钟
      来个十分钟的倒计时，叫[写作业](name)
      设个[面膜](name)计时器
      帮我[计个时](kind=timer)
      帮我掐个五分钟
      定个十分钟
      三分钟，开始计时
      倒数三十秒
      请设置两分半的倒计时
      我要一个一刻钟的定时
      十分钟到了告诉我
      再开一个计时器，五分钟
      [十分钟后再](unmet)开始计时
      [等水开了再](unmet)计时五分钟
      打开秒表
      用秒表给我计时
      秒表开始
      明天早上七点[叫我起床](kind=alarm)
      明天早上七点半[叫我起床](kind=alarm)
      每天早上七点[叫我起床](kind=alarm)
      每天早上七点[叫我起床](kind=alarm)，周末除外
      工作日六点四十[叫醒我](kind=alarm)
      上学日六点三刻的闹钟
      明早六点[喊我](kind=alarm)
      我明天得五点起，定个闹钟
      我要赶火车，四点半[叫醒我](kind=alarm)
      我睡个午觉，半小时后[叫醒我](kind=alarm)
      明天别让我[睡过](kind=alarm)八点
      周六九点再[叫我起床](kind=alarm)
      [叫我起床](kind=alarm)
      帮我上个闹钟
      闹钟定在六点半
      把闹钟设到明天早上七点
      给我调个下午两点的闹铃
      设置一个新的闹钟在周五下午2点
      定一个五点，不对，六点的闹钟
      定两个闹钟，六点和六点半
      设一个二十分钟后的闹钟
      新增一个每周一早上八点的闹钟
      我需要一个明天中午的闹钟
      定个[接孩子](name)的闹钟，下午四点
      为明天上午九点的[面试](name)设个闹钟
      设一个晚上八点[吃药](name)的闹钟
      每天六点[叫我起床](kind=alarm)，连续五天
      每天早上七点[叫我起床](kind=alarm)直到周五
      明天七点[叫我起床](kind=alarm)，[下雨就算了](unmet)
      每天六点半的闹钟，[节假日不响](unmet)
      周二提醒我[给兽医打电话](name)
      过5分钟提醒我[喝一杯水](name)
      十分钟后提醒我[关火](name)
      半小时后叫我[收衣服](name)
      28号提醒我[交房租](name)
      下周一中午1点提醒我[交房租](name)
      提醒我五点[坐3号线](name)
      提醒我今晚十点一刻[睡觉](name)
      提醒我七点半[起床](name)
      提醒我三点[叫孩子起床](name)
      提醒我明天[带伞](name)
      提醒我[买酱油](name)
      提醒我一下[取快递](name)
      记得提醒我晚上[倒垃圾](name)
      明天早上记得提醒我[把肉拿出来解冻](name)
      别忘了下午四点[接孩子](name)
      别让我忘了周五[还书](name)
      我明天要[交水电费](name)，到时候提醒我
      下午三点提醒我
      到五点了跟我说一声
      设个提醒，周四下午两点[看牙](name)
      加一个明天上午十点[开家长会](name)的提醒
      帮我设置周六[给妈妈打电话](name)的提醒
      明天下午三点[开会](name)提前半小时提醒我
      提前半小时提醒我晚上八点的[电影](name)
      晚上八点的[音乐会](name)提前一小时提醒我
      提醒我周五上午的[体检](name)
      提醒我明天午饭后[吃药](name)
      提醒我明天晚一点[打电话](name)
      提醒我[订明天晚上七点的位子](name)
      提醒我[买周六的票](name)
      中午提醒我[订周五的车票](name)
      下个月提醒我[交费](name)
      提醒我月底上午九点[还信用卡](name)
      每月5号提醒我[交房租](name)
      每周一三五晚上八点提醒我[跑步](name)
      提醒我上午九点和下午五点[吃药](name)
      每两个小时提醒我[喝水](name)
      每个月最后一天提醒我[抄电表](name)
      每月第一个周一提醒我[给猫驱虫](name)
      每三周的周六提醒我[换滤芯](name)
      每天晚上八点提醒我[吃药](name)直到周五
      每天早上八点提醒我[吃药](name)，连续七天
      连续一周每天晚上九点提醒我[擦药膏](name)
      每天早上八点提醒[奶奶](who)[吃药](name)
      提醒[爸爸](who)明天[加油](name)
      晚上七点提醒[孩子们](who)[写作业](name)
      提醒[爷爷](who)每天下午三点[量血压](name)
      周日提醒[小雨](who)[收拾书包](name)
      提醒[妈妈](who)六点[关烤箱](name)
      [纽约时间](unmet)下午三点提醒我[开会](name)
      我明天早上七点得[起床](kind=alarm)
      两个小时后设个闹钟[叫醒我](kind=alarm)
      [我九点的火车](aside)，六点[叫醒我](kind=alarm)
      [周六要比赛](aside)，周五提醒我[洗球衣](name)
      我想在周日九点定个闹钟
      十分钟后提醒我[翻面](name)，半小时后提醒我[关火](name)
      [鸡蛋](name)五分钟，[玉米](name)十五分钟
      五分钟后喊我一声，[锅里炖着汤](aside)
      十分钟后叫我一下，[我在放洗澡水](aside)
      过二十分钟吱一声，[烤箱里有蛋糕](aside)
      半小时后招呼我一声，[我去楼下一趟](aside)
      到三点半告诉我，我好去[接孩子](name)
      到六点叫我一声，我好[做饭](name)
      [米饭](name)二十分钟，[青菜](name)[五](length)
      [鱼](name)十二分钟，[虾](name)[三](length)
      定个十五分钟的计时器[收拾玩具](name)
      给[孩子看动画片](name)计时二十分钟
      定一个二十分钟的[蒸鱼](name)
      再定一个十分钟的[煮玉米](name)
      提醒我八点、两点和八点[吃药](name)
      提醒[爷爷](who)九点和六点
      提醒[小雨](who)下午四点
      提前一天提醒我
      提前一小时提醒我一下
    after:
      timers.set: |
        [再来](also)一个[豆角](name)的，六分钟
        [还有](also)[青菜](name)，三分钟
        [再](also)给[土豆](name)定一个，[十五](length)
        [另外](also)[玉米](name)十二分钟
        [再来](also)一个二十分钟的
        [再来](also)一个七点十分的
        [还有](also)八点也来一个
        [再](also)加一个六点五十的
        [还有](also)晚上六点[滴眼药水](name)
        [还有](also)中午[测血糖](name)
        [另外](also)周五[交作业](name)
        晚上九点[也](also)提醒一次
        [还有](also)下午四点[遛狗](name)
  list:
    templates: |
      [我][现在][都]有(哪些|几个|什么)(闹钟|提醒|计时器)
      (查看|看看|列出|查一下)[我的](闹钟|提醒|计时器)
    examples: |
      [还剩多久](left)
      [还有多长时间](left)
      [还有几分钟](left)
      [还要多久](left)啊
      计时器[还剩多少时间](left)
      [米饭](name@timer)[还要多久](left)
      [鸡蛋](name@timer)[还有几分钟](left)
      [排骨](name@timer)的计时器[还剩多久](left)
      [汤](name@timer)[还得多长时间](left)
      闹钟[还有多久](left)响
      离下一个提醒[还有多久](left)
      [面条](name@timer)好了吗
      [蛋糕](name@timer)到时间了没
      计时器还在走吗
      秒表走了多久了
      秒表现在多少
      我的闹钟有哪些
      我的闹钟是几点
      明天的闹钟定了吗
      我定闹钟了没有
      明天早上有闹钟吗
      闹钟几点响
      下一个闹钟是什么时候
      告诉我设了哪些闹钟
      帮我确认一下七点的闹钟开着没
      这周有什么闹钟
      你明天几点[叫我](kind=alarm)
      今天有什么提醒
      把提醒念给我听
      我让你提醒我什么来着
      [吃药](name)的提醒是几点
      有没有[交房租](name)的提醒
      列出我的每个闹钟
      闹钟都有哪些
      把闹钟都报一遍
      我早上六点有闹钟吗
      [鸡蛋](name@timer)煮了[多久](gone)了
      [排骨](name@timer)炖了[多长时间](gone)了
      [蛋糕](name@timer)已经烤了[几分钟](gone)了
      计时器走了[多久](gone)了
      [鱼](name@timer)蒸了[多久](gone)了
      [米饭](name@timer)的计时过去[多少时间](gone)了
    after:
      timers: |
        那[豆角](name@timer)呢
        [米饭](name@timer)呢
  agenda:
    examples: |
      今天有什么安排
      明天有什么事
      我明天有安排吗
      周末有什么计划
      这周都有啥事
      今天晚上有事吗
      周五我有空吗
      明天下午要干什么
      说说今天的日程
      我下周的安排是什么
      后天忙不忙
      今天有什么要做的
    after:
      timers.agenda: |
        那明天呢
        周六呢
        下周呢
  missed:
    examples: |
      我有没有错过什么提醒
      我错过提醒了吗
      有漏掉的提醒吗
      我不在的时候有提醒响过吗
      刚才出门了，闹钟响过没有
      错过了哪些提醒
      有没有我没听到的提醒
      今天漏了什么提醒没
  hush:
    templates: |
      (停|停止|停下|别响了|关掉|好了|好的|知道了|我知道了|我醒了|安静|够了)
    examples: |
      行了行了别响了
      别再响了，我起来了
      听见了，别叫了
      吵死了别响了
  refrain:
    examples: |
      不要定闹钟
      先别计时
      别设十分钟的计时器
      先不用设提醒
  retract:
    templates: |
      (算了|取消|不用了|不要了)
    after:
      timers.set: |
        还是算了吧
        哦不用定了
  cancel:
    templates: |
      (取消|删除|删掉|移除)[我的|所有|所有的|全部](闹钟|提醒|计时器|倒计时)
    examples: |
      [豆角](name@timer)的不要了
      [米饭](name@timer)那个取消
      取消[鸡蛋](name@timer)的计时器
      把[排骨](name@timer)的计时删了
      [面条](name@timer)不用计时了
      不要[汤](name@timer)那个了
      把十分钟的倒计时取消
      计时器都取消
      [停止](hush)计时
      把计时器[关了](hush)
      [停](hush)秒表
      秒表[停下](hush)
      [关掉](hush)闹钟
      把闹钟[关掉](hush)
      闹钟[停](hush)
      [关闭](hush)闹铃
      [关掉](hush)早上六点的闹钟
      取消七点的闹钟
      删掉明天早上的闹钟
      把周六的闹钟去掉
      移除下午两点的闹钟
      删除所有的预设闹钟
      清空闹钟
      明天放假，闹钟不要了
      我不需要周五的闹钟了
      取消[接孩子](name@timer)的闹钟
      明天不用[叫我起床](kind=alarm)了
      明早别[叫醒我](kind=alarm)
      取消[吃药](name)的提醒
      把[交房租](name)的提醒删掉
      不用提醒我[取快递](name)了
      别再提醒我[喝水](name)了
      明天下午三点不用提醒我
      今天的提醒全部删掉
      [除了](but)[蒸鱼](name@timer)其他的都取消
      [除了](but)[米饭](name@timer)，别的计时器都删了
      把[除了](but)[排骨](name@timer)以外的计时器都取消
      计时器都取消，[只留](but)[鸡蛋](name@timer)的
      [除了](but)七点的闹钟，其他都删掉
      闹钟全删了，[除了](but)工作日的
      [除了](but)[吃药](name)的提醒，其余都不要了
      [留着](but)[汤](name@timer)的，别的都取消
      明天不要闹钟，[学校放假](aside)
      明早不用闹钟了，[我在家办公](aside)
      [吃药](name)的提醒都不要了，[药吃完了](aside)
      取消[奶奶](name)的提醒，[她回老家了](aside)
      把[小雨](name)的提醒删了，[她不去了](aside)
      [喝水](name)的提醒全都取消，[太烦了](aside)
    after:
      timers: |
        把它取消
        删掉它
        那个删了吧
        还是取消掉吧
        都删了
        取消第一个
  snooze:
    templates: |
      (再睡|贪睡|稍后提醒|稍后再提醒|等会再叫我|等会儿再叫我|再提醒我|再叫我|再响)[一会|一会儿|一次|{time:length}]
    examples: |
      让我再睡十分钟
      五分钟后再叫我
      过十分钟再响
      现在没空，半小时后再提醒我
      我再眯一会儿
  pause:
    templates: |
      暂停[一下](计时器|计时|倒计时|闹钟|秒表)
    examples: |
      把计时器暂停一下
      [米饭](name@timer)的计时先暂停
      先暂停[写作业](name@timer)的计时器
      倒计时先停一停
      闹钟先暂停，我们要出门几天
      秒表暂停
      [除了](but)[米饭](name@timer)其他都暂停
      [除了](but)[汤](name@timer)，别的计时器先暂停
      计时器都暂停，[除了](but)[鸡蛋](name@timer)
      暂停[米饭](name)
      把[排骨](name)暂停一下
      [鸡蛋](name)先暂停
    after:
      timers: |
        暂停
        先暂停一下
  resume:
    templates: |
      (继续|恢复)(计时器|计时|倒计时|闹钟|秒表)
    examples: |
      计时器继续
      接着计时吧
      [米饭](name@timer)的计时继续
      把闹钟恢复
      恢复[吃药](name)的提醒
      秒表接着走
      [除了](but)[面条](name@timer)其他计时都继续
      [除了](but)六点的，闹钟都恢复
    after:
      timers.pause: |
        继续
        接着来
        好了继续吧
  restart:
    examples: |
      重新计时
      重置计时器
      重新开始倒计时
      [鸡蛋](name@timer)重新计时
      [茶](name@timer)的计时器从头来
      秒表清零
    after:
      timers: |
        重新来
        从头开始
  extend:
    examples: |
      [米饭](name@timer)再加五分钟
      给[排骨](name@timer)加十分钟
      [鸡蛋](name@timer)再来两分钟
      [蛋糕](name@timer)还没好，再加[五](length)
      [汤](name@timer)再多炖二十分钟
      给计时器加三分钟
      计时器延长十分钟
      倒计时再加一点时间
      再加五分钟
      闹钟推迟半小时
      把闹钟往后延十分钟
      [开会](name)的提醒延后一小时
    after:
      timers: |
        再来两分钟
        多加一分钟
        延长五分钟
        推迟半小时
  shorten:
    examples: |
      [面条](name@timer)减两分钟
      [米饭](name@timer)少五分钟
      计时器减少三分钟
      把倒计时缩短一分钟
      闹钟提前二十分钟
      把[吃药](name)的提醒提前半小时
    after:
      timers: |
        减两分钟
        提前十分钟吧
        少一分钟
  move:
    examples: |
      把闹钟改到七点半
      闹钟改成六点
      把七点的闹钟调到八点
      明天的闹钟换成九点
      闹钟从六点改到六点半
      修改闹钟
      把[交房租](name)的提醒改到周五
      [开会](name)的提醒挪到下午四点
      计时器改成十五分钟
      [米饭](name@timer)改成二十五分钟
      帮我把晚上十点的闹钟改成早上六点
      把明天六点的闹钟改为七点
      请把下午三点的提醒改到四点
      明天的闹钟改到八点，[就那一天](aside)
      周五的闹钟改成七点半，[只改那天](aside)
      闹钟改到六点，[就这一次](once)
      [只这一次](once)，把闹钟调到九点
      明天改成八点[叫我起床](kind=alarm)
      把[爷爷](name)的提醒改到五点，[他要出门](aside)
    after:
      timers: |
        还是周三吧
        周四更好
        改到明天吧
        不对，七点半
        不是，是晚上八点
        说错了，下午三点
        我是说周六
        改成十分钟
        不对，二十分钟
        还是半小时吧
        改成[十五](length)
        换到六点
  skip:
    examples: |
      跳过明天的闹钟
      跳过下一个闹钟
      周五的闹钟跳过一次
      这周[倒垃圾](name)的提醒跳过
    after:
      timers: |
        跳过下一次
        下次先跳过
answers:
  length: |
    [十](length)
    [二十](length)吧
    五分钟
    半个小时
    就十五分钟吧
    大概一个小时
    三十秒
  when: |
    七点
    七点半
    早上六点
    明天
    明天下午三点
    周五
    下周
    15号
    下午
    凌晨
    十分钟后
    每天八点
    就晚上九点吧
    五点，[接孩子](name)
  task: |
    [吃药](name)
    [喂猫](name)
    [量血压](name)
    [给学校打电话](name)
    周五的[家长会](name)
    就是[写作业](name)
    下周三[交房租](name)
  timer: |
    [米饭](name@timer)那个
    [鸡蛋](name@timer)的
    [面条](name@timer)
    [吃药](name)那个
    第一个
    第二个
    最后一个
    七点的那个
    十分钟的
    明天的
    全部
    两个都
leaves: |
  煮鸡蛋要几分钟
  米饭要蒸多久
  排骨炖多长时间才烂
  离过年还有多久
  怎么设置闹钟
  手机上怎么定闹钟
  闹钟是谁发明的
  定时炸弹是什么
  我昨天定了七点的闹钟
  我今天没听见闹钟
  我的闹钟坏了
  我每天六点起床
  关掉烟雾报警器
  银行几点开门
  3号线几点开
  明天你叫我什么
  今天叫我干嘛
  一个小时以后会下雨吗？
  谢谢你的提醒
  这提醒了我一件事
  我十分钟后回来
  路上花了半个小时
  再加两个鸡蛋
  今晚电视有什么节目
  暂停音乐
  跳过这首歌
leads: {}
clauses: {}
owning: []
before_a_person: 让
articles: []
small_words: [的]
plurals: []
replies:
  timer: 计时器
  alarm: 闹钟
  reminder: 提醒
  named_timer: "{name}计时器"
  named_alarm: "{name}闹钟"
  named_reminder: "{name}的提醒"
  by_length: "{length}的计时器"
  bare_name: "{name}"
  at: "{day}{time}"
  repeating: "{at}，之后{every}"
  no_thing: 现在没有计时器或提醒。
  no_timer: 现在没有计时器。
  no_alarm: 现在没有闹钟。
  no_reminder: 现在没有提醒。
  nothing_on: 那时候没有安排。
  fact: 你说过：{fact}
  none_then: 那时候没有。
  not_narrowed: 我没法这样筛选，下面是全部。
  not_found: 我没找到这一个。
  started: 好的，开始计时{length}。
  started_named: "{name}，{length}。"
  set_for: "{it}定在{at}。"
  remind_at: 好的，我会提醒你{name}，时间是{at}。
  remind_in: 好的，{length}后，也就是{at}，我会提醒你{name}。
  that_is_in: 还有{left}。
  left: 还剩{roughly}。
  due_in: "{it}还有{left}，在{at}。"
  over: "{it}的时间已经到了。"
  paused: "{it}已暂停，还剩{left}。"
  paused_at: "{time}的{it}已暂停。"
  skip: 已跳过。{it}下一次在{once}。
  snooze: 好的，{length}后再响，也就是{at}。
  cancelled: 已取消{it}。
  cancelled_at: 已取消{it}，原定{at}。
  cancelled_all: "{count}个都取消了。"
  restored: 已撤销。
  silenced: 好的。
  more: 另外还有{count}个。
  how_long: 要多长时间？
  what_time: 定在什么时候？
  one_time: 这个时间我没听明白，所以还没有设置。定在什么时候？
  starts_now: 计时器只能马上开始，所以没有设置。要定在几点，请设闹钟。
  which_day: 哪一天？
  which_week: 明天还是下周？
  which_half: 凌晨还是下午？
  which: 哪一个？
  cancel_which: 要取消哪一个？
  shall_set: 要设置{it}吗？
  shall_set_at: 要把{it}定在{at}吗？
  shall_cancel: 要取消{it}吗？
  shall_cancel_at: 要取消定在{at}的{it}吗？
  unclear: 我没有完全听懂，所以什么都没改。要设置或修改什么，定在什么时候？
  what_for: 要提醒什么事？
  in_short: "{time}的{it}"
  there_are: 一共有{count}个，最近的是{them}。
  none_named: 没有{name}的计时器。
  no_others: 没有别的了。
  cancelled_others: 其他{count}个都取消了。
  gone_and_left: "{it}已经走了{gone}，还剩{roughly}。"
  some_missed: 有。
  none_missed: 没有，该说的都告诉你了。
  set_anew: 要改重复的日子，请先取消，再重新设置。
  length: 计时最短一秒，最长一年。
  time: 我没听懂这个时间。
  past: 这个时间已经过了。
  repeat: 我没法这样重复。
  full: 已经设得太多了，请先取消一个。
  too_short: 剩下的时间没有那么多。
  only_next: 我只能跳过或改动下一次。
  not_ringing: 刚才没有响过铃。
  damaged: 计时器文件损坏了，请修复或删除它。
  failed: 抱歉，这个改动我没能存下来。
  timer_rings: "{it}时间到了。"
  timer_rings_named: "{it}时间到了。"
  alarm_rings: "{time}到了。"
  alarm_rings_named: "{it}响了。"
  reminder_rings: 提醒的时间到了。
  reminder_rings_named: 提醒你：{name}。
  missed: 你错过了{it}，时间是{once}。
  stopwatch: 秒表
  named_stopwatch: "{name}秒表"
  task: "{name}"
  set_for_times: "{it}定在{times}，{every}。"
  ending: "{every}，到{day}为止"
  roughly: 大约{span}
  left_named: "{name}还剩{roughly}。"
  left_of_many: "{it}还剩{roughly}。"
  no_stopwatch: 秒表没有在走。
  stopwatch_started: 秒表开始了。
  gone: 已经走了{gone}。
  gone_paused: 秒表暂停在{gone}。
  stopped: 停了，一共{gone}。
  stopwatch_rings: 秒表已经走了一天，我把它停了。
  only_now: 这个只能马上做，所以我什么都没改。
  shall_cancel_all: 要把{count}个都取消吗？
  shall_move: 要让{it}从{length}重新开始吗？
  shall_move_at: 要把{it}改到{at}吗？
  shall_extend: 要给{it}加{more}吗？
  shall_shorten: 要给{it}减{more}吗？
  shall_pause: 要暂停{it}吗？
  shall_resume: 要恢复{it}吗？
  shall_skip: 要跳过{once}的{it}吗？
  shall_snooze: 要让{it}稍后再响吗？
  help: 设置计时器和提醒
