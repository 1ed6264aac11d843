# The examples are model-written. en.yaml explains the slots.
entities:
  list_word: 清单, 列表, 单子, 购物单, 名单, 待办, 代办
  usual_list:
    shopping: 购物, 购物单, 采购, 购买, 买菜, 杂货, 食品杂货, 超市, 要买的东西
    to-do: 待办, 代办, 待办事项, 代办事项, 任务, 家务, 要做的事
  list_place: {-1: 最后}
  food: >-
    苹果, 香蕉, 橙子, 橘子, 梨, 葡萄, 西瓜, 草莓, 蓝莓, 桃子, 芒果, 菠萝, 柠檬, 柚子,
    猕猴桃, 樱桃, 荔枝, 红枣, 水果,
    白菜, 青菜, 菠菜, 生菜, 芹菜, 韭菜, 香菜, 油菜, 包菜, 蔬菜, 西兰花, 西红柿, 番茄, 黄瓜,
    冬瓜, 南瓜, 苦瓜, 丝瓜, 茄子, 土豆, 红薯, 山药, 萝卜, 胡萝卜, 洋葱, 青椒, 辣椒, 豆角,
    豆芽, 玉米, 蘑菇, 香菇, 木耳, 莲藕, 海带, 紫菜, 葱, 大葱, 姜, 生姜, 蒜, 大蒜, 葱姜蒜,
    猪肉, 牛肉, 羊肉, 鸡肉, 五花肉, 肉馅, 排骨, 鸡翅, 鸡腿, 和牛, 培根, 火腿, 香肠, 鱼,
    带鱼, 三文鱼, 虾, 鸡蛋, 鸭蛋, 豆腐, 豆浆, 牛奶, 酸奶, 奶粉, 奶酪, 黄油,
    大米, 小米, 面粉, 面条, 挂面, 方便面, 米粉, 粉丝, 馒头, 包子, 饺子, 汤圆, 面包, 吐司,
    蛋糕, 麦片, 绿豆, 红豆, 淀粉, 酵母,
    盐, 糖, 白糖, 冰糖, 醋, 酱油, 生抽, 老抽, 蚝油, 料酒, 香油, 食用油, 花生油, 橄榄油,
    调和油, 鸡精, 味精, 花椒, 八角, 胡椒粉, 豆瓣酱, 番茄酱, 果酱, 蜂蜜, 榨菜,
    饼干, 薯片, 巧克力, 瓜子, 花生, 核桃, 坚果, 点心, 零食, 冰淇淋, 茶叶, 咖啡, 果汁, 可乐,
    啤酒, 红酒, 矿泉水, 饮料,
    卫生纸, 纸巾, 抽纸, 湿巾, 厨房纸, 保鲜膜, 垃圾袋, 洗洁精, 洗衣液, 洗衣粉, 洗手液, 洗发水,
    沐浴露, 肥皂, 香皂, 牙膏, 牙刷, 尿不湿, 电池, 灯泡, 猫粮, 猫砂, 狗粮, 创可贴
rules:
  list: "[我的|我们的]({list:usual_list}|{list:list_name})(清单|列表)[里面|里|上面|上|中]"
