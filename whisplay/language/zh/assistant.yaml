# en/assistant.yaml explains the entries.
replies:
  not_done: "这一部分我没有办，请单独再说一次：“{words}”。"
  guest: 我不认识你的声音，不能这样做。
  shall_i: "要我{deed}吗？"
  use_tool: "执行 {tool}"
  declined: 好的，那就不了。
  stays_forgotten: 忘掉的内容找不回来了，你可以再告诉我一遍。
  # What a model's tools did, for when the model fails before it has said so.
  remembered: "我已经记住了。"
  forgotten: "我已经把它从记忆里删掉了。"
  did: "我已经{deed}了。"
  then_failed: "之后语言模型出了问题，所以我没有再做别的。"
