replies:
  help: 查你的文档
  credit: "这来自你的文档《{title}》。"
