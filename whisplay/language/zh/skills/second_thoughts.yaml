# en/skills/second_thoughts.yaml explains the entries.
rules:
  it: "[把](它|这个|那个|刚才那个)"
sentences:
  retract: ["(算了|取消|不用了|不要了)"]
  cancel: ["[算了][还是][<it>](取消|删|删除|关)(掉|了)[了]", "(算了|还是|<it>)(取消|删除|不要了|不用了)", "(取消|删掉|删除|关掉)<it>"]
  pause: ["暂停[一下]"]
  move: ["[还是][<it>](改|调|换)(到|成|为)"]
  extend: ["[再](加|延长|推迟|延后)"]
  shorten: ["[再](减|减少|缩短)"]
