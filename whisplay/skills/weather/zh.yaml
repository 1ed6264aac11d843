# The examples are model-written. en.yaml explains the entries.
entities:
  condition:
    rain: 雨, 下雨, 阵雨, 雷雨, 暴雨, 打雷, 冰雹, 降水, 伞, 雨伞, 雨衣, 雨鞋
    snow: 雪, 下雪, 暴雪
    wind: 风大, 大风, 刮风, 有风, 风速, 风力, 几级风
    humidity: 湿度, 潮湿, 闷热
    temperature: 气温, 温度, 多少度, 几度, 冷, 热, 暖和, 降温, 外套, 大衣, 羽绒服, 秋裤, 毛衣, 短袖, 手套
    sky: 在下雨, 在下雪, 晴, 晴天, 阴天, 多云, 雾, 阳光, 防晒
    sunrise: 日出
    sunset: 日落
  not_forecast:
    warnings: 预警, 警报, 台风, 龙卷风, 洪水
    readings: 花粉, 空气质量, 雾霾, 紫外线, 潮汐, 气压, 能见度
  temperature_unit:
    celsius: 摄氏
    fahrenheit: 华氏
  stretch:
    3: 这几天, 未来几天, 最近, 接下来几天
    7: 整周
  town: >-
    北京, 上海, 广州, 深圳, 杭州, 南京, 苏州, 成都, 重庆, 武汉, 西安, 天津, 长沙, 郑州, 青岛,
    济南, 厦门, 福州, 合肥, 昆明, 大连, 沈阳, 哈尔滨, 长春, 宁波, 无锡, 珠海, 东莞, 佛山, 南昌,
    南宁, 贵阳, 兰州, 太原, 香港, 澳门, 台北, 高雄, 东京, 伦敦, 巴黎, 柏林, 纽约, 悉尼, 新加坡,
    中国, 日本, 韩国, 美国, 英国, 法国, 德国, 加拿大, 澳大利亚, 台中, 台南, 新北, 桃园, 基隆,
    宜兰, 台东, 屏东, 芝加哥, 洛杉矶, 旧金山, 西雅图, 首尔, 曼谷
rules:
  when: "({when:day}[{when:part_of_day}]|现在)"
intents:
  forecast:
    templates: |
      [查<a_moment>][<when>][{place:town}][<when>][的](天气|天气预报)[怎么样|如何]
      [<when>][{place:town}][<when>](会下雨吗|会下雪吗|会不会下雨|会不会下雪)
    examples: |
      外面天儿怎么样
      今儿个天气咋样
      明天是个什么天
      周末天气如何
      未来三天的天气预报
      这几天天气好不好
      下周天气怎么样啊
      给我报一下天气
      星期六想去爬山，天气行不行
      下午能出太阳吗
      明天是晴天还是阴天
      早上有没有雾
      今天适合晒被子吗
      衣服晾外面行不行，会不会淋着
      明天出门要带伞吗
      孩子放学的时候下不下雨
      外面在下雨吗
      雨什么时候停
      晚上有雨没
      下午三点会下雨吗
      这周哪天有雨
      待会儿会不会打雷
      降水概率多大
      今晚会不会下雪
      啥时候下雪呀，我想堆雪人
      外头风大不大
      明天刮风吗
      今天几级风
      今天湿度多少
      外面多少度
      现在气温多少
      今天冷不冷
      明天最低几度
      明天要降温吗
      夜里会不会到零下
      今天穿什么合适
      宝宝今天要不要穿羽绒服
      明天用不用穿秋裤
      今天能穿短袖吗
      出去遛弯儿冷吗
      要不要抹防晒
      外面华氏多少度
      今天空气质量怎么样
      有没有暴雨预警
      台风会来吗
      [这边](place)明天天气怎么样
      [我们这儿](place)会下雪吗
      [北京](place)明天天气怎么样
      明天[上海](place)会下雨吗？
      帮我查一下后天[桂林](place)的天气
      下周一[杭州](place)冷不冷
      [深圳](place)今天最高气温多少度
      [北京](place)周末天气怎么样
      [绍兴](place)天气
      [齐齐哈尔](place)现在多少度
      看看[张家界](place)这周的天气
      我想知道[洛阳](place)明天有没有雨
      [呼和浩特](place)风大吗
      [浙江义乌](place)明天热不热
      [广东](place)天气怎么样
      [保定市](place)今天的天气预报
      明天去[扬州](place)要带伞吗
      后天到[拉萨](place)出差，要穿多厚
      儿子在[墨尔本](place)，那边冷不冷
      [温哥华](place)在下雪吗
      查查[三亚](place)的气温
      今天[烟台](place)是晴天吗
      星期五[曼彻斯特](place)的天气如何
      [嘉义](place)会不会下雨
      告诉我[花莲](place)现在的天气
      [南通](place)和[常州](place)天气怎么样
      [澎湖](place)天气怎样
      我想知道[舟山群岛](place)的天气
      告诉我[苏州昆山](place)的天气
      这周[得克萨斯州](place)的天气
      天气[嘉兴](place)
      今天紫外线强不强
      出门要戴墨镜吗
      哪天能暖和起来
      [海边](place)今天风大吗
      [我姐姐那边](place=unnamed)天气怎么样
      [奶奶家](place=unnamed)下雨了吗
      [老家](place=unnamed)冷不冷
      [女儿那儿](place=unnamed)多少度
      [那边](place=same)明天下雨吗
      [那里](place=same)冷不冷
      [那儿](place=same)风大吗
  again:
    after:
      weather: |
        明天呢
        后天呢
        那周末呢
        晚上呢
        星期五怎么样
        那下周呢
        明天早上呢
        下午四点呢
        不是，我问的是明天
        [待会儿](later)呢
        那[第二天](next)呢
        [再过一天](next)呢
        [上海](place)呢
        那[巴黎](place)呢
        [徐州](place)怎么样
        那[乌鲁木齐](place)明天呢
        换成[泉州](place)
        我说的是[湖州](place)
        [这里](place)呢
        温度呢
        那风力呢
        日落呢
        华氏是多少
        那[你](no_place)呢
        [你](no_place)呢
        [晚饭](no_place)呢
        [妈妈](no_place)呢
        [我的快递](no_place)呢
  past:
    examples: |
      昨天天气怎么样
      昨晚下雨了吗
      前天最高多少度
      上周[大同](place)下过雪吗
      昨天夜里有多冷
      上个周末天气好吗
  sunrise:
    examples: |
      明天几点日出
      太阳什么时候出来
      几点天亮
      日出时间
      [泰安](place)明早日出是几点
      太阳几点升起
      明天什么时候天亮
  sunset:
    examples: |
      今天几点日落
      太阳什么时候下山
      几点天黑
      日落时间是什么时候
      [敦煌](place)几点日落
      太阳几点落山
      还有多久天黑
