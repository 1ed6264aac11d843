# The examples are model-written. docs/extending.md explains the entries.
entities:
  unit:
    mps: 米每秒
    kph: 公里每小时, 千米每小时
    mph: 英里每小时
    knot: 节
    m2: 平方米, 平米
    ft2: 平方英尺
    acre: 英亩
    hectare: 公顷
    mm: 毫米
    cm: 厘米, 公分
    km: 公里, 千米
    m: 米, 公尺
    in: 英寸
    ft: 英尺
    yd: 码
    mi: 英里
    li: 里, 华里
    mg: 毫克
    kg: 公斤, 千克
    g: 克
    tonne: 吨
    floz: 液体盎司, 液盎司
    oz: 盎司
    lb: 磅
    stone: 英石
    jin: 斤
    ml: 毫升
    cl: 厘升
    dl: 分升
    l: 升, 公升
    tsp: 茶匙, 小勺
    tbsp: 汤匙, 大勺
    cup: 杯
    ukpint: 英制品脱
    ukgallon: 英制加仑
    pint: 品脱
    quart: 夸脱
    gallon: 加仑
    second: 秒, 秒钟
    minute: 分钟
    hour: 小时
    day: 天
    week: 周, 星期
    celsius: 摄氏度, 摄氏, °c, ℃
    fahrenheit: 华氏度, 华氏, °f, ℉
    kelvin: 开尔文
    degree: 度, °
    counterpart: 公制, 英制
    uspint: 美制品脱
    usgallon: 美制加仑
    ukfloz: 英制液体盎司
    ukcup: 公制杯
    mu: 亩
    dsp: 甜点勺
  ingredient:
    water: 水
    milk: 牛奶
    flour: 面粉
    sugar: 糖, 白糖, 砂糖, 白砂糖
    butter: 黄油
    rice: 大米
    oil: 油, 食用油
    honey: 蜂蜜
    salt: 盐
    oats: 燕麦, 燕麦片
    other: 酱油, 奶油, 蚝油, 糖粉, 红糖, 小米, 玉米, 米饭
  beyond_sums: 对数, 正弦, 余弦, 正切, sin, cos, tan, log, 导数, 积分, 质数, 余数, 利息, y
  currency: 美元, 欧元, 英镑, 日元, 人民币
rules:
  operation: "(加[上]|减[去]|乘[以]|除以|+|*|/|×|÷)"
