takes:
  关于我，你都知道些什么？: {tool: listLocalMemory}
  小雨是谁？: {tool: recountLocalMemory, asks: who, subject: 小雨}
  你知道关于小雨的哪些事？: {asks: who, subject: 小雨}
