# Of the intents that fit, the first one here counts.
rules:
  what: "[tell me|list] (what|everything|all) [else|things|facts|information|info|data]"
  you: "[do|did|have|that] (you|you've)"
  kept: "(remember|remembered|learned|learnt|stored|saved)"
  told: "(tell you|say|mention)"
sentences:
  me:
    - "<what> <you> (<kept>|know|have|got) [stored|saved] (about|of|on) me [so far]"
    - "<what> <you> remember [so far]"
    - "do you (remember|know) anything about me"
    - "<what_is> in your memory"
    - "what (have|did) i ((told|tell) you about (me|myself)|(asked|ask|told|tell) you to remember)"
    - "(list|read|show|tell) [me] [all] (my|your) memories"
  when:
    - "(when|what day) did i <told> (that|this|so|about (that|it))"
    - "(when did you learn|since when do you know|who told you) (that|this)"
  why:
    - "(why (do|did|would) you|what makes you) (say|think) (that|so|this)"
    - "how (do|did) you know [that|this]"
    - "where did you (get|hear) that [from]"
  mentions:
    - "(when|what day) did i <told> [about|that] {subject}"
    - "<what> <you> <kept> about {subject}"
    - "what (did i <told>|have i (told you|said)) about {subject}"
  who:
    - "[<tell_me>] (who is|who's|whos) {subject} [again]"
    - "(<tell_me>|do you remember|remind me) who {subject} is"
    - "(<what> <you> know|do you know anything) about {subject}"
replies:
  separator: "; "
  gap: " "
  known: "Here is what I remember: {facts}."
  more: " And {count} more, which you can ask me about."
  nothing: "I don't remember anything about you yet."
  only_secrets: "I remember only codes or passwords. Ask me for the one that you need."
  failed: "Sorry, I can't read my memory just now."
  day: "On {weekday} {day} {month} {year}"
  no_day: "At some time"
  said: "{when} you said: “{words}”."
  worded: "{fact}. {when} you said: “{words}”."
  noted: "{when} this was noted: {fact}."
