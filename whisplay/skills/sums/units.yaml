# Each unit's exact size, as a sum, in the unit of its kind that is 1. Spoons, cups, pints and
# gallons are those of the US. Their names are in each language's skills/sums.yaml.
sizes:
  length: {mm: 0.001, cm: 0.01, m: 1, km: 1000, in: 0.0254, ft: 0.3048, yd: 0.9144, mi: 1609.344, li: 500}
  weight: {mg: 0.001, g: 1, kg: 1000, tonne: 1000000, oz: 453.59237/16, lb: 453.59237,
    stone: 453.59237*14, jin: 500}
  volume: {ml: 1, cl: 10, dl: 100, l: 1000, tsp: 3785.411784/768, tbsp: 3785.411784/256,
    floz: 3785.411784/128, cup: 3785.411784/16, pint: 3785.411784/8, quart: 3785.411784/4,
    gallon: 3785.411784, ukpint: 4546.09/8, ukgallon: 4546.09}
  area: {m2: 1, ft2: 0.3048^2, acre: 4046.8564224, hectare: 10000}
  speed: {mps: 3.6, kph: 1, mph: 1.609344, knot: 1.852}
  time: {second: 1, minute: 60, hour: 3600, day: 86400, week: 604800}
  temperature: {celsius: 1, fahrenheit: 5/9, kelvin: 1}
zero: {fahrenheit: 32, kelvin: 273.15}
poured: [water, milk, oil]
# Usual kitchen figures, so an answer that uses one says "about".
grams_in_a_cup: {water: 237, milk: 244, flour: 125, sugar: 200, butter: 227, rice: 185, oil: 218,
  honey: 340, salt: 290, oats: 90}
