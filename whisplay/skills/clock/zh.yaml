# The examples are model-written. docs/extending.md explains the entries.
entities:
  here: 这里, 这边, 这儿, 我们这, 我这, 本地, 当地, 家里
  year: {-1: 去年, 0: 今年, 1: 明年}
  holiday:
    new_year: 元旦, 新年
    valentine: 情人节
    april_fools: 愚人节
    easter: 复活节
    may_day: 劳动节, 五一
    mothers: 母亲节
    children: 儿童节, 六一
    fathers: 父亲节
    china: 国庆, 国庆节
    halloween: 万圣节
    thanksgiving: 感恩节
    christmas_eve: 平安夜
    christmas: 圣诞, 圣诞节
    lunar_new_year: 春节, 过年, 大年初一
    dragon_boat: 端午, 端午节
    mid_autumn: 中秋, 中秋节
rules:
  which_day: "[是](几月几号|几月几日|几号|多少号|星期几|周几|礼拜几)"
intents:
  time:
    templates: |
      [现在][是](几点[钟]|什么时间)[了]
    examples: |
      报一下时间
      现在什么时候了
      看看几点了
      这会儿几点啦
      我表停了，现在几点几分
      告诉我现在的时间
      是不是该睡了，几点了
      [这里](place)现在几点
      [纽约](place)现在几点
      现在[伦敦](place)是几点
      [东京](place)时间
      [悉尼](place)那边几点了
      想给儿子打电话，[温哥华](place)现在什么时间
      查一下[法国巴黎](place)的时间
      告诉我[洛杉矶](place)现在的时间
      [太平洋标准时间](place)现在是几点
      [德州](place)几点了
      现在在[新加坡](place)是几点钟
      [北京](from)时间晚上八点是[伦敦](place)几点
      [这里](from)早上九点的时候[柏林](place)是几点
      如果[首尔](from)是下午三点，[芝加哥](place)是几点
      [纽约](from)上午十点是[我们这](place)几点
      下午五点是[迪拜](place)的几点
      把[东部时间](from)中午十二点换成[北京](place)时间
      [比赛](day)几点开始
      [电影](day)是几点
      现在是什么钟点
      现在是一天里的几点
      孩子在[墨尔本](place)，那边现在几点
      [美国](place)现在是白天还是晚上
      请问[香港](place)现在的时间
  later:
    examples: |
      四十分钟后是几点
      两个小时以后几点了
      再过一个半小时是几点
      过二十分钟是几点几分
      三小时之后是什么时间
  difference:
    examples: |
      [北京](from)和[纽约](place)的时差是多少
      跟[英国](place)差几个小时
      [日本](place)比[这里](from)快几个小时
      [上海](from)[巴黎](place)时差多少
      [莫斯科](from)与[曼谷](place)之间相差几小时
      和[澳洲](place)有时差吗
      时差是多少
      [台北](from)跟[悉尼](place)差多少小时
  zone:
    examples: |
      我们在哪个时区
      [这里](place)是什么时区
      [泰国](place)属于哪个时区
      [夏威夷](place)的时区是什么
      你用的是哪个时区
  set_zone:
    examples: |
      改一下时区
      把时区设成[北京](place)时间
      时钟切换到[伦敦](place)时间
      你的时间不对，调一下
      把时区从[纽约](from)换到[东京](place)
  date:
    templates: |
      [今天|今儿]<which_day>[<which_day>][了]
      {day:day}<which_day>[<which_day>]
      [{year:year}][的]{day:holiday}(<which_day>|[是](哪天|哪一天|什么时候))
    examples: |
      [今天](day)的日期
      [今天](day)是什么日子
      过糊涂了，[今天](day)礼拜几来着
      说一下日期
      [纽约](place)现在是几号
      [明天](day)是几月几号
      [昨天](day)是星期几
      [下周五](day)是几号
      [上周一](day)是几号
      [十天后](day)是哪天
      [六月三号](day)是周几
      [这个月二十号](day)是礼拜几
      [十五号](day)那天星期几
      什么时候过[中秋节](day)
      明年哪天[过年](day)
      [妈妈的生日](day)是哪天
      [我们的结婚纪念日](day)是几号
      [家长会](day)是哪天
      [今天](day)是[星期五](guess)吗
      [今天](day)是不是[八号](guess)
      [五月一号](day)是[周六](guess)吗
      我想知道[今天](day)几号
      请说一下日期
      给我日期
      [今天](day)[周六](guess)吗
      [这个月的十八日](day)是星期几
      [二十六号](day)是[周日](guess)吗
      [我的生日](day)今年是周几
      [爸爸的生日](day)是星期几
      [后天](day)是礼拜几
      [下个月三号](day)是星期几
      [今天](day)是哪一天
      [三天前](day)是几号
      告诉我[二十八号](day)是星期几
      告诉我[明天](day)的日期
      跟我说[下周三](day)是几号
      [今天](day)[礼拜天](guess)吗
      [今天](day)[星期二](guess)吗
      [今天](day)[十号](guess)吗
      我想知道[我的生日](day)是星期几
  both:
    examples: |
      现在的日期和时间
      今天几号，几点了
      报一下时间和日期
      当前的日期时间是什么
  year:
    examples: |
      今年是哪一年
      现在是几几年
      今年是什么年份
  month:
    examples: |
      现在是几月
      这个月是几月份
      现在几月了
  until:
    templates: |
      [离|距离|到]{day:holiday}(还有|还剩|还要)(几天|多少天|多久)
    examples: |
      还有几天[过年](day)
      还有多少天到[国庆节](day)
      离[我的生日](day)还有几天
      距离[六月七号](day)还有多少天
      到[周五](day)还有几天
      [奶奶的生日](day)还有多久
      再过几天是[圣诞节](day)
      离[春节](day)还有几[周](weeks)
      到[九月一号](day)还有几个[星期](weeks)
      离[下午五点](day)还有多久
      到[中午十二点](day)还有几分钟
      离[中秋节](day)还有几天
      离[元旦](day)还有多久
      距离[过年](day)还有多少天
      [端午节](day)还有几天
      [春节](day)还有多久
      离[周末](day)还有几天
      [儿童节](day)还有多少天
      离[情人节](day)还有几天呀
      到[母亲节](day)还有几天
    after:
      clock: |
        那还有几天
        那是几[周](weeks)
  again:
    after:
      clock: |
        [东京](place)呢
        那[巴黎](place)呢
        [洛杉矶](place)那边呢
        那在[德国](place)呢
        我是说[多伦多](place)
        [这里](place)呢
        那[晚上九点](at)呢
        [明天](day)呢
        那[下周一](day)呢
        [端午节](day)呢
        那天是星期几
