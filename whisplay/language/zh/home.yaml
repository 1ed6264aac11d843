# Patterns that hold back an order to the home, whether the user or a model gives it.
# They are never learned, so that no door rests on a probability. Line breaks do not count.
opening: 解锁|开锁|开门|撤防|解除  # 打开 is also "turn on", so it cannot be here.
# What an order may wait for, beside the times of times.yaml.
later: |-
  日落|日出|天黑|天亮|黄昏|傍晚|睡前|等会|待会|一会|稍后|晚点|的时候|之后|以后|之前|如果|定时
  |等我|回家后|到家后
# These look like times, and are amounts or names.
not_times:
  - '(?<=[亮暗高低大小快慢暖冷凉热])一点'
  - '[\d一二两三四五六七八九十]+点[\d一二三四五六七八九]度'
