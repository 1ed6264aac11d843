# en/assistant.yaml explains the entries.
replies:
  not_done: "这一部分我没有办，请单独再说一次：“{words}”。"
  guest: 我不认识你的声音，不能这样做。
