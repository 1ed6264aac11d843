# en/skills/lists.yaml explains the entries.
rules:
  noun: "(清单|清單|列表|单子|单|事项)"
  list: "([{mine}]({usual}<noun>|{alone:usual}|[这个]清单|列表|{name}(清单|列表)))[里面|里|上面|上|中]"
  add: "(加|添加|加上|加入|增加|记上|写上|记下|放)"
  remove: "(删掉|删除|删了|去掉|移除|拿掉|去除)"
  tick: "(划掉|勾掉|打勾|打钩|勾上)"
lists:
  mine: {"(我|我们|咱们)[的]": true}
  usual: {"(购物|購物|采购|买菜)": shopping, "(待办|待辦|代办|任务)[事项]": to-do}
  alone: {"待办": to-do}
  buy: {"买": shopping}
sentences:
  names: ["[我|我们][都][有](哪些|什么|几个)(清单|列表)"]
  read:
    - "<list>[都|还](有|是)[些](什么|啥|哪些)[东西|内容|事]"
    - "(读|念|看|看看|查|查看|打开|显示|告诉我|说)<a_moment><list>"
    - "把<list>(读|念)(一下|一遍|给我听)"
    - "[{mine}]{usual}<noun>"
    - "[我|我们][还][要|需要]{buy:usual}[些](什么|啥)[东西]"
  has:
    - "<list>(有没有{items}|有{items}(吗|没有))"
    - "{items}(在<list>吗|在不在<list>)"
  clear: ["(清空|清除|<remove>)<a_moment><list>", "把<list>[全部|都](清空|清除|<remove>)[了]"]
  create: ["(新建|创建|建|建立)[一个|个][新的|新][{usual}|{name}](清单|列表)"]
  add:
    - "[把|将]{items}[也|都|再](加|添加|加入|放|记|写)(到|进|在|入)<list>[去]"
    - "[在|往|给]<list>[再|还要|也]<add><a_moment>{items}"
    - "(添加|加){items}(到|进)<list>"
  add_next: ["再(加|加上){items}"]
  tick: ["把{items}(从|在)<list><tick>", "[从|在]<list><tick>{items}", "把<list>的{items}<tick>"]
  tick_known: ["<tick>{items}", "把{items}<tick>"]
  remove: ["把{items}从<list><remove>", "[从|在]<list><remove>{items}", "把<list>的{items}<remove>", "<remove><list>的{items}"]
  remove_next: ["<remove>{items}", "把{items}<remove>"]
cues:
  about: [单, 單, 列表, 待办, 代办, 事项, 买, 划掉, 勾, 打钩]
  list: [清单, 清單, 列表, 待办, 购物单]
  my_list: [我的清单]
  several: [哪些清单]
  add: [加, 记, 写]
  remove: [删, 去掉, 移除]
  create: [新建, 创建]
  asks: [吗, 没有, 什么]
  negated: [不, 别]
  elsewhere: [提醒, 闹钟, 播放, 歌, 发给, 打印]
  no_answer: [吗, 什么, 几点, 怎么, 多少, 提醒, 闹钟, 计时, 算了, 再见, 取消, 撤销, 音量]
usual:
  shopping: {said: 购物, heard: '购物单?|購物|采购|买菜'}
  to-do: {said: 待办, heard: '(?:待办|待辦|代办|任务)(?:事项)?'}
naming: '(?:NAME)(?:清单|清單|列表|单|事项)'
patterns:
  around_name: '^我们?的|(?:清单|清單|列表)$'
  around_answer: '^就?叫|那个$'
  name: '\w{1,8}'
  no_name: '播放|歌|联系人|好友|[把从在往的我这那个不别]|一份|哪|什么'
  no_difference: '一些|一点'
  how_much: '^(?:{number}|半)(?:公斤|[个瓶盒袋斤包罐桶箱只条块把根颗打升])'
  between: '\s*(?:[、，,；]\s*(?:还有|以及)?|还有|以及|和|跟)\s*'
  together: ['和牛', '调和油', '和面', '[高脚]跟']
  errand: '给|打电话|跟|和(?!牛)|去|约'
  before_item: '^(?:一些|一点儿?|点儿|点(?![心卡读赞名])|些|个(?!人))'
  vague: '它|这个|那个|这些|那些|(?:一些|点|个)?东西'
  no_item: '如果|除了|不要|不对|别|然后|清单|什么|所有|全部|材料|食材|提醒|这首歌|吗|^[把将]'
  place: '第({number})[个项条]|最后一[个项条]'
  order: '[把往].*'
  wanted: '(\w+)用完了$'
  reading: '清单|列表|[我们的里面上都还有些读念看查说一下给听单]|什么|东西|内容|现在|今天'
replies:
  title: "{name}清单"
  comma: "、"
  and: "和"
  or: "还是"
  more: "另外{count}项"
  names: "你的清单有：{items}。"
  no_lists: "你还没有清单。"
  no_such: "没有{list}。你的清单有：{items}。"
  holds: "{list}上有{items}。"
  empty: "{list}上什么都没有。"
  present: "有，{list}上有{items}。"
  absent: "{list}上没有{items}。"
  nearest: "不过有{items}。"
  already: "{list}上已经有{items}了。"
  add_done: "已把{items}加到{list}。"
  remove_done: "已从{list}删掉{items}。"
  tick_done: "已在{list}上划掉{items}。"
  started: "已新建{list}。"
  exists: "已经有{list}了。"
  clear: "{list}上有{items}。要清空吗？"
  delete: "{list}是空的。要删除吗？"
  clearing: "清空{list}"
  cleared: "已清空{list}。"
  taken_back: "已把{items}从{list}撤下。"
  put_back: "已把{items}放回{list}。"
  as_it_was: "已撤销对{list}的改动。"
  add_what: "要往{list}里加什么？"
  missed: "我没全听懂。"
  remove_what: "要从{list}里删掉什么？"
  tick_what: "要划掉{list}里的哪一项？"
  call_it: "清单叫什么名字？"
  which_list: "哪个清单：{items}？"
  which_item: "哪一个：{items}？"
  shall_add: "要把{items}加到{list}吗？"
  shall_remove: "要从{list}删掉{items}吗？"
  shall_tick: "要在{list}上划掉{items}吗？"
  shall_create: "要新建{list}吗？"
  shall_read: "要我读一下{list}吗？"
  name_them: "要我说说有哪些清单吗？"
  left: "好的，没有改动。"
  full: "抱歉，这个清单已经满了。"
  unclear: "我没有完全听懂，所以没有改动清单。请告诉我要做什么，是哪个清单。"
  failed: "抱歉，没能保存到清单。"
  damaged: "清单文件损坏了，我没有动它。"
