# The examples are model-written. en.yaml explains the slots.
entities:
  audience: 帮大家, 替大家, 给大家, 为大家, 帮全家, 替全家, 给全家, 帮全家人, 替全家人, 给全家人, 帮所有人, 替所有人,
    给所有人, 帮家里人, 替家里人, 给家里人, 给大家的, 全家共用, for everyone
  asking_particle: 吗
rules:
  you: "[我(想|要|希望)[让|请|要]你|你][能不能|能|可以][要|给我|帮我]"
  all: "{everyone:audience}"
  moment: "({until:day}[{until:part_of_day}][{until:time}]|{until:time}|{until:part_of_day}|{until:period})"
  until: "[直]到<moment>为止"
  english: "(remember|don't forget|keep in mind) [{everyone:audience}|until {until:day}]"
  oops: "(不对|不好意思|对不起|抱歉|哦|啊|等等|[我](说|记)错了|错了|不)"
  meant: "(我(说的|想说的|的意思)是|我是说|应该是)"
intents:
  store:
    templates: |
      <you>[<all>](记住|记下[来])[<all>][<until>]{fact}[[这是]<all>]
      <you>[<all>](记一下|别忘了|不要忘记)[<until>]{fact=doubtful}
      [你](能不能|能|可以)[帮我]记住{fact}{closing:asking_particle}
      <english> [that] {fact}
      <english> until {until} that {fact}
    examples: |
      记住[总闸在鞋柜后面](fact)
      记住，[糖糖周三有舞蹈课](fact)
      请记住[我喝豆浆不放糖](fact)
      帮我记住[车停在负二层](fact)
      你要记住[姥姥耳朵不好](fact)
      记住[我的工号是30417](fact)
      记住[我的医保卡密码](fact)
      别忘了[爸爸的生日](fact)
      别忘了[我不吃羊肉](fact)
      不要忘记[外公对磺胺过敏](fact)
      记一下，[燃气表读数是2186](fact)
      帮我记一下[房东姓曹](fact)
      记下来，[户口本在衣柜最上层](fact)
      给我记着，[老周借了咱家电钻](fact)
      你记着点儿，[我血型是B型](fact)
      你可得记好了，[狗不能吃葡萄](fact)
      记好了，[快递柜在三号楼下](fact)
      记得[我每周二值夜班](fact)
      记得[我妈不吃辣](fact)
      能不能记住[我的车牌是京N5521](fact)？
      能帮我记住[我的座位在十二排](fact)吗
      有件事你记一下，[净水器是五月换的芯](fact)
      跟你说个事你记住啊，[轩轩穿三十二码的鞋](fact)
      我怕忘了，你帮我记着[存折在床头柜里](fact)
      存到你的记忆里，[物业电话是6655021](fact)
      把这个记下来：[客厅的漆是米白色](fact)
      你给我记牢了，[我最好的朋友是甜甜](fact)
      [备用钥匙在对门李姐家](fact)，[记住了](closing)
      [我的航班是周四的](fact)，[你记一下](closing)
      [大宝是左撇子](fact)，[别忘了](closing)
      [保险柜密码是7410](fact)，[帮我记住](closing)
      [奶奶的药饭后吃](fact)，[你要记住哦](closing)
      [咱家宽带是十月到期](fact)，[记下来](closing)
      [帮大家](everyone)记住，[后门锁坏了](fact)
      [替全家](everyone)记一下[水卡在抽屉里](fact)
      记住，到[周日](until)为止[表弟住咱家](fact)
      记住，到[明天](until)[晚上](until)，[电梯停用](fact)
      记住，直到[周四](until)，[我都在苏州](fact)
      记住[三个小时](until)，[我车停在东门](fact)
      记住[两天](until)：[钥匙在门卫那儿](fact)
  correct:
    templates: |
      [<oops>][<oops>]不是{wrong}(<meant>|其实是|而是|是){right}
      [<oops>][<oops>]<meant>{right=meant}[不是{wrong}]
      [<oops>][<oops>][其实]是{right}不是{wrong}
      [<oops>][我](说|记)错了[其实]是{right=meant}
      <oops>[<oops>][其实]是{right}
    examples: |
      不对，我说的是[腰果](right=meant)
      说错了，是[二宝](right)，不是[大宝](wrong)
      我是说[车库](right=meant)
      应该是[南宁](right=meant)
      你听错了，是[陈静](right=meant)
      我刚才讲错了，是[大提琴](right=meant)
      你记岔了，是[赵大夫](right=meant)
      口误，是[6093](right)
      更正一下，是[七月八号](right)
      哎呀不对，是[周四](right)
      不是[张伟](wrong)，是[张薇](right)
      不是[虾](wrong)，是[螃蟹](right)
      她不叫[小兰](wrong)，叫[小楠](right)
      [周六](right)，不是[周日](wrong)
      [芒果](right)，不是[菠萝](wrong)
      [我哥住在无锡](right)，不是[芜湖](wrong)
      [门禁密码是8802](right)，不是[8820](wrong)
      错了，[姑姑](right)，不是[姨妈](wrong)
  replace:
    templates: |
      ((忘掉|忘了|忘记){old}|(删掉|删除){old=history})(现在|已经|新的|现在已经)(是|(改|换)成[了]){right}[了]
    examples: |
      忘掉[车库密码是3056](old)，现在是[7742](right)
      忘掉[无线网密码](old)，已经改成[lanhua88](right)了
      删掉[我的手机号](old=history)，新的是[13800001111](right)
      把[门锁密码](old)忘了吧，换成[9158](right)了
      把[我的柜子号](old)忘掉，现在是[46](right)
      忘了[我住在太原](old)，[我现在住在西安](right)
      忘掉[我的牙医是刘医生](old)，现在是[孙医生](right)
answers:
  value: |
    [7302](value)
    [六二九一](value)
    是[5518](value)
    就是[taohua66](value)
    密码是[8840](value)
    嗯，[3067](value)
    [三月初八](value)
    [十月九号](value)
    [建设路十二号](value)
    [我的门禁密码是2745](value)
    [我不知道](unknown)
    [不记得了](unknown)
    [我忘了](unknown)
    [等一下](unknown)
    [我去查查](unknown)
    [回头告诉你](unknown)
leaves: |
  你记住了没有？
  你还记得我家地址吗？
  记住这么多单词太难了
  怎么记住圆周率
  宝贝别忘了带水壶
  我总是记不住
  不是吧
  我不是故意的
  这不是钱的事
  是不是该吃饭了
  对不起，我不是跟你说话
left_to_the_model: [correct]
replies:
  "off": 我的记忆功能没有打开。
  help: 记住你说的事
  for_everyone: "，大家都能用"
  until: "，记到{end}"
  stored: "好的，我记住了{terms}：{statement}。"
  shall_store: "要我记住“{statement}”{terms}吗？"
  replaced: "“{old}”这一条不再算数。"
  erased: "旧的已经删掉了。"
  share: "要让家里其他人也知道吗？"
  shared: "好的，大家都会知道。"
  what_is: "{thing}是什么？告诉我，我就记下来。"
  failed: "抱歉，这件事我没能存下来。"
  held: "抱歉，这件事我没能存下来。我会继续试着保存：{statement}。"
