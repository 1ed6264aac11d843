# The examples are model-written. en.yaml explains the slots.
rules:
  you: "[让你|希望你|你][可以][现在]"
  erase: "(删除|删掉|删了|清除|清空|抹掉|抹去|清掉|去掉|移除)"
  drop: "<you>(忘掉|忘记|忘了|<erase>)"
  take: "<you>(把|将)"
  away: "[都][给](忘掉|忘记|忘了|<erase>)[了]"
  all: "[关于][我[的]|你的]((一切|所有|全部)[的][记忆|事[情]|东西|内容|信息|数据]|记忆)"
  last: "[我]刚[才|刚][说|告诉你]的[话|事]"
  session: "([我们[的]](这次|这段|这个)|我们[的]|刚才的)(对话|聊天|谈话)"
  said: "(我|我们)[之前|刚才](说[过]|告诉你|聊[过])的"
  talk: "([<said>][所有](关于|有关){subject}[的(记忆|事[情]|话|对话|内容|信息)]|<said>{subject}的(事[情]|话))"
intents:
  thing:
    templates: |
      <take>{subject=stored}从[你[的]]记忆[里|中]<erase>[了]
      <you>从[你[的]]记忆[里|中]<erase>{subject=stored}
    examples: |
      忘掉[我的地址](subject=stored)
      忘掉[我的年龄](subject=stored)
      忘掉[我的车牌号](subject=stored)
      请忘记[我的体重](subject=stored)
      忘记[我对虾过敏](subject=stored)[这件事](aside)
      忘掉[我喜欢吃榴莲](subject=stored)
      忘掉[我住在哪儿](subject=stored)
      忘掉[保险柜密码是6617](subject=stored)
      忘掉[爷爷有糖尿病](subject=stored)[的事](aside)
      把[我的工资](subject=stored)忘掉
      请把[我的银行卡的密码](subject=stored)忘了吧
      把[我前男友](subject=stored)给忘了
      你可以忘掉[我的房间号](subject=stored)了
      不用再记[车位号](subject=stored)了
      不用再记[大门密码](subject=stored)了
      别再记着[我的旧手机号](subject=stored)了
      [取件码](subject=stored)你不需要再记了
      把[订单号](subject=stored)从记忆里删掉
      删除[我抽烟](subject=stored)的记忆
      忘掉[我的旧地址](subject=stored)，[我们搬家了](aside)
      忘掉[车库密码](subject)
      忘掉[门禁密码](subject)
      忘掉[柜子密码](subject)
      忘记[无线网密码](subject)吧
      错了，忘掉[保险柜密码](subject)。谢谢。
      忘掉[门锁密码](subject)，[已经不用了](aside)
      把[行李箱密码](subject)忘掉
      忘掉[7302](subject)
      忘掉[火锅](subject)
      忘掉[羊排](subject)
      忘掉[老马](subject)
      忘掉[大门密码](subject)，讲个故事
      [算了](offhand)，忘掉[核桃](subject)
      [算了](offhand)，忘了[蛋糕](subject)吧
      [唉](offhand)，忘掉[减肥](subject)吧
      [哎呀算了](offhand)，把[野餐](subject)忘了吧
      忘掉[我的生日](subject=stored)
      忘掉[我的名字](subject=stored)
      忘掉[我的电话](subject=stored)
      忘掉[我的纪念日](subject=stored)
      忘掉[我的工作单位](subject=stored)
      忘掉[我的航班](subject=stored)
      忘掉[我的预约](subject=stored)
      忘掉[妈妈的生日](subject=stored)
      忘掉[我女儿的学校](subject=stored)
      忘掉[门禁密码是2048](subject=stored)
      忘掉[柜子密码是7731](subject=stored)
      忘记[我的生日](subject=stored)
      忘记[我的住址](subject=stored)
      忘记[我们的结婚纪念日](subject=stored)
      把[我的生日](subject=stored)忘掉
      把[我的密码](subject=stored)忘掉
      忘掉[储物柜密码](subject)
      不对，忘掉[门禁密码](subject)
      不对，忘掉[大门密码](subject)。谢谢。
      哦对了，忘掉[快递柜密码](subject)，谢谢
      忘掉[保险箱密码](subject)。谢谢你。
      不对不对，忘掉[银行卡密码](subject)
  delete:
    examples: |
      删掉[车库密码](subject)
      删除[我的住址](subject)
      清除[我的银行卡号](subject)
      把[门禁密码](subject)删了
      把[我的身份证号](subject)删掉
      抹掉[保险柜密码](subject)
      别记[我的体重](subject)
      不要保存[我的密码](subject)
      [大门密码](subject)，你就忘掉吧
  talk:
    templates: |
      <drop><talk>
      <take><talk><away>
    examples: |
      忘掉我说的关于[老板](subject)的事
      把我们聊过的[借钱](subject)的事删掉
      就当我没跟你提过[体检](subject)
      我跟你讲的[邻居](subject)那些话都忘了吧
      跟[面试](subject)有关的聊天都别留着
  last:
    templates: |
      <drop><last>
      <take><last><away>
    examples: |
      刚才那句话别记
      刚才那句你就当没听见
      上一句话删掉，别存
      我刚说的那个是秘密，快忘掉
      忘掉我上一句话
  session:
    templates: |
      <drop><session>
      <take><session><away>
    examples: |
      这次聊天别保存
      这段对话不要留记录
      就当咱俩这回没聊过
      清空这次的聊天记录
  everything:
    templates: |
      <drop>(<all>|我)
      <take><all><away>
    examples: |
      把你知道的我的事全忘了
      我的个人信息全部删掉
      重置你的记忆
      你记的东西统统清空
      就当从来不认识我，全忘掉
leaves: |
  忘了吧
  算了，忘了吧
  忘掉它
  把这事忘了吧
  不用记了
  别忘了车库密码
  不要忘记门禁密码
  我忘了柜子密码
  我把密码忘了
  忘记密码了怎么办
  忘记取件码怎么办
  大门密码不要忘掉
  门禁密码别忘掉
  把车库密码记好别忘了
  你忘记我的生日了吗？
  你把我的地址忘了吗？
  你是不是忘了我
  我只想忘掉烦恼
  我真想忘掉今天
  怎么删除手机里的照片
  把酸奶从购物清单里删掉
left_to_the_model: [thing]
replies:
  "off": 我的记忆功能没有打开。
  separator: "；"
  forgotten: "好的，我已经忘掉了{kind}：{subject}。"
  forgotten_unnamed: "好的，我已经忘掉了{kind}。"
  secret: "一个密码"
  health: "一条健康信息"
  preference: "一项偏好"
  fact: "一件事"
  conversation: "说过的话"
  forgotten_that: "好的，我已经忘掉了。"
  forgotten_everything: "好的，我已经全部忘掉了。"
  nothing: "我的记忆里没有这件事。"
  ask: "我找到了：{found}。要忘掉吗？"
  ask_everything: "这会删除你的全部记忆、对话和声纹。确定吗？"
  more: "还有另外{count}条"
  said: "你说过“{words}”"
  talk: "{count}次对话里的相关内容"
  items: "{count}条清单或提醒里的号码"
  failed: "抱歉，我现在改不了记忆，这件事还没有忘掉，请稍后再说一次。"
  damaged: "之前留存的一份记忆文件里可能还有它。要删除那份文件吗？"
  damaged_deleted: "好的，那份文件已经删除了。"
  shall_forget: "你是要我从记忆里删掉一些内容吗？"
