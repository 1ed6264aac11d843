# en/times.yaml explains the entries.

months: [1月, 2月, 3月, 4月, 5月, 6月, 7月, 8月, 9月, 10月, 11月, 12月]
weekdays: [星期一, 星期二, 星期三, 星期四, 星期五, 星期六, 星期日]

meanings:
  unit: &units {周末: weekend, 天: day, 小时|钟头: hour, 刻: quarter, 分: minute, 秒: second, 周|週|星期|礼拜: week,
    月: month, 年: year}
  share: {半: 0.5, 几: 3}
  minute: {半: 30, 一刻: 15, 三刻: 45}
  weekday: {一: 0, 二: 1, 三: 2, 四: 3, 五: 4, 六: 5, 日|天: 6}
  weeks_ahead: {下: 1, 上上: -2, 上: -1, 这|這|本: 0}
  ahead: {上上|前: -2, 上|去: -1, 这|這|本|今: 0, 下|明: 1}
  every: *units
  interval: {隔: 2}
  months_later: {半: 6}
  nth: {最后|底|末: -1}

pieces:
  amount: |-
    (?=半|几|{number})(?P<count>{number})?[个個]?(?P<share>半|几)?[个個]?
    (?P<unit>小时|钟头|刻钟|分钟?|秒钟?|天|{week}(?![年岁])|月|年)(?P<extra>半)?
  between_amounts: '[零又]?'
  remainder: '(?P<rest>[0-5]\d|[二三四五]?十{digit}?)'
  vague: 几
  joiner: '[在的，, ]'
  past_cue: '[天晚日早周週期拜月年前]'

  # 晚一点 is "a little later".
  hour: '(?<![\d.])(?!(?<=[早晚])(?<![今明每].)一点)(?P<hour>2[0-4]|[01]?\d|二?十{digit}?|零|{digit})'
  week: 周|週|星期|礼拜
  weekday: '[个個]?{week}(?P<weekday>[一二三四五六日天])'
  day: '(?P<day>{number})[日号號]'
  month: '(?P<month>{number})月份?'
  year: '(?P<year>(?:19|20)\d\d)年|(?P<ahead>[今去前])(?P<unit>年)'
  day_in_list: '{week}?(?P<weekday>[一二三四五六日天])'
  through: '[到至]'
  day_list: '{week}[一二三四五六日天](?:[到至和、]?{week}?[一二三四五六日](?![点十:])){0,6}'
  lead: '[，,]?(?P<also>和|还有|以及|、)?(?P<slip>{slip})?(?:在|(?P<starting>从)|(?P<until>一?直到|截止到|到))?(?P<beside>早于|晚于)?'
  beside: '[之以]?前|[之以过]后'
  nth_day: '的?第?(?P<nth>最后|(?<=第)[一二三四1-4])一?(?:{weekday}|天)'
  slip: '(?:哦?不对|不是?|说错了)[，,]?(?:是|改成)?'

repeats:
  - ['每个?月{nth_day}', {every: month}]
  - ['每个?月的?月?(?P<nth>底|末)', {every: month}]
  - '(?:{month}|(?P<ahead>下|这|本)个?月){nth_day}'
  - '(?:{month}|(?P<ahead>下|这|本)?个?月)(?P<nth>底|末)'
  - ['(?:连续|持续)(?P<months_later>{number})个月', {bound: until}]
  - ['每?个?上学日|上学的日子', {every: week, weekdays: [0, 1, 2, 3, 4]}]
  - ['[每一](?P<every>天|周){number}次', {loosely: true}]
  - '除了?(?P<but>{day_list})(?:[以之]?外)?'
  - '(?P<but>{day_list})(?:除外|不用|不要)'
  - ['除了?周末(?:[以之]?外)?|周末(?:除外|不用|不要)', {but: [5, 6]}]
  - '每(?P<interval>隔|{number})?个?(?P<weekdays>{day_list})'
  - '(?P<weekdays>{week}[一二三四五六日天]{through}{week}?[一二三四五六日天])'
  - ['每?个?工作日', {every: week, weekdays: [0, 1, 2, 3, 4]}]
  - ['每个?周末', {every: week, weekdays: [5, 6]}]
  - ['每隔?半个?(?:小时|钟头)', {every: minute, interval: 30}]
  - '每(?:隔?(?P<interval>{number}))?个?(?P<every>分钟|小时|钟头|天|{week}|月|年)'
  - ['每日|(?<![今明后昨前期拜周])天天(?!气)|每(?=[早晚])', {every: day}]
  - '(?P<months_later>{number})个月[之以]?后'
  - '(?P<ahead>下|这|本)个?(?P<unit>周末|月|{week}(?![一二三四五六日天]))'
  - '(?P<ahead>明)(?P<unit>年)'
  - ['周末', {unit: weekend, ahead: 0}]
