# Whether a fact clearly answers a question. patterns.py reads this file.
filler: |
  \b(?:(?:do|can) you (?:know|remember)|tell me|remind me|again|now|did i (?:say|tell you)
  |(?:kind|sort|type) of|whats|wheres)\b
naming: \b(?:named?|called)\b
# The one term that stands for all of `naming`.
name: name
# Other wordings of one idea, and what each is read as.
same_idea:
  - ['\b(?:moved|relocated) to\b', ' live ']
  - [favorite, favourite]
asking: \b(?:what time|how (?:old|many|much))\b
personal: \b(?:i|my|me|we|our|you|your)\b
own: \b(?:i|my|we|our)\b
theirs: (?:my|our|the user's)\b
assistant: \b(?:your?|device)\b
definite: \bthe\b
verb: \b(?:is|are|was|were|has|have)\b
open_ended: \b(?:why|should|how(?! old| many| much))\b
yes_or_no: ^(?:do|does|am|is|are|have|has)\b
advice:
  - ^(?:\w+ ){0,2}(?:can|could|would|will) (?:i|we|you)\b|\bwhat time is it\b
  - \bdo (?:i|we) need\b|\b(?:best|good|nearest|near me|weather)\b
  - ^what (?:does|do) the .* (?:do|mean)\b
attribute: \b(\w+)(?:'s)? (?:code|password|pin|number|key)\b|\bfavou?rite (\w+)
# A question for a place, a time or an amount needs a fact that gives one.
asks_place: \bwhere\b
gives_place: \b(?:in|at|on|under|behind|by|near|from|inside|next to|moved)\b
asks_time: \b(?:when|what time)\b
gives_time: '{gives_amount}|\b(?:\w+day|noon|night|morning|evening|tomorrow|{month})s?\b'
asks_amount: \bhow (?:old|many|much)\b
gives_amount: \d|{number}
# Meaning search puts a son close to a daughter, so who is meant is checked by word.
asks_who: who
who_daughter: \b(?:daughter|girl|kid|child|children)s?\b
who_son: \b(?:son|boy|kid|child|children)s?\b
who_wife: \b(?:wife|spouse|partner|married)\b
who_husband: \b(?:husband|spouse|partner|married)\b
who_mother: \b(?:mother|mum|mom|parents?)\b
who_father: \b(?:father|dad|parents?)\b
who_sister: \b(?:sister|sibling)s?\b
who_brother: \b(?:brother|sibling)s?\b
who_cat: \b(?:cat|kitten|tabby|pet)s?\b
who_dog: \b(?:dog|puppy|labrador|terrier|spaniel|beagle|poodle|collie|pet)s?\b
who_doctor: \b(?:doctor|gp|physician)\b
who_dentist: \bdentist\b
who_boss: \b(?:boss|manager)\b
