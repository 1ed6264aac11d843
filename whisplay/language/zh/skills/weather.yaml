# en/skills/weather.yaml explains the entries.
rules:
  ask: "[查|查查|查询|看|看看|告诉我|说说|播报|知道|问]<a_moment>"
  here: "(外面|外边|室外|这里|这边|这儿|本地)"
  where: "[<here>|{place}][的]"
  near: "[<here>|{town}][的]"
  how: "[怎么样|怎样|如何|好吗|好不好|咋样|是什么|情况]"
  falls: "(雨|雪|大雨|雷雨)"
  gear: "(外套|大衣|羽绒服|秋裤|毛衣)"
sentences:
  ask:
    - "<ask><where>(天气|天气预报)[会]<how>"
    - "<ask><where>[是]什么天气"
    - "<ask><where>[还][会|要|在|有][下]<falls>[了](吗|么|没有)"
    - "<ask><where>(会不会下|有没有[下]|下不下|是不是在下)<falls>"
    - "[我][去{place}][出门](要|需要|用)带[雨]伞吗"
    - "[我][去{place}][出门](要不要|需不需要|用不用)带[雨]伞"
    - "<ask><where>[最高|最低]气温[是|有][多少[度]|几度|怎么样]"
    - "<where>(是晴天吗|风大吗|风大不大|有风吗|刮风吗|有雾吗)"
  vague:
    - "<ask><near>[最高|最低][温度|湿度][是|有](多少[度]|几度)"
    - "<near>[会][很](冷吗|热吗|冷不冷|热不热|有多冷|有多热)"
    - "[我][出门](要|需要)穿<gear>吗"
cues:
  weather: [天气, 晴, 雾]
  snow: [雪]
  rain: [雨, 伞]
  wind: ['风[大吗]']
  humidity: [湿度]
  temperature: [气温, 温度, 多少度, 几度, 冷, 热, 穿]
  outside: [外面, 外边, 室外, 这里, 这边, 这儿, 本地, 出门]
  future: [会, 要, 伞, 预报, 有雨, 有雪, 下不下, 有没有]
  no_place: ['[我你他她它这那哪吗么的了不是很想会要说在有没查看]', 喜欢, 讨厌, 一般, 平时, '[天月年周]$', '^[上昨去]个?[周月天年]', 房间, 客厅, 卧室, 厨房,
    家里, 屋里, 室内, 火星, 月球, 极端, 恶劣, '^[好坏下还]', 算了, 取消, 谢谢]
spans:
  next_weekend: '下个?周末'
  weekend: '(?:这个?|本)?周末'
  next_week: '下个?(?:周|星期|礼拜)(?![一二三四五六日天])'
  week: '(?:这个?|本|这一)(?:周|星期|礼拜)(?![一二三四五六日天])|最近(?!.天)'
  later: '待会儿?|一会儿?|等会儿?'
  now: '现在|目前|当前'
around_a_time: '(?:未来|最近|接下来|这)?TIME的?'
well_known: [
  北京, 上海, 广州, 深圳, 杭州, 南京, 苏州, 成都, 重庆, 武汉, 西安, 天津, 长沙, 郑州, 青岛, 济南,
  厦门, 福州, 合肥, 昆明, 大连, 沈阳, 哈尔滨, 长春, 宁波, 无锡, 珠海, 东莞, 佛山, 南昌, 南宁, 贵阳,
  兰州, 太原, 香港, 澳门, 台北, 高雄, 东京, 伦敦, 巴黎, 柏林, 纽约, 悉尼, 新加坡, 中国, 日本, 韩国,
  美国, 英国, 法国, 德国, 加拿大, 澳大利亚]
place_shape: "[\u4e00-\u9fff]{2,8}|[A-Za-z][A-Za-z ]+"
before_an_answer: '^我们?住?在|^在'
follow_up: '(?P<preposition>(?!))?(?P<place>.*?) ?(?:怎么样)?'
home: '(?:我们?|用户)(?:现在|目前)?(?:住在|家在|家住在?|搬到了?)(?P<town>[\u4e00-\u9fff]{2,6}?)(?:市|了|[，。！,.]|$)'
skies: {clear: 晴, partly cloudy: 多云, overcast: 阴, fog: 有雾, drizzle: 毛毛雨, freezing rain: 冻雨,
  light rain: 小雨, rain: 雨, heavy rain: 大雨, snow: 雪, showers: 阵雨, thunderstorms: 雷雨}
units: {kmh: 公里, mph: 英里}
parts:
  0: [今天上午, "{day}上午"]
  11: [今天下午, "{day}下午"]
  17: [今天傍晚, "{day}傍晚"]
  20: [今晚, "{day}晚上"]
comma: 、
gap: ""
replies:
  where: "{place}"
  today: 今天
  tomorrow: 明天
  weekday: "{weekday}"
  date: "{month}{day}日"
  on_day: "{day}"
  at_time: "{day}{time}"
  from_to: "{start}到{end}"
  now: "{where}现在{temperature}度，{sky}。今天最低{low}度，最高{high}度。"
  day: "{where}{when}：{sky}，{low}到{high}度。"
  steady: "{where}{when}：{sky}，{high}度。"
  span: "{where}{when}以{sky}为主，{low}到{high}度。"
  likely: "{where}{when}很可能下{what}。"
  possible: "{where}{when}可能下{what}。"
  dry: "{where}{when}预计不会下{what}。"
  chance: "概率是{chance}%。"
  wet_days: "{where}{days}可能下{what}。"
  but_snow: 预计有雪。
  also_wet_days: "{days}可能下雨。"
  also_chance: "降雨概率{chance}%。"
  also_snow_chance: "降雪概率{chance}%。"
  wind_now: "{where}现在风速每小时{wind}{wind_unit}。"
  wind: "{where}{when}最大风速每小时{wind}{wind_unit}。"
  humidity_now: "{where}现在湿度{humidity_percent}%。"
  humidity: "{where}{when}湿度大约{humidity_percent}%。"
  ask the user where they are: 你在哪个城市？
  which_town: "是哪个城市？"
  no such place: "我找不到叫{place}的地方。"
  no forecast for that day: 我只有今天和未来15天的天气。
  one_at_a_time: 请一次只问一个地方、一天的天气。
  failed: 抱歉，现在查不到天气。
  title: 天气
  card_range: "{low}~{high}°"
