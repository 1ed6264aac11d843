# en/skills/timers.yaml explains the entries.
rules:
  kind: "(倒计时|计时器|计时|定时器|定时|闹钟|闹铃|提醒)"
  one: "[我][的][所有|全部|所有的|全部的][那个|这个|刚才|下一个|下一次|下次|最后一个|最后一条|上一个|预设][的][{name}][的]<kind>"
  set: "[再](设置|设定|设|定|订|开始|开启|启动|开|来|创建|新建|添加|增加|加|上|调|我需要|需要)[一下|一个|个|一条|一项][新的|新]"
  cancel: "(取消|删除|删|关闭|关|停止|停|清除|清空|结束)[掉|了]"
  left: "(还有|还剩下|还剩|还要|剩下|剩)(多久|多长时间|多少时间|几分钟|多少分钟|多少)[结束|响|到]"
  remind: "[记得|别忘了][请|你](提醒|叫|通知)[一下](我们|我)[一下|一声|一次]"
  move: "(改|调|换|挪|推迟|推|提前)(到|成|为)"
sentences:
  hush: ["(停|停止|停下|别响了|关掉|好了|好的|知道了|我知道了|我醒了|安静|够了)"]
  set:
    - "[<set>|把|给][我的][的][{name}][的]<kind>[定|设|调|设置][在|到|为|成][吗]"
    - "[<set>][的]<kind>[名字](叫做|叫|用来|提醒我){name}"
    - "[记得][请|你](叫醒我|叫我起床|喊我起床)[吗]"
    - "(定|计)[个时|一个]"
  remind: ["<remind>[吗]", "<remind>{errand}[吗]"]
  remind_if_timed: ["[的]{errand}<remind>"]
  task_if_timed: ["(别忘了|不要忘了|别让我忘了){errand}"]
  cancel:
    - "(<cancel>|不要|不用)[一下]<one>[了]"
    - "[把]<one>[给][都|全部|全都](<cancel>|不要|不用)[了]"
    - "(不用|不要|别)[再]提醒我{name}了"
  pause: ["暂停[一下][<one>]", "[把]<one>暂停[一下]"]
  resume: ["(继续|恢复)<one>", "[把]<one>(继续|恢复)"]
  restart: ["(重新开始|重置|重新)<one>"]
  snooze: ["(再睡|贪睡|稍后提醒|稍后再提醒|等会再叫我|等会儿再叫我|再提醒我|再叫我|再响)[一会|一会儿|一次]"]
  skip: ["跳过<one>", "跳过(下一次|下次)", "[把]<one>跳过[一次]"]
  extend: ["[给|把]<one>[再](增加|加上|加|延长|推迟|延后)", "[再](加|延长)[<one>]"]
  shorten: ["[给|把]<one>[再](减少|减去|减|缩短|提前)"]
  move: ["[把]<one>[从]<move>", "改(到|成)", "(改变|修改|更改|调整)<one>(到|成|为)"]
  ask:
    - "[看看|查一下|查下]<one><left>"
    - "[{name}]<left>"
    - "<one>([的]状态|是什么|有哪些)"
    - "(查看|查询|查|看看|看|列出|显示|读)[一下|下]<one>"
    - "[我][现在][都](还有|有|设了|设置了|定了)(哪些|几个|多少个|什么|没有)[的]<kind>"
    - "[我][现在](还有|有|设了|定了)<kind>吗"
    - "<one>[是|定|设][的][在|是](几点|什么时候)[响|结束][的]"
  agenda: ["[我][都]有(什么|哪些|啥|没有)(安排|事|事情|日程|计划)", "[我][的](安排|日程)[是什么]", "[我]有(安排|事)吗"]
