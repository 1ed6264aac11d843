takes:
  今天天气怎么样？: {tool: getWeather, place: null, day: today}
  北京明天天气怎么样: {place: 北京, day: tomorrow}
  明天上海会下雨吗？: {place: 上海, day: tomorrow}
  帮我查一下后天桂林的天气: {place: 桂林, day: "2026-03-06"}
  今晚会不会下雪: {day: today, hour: 20}
  外面多少度: {tool: getWeather, place: null}
  周末天气如何: {day: "2026-03-07", days: 2}
  未来三天的天气预报: {days: 3}
  下周一杭州冷不冷: {place: 杭州, day: "2026-03-09"}
  明天出门要带伞吗: {day: tomorrow, place: null}
  深圳今天最高气温多少度: {place: 深圳, day: today}
  客厅温度多少: 没有室内的读数
  昨天天气怎么样: 我只有今天和未来
leaves:
  - 今天天气真好
  - 你喜欢什么天气
  - 咖啡热吗
  - 为什么会下雨
