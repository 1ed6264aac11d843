# Words that steer a search of memory or of documents. patterns.py reads this file.
last_time: |
  \b(?:(?<!the )last time|the last time(?= we\b|\W*$)
  |(?:last|previous) (?:conversation|chat|session|discussion)
  |last (?:thing|question) (?:that )?(?:i|we|you)
  |where (?:were we|did we leave off|we left off)
  |what (?:were|did|have) we (?:been |just |last )?(?:talk|discuss|chat)\w*)\b
earlier: |
  \b(?:before|earlier|previously|remember|recall|yesterday|the other day|ago
  |last (?:week|weekend|month|night|\w+day)
  |remind me (?:what|of|how|who|which|where|why)|we (?:talked|discussed|spoke)
  |(?:i|you) (?:told|said|mentioned|asked|recommended|suggested|gave me)
  |(?:did|have|were|was) (?:i|you|we) (?:ever )?
  (?:say|tell|ask|mention|talk|chat|discuss|recommend|suggest)\w*)\b
talk: |
  \b(?:talk\w*|discuss\w*|chat\w*|sp(?:eak|oke)\w*|sa(?:y|id)|tell|told|remind|again|topic
  |ask(?:ed|ing)?|conversation|continue)\b
points_back: '{last_time}|{earlier}'
not_the_topic: '{points_back}|{talk}'
personal: \b(?:i|we|my|our|you)\b
our_past: \b(?:did|was|were) (?:i|we|you)\b
pleasantry: |
  \b(?:hi|hello|hey|thanks?|cheers|(?:good)?bye|see you|good (?:morning|afternoon|evening|night)
  |how are you(?: \w+ing)?|how's it going|today|now|later|very much|a lot|say that again)\b
follows_on:
  - ^\W*(?:and|but|also|then|what about|how about|what else|why\W*$|tell me more)\b
  - \b(?:she|her|hers|he|him|his|they|them|their|its|those|that one|(?<!time is )it)\b
  - \b(?:that|there)\W*$
asks_when: \b(?:when|how long|(?:what|which) (?:year|month|day|date))\b
# The passage that answers has a figure in place of these words.
asks_how_much: \bhow (?:much|many|long|often|far)\b
formerly: \b(?:used? to|before|previous(?:ly)?|former(?:ly)?|(?:my|our|the) old)\b
ahead: \btomorrow\b
own_life:
  - \b(?:what|which|where|who|when)\b.*\b(?:my|our|(?:do|did|am|are|was|were) (?:i|we))\b
  - ^\W*(?:do|did|am|have) (?:i|we)\b
own_name:
  - "(?:my|(?:the )?user's) (?:first )?name(?: is|'s)"
  - (?:i am|i'm|the user is) (?:called|named)
  - (?-i:(?:I am|I'm) [A-Z]\w+\W*$)
# An instruction about replies comes before others in a prompt.
how_to_reply: \b(?:answer|repl[yi]|respon[ds]|speak|talk|call me|language|units)
# Between two things to forget.
between_things: \band\b|,
# Plain words: those that ask for a recap and name no subject, and those that tell when.
recap: summarise summarize summary recap cover come up go over back thing give s
time_words: >
  yesterday today tonight tomorrow ago last next recently since weekend week month year
  Monday Tuesday Wednesday Thursday Friday Saturday Sunday