intents:
  add:
    templates: |
      [把|将]{item:food}(加|添加|加入|放|记|写)(到|进|在|入)<list>
    examples: |
      把[牛奶](item)、[鸡蛋](item)和[两斤西红柿](item)加到[购物](list)清单
      把[牛奶](item)和[面包](item)加到[购物](list)清单里
      把[酱油](item)[醋](item)[料酒](item)都记到[购物](list)清单上
      把[土豆](item)，[茄子](item)，还有[一把香菜](item)加进清单
      把[衣架](item)跟[拖鞋](item)加到清单里
      把[剪刀](item)、[胶带](item)和[两支铅笔](item)加到[购物](list)清单
      把[扳手](item)、[钉子](item)、[砂纸](item)加到清单里
      把[袜子](item)、[雨伞](item)还有[水杯](item)记到单子上
      把[作业本](item)、[橡皮](item)都加进[购物](list)清单
      将[花盆](item)、[营养土](item)添加到清单
      加上[蚊香](item)、[花露水](item)和[驱蚊贴](item)
      家里[没有](implied=shopping)[五香粉](item)了
      家里[没有](implied=shopping)[芝麻酱](item)了
      咱家[没](implied=shopping)[蜡烛](item)了
      [腐乳](item)[没了](implied=shopping)
      [墨盒](item)[用光了](implied=shopping)
      孩子把[海苔](item)[吃光了](implied=shopping)
      更新[购物](list)清单，加上[燕麦](item)
      把[两升半牛奶](item)和[面包](item)加到[购物](list)清单
      把[和牛](item)加到[购物](list)清单
      把[一桶调和油](item)和[大米](item)写到单子上
      把[猪肉白菜饺子](item)加到清单里
      把[高跟鞋](item)放进我的[购物](list)清单
      将[打印纸](item)添加到我的[采购](list)列表
      请将[洗衣液](item)加入[购物](list)清单
      往[购物](list)清单里加点[葱姜蒜](item)
      [购物](list)清单加[点心](item)
      [购物](list)清单里再加[一箱酸奶](item)
      [购物](list)清单加上[牙膏](item)和[毛巾](item)
      在[买菜](list)清单上记一下[排骨](item)、[冬瓜](item)
      在清单里添上[五号电池](item)
      给[购物](list)清单加个[插线板](item)
      添加[咖啡](item)到[购物](list)清单
      新增[橡皮](item)到我的清单
      加[一瓶蚝油](item)
      加点[水果](item)
      加上[垃圾袋](item)和[保鲜膜](item)
      [香蕉](item)加到清单里
      [猫粮](item)也记到单子上吧
      单子上写上[三斤苹果](item)
      我要吃[薯片](item)，加到[购物](list)清单里
      奶奶说把[红枣](item)记到清单上
      别忘了把[创可贴](item)加到清单里
      [盐](item)快没了，加到[购物](list)清单
      [洗发水](item)用完了，帮我记到单子上
      [牛奶](item)[没了](implied=shopping)
      家里[鸡蛋](item)[没有了](implied=shopping)
      [酱油](item)[用完了](implied=shopping)
      [卫生纸](item)快[用完了](implied=shopping)
      [大米](item)[吃完了](implied=shopping)
      [咖啡](item)[喝完了](implied=shopping)
      [洗洁精](item)和[抽纸](item)都[没了](implied=shopping)
      家里[没](implied=shopping)[盐](item)了
      冰箱里[没有](implied=shopping)[酸奶](item)了
      [面粉](item)[不多了](implied=shopping)
      [狗粮](item)[不够了](implied=shopping)
      该[买](implied=shopping)[牙膏](item)了
      得[买](implied=shopping)点[青菜](item)和[豆腐](item)了
      我们需要[买](implied=shopping)[灯泡](item)
      记一下要[买](implied=shopping)[生姜](item)
      下次去超市要[买](implied=shopping)[两包挂面](item)
      把[帐篷](item)和[手电筒](item)加到[露营](list@list_name)清单
      [旅行](list@list_name)清单里加上[护照](item)、[充电器](item)
      把[小王](item)加到[婚礼](list)名单里
      把[三体](item)放进我的[读书](list)清单
      在[待办](list)清单里加上[给妈妈和爸爸打电话](chore)
      把[交电费](chore)加到[待办事项](list)
      把[洗车](chore)和[取快递](chore)加到[待办](list)清单
      把[修水龙头](chore)记到清单上
      把[去银行办卡](chore)放进我的[待办](list)列表
      [待办](list)里加一条[给花浇水](chore)
      添加一个[待办](list)，[预约牙医](chore)
      加个[任务](implied=to-do)，[擦窗户](chore)
      清单里加上[打扫厨房](chore)
      加上[还图书馆的书](chore)
      加上[给房东打电话](chore)
      加上[给孩子交学费](chore)
      把[给车加油](chore)加到清单里
      把[拖地](chore)记到单子上
      加一条[去医院拿药](chore)
      添加[整理衣柜](chore)
      把[晒被子](chore)加上
      记上[交水费](chore)
      把[给老师回电话](chore)加到清单
      我得[换床单](chore)，记到[待办](list)里
      把[这个](that)加到清单里
      我想往[购物](list)清单里加点东西
      在清单上增加一项
      更新一下我的清单
      把[它](that)放到[购物](list)清单上
      把[这些](that)也加到[旅行](list@list_name)清单
    after:
      lists.add lists.create lists.swap: |
        还有[鸡蛋](item)
        还有[面包](item)和[果酱](item)
        再加[两根黄瓜](item)
        再来点[橙子](item)
        [酸奶](item)也要
        哦对，还有[睡袋](item)
        [纸巾](item)也加上
        还要[一袋盐](item)
        还有[水壶](item)
        还有[防晒霜](item)
        还有[雨衣](item)和[地图](item)
        另外还有[打火机](item)
        还有[绳子](item)
        还有[台灯](item)
        还有[耳机](item)
        还有[折叠椅](item)
        还有[手套](item)
        还有[望远镜](item)
        还有[胶卷](item)
        [苹果](item)
        还有[倒垃圾](chore)
        再加一个[交房租](chore)
      lists.add lists.create lists.read: |
        [电池](item)
        [牙膏](item)
        [充电器](item)
        [洗发水](item)
        [毛巾](item)和[拖鞋](item)
        [护照](item)
        [感冒药](item)
        [雨伞](item)、[帽子](item)
        [一卷胶带](item)
        [保鲜膜](item)
      lists.has lists.remove lists.tick: |
        [那](that)加上吧
        把[它](that)加进去
        给我记上
  swap:
    examples: |
      把清单里的[牛奶](old@list_item)改成[酸奶](item)
      把[购物](list)清单上的[苹果](old@list_item)换成[梨](item)
      把[可乐](old@list_item)换成[果汁](item)
      清单上的[大米](old@list_item)改为[十斤大米](item)
      [酱油](old@list_item)改成[两瓶](item)
      把[鸡蛋](old@list_item)改成[三盒](item)
      [苹果](old@list_item)改成[五斤](item)吧
      清单上的[纸巾](old@list_item)改为[两包](item)
    after:
      lists.add lists.swap: |
        改成[脱脂牛奶](item)
        改成[两盒](item)
        还是[三瓶](item)吧
        改成[两袋面粉](item)
        还是换成[豆浆](item)吧
        不对，是[生抽](item)
        我说的是[橙子](item)
        不是[盐](old@list_item)，是[糖](item)
  move:
    examples: |
      把[垃圾袋](item@list_item)移到[日用品](list)清单
      把[电池](item@list_item)挪到[五金](list@list_name)清单
      把[防晒霜](item@list_item)从[购物](from)清单移到[旅行](list@list_name)清单
      [牛奶](item@list_item)挪到[购物](list)清单里去
      把[帐篷](item@list_item)和[睡袋](item@list_item)转到[露营](list)清单
      把[交电费](item@list_item)移到[待办](list)清单上
      把[蜡烛](item)移到[聚会](list)清单
      把[手套](item@list_item)挪到另一个清单
      把[它](that)移到[购物](list)清单
      放错了，把[这个](that)挪到[待办](list)清单
  join:
    after:
      lists.add lists.split: |
        那是一样东西
        这是一个，不是两个
        合成一项
  split:
    after:
      lists.add lists.join: |
        那是两样东西
        分开记
        拆成两项
  remove:
    templates: |
      [把|将]{item:list_item}从<list>(删掉|删除|去掉|移除)
    examples: |
      把[鸡蛋](item)从[购物](list)清单里删掉
      把[牛奶](item@list_item)和[面包](item@list_item)从清单上去掉
      将[胶带](item)从我的列表中移除
      从[购物](list)清单里删除[啤酒](item@list_item)
      从[待办事项](list)里去掉[洗车](item@list_item)
      把清单里的[薯片](item@list_item)删了
      删掉[露营](list@list_name)清单上的[手电筒](item@list_item)
      删除[待办](list)里的[给老师打电话](item)
      把[橘子](item)移出[购物](list)清单
      把[雨伞](item@list_item)从[旅行](list@list_name)清单删掉
      把[蜡烛](item)从[生日](list)清单去掉
      删掉[鸡蛋](item@list_item)
      去掉[可乐](item@list_item)
      把[香菜](item@list_item)去掉
      把[红薯](item@list_item)拿掉
      [辣条](item@list_item)删掉
      [酱油](item@list_item)不用买了
      不用买[大米](item@list_item)了，家里还有
      清单上的[豆腐](item@list_item)不要了
      删掉清单上第[三](place)项
      把[最后](place)一个从清单里去掉
      把[那一项](that)从清单上删掉
      我要从清单里删个东西
      把[它](that)从清单里删掉
      把[最后](place)一项删了
      去掉第[五](place)条
      移除列表里的[这个](that)项目
    after:
      lists: |
        [鸡蛋](item@list_item)不要了
        算了，不要[面包](item@list_item)了
        [牛奶](item@list_item)就算了
        等等，[盐](item@list_item)家里还有
        把[它](that)去掉
        删掉第[二](place)个
      lists.remove: |
        还有[苹果](item@list_item)
        [啤酒](item@list_item)也删了
  tick:
    examples: |
      划掉[牛奶](item@list_item)
      把[鸡蛋](item@list_item)和[面包](item@list_item)划掉
      把[土豆](item)从[购物](list)清单上划掉
      在[待办](list)清单里勾掉[交电费](item@list_item)
      给[取快递](item@list_item)打个勾
      把[洗车](item@list_item)标记为已完成
      [酱油](item@list_item)买好了
      [电池](item@list_item)买好了
      [拖把](item@list_item)买回来了
      [鞋油](item@list_item)我买过了
      [大米](item@list_item)已经买了
      我买到[排骨](item@list_item)了，划掉吧
      [擦窗户](item@list_item)做完了
      [水费](item)交了，划掉吧
      [房租](item)已经交好了
      [快递](item)取回来了
      [牛奶](item@list_item)买了
      [青菜](item@list_item)我买了
      [待办](list)里的[倒垃圾](item)完成了
      把第[一](place)项划掉
      清单上的东西[都](all)买齐了
    after:
      lists.read lists.has lists.rest lists.tick: |
        做完了
        这个已经做了
        那个办好了
        买过了
        划掉吧
        第[二](place)个做完了
        [全都](all)做完了
      lists.tick: |
        还有[香蕉](item@list_item)
        [盐](item@list_item)也买了
  clear:
    templates: |
      (清空|清除|删除|删掉)<a_moment><list>
    examples: |
      清空[购物](list)清单
      把清单清空
      把[待办事项](list)全部删掉
      删除我的[工作](list)清单
      把[旅行](list@list_name)清单删了吧
      删掉[春游](list)清单
      把[聚餐](list)清单删除
      [露营](list@list_name)清单不要了
      [购物](list)清单里的东西全删掉
      移除这个列表
      我想删掉一个清单
      请清除[生日礼物](list)列表
      取消我之前那份清单
      买完菜了，把单子清了
    after:
      lists.read lists.rest: |
        全删了吧
        清空它
        都买完了，清空吧
        这是上周的，清掉吧
        东西都买齐了，全清了
        用不着了，清空
  create:
    examples: |
      新建一个[旅行](list)清单
      创建一个叫[年货](list)的清单
      帮我建个[购物](list)清单
      建立新的[待办事项](list)列表
      给[搬家](list)列个清单
      做一份[开学用品](list)清单
      我要一个新清单，名字叫[装修](list)
      新建清单
      开一个新的列表
      我想列个单子
      帮我创建一份新的清单
      建个[野餐](list)清单，写上[面包](item)和[果汁](item)
  read:
    templates: |
      <list>[都|还](有|是)[些](什么|啥|哪些)[东西|内容|事]
      (读|念|看|看看|查|查看|打开|显示)<a_moment><list>
    examples: |
      [购物](list)清单里有什么？
      清单上都写了啥
      我的[待办事项](list)有哪些
      今天的[待办](list)还剩什么
      把[购物](list)清单念给我听
      读一下我的清单
      给我看看[旅行](list@list_name)清单
      告诉我[工作](list)列表里有什么
      我的[生日](list)清单上有哪些东西
      打开我的列表
      [购物](list)清单
      我要去超市了，单子上有啥
      清单是空的吗
      清单上还有东西吗
      列出清单里的内容
      清单上下一项是什么
      [购物](list)清单上有[几](count)样东西
      我的清单里有[多少](count)项
      我们还要[买](implied=shopping)什么
      去[超市](implied=shopping)要带点啥回来
      家里[缺](implied=shopping)什么
      还有什么[事要做](implied=to-do)
      我还有哪些[事没做](implied=to-do)完
      今天还有啥[活儿](implied=to-do)没干
      家里需要[买](implied=shopping)些啥
      咱们得[买](implied=shopping)点什么
    after:
      lists: |
        上面都有什么
        现在有哪些了
        念一遍
      lists.read lists.names: |
        那[待办](list)呢
        [露营](list@list_name)那个呢
  rest:
    after:
      lists.read lists.rest: |
        还有呢
        接着念
        剩下的呢
        就这些吗
  has:
    examples: |
      [购物](list)清单里有没有[牛奶](item@list_item)
      清单上有[鸡蛋](item)吗
      [面包](item@list_item)在清单上吗
      [酱油](item)在不在[购物](list)清单里
      我把[咖啡](item@list_item)加到清单了吗
      单子上记了[洗衣液](item)没有
      [待办](list)里有[交电费](item@list_item)吗
      看看[露营](list@list_name)清单里有没有[帐篷](item)
      还要[买](implied=shopping)[大米](item@list_item)吗
      [盐](item@list_item)还用[买](implied=shopping)吗
      我有没有把[茶叶](item)加到[购物](list)清单
      我之前把[肥皂](item)写进清单了吗
    after:
      lists.has lists.read: |
        那[鸡蛋](item)呢
        上面有[苹果](item@list_item)吗
  names:
    examples: |
      我有哪些清单
      我们一共有几个清单
      我都建了什么列表
      把所有清单的名字告诉我
      显示我的全部列表
      现在有什么清单可以看
      我还有别的清单吗
  rearrange:
    examples: |
      把清单改个名字
      给购物清单排一下顺序
      把两个清单合并
      删除所有的清单
