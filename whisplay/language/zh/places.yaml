# en/places.yaml explains the entries.
around: '^在|(?:那边|那里|时间|的)+$'
zones:
  Asia/Shanghai: 中国, 北京, 上海, 广州, 深圳, 成都, 杭州
  Asia/Hong_Kong: 香港
  Asia/Macau: 澳门
  Asia/Taipei: 台北, 台湾
  Asia/Tokyo: 日本, 东京, 大阪
  Asia/Seoul: 韩国, 首尔
  Asia/Singapore: 新加坡
  Asia/Kuala_Lumpur: 马来西亚, 吉隆坡
  Asia/Bangkok: 泰国, 曼谷
  Asia/Ho_Chi_Minh: 越南, 河内
  Asia/Kolkata: 印度, 新德里, 孟买
  Asia/Dubai: 迪拜
  Africa/Cairo: 埃及, 开罗
  Europe/Moscow: 莫斯科
  Europe/London: 英国, 伦敦
  Europe/Paris: 法国, 巴黎
  Europe/Berlin: 德国, 柏林
  Europe/Rome: 意大利, 罗马
  Europe/Madrid: 西班牙, 马德里
  Europe/Amsterdam: 荷兰, 阿姆斯特丹
  America/New_York: 纽约, 华盛顿, 波士顿, 美东, 美国东部
  America/Chicago: 芝加哥, 休斯顿
  America/Los_Angeles: 洛杉矶, 旧金山, 西雅图, 加州, 美西, 美国西部
  America/Toronto: 多伦多
  America/Vancouver: 温哥华
  America/Sao_Paulo: 巴西, 圣保罗
  Pacific/Honolulu: 夏威夷
  Australia/Sydney: 悉尼
  Australia/Melbourne: 墨尔本
  Pacific/Auckland: 新西兰, 奥克兰
stand_ins: {美国: 纽约, 加拿大: 多伦多, 澳大利亚: 悉尼, 澳洲: 悉尼, 俄罗斯: 莫斯科}
