# Words on health, beside `allergy` and `condition` in facts.yaml. patterns.py joins each
# entry with the same one of every other language.

# It limits what someone may be given to eat, so every prompt has it.
diet:
  - 'gluten|lactose|dairy|allerg|diabet|epi-?pen|fodmap|favism|g6pd|phenylketon'
  - '\b(?:vegan|vegetarian|pesc[ae]tarian|halal|kosher|keto|diet\w*|teetotal\w*|pku)\b'
  - '\b(?:(?:do|does|should|wo|must)(?:n''t| not)|never|no longer|not allowed to|stopped) (?:eat|drink)(?:s|ing)?\b|\bshouldn''t have\b'
  - '\b{foodstuff}[- ]free\b|\blow[- ](?:{foodstuff}|carb|fat|potassium)\b'
  - '\b(?:avoids?|no|off|not allowed|(?:gave|given) up|cut(?:ting)? (?:out|down on)|reacts?(?: badly)? to|sensitive to|can''t (?:tolerate|digest)) (?:\w+ )?{foodstuff}\b'
  - '\b{foodstuff} (?:makes?|gives?) \w+ (?:ill|sick|hives|a rash|migraines)'
  - '\b(?:can''t|cannot|can not|mustn''t|must not) take\b'
foodstuff: '(?:(?:pea)?nut|egg|wheat|sugar|salt|sodium|milk|cheese|soya?|sesame|(?:shell)?fish|seafood|pork|beef|meat|alcohol|wine|caffeine|coffee|grapefruit|onion|garlic|chocolate|strawberrie|food)s?'
medicine:
  - 'medic(?:ine|ation)|prescri|injection|antidepress|antibiotic|chemo|steroid|contracepti|insulin'
  - '\b(?:pills?|tablets?|meds|doses?|\d+ ?mc?g|lithium|prozac|xanax|valium|ritalin|adderall|viagra|ozempic|methadone|morphine|codeine|tramadol|hrt|o?estrogen|testosterone)\b'
  - '\w(?:cillin|statin|[eio]pril|[ln]april|olol|azole|formin|profen|traline|oxetine|farin|spirin|oxine|dipine|sartan|alopram|azepam|apine|faxine|triptyline|pentin|mycin|xaban|glutide|isolone|isone|trexate|trigine|phenidate|oxifen|umab|imab|ovir)\b'
# It may bear on a meal.
felt_at_table: 'pregnan|blood|cholesterol|hypertension|\b(?:heart|kidney|liver|gout|ibs|crohn|colitis|reflux|ulcer|anorexi|bulimi|alcoholi|ana?emi)'
illness:
  - 'seizure|migraine|disease|disorder|syndrome|diagnos|medical|surgery|depress|anxiety|thyroid|schizo|bipolar|parkinson|alzheimer|tumou?r'
  - 'psychiatr|therap(?:y|ist)|dialysis|miscarri|infertil|infection|leuka?emia|lymphoma|melanoma|dyslexi|incontinen|insomnia|panic attack|addict(?:ion)?\b'
  - '\b(?:hiv|ptsd|ocd|copd|ivf|herpes|lupus|psoriasis|glaucoma|angina|hernia|rehab|had a stroke|suffers? from|(?:has|have) ms(?! \w))\b'
  - '\w{3}(?:itis|[lrib]osis|algia|opathy|ectomy)\b'
sign: ['{diet}', '{medicine}', '{felt_at_table}', '{illness}']
# A fact of these kinds is plainly on something else.
label:
  - '^the |\b(?:code|pin|password|combination|number|address|e-?mail|birthday|name|called)\b'
  - '\b(?:lives?|works?) (?:in|at|for|as)\b'

# What a turn is about.
food:
  - '\b(?:eat(?:s|ing)?\b|drink|cook|bak(?:e|ing)|food|meal|recipe|snack|breakfast|lunch|dinner|supper|dessert|restaurant|takeaway|menu|hungry|ingredient)'
  - '\bcan \w+ have\b|\b(?:{foodstuff}|beer|juice|cake|soup|salad)\b'
care:
  - '\b(?:health|doctor|gp\b|hospital|pharmac|chemist\b|sick|ill\b|unwell|pain(?:s|ful|killers?)?\b|symptom|hurts?\b|dizzy|faint|fever|cough|wheez|breath|bleed|rash\b|nause|vomit)'
  - 'ache\b|\b(?:paracetamol|tylenol|supplement|vaccin|exercis|workout|first aid|ambulance|medical|conditions\b|diagnos[ei]s\b)'
  - '\b(?:safe|ok|okay|dangerous) (?:for (?!an?\b|the\b)|to take)|\b(?:can|should) \w+ take\b(?! (?:the|an?|my)\b)'
  - '\bwhat (?:\w+ )?(?:do|does|am|is) (?:my )?\w+ tak(?:e|ing)\W*$|\bmedic(?:ine|ation)|\b(?:pills|tablets|meds|doses?|prescriptions?)\b'
# It bears on the health of whomever it names.
strain: '\b(?:running|jogging|marathon|diving|hiking|gym|sauna|altitude|feel(?:s|ing)? (?:low|down|awful|anxious|tired|weak)|can''t sleep)\b'
