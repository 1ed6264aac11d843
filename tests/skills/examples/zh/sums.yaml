takes:
  一万二除以七是多少: {tool: calculate, expression: 12000 / 7}
  200的百分之十五是多少: {tool: calculate, expression: 200 * 15%}
  五千克是多少磅: {tool: convertUnits, amount: 5, unit: kg, to: lb}
  零下十摄氏度是多少华氏度: {tool: convertUnits, amount: -10, to: fahrenheit}
leaves:
  - 一天喝多少水