intents:
  calculate:
    templates: |
      {sum:number}<operation>{sum:number}[<operation>{sum:number}][等于|是|得][多少|几]
    examples: |
      [七乘八](sum)等于几
      [三十六加四十九](sum)是多少
      [一百减三十七](sum)得多少
      [144除以12](sum)
      [1/2除以1/4](sum)等于多少
      算一下[二十五乘以十六](sum)
      帮我算算[三百八加两百六](sum)
      算一算[十五与4的积](sum)
      [九和十七的和](sum)是多少
      求[八十与三十五的差](sum)
      [一万二除以七](sum)是多少
      [3万5除以7](sum)
      [12万3000除以3](sum)
      [两千五乘十二](sum)一共多少
      [三点五乘以四](sum)等于多少呀
      作业上这道[五十六除以八](sum)怎么算
      奶奶问[六十八减二十九](sum)等于几
      你知道[九乘九](sum)是几吗
      [八加七](sum)是不是十五
      [从九十里减去十八](sum)还剩多少
      把[四十五和六十相加](sum)
      [二加三乘四](sum)的结果
      [200的百分之十五](sum)是多少
      [百分之二十加百分之三十](sum)
      [三十是一百二的百分之几](sum)
      [三百块打八折](sum)是多少钱
      [一百九十九打七五折](sum)
      [二百四十块平分给六个人](sum)是多少
      [三百六十块钱四个人平分](sum)
      [五百块三个人分](sum)，每人多少
      [一百八十元六个人平摊](sum)是多少
      饭钱[二百七十块五个人均摊](sum)
      [四分之三杯的一半](sum)是多少
      [三分之一茶匙的一半](sum)
      [三百克的三分之一](sum)是多少
      [三百五的一半](sum)是多少
      [一百除以五十的一半](sum)
      [九十的三分之二](sum)
      [十八的三倍](sum)是几
      [二的十次方](sum)
      [十三的平方](sum)是多少
      [根号八十一](sum)等于几
      [六十四的立方根](sum)
      [五的阶乘](sum)是多少
      告诉我[十一乘十三](sum)的答案
      帮我算道题
      我有道数学题不会
      来做个算术
      帮我算个数
      用一下计算器
      解一道算式
      [四乘五](sum)等于二十
      [六加四然后翻倍](sum)
      解一下这道题
      [九除以三](sum)怎么解
      [十八能被六整除](sum)吗
      [一千零八十除以九](sum)是多少啊
      [七十五减去二十八](sum)还剩几
      [五百的百分之八](sum)呢
      买菜花了[二十三加十八加九](sum)，一共多少
      口算[四十八乘五](sum)
      考考你，[九十九乘九十九](sum)
      帮我算个百分比
      我要算一笔账
      计算一下
      做个计算
      开始计算
      算一算
      [二十一可以被七整除](sum)吗
      [九可被二整除](sum)吗
    after:
      sums: |
        [再乘以二](sum)
        [再加十五](sum)呢
        [除以四](sum)呢
        [减去八](sum)
        那[再除以三](sum)是多少
        [翻一倍](sum)
        [减半](sum)
        [一半](sum)呢
        [它的平方](sum)是多少
        把[结果乘以十](sum)
        [再打九折](sum)
  convert:
    templates: |
      {given:number}{given:unit}[{given:ingredient}](等于|是|有|合)(多少|几){to:unit}
    examples: |
      [三斤](given)等于多少[克](to)
      [五千克](given)是多少[磅](to)
      [零下十摄氏度](given)是多少[华氏度](to)
      [华氏三百五十度](given)是多少[度](to)
      [摄氏三十度](given)换成[华氏](to)是多少
      烤箱[400华氏度](given)相当于多少[摄氏度](to)
      [一杯](given)面粉大概多少[克](to)
      [半杯](given)牛奶是几[毫升](to)
      [两汤匙](given)糖有多少[克](to)
      [五十克](given)黄油是几[大勺](to)
      食谱上写[八盎司](given)，是多少[克](to)
      [一斤半](given)是多少[公斤](to)
      [一米八](given)是几[英尺](to)几[英寸](to)
      [180厘米](given)换算成[英尺](to)
      把[六英寸](given)换成[厘米](to)
      将[二十英里](given)转换为[公里](to)
      [十公里](given)合多少[里](to)
      [一加仑](given)有几[升](to)
      [一品脱](given)多少[毫升](to)
      [一天](given)有多少[秒](to)
      [三个小时](given)是多少[分钟](to)
      [一亩](given)地是多少[平方米](to)
      我[一百三十斤](given)，是多少[磅](to)
      宝宝[七磅](given)是几[斤](to)
      多少[克](to)是[一磅](given)
      几[茶匙](to)等于[一汤匙](given)
      [公斤](given)和[磅](to)怎么换算
      帮我换算一下[两升](given)是几[杯](to)
      [十二英寸](given)的蛋糕是多少[厘米](to)
      [两百毫升](given)油有多少[克](to)
      [一吨](given)是多少[斤](to)
      [五英尺](given)有多高，用[米](to)说
      体温[华氏一百度](given)是[摄氏](to)多少
      [一斤](given)里有多少[克](to)
      [一百八](given)换成[华氏](to)是多少
      [350](given)是多少[摄氏度](to)
      烤箱[四百](given)是[摄氏](to)多少
    after:
      sums: |
        那是多少[克](to)
        换成[斤](to)呢
        [毫升](to)呢
        用[英寸](to)说呢
        那[两杯](given)呢
        [五磅](given)呢
        那[四百](given)呢
        白糖呢
        是面粉
  scale:
    examples: |
      每[五百克](per)烤[二十分钟](time)，[两公斤](given)要多久
      [一斤](per)蒸[十分钟](time)，[三斤](given)要蒸多久
      [每公斤](per)[四十分钟](time)，[1.5公斤](given)要多长时间
      [四斤](given)的鸡，[每斤](per)[十五分钟](time)，一共多久
      [每磅](per)[二十分钟](time)，[十二磅](given)的火鸡烤多久
      [一公斤](per)要[三十分钟](time)，那[八百克](given)呢
      [每斤](per)[二十分钟](time)再加[十分钟](extra)，[五斤](given)要多久
