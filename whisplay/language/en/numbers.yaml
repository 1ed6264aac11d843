words: {
  zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9,
  ten: 10, eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16,
  seventeen: 17, eighteen: 18, nineteen: 19,
  twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90,
}
multipliers: {hundred: 100}
# Multipliers that only an {amount} has.
scales: {thousand: 1000, million: 1000000, billion: 1000000000, trillion: 1000000000000}
ordinals: {
  first: 1, second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8, ninth: 9,
  tenth: 10, eleventh: 11, twelfth: 12, thirteenth: 13, fourteenth: 14, fifteenth: 15,
  sixteenth: 16, seventeenth: 17, eighteenth: 18, nineteenth: 19, twentieth: 20, thirtieth: 30,
}
# Digits only in a code that is read out.
in_codes: {oh: 0}
point: " point "
# Whether digits side by side take places, as figures do. If not, they are added.
by_place: false

# Patterns. {digit}, {teen}, {tens}, {numeral} and {ordinal} come from the words above, and
# {figures} is given. Every language has a {number}, as in a time, and an {amount}, as in a sum.
pieces:
  two_figures: '{tens}(?:[ -]?{digit})?|{teen}'
  under_hundred: '{two_figures}|{digit}|zero'
  number:
    - '{figures}'
    - '\b(?:(?:a|{digit}) )?hundred(?: (?:and )?{under_hundred})?\b'
    - '\b{under_hundred}(?: point {digit})?\b'
  decimals: 'point(?: (?:{digit}|zero)\b)+'
  hundreds: '(?:(?:a|{under_hundred}|\d{1,2}) )?hundred(?: (?:and )?{under_hundred}\b(?! hundred))?'
  group: '(?:{hundreds}|{under_hundred})\b(?: {decimals})?'
  scaled: '(?:(?:{group}|a|\d+(?:\.\d+)?) )?{scale}\b'
  amount: '\b(?:{scaled}(?: {scaled})*(?: (?:and )?{group}(?! {scale}))?|{group}|{decimals})|(?<![\d.])\.\d+'
