# The examples are model-written. docs/extending.md explains the entries.
entities:
  # Common names that are no ordinary word. Any other name works too, after a question.
  given_name: >-
    小明, 小红, 小华, 小丽, 小芳, 小刚, 小强, 小军, 小伟, 小杰, 小敏, 小静, 小玲, 小美, 小东, 小林, 小梅, 小兰, 小慧, 小婷, 小文, 小宝, 阿明,
    阿红, 阿华, 阿丽, 阿芳, 阿刚, 阿强, 阿军, 阿伟, 阿杰, 阿敏, 阿静, 阿玲, 阿美, 阿东, 阿林, 阿梅, 阿兰, 阿慧, 阿婷, 阿文, 阿宝, 小王, 小李,
    小张, 小刘, 小陈, 小杨, 小赵, 小吴, 小周, 小徐, 小孙, 小马, 小朱, 小胡, 小郭, 小何, 小罗, 小郑, 老王, 老李, 老张, 老刘, 老陈, 老杨, 老赵,
    老吴, 老周, 老徐, 老孙, 老马, 老朱, 老胡, 老郭, 老何, 老罗, 老郑, 王明, 王芳, 王伟, 王娜, 王敏, 王静, 王丽, 王强, 王磊, 王军, 王勇, 王杰,
    李明, 李芳, 李伟, 李娜, 李敏, 李静, 李丽, 李强, 李磊, 李军, 李勇, 李杰, 张明, 张芳, 张伟, 张娜, 张敏, 张静, 张丽, 张强, 张磊, 张军, 张勇,
    张杰, 刘明, 刘芳, 刘伟, 刘娜, 刘敏, 刘静, 刘丽, 刘强, 刘磊, 刘军, 刘勇, 刘杰, 陈明, 陈芳, 陈伟, 陈娜, 陈敏, 陈静, 陈丽, 陈强, 陈磊, 陈军,
    陈勇, 陈杰, 杨明, 杨芳, 杨伟, 杨娜, 杨敏, 杨静, 杨丽, 杨强, 杨磊, 杨军, 杨勇, 杨杰, 赵明, 赵芳, 赵伟, 赵娜, 赵敏, 赵静, 赵丽, 赵强, 赵磊,
    赵军, 赵勇, 赵杰, ana, anna, amy, ben, bob, david, emma, jack, kevin, lily, lucy, mary, mike, peter,
    tom, tony
rules:
  name: "({name:given_name}|{name:person})"
  switch: "(切换|切|换)[用户](到|成|为|回|回到)"
intents:
  introduce:
    templates: |
      [是我] 我是<name>[啊|呀]
      <switch><name>[的(记忆|账号)]
    examples: |
      我是[小明](name)
      我是[林涛](name)
      我是[黄晓燕](name)
      我是[周建国](name)
      我是[吴桐](name)
      我是[徐佳怡](name)
      我是[孙浩然](name)
      我是[马秀英](name)
      我是[朱琳](name)
      我是[胡一鸣](name)
      我是[郭子涵](name)
      我是[何俊](name)
      我是[高翔](name)
      我是[罗雨欣](name)
      我是[王建华](name)
      我是[李思远](name)
      我是[张桂兰](name)
      我是[刘洋](name)
      我是[陈晨](name)
      我是[杨帆](name)
      我是[赵雅](name)
      我是[林婉](name)
      我是[郑凯](name)
      我是[谢婷](name)
      我是[唐宁](name)
      我是[宋海涛](name)
      我是[乐乐](name@person)
      我是[豆豆](name)
      我是[婷婷](name@person)
      我是[朵朵](name)呀
      我是[老韩](name)啊
      我是[小雪](name@person)啦
      我是[阿珍](name)
      我是[Ana](name)
      我是[Ben](name)
      我是[Lucy](name@person)
      我是[Kevin](name)
      我是[Tom](name)啊
      你好，我是[王芳](name)
      你好，我是[冯军](name)
      嗨，我是[甜甜](name)
      喂，我是[老李](name@person)
      早上好，我是[邓丽](name)
      早啊，我是[小曹](name@person)
      晚上好，我是[彭飞](name)
      哈喽我是[果果](name@person)
      你好呀我是[苏晴](name)
      是我，[小红](name@person)
      是我啊，[志强](name)
      是我呀，[妞妞](name@person)
      又是我，[老张](name@person)
      这里是[叶青](name)
      这边是[小魏](name)
      现在是[明明](name@person)在说话
      现在说话的是[丁宁](name)
      跟你说话的是[沈悦](name@person)
      [小刚](name@person)在说话
      换我了，我是[姚瑶](name)
      不对，我是[小丽](name@person)
      我不是小明，我是[小华](name@person)
      你认错人了，我是[崔健平](name)
      其实我是[钟灵](name@person)
      对了，我是[陆遥](name)
      嗯，我是[老范](name)
      切换到[小红](name)
      切换到[李雷](name@person)
      切到[夏天宇](name@person)
      换成[小杰](name@person)
      换回[老王](name@person)
      帮我切换到[方圆](name@person)
      切换用户到[孟佳](name)
      换到[秦朗](name@person)的账号
      切换成[江涛](name)的记忆
      用[小梅](name@person)的账号
      登录[段誉华](name)的账号
      请切回[Amy](name@person)
  introduce_and_go_on:
    templates: |
      我是<name>[啊|呀]{rest}
    examples: |
      我是[小明](name)，[我对花生过敏](rest)
      我是[王伟](name@person)，[我不吃辣](rest)
      我是[雷蕾](name)，[我今年八岁](rest)
      我是[老陈](name@person)，[我的车停在地库](rest)
      我是[小芳](name)，[讲个笑话吧](rest)
      我是[侯亮](name@person)，[我喜欢喝茶](rest)
      我是[小美](name)，[你好吗](rest)
      我是[小周](name@person)，[今天有什么安排](rest)
      我是[白露](name)，[我的钥匙放哪了](rest)
      是我，[小林](name@person)，[月亮有多远](rest)
  add:
    templates: |
      (添加|新建|新增|加)[一个|个][新](用户|成员)[名字](叫|叫做){name}
    examples: |
      添加一个用户叫[小刚](name)
      新建用户[史航](name)
      添加新成员[陶然](name)
      给[贺敏](name)建一个账号
      把[顾北](name)加为家庭成员
      帮[毛毛](name)新建一个用户
      添加用户[Bob](name)
      新增一个用户
      我想加一个家庭成员
      新建一个账号
  default:
    templates: |
      (<switch>|回到)默认[的][用户|账号|记忆]
    examples: |
      切换到默认
      换回默认用户
      回到默认的账号
      用默认用户吧
      切回主账号