leaves: |
  一天喝多少水
  一百美元是多少人民币
  鸡蛋多少钱一斤
  做馒头要多少克面粉
  烤鸡要多少度
  北京到上海多少公里
  一碗米饭多少卡路里
  什么是质数
  我数学不好
  再加五分钟
  买两斤苹果
  我体重六十公斤
answers:
  sum: |
    [十二乘十二](sum)
    是[四十五除以五](sum)
    [九十减十四](sum)
# As they are said, for one and for many.
units:
  mps: [米每秒]
  kph: [公里每小时]
  mph: [英里每小时]
  knot: [节]
  m2: [平方米]
  ft2: [平方英尺]
  acre: [英亩]
  hectare: [公顷]
  mm: [毫米]
  cm: [厘米]
  km: [公里]
  m: [米]
  in: [英寸]
  ft: [英尺]
  yd: [码]
  mi: [英里]
  li: [里]
  mg: [毫克]
  kg: [公斤]
  g: [克]
  tonne: [吨]
  floz: [液体盎司]
  oz: [盎司]
  lb: [磅]
  stone: [英石]
  jin: [斤]
  ml: [毫升]
  cl: [厘升]
  dl: [分升]
  l: [升]
  tsp: [茶匙]
  tbsp: [汤匙]
  cup: [杯]
  ukpint: [英制品脱]
  ukgallon: [英制加仑]
  pint: [美制品脱]
  quart: [美制夸脱]
  gallon: [美制加仑]
  second: [秒]
  minute: [分钟]
  hour: [小时]
  day: [天]
  week: [周]
  celsius: [摄氏度]
  fahrenheit: [华氏度]
  kelvin: [开尔文]
  dsp: [甜点勺]
  ukfloz: [英制液体盎司]
  ukquart: [英制夸脱]
  ukcup: [公制杯]
  uktsp: [茶匙]
  uktbsp: [汤匙]
  mu: [亩]
  gas: [燃气烤箱档位]
  fan: [摄氏度（热风）]
  usfloz: [液体盎司]
  uscup: [杯]
  uspint: [美制品脱]
  usquart: [美制夸脱]
  usgallon: [美制加仑]
ingredients: {water: 水, milk: 牛奶, flour: 面粉, sugar: 糖, butter: 黄油, rice: 大米, oil: 油, honey: 蜂蜜, salt: 盐,
  oats: 燕麦}
replies:
  is: "{question}等于{value}。"
  about: "{question}约等于{value}。"
  measure: "{figure}{unit}"
  of: "{measure}{food}"
  in: "{measure}换成{unit}"
  mean: "你是问{question}吗？"
  rate: "按每{per}{time}算，{given}"
  rate_and_extra: "按每{per}{time}再加{extra}算，{given}"
  which: "要算什么？"
  by_zero: "零不能做除数。"
  not_real: "这在实数范围内没有答案。"
  too_big: "这个数太大了，我算不了。"
  too_small: "这个数太小了，我算不了。"
  too_cold: "没有这么低的温度。"
  unlike: "这两个单位量的不是同一种东西。"
  depends: "这要看是什么东西。我知道水、牛奶、面粉、糖、黄油、大米、油、蜂蜜、盐和燕麦。"
  help: "做算术和单位换算"
  gas: "{unit}{figure}"
  no_gas: "燃气烤箱没有这一档。"
