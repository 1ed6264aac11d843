takes:
  音量调大百分之二十: {change: 20}
  把音量调小一点: {tool: setVolume, change: -10}
  大声一点: {tool: setVolume, change: 10}
  音量调到百分之三十: {tool: setVolume, percent: 30}
  音量调到最大: {tool: setVolume, percent: 100}
  取消静音: {tool: setVolume, unmute: true}
leaves: [声音太大会伤耳朵吗]
