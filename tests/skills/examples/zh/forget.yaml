takes:
  忘掉我的生日: {tool: forgetLocalMemory, query: 我的生日}
  忘掉我说的关于医生的事: {query: 医生, extent: talk}
  把我刚才说的话忘掉: {extent: last}
leaves: [我只想忘掉工作, 算了，忘了吧]
