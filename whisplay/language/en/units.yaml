# What is said for each spelling. A unit or a currency has a singular and a plural.

units:
  "°C": [degree Celsius, degrees Celsius]
  "°F": [degree Fahrenheit, degrees Fahrenheit]
  "°": [degree, degrees]
  km/h: [kilometer per hour, kilometers per hour]
  kph: [kilometer per hour, kilometers per hour]
  mph: [mile per hour, miles per hour]
  m/s: [meter per second, meters per second]
  km/s: [kilometer per second, kilometers per second]
  km: [kilometer, kilometers]
  m: [meter, meters]
  cm: [centimeter, centimeters]
  mm: [millimeter, millimeters]
  nm: [nanometer, nanometers]
  mi: [mile, miles]
  ft: [foot, feet]
  yd: [yard, yards]
  km²: [square kilometer, square kilometers]
  m²: [square meter, square meters]
  cm²: [square centimeter, square centimeters]
  ft²: [square foot, square feet]
  sqft: [square foot, square feet]
  m³: [cubic meter, cubic meters]
  cm³: [cubic centimeter, cubic centimeters]
  kg: [kilogram, kilograms]
  g: [gram, grams]
  mg: [milligram, milligrams]
  µg: [microgram, micrograms]
  mcg: [microgram, micrograms]
  lb: [pound, pounds]
  lbs: [pound, pounds]
  oz: [ounce, ounces]
  floz: [fluid ounce, fluid ounces]
  L: [liter, liters]
  l: [liter, liters]
  ml: [milliliter, milliliters]
  mL: [milliliter, milliliters]
  gal: [gallon, gallons]
  qt: [quart, quarts]
  pt: [pint, pints]
  tsp: [teaspoon, teaspoons]
  tbsp: [tablespoon, tablespoons]
  Tbsp: [tablespoon, tablespoons]
  h: [hour, hours]
  hr: [hour, hours]
  hrs: [hour, hours]
  min: [minute, minutes]
  mins: [minute, minutes]
  sec: [second, seconds]
  secs: [second, seconds]
  ms: [millisecond, milliseconds]
  kcal: [kilocalorie, kilocalories]
  cal: [calorie, calories]
  Cal: [calorie, calories]
  kJ: [kilojoule, kilojoules]
  W: [watt, watts]
  kW: [kilowatt, kilowatts]
  kWh: [kilowatt hour, kilowatt hours]
  V: [volt, volts]
  mA: [milliamp, milliamps]
  mAh: [milliamp hour, milliamp hours]
  Hz: [hertz, hertz]
  kHz: [kilohertz, kilohertz]
  MHz: [megahertz, megahertz]
  GHz: [gigahertz, gigahertz]
  KB: [kilobyte, kilobytes]
  kB: [kilobyte, kilobytes]
  MB: [megabyte, megabytes]
  GB: [gigabyte, gigabytes]
  TB: [terabyte, terabytes]
  Mbps: [megabit per second, megabits per second]
  dB: [decibel, decibels]
  hPa: [hectopascal, hectopascals]
  mmHg: [millimeter of mercury, millimeters of mercury]
  mpg: [mile per gallon, miles per gallon]
  rpm: [revolution per minute, revolutions per minute]
  bpm: [beat per minute, beats per minute]
  "¢": [cent, cents]

currencies:
  "$": [dollar, dollars]
  "US$": [dollar, dollars]
  "HK$": [Hong Kong dollar, Hong Kong dollars]
  "CA$": [Canadian dollar, Canadian dollars]
  "C$": [Canadian dollar, Canadian dollars]
  "AU$": [Australian dollar, Australian dollars]
  "A$": [Australian dollar, Australian dollars]
  "NZ$": [New Zealand dollar, New Zealand dollars]
  "NT$": [Taiwan dollar, Taiwan dollars]
  "€": [euro, euros]
  "£": [pound, pounds]
  "¥": [yen, yen]
  "₹": [rupee, rupees]

signs:
  "+": plus
  "−": minus
  "×": times
  "÷": divided by
  "=": equals
  "≠": is not
  "≈": about
  "±": plus or minus
  "<": less than
  ">": more than
  "≤": at most
  "≥": at least
  "√": the square root of
  ²: squared
  ³: cubed
  "∞": infinity
  π: pi
  "→": to
  "&": and
  "@": at
  "%": percent