openings: {}
correction: '^(?:[，,。\s]*(?:哦|啊|不对|不是|不|错了|说错了|等等|还是|应该是|我是说|是|改成|改到))+[，,。\s]*'
before_a_label: '^的'
plain: ""
cues:
  topic: ['[时闹叫喊定计停加改忘]', 提醒, 通知, '还[有剩要]', 剩, 睡, 跳过, 延长, 安排, 日程, '有.*事', 响, 关掉, '^好', 知道了, 醒, 安静, 够了]
  timer: [计时, 定时]
  alarm: [闹, 叫醒, '[叫喊]我起床']
  reminder: ['(?<!闹钟)提醒', '通知']
  waking: [叫醒, 起床]
  all: [所有, 全部, 都, 清空]
  next: ['下一?[个次]']
  hushes: [停, 关]
  counts: [多久, 多长时间, 多少时间, '(?:几|多少)分钟']
  foreign: [火, 烟, 汽车]
  no_name: ['怎么|什么|如何|为啥|多少|多久|[哪吗不没是我你了把每各]|分别|取消|所有|全部|暂停|继续|恢复|跳过|删|关[闭掉]|停止|查|看看|重新|下一|^[设定个的一]|^新$|预设|.{11}',
    '[改换]|调整|[增添]加|减[少去]|推迟|提前|延[长后]|显示|打开|除[了外]|[两三几][个次天]']
  a_time: ['星期|礼拜|周[末一二三四五六日]|[月年][底初末]|\d|节$|元旦|除夕']
  led: ['.']
  task: ['^(?!一下|的)']
  question: ['什么|干[嘛吗啥]|做啥|哪|谁|几[点号]']
  label: ['^的']
  of_a_morning: ['早[饭餐]']
  getting_up: [起床]
  of_an_evening: ['晚[饭餐会]', 睡觉, 电影, 聚餐]
  hints_a_time: ['[饭餐班学课床家觉睡][以之]?[前后时]', 的时候, '[早晚]一?点']
  hints_a_day: ['[月年][底初末]', '^.{1,3}(?<![调细环关])节', 农历, '[那当]天', 除夕, 元旦]
  ends: ['[连持]续', 直到, 为止, 截止, 一共, 总共, 除外, '到.{0,4}(?:周|星期|月底|号)', '(?<!最后)[\d一二两三四五六七八九十]+个?(?:天|周|星期|月|次)']
  starting: [从, 开始]
  create: ['[设定订开来建加上调给把]', 启动]
  from_now: [后]
  unread: [每, '最后一[天个]', 除了, 不对, 提醒我, 叫我, '^[和或]', '^[之以]前', '(?:不用|不要|不必|不需要|别|没有?|怎么|什么|取消|停止)再?$']
  filler: ['^(?:就|改成|定在|的)$']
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
  gap: ""
  usual_unit: "{number}分钟"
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
  started_named: 好的，{name}计时{length}。
  set_for: "{it}定在{at}。"
  remind_at: 好的，我会提醒你{name}，时间是{at}。
  remind_in: 好的，{length}后，也就是{at}，我会提醒你{name}。
  that_is_in: 还有{left}。
  left: "{it}还剩{left}。"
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
  how_often: 多久一次？
  which: 哪一个？
  cancel_which: 要取消哪一个？
  shall_set: 要设置{it}吗？
  shall_set_at: 要把{it}定在{at}吗？
  shall_cancel: 要取消{it}吗？
  shall_cancel_at: 要取消定在{at}的{it}吗？
  unclear: 我没有完全听懂，所以什么都没改。要设置或修改什么，定在什么时候？
  no_end: 重复的提醒不能设结束时间，所以我没有设置。可以先设好，不需要了再取消。
  all_days: 这个是重复的，所以我没有改。我可以把每一次都改掉，或者跳过下一次。
  set_anew: 要改重复的日子，请先取消，再重新设置。
  length: 计时最短一秒，最长一年。
  time: 我没听懂这个时间。
  past: 这个时间已经过了。
  repeat: 我没法这样重复。
  full: 已经设得太多了，请先取消一个。
  too_short: 剩下的时间没有那么多。
  only_next: 我只能跳过下一次。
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
