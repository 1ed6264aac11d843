"""Words -> intents with typed slots, in any language. It names no skill.

parser.py     the steps, from words to parses
sentence.py   words as tokens, with the known things among them
names.py      finds phrases and the home's names, also misheard
templates.py  the wordings that decide without the model
features.py   what the models see of a sentence
weights.py    the trained models
files.py      what the skills' language files teach
training/     makes the weights; `scripts/train` runs it
"""
