# Which lines are forgotten with the line before. Each entry is a list of patterns.
# A line that goes on from the one before, unless it has a subject of its own:
leans_back: [she, he, they, her, him, his, them, their, it, "that(?='s| is| was|\\W*$)", those,
  '^(?:because|why(?=\W*$)|yes|yeah|no(?=,)|apparently)']
stands_alone: ['(?:time|day|date) is it', 'it (?:\w+ ){0,3}(?:rain\w*|snow\w*|sunny|cold|hot|warm|windy)',
  weather, '^(?:anyway|by the way|on another note)', 'timer|alarm|list|volume',
  '^(?:my|our|the|(?-i:(?!She|He|It|They|That|And|But|So)[A-Z]\w+(?= (?:is|has|\w+s) )))\b.* (?:she|he|they|her|him|his|them|it)']
common: [tomorrow, yesterday, tonight, morning, evening, 'afternoon', '\w+day', '\w+thing', because,
  remember, 'minutes?', thought, another, actually, weekend]
