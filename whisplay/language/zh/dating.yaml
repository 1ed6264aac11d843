# en/dating.yaml explains the entries.
meanings:
  unit: {末: weekend, 天: day, 周|週|星期|礼拜: week, 月: month, 年: year}
  ahead: {下下|后: 2, 上上|前: -2, 下|明: 1, 上|去|昨: -1, '': 0}
  weekday: {一: 0, 二: 1, 三: 2, 四: 3, 五: 4, 六: 5, 日|天: 6}
  count: {几: 3}
  part: {早: 早上, 晚: 晚上}

pieces:
  week: 周|週|星期|礼拜
  which: '(?<![晚早马线网楼])(?P<ahead>上上|下下|[上下这這本])[个個]?'
  any_weekday: '{week}(?P<weekday>[一二三四五六日天])'
  figure: '[\d一二三四五六七八九十]'
  weekday: '(?<![\d一二三四五六七八九十][日号])(?<![日号][，（(]){any_weekday}(?![，（(]?(?:{figure}+月)?{figure}+[日号](?![楼线门]))'
  date: '(?<![\d年月十])(?:(?P<month>{figure}{1,2})月)?(?P<day>{figure}{1,3})[日号](?![楼线门])'
  amount: '(?<![\d年月])(?P<count>几|{number})[个個]?(?P<unit>天|{week}|(?<=[个個])月|(?<!\d{4})年)'
around: '{form}'

relative:
  - ['(?<![每个上下这本])(?:[下这本]个?)?{any_weekday}，?{date}', {}]
  - ['{date}，?{any_weekday}', {}]
  - [大后天, {ahead: 3}]
  - [大前天, {ahead: -3}]
  - ['{amount}[之以]?后', {}]
  - ['{amount}[之以]?前', {way: -1}]
  - ['(?<![以之然目提如说聪])(?P<ahead>[今明后昨前])(?:天|(?P<part>[早晚])上?)', {}]
  - ['{which}{weekday}', {}]
  - ['{which}(?P<unit>[周週]末|{week}|月)', {}]
  # An age is 今年七岁.
  - ['(?<![以之然目提如过])(?P<ahead>[今明后去前])(?P<unit>年)(?!.{1,3}岁)', {}]
  - ['(?<![\d每个]日)(?<![每个]){weekday}', {}]

once: 要来|会来|要去|过来|预约|约了|航班|面试|考试|婚礼|手术|来修|[来去]了
habit: 每|都|一般|通常|现在|改
over: '[来去]了'

said:
  day: ['', '{year}年{month}{day}日{weekday}']
  week: ['', '{year}年{month}{day}日那周']
  weekend: ['', '{year}年{month}{day}日那个周末']
  month: ['', '{year}年{month}']
  year: ['', '{year}年']
needs_no_lead: ''
