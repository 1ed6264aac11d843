# Said alone, with no wake word, one of `words` silences a ringing alarm.
words: [停止, 停下, 停, 关掉, 關掉, 取消, 别响, 別響]
around: [好, 请, 請, 了, 吧, 谢谢, 謝謝, 闹钟, 鬧鐘]