pairs: |
  加上面包 | 把牛奶删掉
  把苹果加到购物清单 | 去掉香蕉
  酱油没了 | 把醋划掉
  加点青菜 | 豆腐不用买了
  删掉可乐 | 加上果汁
  把鸡蛋划掉 | 把大米加上
  清单里加上牙膏 | 念一下清单
leaves: |
  别把牛奶加到购物清单
  不要删我的清单
  菜单上有什么
  把这首歌加到播放列表
  把他加到黑名单
  列出太阳系的行星
  什么时候加盐
  把做红烧肉的材料都加到清单里
  炖排骨要加料酒吗
  把牛奶放进冰箱
  把鱼从冰箱里拿出来
  再加五分钟
  三加五
  没时间了
  手机没电了
  我没钱了
  我吃完了
  我喜欢吃苹果和香蕉
  鸡蛋多少钱一斤
  家里还有很多大米
  我去年买了辆车
answers:
  item: |
    [牛奶](item)
    [鸡蛋](item)和[面包](item)
    [两斤苹果](item)，还有[洗衣液](item)
    就[牙膏](item)吧
    [给物业打电话](item)
    [大](item)的那个
    第[一](place)个
    [最后](place)那个
  old: |
    [牛奶](old@list_item)
    换掉[面包](old@list_item)
  list: |
    [购物](list)清单
    [购物](list)
    [待办](list)那个
    [露营](list@list_name)的
    叫[年货](list)
    就叫[周末计划](list)吧
    [旅行](list)
