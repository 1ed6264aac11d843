takes:
  What's 3 divided by 1/2?: {tool: calculate, expression: 3 / (1/2)}
  What's 2/3 squared?: {tool: calculate, expression: (2/3) ^ 2}
  8 to the power of 1/3: {tool: calculate, expression: 8 ^ (1/3)}
  100 divided by 10 percent of 50: {tool: calculate, expression: 100 / (10% * 50)}
  100 divided by half of 50: {tool: calculate, expression: 100 / ((1/2) * 50)}
  8 ounces of milk in ml: {tool: convertUnits, unit: floz}
  What's two point five million over eight?: {tool: calculate, expression: 2500000 / 8}
  Take nine from forty-one: {tool: calculate, expression: 41 - 9}
  Twenty percent off 50: {tool: calculate, expression: 50 - 20%}
  Two and a half times negative four: {tool: calculate, expression: (2+1/2) * - 4}
  How many grams is half a cup of flour?: {tool: convertUnits, amount: 0.5, unit: cup, to: g, food: flour}
  A cup and a half in millilitres: {tool: convertUnits, amount: 1.5, unit: cup, to: ml}
  What's 5 foot 10 in centimetres?: {tool: convertUnits, amount: 70, unit: in, to: cm}
  What is 180 degrees in Fahrenheit?: {tool: convertUnits, unit: celsius, to: fahrenheit}
  My homework asks for nineteen times twelve: {tool: calculate, expression: 19 * 12}
  The recipe wants 8 ounces, what's that in grams: {tool: convertUnits, amount: 8, unit: oz, to: g}
leaves:
  - What is 9/11?
  - Two and three
  - What's 100 pounds in dollars?
  - How many cups of water a day?
  - What's the log of 5 plus 3?
