takes:
  关于我，你都知道些什么？: {tool: listLocalMemory}