usual: {shopping: 购物, to-do: 待办}
several: {}
comparing:
  shopping: [购物, 购物单, 購物, 采购, 买菜]
  to-do: [待办, 待辦, 代办, 任务, 待办事项, 待辦事项, 代办事项, 任务事项]
  before_a_name: [我的, 我们的]
  after_a_name: [清单, 清單, 列表]
  counting: [半, 十, 百, 公]
  measures: [斤, 克, 升, 个, 瓶, 盒, 袋, 包, 罐, 桶, 箱, 只, 条, 块, 把, 根, 颗, 打, 些, 点]
replies:
  help: 记清单
  title: "{name}清单"
  heading: "{list}"
  more: 另外{count}项
  names: 你的清单有：{items}。
  no_lists: 你还没有清单。
  no_such: 没有{list}。
  holds: "{list}上有{items}。"
  holds_many: "{list}上有{count}项：{items}。"
  rest: 还有{items}。
  no_more: "{list}上就这些了。"
  empty: "{list}上什么都没有。"
  present: 有，{list}上有{items}。
  absent: "{list}上没有{items}。"
  nearest: 不过有{items}。
  already: "{list}上已经有{items}了。"
  added: 已把{items}加到{list}。
  added_as_one: 已把{items}作为一项加到{list}。
  added_several: 已往{list}加了{count}项：{items}。
  instead: "{items}已去掉。"
  remove_done: 已从{list}删掉{items}。
  tick_done: 已在{list}上划掉{items}。
  started: 已新建{list}。
  exists: 已经有{list}了。
  clear: "{list}上有{items}。要清空吗？"
  delete: "{list}是空的。要删除吗？"
  clearing: 清空{list}
  cleared: 已清空{list}。
  cleared_but: 已清空{list}，现在只有{items}。
  clear_many: "{list}上有{count}项。要清空吗？"
  clear_these: 要清掉{list}上原有的{items}吗？
  moved: 已把{items}移到{list}。
  not_moved: 没找到要移的{items}。
  move_where: 移到哪个清单？
  shall_move: 要把{items}移到{list}吗？
  measured: "{amount}{thing}"
  counted: "{amount}{thing}"
  taken_back: 已把{items}从{list}撤下。
  put_back: 已把{items}放回{list}。
  as_it_was: 已撤销对{list}的改动。
  add_what: 要往{list}里加什么？
  remove_what: 要从{list}里删掉什么？
  tick_what: 要划掉{list}里的哪一项？
  call_it: 清单叫什么名字？
  which_list: 哪个清单：{items}？
  which_item: 哪一个：{items}？
  shall_add: 要把{items}加到{list}吗？
  shall_join: 要合成一项吗？
  shall_split: 要分开记吗？
  shall_swap: 要把{old}改成{new}吗？
  shall_remove: 要从{list}删掉{items}吗？
  shall_tick: 要在{list}上划掉{items}吗？
  shall_create: 要新建{list}吗？
  cannot: 我只能往清单里加东西、删东西、移东西，或者一次清空一个清单。
  left: 好的，没有改动。
  full: 抱歉，这个清单已经满了。
  too_long: 抱歉，这太长了，清单记不下。
  failed: 抱歉，没能保存到清单。
  damaged: 清单文件损坏了，我没有动它。