leaves: |
  我是老师
  我是学生
  我是医生
  我是司机
  我是工程师
  我是中国人
  我是北京人
  我是四川的
  我是男生
  我是女孩
  我是小孩
  我是小朋友
  我是老板
  我是老大
  我是小白
  我是新来的
  我是客人
  我是高中生
  我是谁
  我是谁呀
  我是说明天
  我是说真的
  我是认真的
  我是故意的
  我是对的
  我是想问问
  我是不是胖了
  我是属马的
  我是近视眼
  我是素食者
  我是奥特曼
  我是超人
  我是公主
  我是笨蛋
  我是好人
  我是党员
  我是会计
  我是警察
  我是小明的妈妈
  我是王芳的同事
  我是小红的哥哥
  我是老李的邻居
  我是他爸爸
  我是跟小刚一起去的
  我是周三去的
  我是高兴
  我是黄皮肤
  我是白羊座
  这是小明，我弟弟
  这是我朋友小红
  这是老王的
  这是小丽的书包
  这是张伟，我同学
  他是小刚
  她叫王芳
  小明是谁
  小红在哪儿
  是小华干的
  小明来了
  今天是小美的生日
  给老张打电话
  小明
  叫我小王
  我饿了
  我累了
  我回来了
  我好困
  我在这儿
  是我
  是我的
  是我不好
  下雨了
  这里是厨房
  这里是北京
  现在是冬天
  切换到中文
  切换到英文
  换成英语
  切换到摄氏度
  切换到蓝牙
  换成红色
  换成米饭
  切到下一首
  换个话题
  切成小块
  切换到静音模式
  加一个人吃饭
  添加联系人
  默认设置是什么
answers:
  name: |
    [小刚](name)
    [龚琳](name)
    叫[邵阳](name)
    她叫[钱多多](name)
    名字是[郝运](name)
replies:
  hello: "你好，{name}。"
  welcome: "很高兴认识你，{name}。你的记忆我会单独保存。"
  back_to_default: "好的，已经回到默认的记忆。"
  ask_alike: "你是说我已经认识的{name}吗？"
  ask_stranger: "我还不认识{name}。要为{name}新建一份记忆吗？"
  ask_member: "我还不认识{name}。要让{name}加入，请我认得声音的人说：是的，当然可以，没问题。"
  ask_member_again: "我没有认出这个声音。请在网页上添加{name}，或者请我认得的人说：是的，当然可以，没问题。"
  other_voice: "这听起来不像{name}的声音。如果是你，请直接用一句完整的话问我。"
  failed: "抱歉，我没能切换过去。"
  must_match: 我只能切换到我认得出声音的人。
  default: 默认用户
  which: 叫什么名字？
