# Each unit's exact size, as a sum, in the unit of its kind that is 1. Their names are in CODE.yaml.
sizes:
  length: {mm: 0.001, cm: 0.01, m: 1, km: 1000, in: 0.0254, ft: 0.3048, yd: 0.9144, mi: 1609.344, li: 500}
  weight: {mg: 0.001, g: 1, kg: 1000, tonne: 1000000, oz: 453.59237/16, lb: 453.59237,
    stone: 453.59237*14, jin: 500}
  volume: {ml: 1, cl: 10, dl: 100, l: 1000, dsp: 10, tsp: 3785.411784/768, tbsp: 3785.411784/256,
    floz: &floz 3785.411784/128, cup: &cup 3785.411784/16, pint: &pint 3785.411784/8,
    quart: &quart 3785.411784/4, gallon: &gallon 3785.411784,
    usfloz: *floz, uscup: *cup, uspint: *pint, usquart: *quart, usgallon: *gallon,
    uktsp: 5, uktbsp: 15, ukcup: 250, ukfloz: 4546.09/160, ukpint: 4546.09/8, ukquart: 4546.09/4,
    ukgallon: 4546.09}
  area: {m2: 1, ft2: 0.3048^2, acre: 4046.8564224, hectare: 10000, mu: 2000/3}
  speed: {mps: 3.6, kph: 1, mph: 1.609344, knot: 1.852}
  time: {second: 1, minute: 60, hour: 3600, day: 86400, week: 604800}
  temperature: {celsius: 1, fahrenheit: 5/9, kelvin: 1, gas: 1, fan: 1}
# A fan oven is set 20 degrees lower.
zero: {fahrenheit: 32, kelvin: 273.15, fan: -20}
# A heat with no unit is in Fahrenheit above this.
hottest_celsius: 260
# A plain spoon, cup, pint and so on is that of the US, but in these countries its `uk` twin.
imperial_homes: GB IE IM JE GG GI MT CA AU NZ ZA IN
# What cookery books give for each mark.
gas_marks:
  celsius: {0.25: 110, 0.5: 120, 1: 140, 2: 150, 3: 170, 4: 180, 5: 190, 6: 200, 7: 220, 8: 230, 9: 240}
  fan: {0.25: 90, 0.5: 100, 1: 120, 2: 130, 3: 150, 4: 160, 5: 170, 6: 180, 7: 200, 8: 210, 9: 220}
  fahrenheit: {0.25: 225, 0.5: 250, 1: 275, 2: 300, 3: 325, 4: 350, 5: 375, 6: 400, 7: 425, 8: 450, 9: 475}
# The unit of a bare number that follows, as in "5 foot 10".
parts: {ft: in, stone: lb, lb: oz, hour: minute, minute: second}
# The like unit in the other system.
counterparts: {celsius: fahrenheit, fahrenheit: celsius, kelvin: celsius, gas: celsius, fan: celsius,
  g: oz, oz: g, kg: lb, lb: kg, stone: kg, mm: in, cm: in, in: cm, m: ft, ft: m, yd: m, km: mi, mi: km, ml: floz, floz: ml, l: pint,
  pint: ml, cup: ml, tsp: ml, tbsp: ml, quart: l, gallon: l, mph: kph, kph: mph}
poured: [water, milk, oil]
# Usual kitchen figures for a US cup, so an answer that uses one says "about".
grams_in_a_cup: {water: 237, milk: 244, flour: 125, sugar: 200, butter: 227, rice: 185, oil: 218,
  honey: 340, salt: 290, oats: 90}