plans:
  - ['(?:[早午晚]?[饭餐]|下班|放学|睡觉?)[以之]?[前后]|[早晚]一点(?![钟半\d])', {loosely: true}]
  - ['(?:未来|接下来的?){length}', {length_is: lasting}]
  - ['提前{length}|(?<={moment})前{length}', {length_is: early}]
  - '(?:(?<={moment})|(?<={moment}的)|(?<=[我到])){day}(?![线楼门])'
  - '{month}'

coming:
  - '{month}{day}'
  - '^{day}'
  - '(?:(?P<weeks_ahead>下)|[这本])?{weekday}'
  - '{hour}(?:[点:]|(?<!小)时)(?:钟|整|(?P<before>差)?(?P<minute>半|一刻|三刻|{number})(?:分钟?)?)?'
  - '{duration}'
  - '{one_amount}'
  - '再?过{length}(?:[之以]?后)?|{length}[之以]?后'
  - '(?<![\d.])(?P<hour>2[0-3]|[01]?\d)\.(?P<minute>[0-5]\d)'
  - [大后天, {unit: day, ahead: 3}]
  - [后天, {unit: day, ahead: 2}]
  - ['明[天日]|明(?=[早晚])', {unit: day, ahead: 1}]
  - ['今[天日]|今(?=[早晚])', {unit: day, ahead: 0}]
  - [凌晨, {around: 5}]
  - ['早[上晨]|早(?!一?点|[饭餐])|清晨|上午', {around: 9}]
  - [中午, {around: 12}]
  - [下午, {around: 15}]
  - [傍晚, {around: 18}]
  - ['晚上|晚(?!一?点|[饭餐])|夜里|半夜', {around: 20}]

past:
  - '{year}?{month}{day}?'
  - '{year}'
  - [大前天, {unit: day, ahead: -3}]
  - [前天, {unit: day, ahead: -2}]
  - ['昨[天晚日]', {unit: day, ahead: -1}]
  - ['今[天早]', {unit: day, ahead: 0}]
  # 两三天 is two or three days, not 23.
  - '(?:{digit}(?={digit}))?{duration}(?P<ago>[以之]?前)'
  - '(?<![下每])(?<![下每]个)(?P<weeks_ahead>上上|上|这|這|本)?{weekday}'
  - ['(?P<ahead>上上|上)[个個]?[周週]末', {unit: weekend}]
  - '(?P<ahead>上上|上)[个個]?(?P<unit>{week}|月)'
  - '(?P<ahead>[这這本])[个個]?(?P<unit>{week}|月)'
  - [前几天|这几天, {lately: 7}]

said:
  units:
    86400: [1天, '{}天']
    3600: [1小时, '{}小时']
    60: [1分钟, '{}分钟']
    1: [1秒, '{}秒']
  gap: ''
  last_gap: ''
  halves: {0: 凌晨, 6: 上午, 12: 中午, 13: 下午, 18: 晚上}
  on_the_hour: '{half}{hour}点'
  time: '{half}{hour}点{minute:02}分'
  month_first: &dates ['{month}{day}日', '{year}年{month}{day}日']
  day_first: *dates
  month_first_in: ''
  hours_24_in: ''
  today: '{time}'
  tomorrow: '明天{time}'
  later: '{month}{day}日{weekday}{time}'
  days: {0: 今天, 1: 明天}
  date: '{month}{day}日{weekday}'
  far_date: '{year}年{month}{day}日{weekday}'
  every:
    minute: [每分钟, '每{}分钟']
    hour: [每小时, '每{}小时']
    day: [每天, '每{}天']
    week: [每周, '每{}周']
    month: [每月, '每{}个月']
    year: [每年, '每{}年']
  nth: {1: 第一个, 2: 第二个, 3: 第三个, 4: 第四个, -1: 最后一个}
  nth_of: '{every}{nth}{day}'
  last_day_of: '{every}最后一天'
  weekly_on: '每{days}'
  weeks_on: '{every}的{days}'
  day_sets: {'01234': 每个工作日}
  list_gap: 、
  last_in_list: 和