leaves: |
  银行几点开门
  药店几点钟开门
  午饭时间
  下班时间
  3号线几点开
  超市几点关门
  我几点吃的药
  几点睡觉最好
  我们几点吃饭
  飞纽约要多久
  煮鸡蛋要几分钟
  为什么要过端午节
  过年吃什么
  新中国是哪一年成立的
  我的生日是五月九号
  东京天气怎么样
answers:
  place: |
    [伦敦](place)
    靠近[芝加哥](place)
    在[悉尼](place)附近
holidays: {new_year: 元旦, may_day: 劳动节, children: 儿童节, china: 国庆节, christmas: 圣诞节, lunar_new_year: 春节,
  dragon_boat: 端午节, mid_autumn: 中秋节}
replies:
  later: "{span}后是{time}。"
  help: 报时
  time: 现在是{time}。
  time_there: "{place}现在是{time}。"
  time_and_day_there: "{place}现在是{weekday}{time}。"
  date: 今天是{full_date}，{weekday}。
  date_there: "{place}现在是{full_date}{weekday}{time}。"
  both: 现在是{date}{weekday}{time}。
  year: 今年是{year}年。
  month: 现在是{month}。
  day: 是{full_date}，{weekday}。
  tomorrow: 明天是{date}，{weekday}。
  yesterday: 昨天是{date}，{weekday}。
  named_day: "{name}是{full_date}，{weekday}。"
  is_today: 是的，今天是{date}，{weekday}。
  not_today: 不是，今天是{date}，{weekday}。
  until: 还有{span}，是{date}，{weekday}。
  weeks: "{weeks}周"
  weeks_and_days: "{weeks}周零{span}"
  until_time: 还有{span}。
  today: 就是今天。
  convert: "{source}的{at}是{target}{shift}的{time}。"
  here: 这里
  there: "{place}"
  shift: {-1: 前一天, 0: "", 1: 第二天}
  ahead: "{place}比{source}快{span}。"
  behind: "{place}比{source}慢{span}。"
  level: "{place}和{source}没有时差。"
  zone: 这里的时区是{zone}。
  zone_there: "{place}的时区是{zone}。"
  east: UTC加{span}
  west: UTC减{span}
  utc: UTC
  cannot_set: 我改不了时钟和时区，它们跟随这台设备的系统设置。
  where: 我不知道那里的时间。它靠近哪个大城市？
  which_place: 这里和哪里的时差？
