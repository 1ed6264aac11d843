# en/politeness.yaml explains the entries.
before: '^{words}[，,。！\s]*'
after: '[，,\s]*{words}(?=\W*$)'

anywhere:
  before: [你好, '[请請]你?', '麻烦你?', '[帮幫]我', 对了, 还有, 另外, 嗯, 好的, 其实]
  after: ['谢谢你?']

asking:
  before: [喂]
  after: [好吗, 好不好, 可以吗, 行吗]

ordering:
  before: ['(?:你?(?:能不能|可不可以|可以|能|帮我|给我|替我|帮忙)|我想要?|我要|那)(?=..)']
  after: ['(?<=..)[吧啊呀呢哦啦]']
