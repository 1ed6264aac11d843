# How a remembered fact tells of a day that comes round each year, and of whose day it is.
words: [birthday, anniversary, born]
mine: '^(?:my|our) (?:wedding )?(?:birthday|anniversary)|^i was born'
# These say nothing of whose.
skip: [my, our, the, next, s, is]
# With one of these, a fact is about another person's day, or another event.
another: ['(?<!\bit)(?<!\bthat)[''’]s [\w -]+[''’]s |\bof [\w ]+[''’]s ',
  '(?:birthday|anniversary) (?:party|dinner|lunch|meal|cake|present|gift|card|treat|trip|celebration)']
