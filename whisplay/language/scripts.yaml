# For languages with no folder here: the one in which a voice reads each of Unicode's scripts.
languages:
  ARABIC: ar
  ARMENIAN: hy
  BENGALI: bn
  CYRILLIC: ru
  DEVANAGARI: hi
  GEORGIAN: ka
  GREEK: el
  HANGUL: ko
  HEBREW: he
  HIRAGANA: ja
  KATAKANA: ja
  TAMIL: ta
  TELUGU: te
  THAI: th
# These mix their own letters with Chinese characters.
mixed: [ja]
