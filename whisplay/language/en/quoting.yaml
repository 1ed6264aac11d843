# How the starter's rules answer from the record.
# A fact in the user's own words, which can be said back:
first_hand: '^(?:i|my|we|our|you|your)\b'
replies:
  told: "You told me that {statement}."
  noted: "I have this noted: {statement}."
  caution: "{quoted} I can't tell what is safe, so please check the ingredients."
  kept: "Okay, I've noted that."
  failed: "Sorry, I couldn't save that to my memory."
  last_time: "Last time, you said: {said}"
  between: " Then: "