answers:
  place: |
    [北京](place)
    [潍坊](place)
    [石家庄](place)
    [江苏盐城](place)
    我在[成都](place)
    我们住在[柳州](place)
    在[新竹](place)
    是[绵阳](place)
    她在[多伦多](place)
leaves: |
  今天天气真好
  外面冷死了
  你喜欢什么天气
  咖啡热吗
  汤还热不热
  为什么会下雨
  台风是怎么形成的
  火星上天气怎么样
  烤鸡翅要多少度
  水多少度会开
  三十八度算发烧吗
  我的伞放哪儿了
  修暖气的师傅明天来
  写一首关于下雪的诗
here: [这里, 这边, 这儿, 我们这儿, 本地, 当地, 附近, 外面, 外边, 外头, 室外, 家, 家附近, 所在地, 所在地区, 地区, 城市, 公园, 学校]
unnamed: [海边, 海滩, 山上, 山里, 机场, 公司, 游泳池, 市中心, 北方, 南方, 那边, 那里]
articles: [我的, 我]
endings: [市]
regions:
  河北: [石家庄]
  山西: [太原]
  辽宁: [沈阳]
  黑龙江: [哈尔滨]
  江苏: [南京]
  浙江: [杭州]
  安徽: [合肥]
  福建: [福州]
  江西: [南昌]
  山东: [济南]
  河南: [郑州]
  湖北: [武汉]
  湖南: [长沙]
  广东: [广州]
  海南: [海口]
  四川: [成都]
  贵州: [贵阳]
  云南: [昆明]
  陕西: [西安]
  甘肃: [兰州]
  青海: [西宁]
  内蒙古: [呼和浩特]
  广西: [南宁]
  西藏: [拉萨]
  宁夏: [银川]
  新疆: [乌鲁木齐]
  吉林: [""]
skies: {clear: 晴, partly cloudy: 多云, overcast: 阴, fog: 有雾, drizzle: 毛毛雨, freezing rain: 冻雨,
  light rain: 小雨, rain: 雨, heavy rain: 大雨, snow: 雪, showers: 阵雨, thunderstorms: 雷雨}
units: {kmh: 公里, mph: 英里}
parts:
  0: [今天上午, "{day}上午"]
  11: [今天下午, "{day}下午"]
  17: [今天傍晚, "{day}傍晚"]
  20: [今晚, "{day}晚上"]
comma: 、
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
  ask the user which town that is: "是哪个城市？"
  no such place: "我找不到叫{place}的地方。"
  no forecast for that day: 我只有今天和未来15天的天气。
  one_at_a_time: 请一次只问一个地方、一天的天气。
  failed: 抱歉，现在查不到天气。
  title: 天气
  card_range: "{low}~{high}°"
  sunrise: "{where}{when}{time}日出。"
  sunset: "{where}{when}{time}日落。"
  no_sunrise_or_sunset: "{where}{when}没有日出和日落。"
  no_warnings: 我收不到天气预警，只有天气预报。
  no_readings: 我没有这项数据，只有天气预报。
  indoors: 我没有室内的读数。
  help: 查天气
  "off": 抱歉，我查不了天气。
