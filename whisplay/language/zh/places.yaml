# en/places.yaml explains the entries.
around: '^在|(?:那边|那里|标准|时间|时区|市|(?<=..)州|的)+$'
between: '(?<=..)(?=..)'
region_first: true
within: '{region}{town}'
most_of: '{}大部分地区'
zones:
  Asia/Shanghai: 中国, 北京, 上海, 广州, 深圳, 成都, 杭州, 重庆, 武汉, 西安, 南京, 天津
  Asia/Hong_Kong: 香港
  Asia/Macau: 澳门
  Asia/Taipei: 台北, 台湾, 高雄, 台中
  Asia/Tokyo: 日本, 东京, 大阪
  Asia/Seoul: 韩国, 首尔
  Asia/Singapore: 新加坡
  Asia/Kuala_Lumpur: 马来西亚, 吉隆坡
  Asia/Bangkok: 泰国, 曼谷
  Asia/Ho_Chi_Minh: 越南, 河内
  Asia/Kolkata: 印度, 新德里, 孟买
  Asia/Dubai: 迪拜, 杜拜
  Asia/Manila: 菲律宾, 马尼拉
  Asia/Jakarta: 雅加达
  Europe/Istanbul: 土耳其, 伊斯坦布尔
  Europe/Zurich: 瑞士, 苏黎世
  Europe/Stockholm: 瑞典
  Europe/Dublin: 爱尔兰, 都柏林
  Europe/Athens: 希腊, 雅典
  Africa/Lagos: 尼日利亚, 拉各斯
  Africa/Johannesburg: 南非, 开普敦
  America/Mexico_City: 墨西哥
  America/Denver: 丹佛, 科罗拉多, 山区
  America/Phoenix: 亚利桑那, 凤凰城
  UTC: UTC, GMT, 格林威治, 格林尼治
  Africa/Cairo: 埃及, 开罗
  Europe/Moscow: 莫斯科
  Europe/London: 英国, 伦敦
  Europe/Paris: 法国, 巴黎
  Europe/Berlin: 德国, 柏林, 慕尼黑, 法兰克福
  Europe/Rome: 意大利, 罗马
  Europe/Madrid: 西班牙, 马德里
  Europe/Amsterdam: 荷兰, 阿姆斯特丹
  America/New_York: 纽约, 华盛顿, 波士顿, 美东, 美国东部, 东部, 东岸, 迈阿密, 费城, 亚特兰大, 佛罗里达
  America/Chicago: 芝加哥, 休斯顿, 达拉斯, 德州, 中部, 美国中部
  America/Los_Angeles: 洛杉矶, 旧金山, 西雅图, 加州, 美西, 美国西部, 西岸, 太平洋, 拉斯维加斯
  America/Toronto: 多伦多, 渥太华, 蒙特利尔
  America/Vancouver: 温哥华
  America/Sao_Paulo: 巴西, 圣保罗
  Pacific/Honolulu: 夏威夷
  Australia/Sydney: 悉尼, 雪梨, 堪培拉
  Australia/Melbourne: 墨尔本
  Pacific/Auckland: 新西兰, 纽西兰, 奥克兰, 惠灵顿
wide_countries:
  US: [纽约, 美国]
  CA: [多伦多, 加拿大]
  AU: [悉尼, 澳大利亚, 澳洲]
  RU: [莫斯科, 俄罗斯]
states: {}
mere_words: []
split: {}
