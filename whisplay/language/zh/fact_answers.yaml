# en/fact_answers.yaml explains the entries.
filler: 你?还?记得|现在|来着
naming: 叫什么名字|的?名字[是叫]?|叫做?
same_idea:
  - ['(?<=我)家|放(?=在|$)|[干做](?=什么)', '']
  - [爱, 喜欢]
  - ['搬家?[到去]|住', ' live ']
asking: 什么时候|多少|几[点号岁]?|在?哪[里儿]?|谁
personal: 我|你
own: 我
theirs: 我的?[^喜爱有养]
assistant: 你|设备
verb: '[是叫在有对]'
open_ended: 为什么|怎么|应该
yes_or_no: 吗|(?P<verb>\w)不(?P=verb)
asks_place: 哪[里儿]|在哪
gives_place: 在|搬
asks_time: 什么时候|几[点号]
gives_time: 周|星|天
asks_amount: 多少|几
who_daughter: 女儿|孩子
who_son: 儿子|孩子
who_wife: 老婆|妻子
who_husband: 老公|丈夫
who_mother: 妈
who_father: 爸
who_sister: 姐|妹
who_brother: 哥|弟
who_cat: 猫
who_dog: 狗
who_doctor: 医生
who_dentist: 牙医
who_boss: 老板
