# Of the intents that fit, the first one here counts.
rules:
  you: "[you (can|should|must|need to|have to)] [please|just|also]"
  erase: "(delete|erase|remove|wipe|clear|scrub|purge|get rid of)"
  drop: "(<you> (forget|stop remembering|<erase>)|[do you] mind (forgetting|deleting))"
  forget: "(<you> (forget|stop remembering)|[do you] mind forgetting)"
  all: "(everything|anything|all|what)"
  said: "(i|i've|i have|we) [ever|just] (said|told you|mentioned|talked|discussed)"
  known: "[that] (you (know|remember|have)|<said>)"
  too: "[for good|forever|completely|too|as well|anymore|any more]"
  it: "(it|that|this|them|all [of] (that|this|it)|it all)"
sentences:
  never_mind:
    - "<forget> [about] <it> [then|never mind]"
    - "forget (me not|to {rest}|i [even] (asked|said anything))"
  last:
    - "<drop> [the|that|my] last (thing|part|bit|message|sentence) [<said>]"
    - "<drop> (what i [just] (said|told you) [just]|i (said|told you) that)"
  everything:
    - "<forget> (everything|all|[all] about me|me) <too>"
    - "<drop> (<all> <known> [about me]|(everything|all) about me)"
    - "<drop> [all] [of] (your|my) (memory|memories|data)"
  session: ["<drop> (this|our) [whole|entire] (conversation|chat)"]
  talk:
    - "<drop> (<all> <known>|(the|our|that) (conversation|chat|talk)|everything) about {subject} <too>"
  memory:
    - "<you> (<erase>|take) {subject} (from|out of) [your|the] (memory|memories)"
    - "<you> <erase> [the|your|my] (memory|memories|fact|facts) (of|about|that) {subject}"
    - "[you] (don't|do not|no longer) (need|have) to remember {subject} <too>"
    - "(don't|do not) remember {subject} (anymore|any more)"
    - "<forget> [that] <said> [that|about] {subject}"
    - "<forget> {subject} [that] i (told|gave) you [about|earlier|before]"
  # These may only mean "never mind".
  forget: ["<forget> [[all] about|that] {subject} <too>"]
  # And these may be about a list, a timer or a file.
  perhaps:
    - "<you> (delete|erase|remove|wipe|get rid of) {subject}"
    - "(don't|do not) (remember|store) {subject}"
  afterwards: ["{subject} [please] forget [about] (it|that)"]
cues:
  # Every template has one, so other words need not be matched.
  verb: ['forget\w*', 'remember\w*', 'delet\w+', erase, remove, wipe, clear, scrub, purge, rid, memory, memories, store]
  # In a subject: it is about the speaker, or it is a whole statement.
  personal: [my, our, i, we, is, are, has, likes, "\\w+'s"]
  thing: ['^(?:the|my|our)']
  elsewhere: [from, 'off']
  # In a clause after the command: it gives a reason, and asks for nothing else.
  reason: ['^(?:it|that|i|we|because|since)']
  offhand: ['^(?:oh|ah|ugh|nah|just)', never ?mind, "let's", instead, for now]
  # Whether a model may erase at once for these words.
  asks: [forget, (?:scratch|delete|erase) that, forgetting, memory, memories, remember(?:ing)?]
  does_not_ask: ["(?:don't|do not|never|i|did you|always) forget", '^(?:please )?remember', list]
  # A line that goes on from the line before, unless it has a subject of its own.
  leans_back: [she, he, they, her, him, his, them, their, it, "that(?='s| is| was|\\W*$)", those,
    '^(?:because|why(?=\W*$)|yes|yeah|no(?=,)|apparently)']
  stands_alone: ['(?:time|day|date) is it', 'it (?:\w+ ){0,3}(?:rain\w*|snow\w*|sunny|cold|hot|warm|windy)',
    weather, '^(?:anyway|by the way|on another note)', 'timer|alarm|list|volume',
    '^(?:my|our|the|(?-i:(?!She|He|It|They|That|And|But|So)[A-Z]\w+(?= (?:is|has|\w+s) )))\b.* (?:she|he|they|her|him|his|them|it)']
  common: [tomorrow, yesterday, tonight, morning, evening, 'afternoon', '\w+day', '\w+thing', because,
    remember, 'minutes?', thought, another, actually, weekend]
replies:
  separator: "; "
  forgotten: "Okay, I've forgotten {kind}: {subject}."
  forgotten_unnamed: "Okay, I've forgotten {kind}."
  secret: "a code or password"
  health: "something about health"
  preference: "a preference"
  fact: "a fact"
  conversation: "what was said"
  forgotten_that: "Okay, I've forgotten that."
  forgotten_everything: "Okay, I've forgotten everything."
  nothing: "I have nothing about that in my memory."
  ask: "I found: {found}. Shall I forget that?"
  ask_everything: "That erases every fact and conversation of yours, and any print of your voice. Are you sure?"
  more: "and {count} more"
  said: "you said “{words}”"
  talk: "what was said about it in {count} of our conversations"
  items: "the code in {count} of the list items and reminders"
  failed: "Sorry, I couldn't change my memory, so that isn't forgotten yet. Ask me later."
  damaged: " A memory file that was set aside may still hold it. Shall I delete it?"
  damaged_deleted: "Okay, I've deleted that file."
