# en/skills/person.yaml explains the entries, and its pieces serve here too.
pieces:
  name: '(?P<name>[\u4e00-\u9fff]{2,4}?|[A-Za-z]+)'
  surname: |-
    [王李张刘陈杨黄赵吴周徐孙马朱胡郭何高林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘蒋蔡余杜叶程苏魏
    吕丁沈姚卢姜崔钟谭陆汪范金石廖贾夏韦方白邹孟熊秦邱江尹薛段雷侯龙史陶黎贺顾毛郝龚邵钱]
introduction: |-
  ^(?:我是|(?:切换|切換|切|换)(?:用户)?[到成为回])\s*{name}(?:的(?:记忆|账号))?[啊呀吧]?
  (?:[，,。！]\s*(?P<rest>.+))?$
addition: '^(?:添加|新建|新增)(?:一个)?新?(?:用户|成员)叫?[，,：:\s]*{name}$'
to_default: '^(?:切换|切換|切|换)回?到?默认(?:用户)?$'
of_another: '^(?:的|不是)'
surely_a_name:
  - '^[小阿][明红华丽芳刚强军伟杰敏静玲美龙东林雨雪云梅兰慧婷文宝]$'
  - '^[小老]{surname}$'
  - '^[王李张刘陈杨赵吴孙郑]\w\w?$'
  - '^{given}$'
perhaps_a_name: '^(?:[小老阿]|{surname})\w\w?$|^(\w)\1$|(?-i:^[A-Z][a-z]+$)'
not_a_name:
  - '[人师员的了吗呢谁手者语文式]$(?<![小阿王李张刘陈]文)|[学医男女先]生$'
  - '^(?:小(?:孩子?|白|偷|朋友|声|号)|老(?:板|大|外|公|婆)|阿姨|高[中一二三个]|白[天痴色]|黄色|周[一二三四五六日末]|王[者子牌])'
  - '^{ordinary}$'
replies:
  hello: "你好，{name}。"
  welcome: "很高兴认识你，{name}。你的记忆我会单独保存。"
  say_again: "后面的话请再说一遍。"
  back_to_default: "好的，已经回到默认的记忆。"
  ask_alike: "你是说我已经认识的{name}吗？"
  ask_stranger: "我还不认识{name}。要为{name}新建一份记忆吗？"
  ask_member: "我还不认识{name}。要让{name}加入，请我认得声音的人说：是的，当然可以，没问题。"
  ask_member_again: "我没有认出这个声音。请在网页上添加{name}，或者请我认得的人说：是的，当然可以，没问题。"
  other_voice: "这听起来不像{name}的声音。如果是你，请直接用一句完整的话问我。"
  failed: "抱歉，我没能切换过去。"
