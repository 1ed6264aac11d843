# The screen's labels.
replies:
  starting: 正在启动
  listening: 正在听
  ringing: 时间到了
  thinking: 正在想
  hint: 按住按钮说话
  date: "{month}{day}日 {weekday}"
  timer: 计时器
  more: 还有{count}个
  days: "{count}天"
  hours: "{count}小时"
  remembered: 记住了
  recalled: 想起来了
  forgotten: 已忘记
