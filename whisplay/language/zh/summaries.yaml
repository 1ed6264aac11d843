# en/summaries.yaml explains the entries.
reporting: 助手 询问 讨论 聊天 对话 建议 回答 提到 关于
date: (?:\d{4}年)?\d\d?月(?:\d\d?[日号])?|\b20\d\d年
written_dates:
  - ['(\d{4})年(\d\d?)月(\d\d?)日', '\1-\2-\3 ']
