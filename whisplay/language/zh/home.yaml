# These only decide whether Home Assistant is asked about a sentence. It does the understanding.
things: >-
  灯, 开关, 插座, 风扇, 空调, 暖气, 温度, 湿度, 亮度, 门, 锁, 窗, 窗帘, 车库, 阀, 电视, 音乐,
  扫地机, 加湿器, 热水器, 场景
verbs: 打开, 开启, ^开, 关, 调, 设置, 设为, 锁上, 上锁, 解锁, 开锁, 撤防, 启动, 停止, 暂停, 继续, 播放, 拉
switching: ^打开, ^关闭, ^关掉, ^把.+(打开|关)
states: 开着, 关着, 锁着, 锁了, 多少, 几度, 状态, 现在, 家里, 所有, 客厅, 卧室, 厨房, 卫生间, 书房
amounts: 百分之, 一二两三四五六七八九十, 度, 高, 低, 亮, 暗, 最, 掉, 闭, 成, 点, 红, 绿, 蓝, 黄, 白, 色
# 打开 is also "turn on", so it cannot be here.
opening: 解锁, 开锁, 开门, 撤防, 解除
openings: 门, 锁, 窗, 帘, 车库, 阀, 警
asking: 吗\W*$, 多少, 是否, 是不是
general: 为什么, 什么是, 是什么$, ^别, ^不要
