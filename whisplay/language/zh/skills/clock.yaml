# en/skills/clock.yaml explains the entries.
rules:
  ask: "[告诉我|你知道|知道]"
  date: "[是](几月几号|几月几日|几号|多少号|星期几|周几|礼拜几|什么日期|哪天|哪一天|[的]日期[是什么|是多少])"
  time: "[是](几点[钟|几分]|什么时间|[的]时间[是多少|是几点])[了][吗]"
sentences:
  time: ["<ask>[现在|当前]<time>", "现在[是]什么时候[了]", "报[一下]时[间]", "<ask>[现在]{place}[现在]<time>"]
  date: ["<ask>(今天|今儿|现在)<date>[<date>][了|吗]"]
  year: ["(今年|现在)[是](哪年|哪一年|几几年)"]
  month: ["现在[是]几月[份][了]"]
  day: ["<ask>{day}<date>[<date>][了|吗]"]
  named_day: ["{day}[是]什么时候", "(什么时候|哪天|哪一天)[是|过]{day}"]
  until: ["[离|距离|到]{day}(还有|还剩|还要)(几天|多少天|多久)", "(还有|还剩)(几天|多少天|多久)[到|是|过]{day}"]
  convert: ["{at}(的时候|是){place}<time>"]
  zone: ["<ask>(这里|我们|{place})(是|在|属于)(哪个|什么)时区"]
  difference: ["{from}(和|跟|与){place}[的]时差[是][多少|几个小时]", "[和|跟]{place}[的]时差[是][多少|几个小时]"]
cues:
  topic: ['[几时哪]', 日期, '多[少久]']
  not_a_place: ['.']
  yearly: [生日, 纪念日]
plain: ""
yearly: [生日, 纪念日]
whose:
  mine: '^我们?的?(?:生日|(?:结婚)?纪念日)'
  skip: [我, 的, 们]
  another: ['(?<![我们])的\w{1,4}(?:生日|纪念日)', '(?:生日|纪念日)(?:派对|聚会|宴|会|蛋糕|礼物)']
this_year: '^(?:今年|(?P<next>明年))的?'
possessive: '的$'
holidays:
  元旦|新年: [元旦, BYMONTH=1;BYMONTHDAY=1]
  情人节: [情人节, BYMONTH=2;BYMONTHDAY=14]
  劳动节|五一: [劳动节, BYMONTH=5;BYMONTHDAY=1]
  儿童节: [儿童节, BYMONTH=6;BYMONTHDAY=1]
  母亲节: [母亲节, BYMONTH=5;BYDAY=2SU]
  父亲节: [父亲节, BYMONTH=6;BYDAY=3SU]
  国庆节?: [国庆节, BYMONTH=10;BYMONTHDAY=1]
  圣诞节?: [圣诞节, BYMONTH=12;BYMONTHDAY=25]
  春节|过年|年: [春节, [2026-02-17, 2027-02-06, 2028-01-26, 2029-02-13, 2030-02-03]]
  端午节?: [端午节, [2026-06-19, 2027-06-09, 2028-05-28, 2029-06-16, 2030-06-05]]
  中秋节?: [中秋节, [2026-09-25, 2027-09-15, 2028-10-03, 2029-09-22, 2030-09-12]]
replies:
  time: 现在是{time}。
  time_there: "{place}现在是{time}。"
  time_and_day_there: "{place}现在是{weekday}{time}。"
  date: 今天是{year}年{month}{day}日，{weekday}。
  year: 今年是{year}年。
  month: 现在是{month}。
  day: 是{year}年{month}{day}日，{weekday}。
  tomorrow: 明天是{month}{day}日，{weekday}。
  yesterday: 昨天是{month}{day}日，{weekday}。
  named_day: "{name}是{year}年{month}{day}日，{weekday}。"
  until: 还有{span}，是{month}{day}日，{weekday}。
  both: 现在是{month}{day}日{weekday}{time}。
  is_today: 是的，今天是{month}{day}日，{weekday}。
  not_today: 不是，今天是{month}{day}日，{weekday}。
  where: 我不知道那里的时间。它靠近哪个大城市？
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
  zone: 这里的时区是{zone}。
  zone_there: "{place}的时区是{zone}。"
  offset: UTC{sign}{span}
  signs: {1: 加, -1: 减}
  level: "{place}和{source}没有时差。"
