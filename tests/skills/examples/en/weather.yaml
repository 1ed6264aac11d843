takes:
  How's the weather?: {tool: getWeather, place: null, day: null}
  What's tomorrow's forecast for Leeds?: {tool: getWeather, place: Leeds, day: tomorrow}
  What will the weather be like in Paris, Texas on Friday?: {place: "Paris, Texas", day: "2026-03-06"}
  Is it going to rain tonight?: {day: today, hour: 20, hours: 10}
  Will it snow in Oslo this weekend?: {place: Oslo, day: "2026-03-07", days: 2}
  Do I need an umbrella?: {day: today}
  Will it rain at 5 pm?: {hour: 17, day: null}
  Is it windy in the Netherlands?: {place: Netherlands}
  Give me the five day forecast: {day: today, days: 5}
  What's the forecast for the next three days?: {day: today, days: 3}
  Weather for next week: {day: "2026-03-09", days: 7}
  What's the temperature outside in Fahrenheit?: {unit: fahrenheit, place: null}
  How cold will it get tomorrow morning?: {day: tomorrow, hour: 6, hours: 6}
  Should I take a coat the day after tomorrow?: {day: "2026-03-06"}
  Fridays forecast: {day: "2026-03-06"}
  London weather: {place: London}
  What's the weather on March 12th?: {day: "2026-03-12"}
  Any sign of showers before the school run: {tool: getWeather}
  Can I hang the washing out or will it get soaked: {tool: getWeather}
  Is it going to be frosty first thing: {tool: getWeather}
  Do the kids need their wellies this afternoon: {tool: getWeather}
  Are we in for a scorcher on Sunday: {tool: getWeather}
  How many degrees have we got out there: {tool: getWeather}
  Is it T-shirt weather in Lisbon: {tool: getWeather}
  Should I wrap up warm to walk the dog: {tool: getWeather}
  Will I want a woolly hat and a scarf later: {tool: getWeather}
  Is there fog about on the coast this morning: {tool: getWeather}
  Is Tromso cold today?: {place: Tromso}
  Will Port Talbot get any snow?: {place: Port Talbot}
  Does Mia need a coat?: {tool: getWeather, place: null}
  Read me tomorrow's forecast: {day: tomorrow, place: null}
  Will it rain on Saturday and Sunday?: {day: "2026-03-07", days: 2}
  What's the temperature in the kitchen?: no reading from inside
  Is it cold?: {tool: getWeather, place: null}
  Weekend forecast: {day: "2026-03-07", days: 2}
leaves:
  - Always give me temperatures in Celsius
  - What's the sales forecast for tomorrow?
  - What is the temperature of the Ecobee?
  - Tell me a joke about the weather
  - What's the weather like on Mars?
  - What temperature should I roast a chicken at?
  - Why does it rain?
  - What's the weather like in Rome in August?
  - Nice weather
  - I'm feeling under the weather
  - What's the sales forecast?
