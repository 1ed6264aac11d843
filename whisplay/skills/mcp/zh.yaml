replies:
  help: 使用你连接的工具
