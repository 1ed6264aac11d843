# For checking what a model writes of a conversation. patterns.py reads this file.
# A name that opens a sentence is known by what follows it.
after_a_name: ['[''’]s ', ' (?:is|has|was|can|cannot|does|will)\b']
# Plain words that a summary may have though the conversation did not.
reporting: >
  assistant asked discussed discussion talked conversation chat mentioned explained said told
  wanted know suggested recommended answered replied advice question provided summary
# The model repeats its instructions, or answers in place of summarising.
echo:
  - '^(?:user|assistant|sure|here is|here''s)\b[:,! ](?<!user )(?<!assistant )|[{}]|```|[?？]$'
  - 80 words|\bjson\b|a few words|as an ai|i'm sorry|"(?:facts|title|summary)"
  - '\b(?:a|the|this)(?: [\w-]+){0,3} summary\b|later conversation|conversation is data'
day: \d\d?(?:st|nd|rd|th)?
date:
  - |
    (?:{weekday},? )?(?:\d{4}-\d\d(?:-\d\d)?
    |\b(?:{day} (?:of )?{month}|{month}(?: {day}\b|(?= \d{4})))(?:,? \d{4})?)
  - \b20\d\d(?!\d)(?<=in \d{4})
month: January|February|March|April|May|June|July|August|September|October|November|December
weekday: Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday
# Dates in a memory file that dateutil cannot read, and how it can.
written_dates: []
