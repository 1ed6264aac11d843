# Answers to "Which one?".
lists:
  place: {"(first|1st|former|earlier|earliest)": 0, "(second|2nd)": 1, "(third|3rd)": 2,
    "(fourth|4th)": 3, "(fifth|5th)": 4, "(last|latter|later|latest)": -1}
sentences:
  all: ["(all|both) [of them]"]
  place: ["[the] {place} [one|timer|alarm|reminder]"]
  named: ["[the|my] [one] {which} [one|timer|alarm|reminder]"]
