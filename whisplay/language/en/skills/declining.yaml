# What the starter cannot do. The cues serve where the classifier is absent or unsure.
cues:
  weather: [forecast, "weather(?! (?:is|was) (?:nice|lovely|awful))", '(?:is|will) it (?:be |going to )?(?:rain|snow)\w*',
    temperature (?:outside|today|tomorrow)]
  news: [(?:the|any|latest) news, headlines, (?:stock|share) price, exchange rate, traffic (?:like|on|to)]
  sums: ['\d+ ?(?:[+*/×÷x]|plus|minus|times|divided by|multiplied by|(?:%|percent) of) ?\d+', square root of]
  home: ['^(?:turn|switch) (?:\w+ ){0,4}(?:on|off)', '^(?:dim|brighten|lock|unlock|vacuum)', '^(?:set|make|change) .*(?:lights?|thermostat|heating)']
  music: ['^(?:play(?! (?:a |the )?game| with)|pause|resume|skip|shuffle)', (?:next|previous) (?:song|track)]
  messages: ['^(?:send|text|e-?mail|tweet|post|phone|dial|ring|call(?! me))', '(?:my|any|new) (?:e-?mails?|messages|inbox)']
  orders: ['^(?:order|book|reserve|buy|pay|transfer)', '(?:call|get) me an? (?:taxi|cab|uber)']
  records: ['my (?:calendar|schedule|bank|balance|account)']
  own: ['^(?:remind me (?:to|at|in)|wake me|set (?:an?|the|my) (?:\w+ )?(?:alarm|timer|reminder))']
  # A question about how something works is the model's, whatever it names.
  general: ['^(?:why|explain|define|how (?:do|does) (?!the weather))', 'what does .* mean', joke, poem, story]
# The starter saying that it has done something, and how that may begin.
claim: "\\bI(?:'ve| have|'ll| will|'m| am)?(?: just| now| already| successfully)? (?:set(?:ting)?|turn(?:ed|ing)?|switch(?:ed|ing)?|sen[dt]|sending|order(?:ed|ing)?|book(?:ed|ing)?|add(?:ed|ing)|(?:remov|delet|schedul|reserv|plac|updat)(?:ed|ing)|schedule|cancel\\w*|remind|call(?:ed|ing) (?:your|the|a)|dimmed|(?:un)?locked|paid|playing)\\b"
opening: "\\bI(?:['\\w]*(?: \\w*){0,3})$"
replies:
  weather: "Sorry, I can't get that forecast."
  news: "Sorry, I can't look up news or anything else that is happening now."
  sums: "Sorry, I can't work that one out, and I won't guess."
  home: "Sorry, I can't control that, so nothing has changed."
  phone: "Sorry, I can't find your phone, or connect to it."
  music: "Sorry, I can't play or control music, radio or podcasts."
  messages: "Sorry, I can't make calls, or read or send messages."
  orders: "Sorry, I can't order, book or pay for anything."
  records: "Sorry, I can't see or change your calendar or accounts."
  own: "Sorry, I can't do that as you put it, so nothing has changed. Try fewer words."
  claim: "Sorry, I can't do that."
