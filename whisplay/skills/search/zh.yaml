replies:
  help: 上网搜索
