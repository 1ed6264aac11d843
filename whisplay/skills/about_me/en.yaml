# The examples are model-written. docs/extending.md explains the entries.
rules:
  what: "[tell me|list] (what|everything|all) [else|things|facts|information|info|data]"
  you: "[do|did|have|that] (you|you've)"
  kept: "(remember|remembered|learned|learnt|stored|saved)"
  told: "(tell you|say|mention)"
intents:
  me:
    templates: |
      <what> <you> (<kept>|know|have|got) [stored|saved] (about|of|on) me [so far]
      <what> <you> remember [so far]
      what (have|did) i ((told|tell) you about (me|myself)|(asked|ask|told|tell) you to remember)
    examples: |
      Do you know anything about me?
      Do you remember anything about me?
      What's in your memory?
      What is in your memory at the moment
      List my memories
      Read me all your memories
      Show me my memories
      Tell me about myself
      Tell me about me
      How much do you know about me?
      How well do you know me?
      What have you got on me?
      Go on then, what do you know about me
      What sort of things have you picked up about me?
      What have you been remembering?
      What are you keeping about me?
      Which facts have you saved?
      Read out what you've stored
      Read back everything I've told you
      Run through what you know about me
      Give me a rundown of what you remember
      I'd like to hear what you've got saved about me
      I'm curious what you've learned about me
      What personal information are you holding?
      What details of mine do you have?
      Have you saved anything about me?
      Have I told you anything about myself?
      Have I asked you to remember anything?
      What was it I asked you to remember?
      What things did I get you to remember?
      Remind me what I've told you so far
      Say all the stuff you know about me
      Do you know stuff about me?
      Now dear, what is it you know about me?
      What have you written down about me?
      What notes have you got about me?
      Let's hear what's in that memory of yours
      Is there anything in your memory?
      What do you actually know about me then
      Describe me from what you remember
      What have you memorised?
      Before I delete anything, what do you have stored?
  when:
    templates: |
      (when|what day) did i <told> (that|this|so|about (that|it))
    examples: |
      When did you learn that?
      Since when do you know that?
      Who told you that?
      Who told you this?
      When did I say that to you?
      When was it I told you that?
      How long have you known that?
      How long ago did I tell you that?
      Did I tell you that?
      Did I really say that?
      When did I ever say that?
      I don't remember telling you that, when was it?
      Was it me who told you that?
      When did you find that out?
      What date did I tell you that on?
      When did you save that?
      Who said that to you?
      When did that go into your memory?
      Hang on, when did I mention that?
      Which day was it that I told you?
  why:
    templates: |
      (why (do|did|would) you|what makes you) (say|think) (that|so|this)
      how (do|did) you know [that|this]
    examples: |
      Where did you get that from?
      Where did you get that?
      Where did you hear that?
      Where did you learn that?
      Where's that come from?
      How come you know that?
      How on earth do you know that?
      How would you know that?
      How did you find that out?
      How do you know that about me?
      What gave you that idea?
      What are you basing that on?
      What's that based on?
      What made you say that?
      Why would you think that about me?
      Whatever makes you think so?
      Ooh, how did you know?
      Wait, how do you know all that?
      And where did you pick that up?
      What's your source for that?
      Why are you saying that?
  mentions:
    templates: |
      (when|what day) did i <told> [about|that] {subject}
      <what> <you> <kept> about {subject}
      what (did i <told>|have i (told you|said)) about {subject}
    examples: |
      What did I tell you about [the gutters](subject)?
      What have I said about [Fenella](subject)?
      What do you remember about [our holiday](subject)?
      When did I mention [the school trip](subject)?
      When did I tell you that [I gave up sugar](subject)?
      Did I tell you anything about [the car](subject)?
      Have I ever mentioned [my knee](subject)?
      Have I told you about [Uncle Ray](subject)?
      Did I ever say anything about [the lease](subject)?
      What was it I told you about [the loft](subject)?
      What was I saying about [the allotment](subject)?
      Remind me what I said about [the dentist](subject)
      Remind me what I told you about [Bashir](subject)
      Have you got anything saved about [the insurance](subject)?
      Is there anything in your memory about [the piano](subject)?
      Do you have any notes on [the tumble dryer](subject)?
      What have you got stored on [Wilf](subject)?
      What have you noted about [my diet](subject)?
      Do you remember anything about [the wedding](subject)?
      Do you remember what I said about [the roof](subject)?
      Search your memory for [the passport](subject)
      Check your memory for anything on [Granny](subject)
      Look in your memory for [the paint colour](subject)
      Read me what you've saved about [the dog](subject)
      Tell me everything I've told you about [work](subject)
      I told you something about [the fence](subject), what was it?
      What did I ask you to remember about [Saskia](subject)?
      What else have I told you about [the twins](subject)?
  who:
    templates: |
      [<tell_me>] (who is|who's|whos) {subject} [again]
      (<tell_me>|do you remember|remind me) who {subject} is
      (<what> <you> know|do you know anything) about {subject}
    examples: |
      Who is [Wojtek](subject)?
      Who's [Mrs Okonkwo](subject) again?
      Who's [Dilys](subject)?
      Remind me who [Anselm](subject) is
      Do you remember who [Tamsin](subject) is?
      Do you know who [Mr Baptiste](subject) is?
      What do you know about [Keira](subject)?
      What do you know about [my mum](subject)?
      Do you know anything about [Auntie Bel](subject)?
      Who was [Lorcan](subject) again?
      Who's this [Gideon](subject) then?
      Who did I say [Yolanda](subject) was?
      I've forgotten who [Pascal](subject) is
      I can't think who [Maureen](subject) is
      Which one is [Ffion](subject) again?
      How do I know [Desmond](subject)?
      How do we know [Shirin](subject)?
      Who is [Benedict](subject) to me?
      Do you remember [Oona](subject)?
      Does the name [Cosmo](subject) ring a bell?
      Tell me what you know about [our neighbour](subject)
      What can you remember of [Matilda](subject)?
leaves: |
  Who is the president of Brazil?
  Who's the fastest man alive?
  Who is the lead singer of Queen?
  Who was Cleopatra?
  Who are you?
  Remember me?
  Remember me
  Do you remember me?
  Will you remember me?
  Tell me about yourself
  Tell me about volcanoes
  What do you think about me?
  How much memory do you have?
  How do you know if an egg is off?
  How do you know when pasta is done?
  Why do people say bless you?
  Why is that?
  When did that war end?
  When did I last water the ferns?
  Where did you come from?
  What did you say?
  What's my shoe size?
  Do you remember where the torch is?
left_to_the_model: [who, when, why]
replies:
  "off": My memory is turned off.
  separator: "; "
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
