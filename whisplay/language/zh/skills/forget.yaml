# en/skills/forget.yaml explains the entries.
rules:
  you: "[让你|希望你|你][可以][现在]"
  forget: "(忘掉|忘记|忘記)"
  stop: "(不要再|别再|不用[再]|不必[再]|不需要[再])记[得|住|着]"
  erase: "(删除|删掉|删了|清除|清空|抹掉|抹去|清掉|去掉|移除)"
  drop: "<you>(<forget>|忘了|<erase>)"
  take: "<you>(把|将)"
  gone: "[都][给](<forget>[掉][了]|忘了)"
  away: "(<gone>|[都][给]<erase>[了])"
  all: "[关于|關於][我[的]|你的]((一切|所有|全部)[的][记忆|記憶|事[情]|东西|内容|信息|数据]|记忆)"
  last: "[我]刚[才|刚][说|告诉你]的[话|事]"
  session: "([我们[的]](这次|这段|这个)|我们[的]|刚才的)(对话|聊天|谈话)"
  said: "(我|我们)[之前|刚才](说[过]|告诉你|聊[过])的"
  talk: "([<said>][所有](关于|有关){subject}[的(记忆|事[情]|话|对话|内容|信息)]|<said>{subject}的(事[情]|话))"
  matter: "[这件事|的(事[情]|记忆|信息)]"
sentences:
  never_mind:
    - "<you>(<forget>|忘了|<stop>)[它|这[个]|那[个]|这[件]事|那件事][了]"
    - "<take>(它|这个|那个|这[件]事)<gone>"
    - "{rest}(了吗|了没[有]|怎么办)"
    - "{rest}(别|不|不要|不能|不许)<gone>"
  everything: ["<drop>(<all>|我)", "<take><all><away>"]
  last: ["<drop><last>", "<take><last><away>"]
  session: ["<drop><session>", "<take><session><away>"]
  talk: ["<drop><talk>", "<take><talk><away>"]
  memory:
    - "<take>{subject}从[你[的]]记忆[里|中]<erase>[了]"
    - "<you>从[你[的]]记忆[里|中]<erase>{subject}"
    - "<you><erase>{subject}[的]记忆"
    - "<you><stop>{subject}[了]"
  forget: ["<you><forget>[<said>]{subject}<matter>", "<take>[<said>]{subject}<matter><gone>"]
  perhaps:
    - "<you>(<erase>|忘了|忘记了){subject}"
    - "<take>{subject}<erase>[了]"
    - "(别|不要)记[住|得]{subject}"
  afterwards: ["{subject}[请][你][就](忘掉|不用记了)"]
cues:
  verb: [忘, 记, 記, 删, 刪, 清, 抹, 去掉, 移除]
  personal: [我, 是, 对]
  thing: ['^(?!算了|我[只想要真])']
  elsewhere: [从, 清单, 列表]
  reason: ['^(?:因为|它|已经|我(?!们))']
  offhand: [算了, '^[哎唉哦]']
  asks: [忘, 记忆, '(?:不[要用必]|别)再?记']
  does_not_ask: ['(?:别|不要|不能|我)忘', 清单, 列表]
  leans_back: ['(?<![其吉])[他她它]', '[这那][个种些]?药', '^(?:然后|因为|所以|后来|结果|还说|是的|这个?(?=[会要能是有]))']
  stands_alone: [天气, 几点, 闹钟, 计时, 清单, 音量, '^(?:对了|顺便|另外)', '^我的?\w{2,}[，,].*[他她它]']
  common: ['[今明昨后][天晚]', '[早晚]上', '[上中下]午', 怎么, 么样, 可以, '一[个下些]', 现在, 知道, 觉得, '.*[给帮去要想在有不这那]|[给帮去要想在有不这那].*']
replies:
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
