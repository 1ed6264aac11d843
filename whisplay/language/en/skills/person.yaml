# Who is speaking. These are patterns and not templates, since a name is known by its shape.
pieces:
  word: '[^\W\d_]+(?:(?:-|''(?!s\b))[^\W\d_]+)?'
  name: '(?P<name>{word}(?: {word})??)'
  ordinary: |-
    tired|great|good|fine|ok|okay|well|bad|sad|happy|glad|sorry|sure|ready|done|back|home|here
    |there|late|early|hungry|thirsty|sleepy|sick|ill|cold|hot|busy|free|lost|bored|angry|new|old
    |it|me|you|him|her|us|them|this|that|not|so|too|very|really|the|a|an|my|your|in|out|on|off
    |up|nice|cool|fun|funny|true|wrong|right|awesome|terrible|awful|wonderful|perfect|amazing
    |urgent|important|ridiculous|vegan|vegetarian|allergic|pregnant|single|married|\w{3,}(?:ing
    |ful|less)|\w{2,}ese|\w{3,}ish|french|german|dutch|greek|thai|arabic|hindi|mandarin|korean
    |russian|italian|american|canadian|australian|indian|mexican|brazilian|irish|welsh|swiss
    |muslim|catholic|celsius|fahrenheit|metric|imperial|bluetooth|wi-?fi|spotify|radio|music
    |mode|voice|(?:mon|tues|wednes|thurs|fri|satur|sun)day|january|february|march|july|september
    |october|november|december|christmas|easter|whisplay|jarvis|alexa
  # Common names that are no ordinary word. Any other name works too, after a question.
  given: [aaron, adam, adrian, ahmed, aisha, alan, albert, alex, alexander, alexandra, ali, alice, alicia,
    alison, amanda, amelia, amir, amy, ana, andrea, andrew, andy, angela, anita, ann, anna,
    anne, annie, anthony, antonio, arjun, arthur, ashley, ava, barbara, ben, benjamin, beth,
    betty, bob, bobby, brenda, brian, bruce, bruno, camila, carl, carla, carlos, carmen,
    caroline, catherine, charles, charlie, charlotte, chen, chloe, chris, christina, christine,
    christopher, claire, clara, colin, craig, dan, dana, daniel, danny, dave, david, deborah,
    dennis, diana, diego, donna, doug, dylan, ed, eddie, edward, elena, eli, elizabeth, ella,
    ellen, ellie, emily, emma, eric, erik, erin, ethan, eva, evan, fatima, felix, fiona,
    francesca, fred, gabriel, gary, george, gina, giulia, greg, hana, hannah, hans, harry,
    hassan, helen, henry, hiro, hugo, ian, ibrahim, ingrid, irene, isaac, isabel, isabella,
    ivan, jack, jacob, jake, james, jamie, jan, jane, janet, jason, javier, jean, jeff, jen,
    jennifer, jenny, jeremy, jess, jessica, jill, jim, jo, joan, joanna, joe, john, jon, jonas,
    jonathan, jorge, jose, josé, joseph, josh, joshua, juan, judy, julia, julie, justin, karen,
    karl, kate, katherine, kathy, katie, keith, kelly, ken, kenji, kevin, kim, kyle, lara,
    larry, lars, laura, lauren, leah, lee, lena, leo, li, liam, lily, lin, linda, lisa, liz,
    louis, louise, luca, lucas, lucia, lucy, luis, luke, maggie, marco, marcus, margaret, maria,
    maría, marie, mario, marta, martha, martin, mary, mateo, matt, matthew, maya, megan, mei,
    melissa, mia, michael, michelle, miguel, mike, mila, ming, mohamed, mohammed, molly, monica,
    muhammad, nadia, nancy, naomi, natalie, natasha, nathan, neil, nicholas, nick, nicole, nina,
    noah, nora, olga, oliver, olivia, omar, oscar, owen, pablo, pam, patricia, patrick, paul,
    paula, pedro, pete, peter, phil, philip, pierre, priya, rachel, rahul, raj, ravi, rebecca,
    richard, rick, rita, robert, roger, ron, rosa, ruth, ryan, sally, sam, samantha, samuel,
    sandra, sara, sarah, scott, sean, sebastian, sharon, simon, sofia, sophia, sophie, stella,
    stephanie, stephen, steve, steven, susan, sven, tara, ted, teresa, theo, thomas, tim, tina,
    toby, tom, tommy, tony, tyler, vanessa, vera, victor, vincent, wei, wendy, william, yuki,
    yusuf, zach, zara, zoe, zoë]
# `rest` is whatever was said after the name.
introduction: |-
  ^(?:(?:good (?:morning|afternoon|evening)|there|actually|no)[,.!]? )?
  (?:this is|i'm|i am|it's(?: me,?)?|(?:(?:can|could) you )?(?:switch|change)
  (?: (?:the )?(?:user|person|profile)s?)?(?: back| over)? to(?: user| person)?) {name}
  (?:'s (?:profile|memory|account)| speaking| here| again| now)?
  (?:(?:[,.!;] | and (?=i\b))(?P<rest>.+))?$
addition: '^(?:(?:add|create) (?:a )?(?:new )?|new )(?:person|user|profile)(?: called| named| for|[,:])? {name}$'
to_default: '^(?:switch|change|go)(?: back)? to (?:the )?default(?: person| user| profile)?$'
# A rest that shows the name is not the speaker's: "this is Ana, my sister".
of_another: '^(?:my|our|an?|the|she|he|her|his|who(?! (?:is|was|am|are)\b))\b'
surely_a_name: '^{given}(?: (?-i:[A-Z]){word})?$'
perhaps_a_name: '(?-i:^[^\Wa-z]\S+(?: [^\Wa-z]\S+)?$)'
not_a_name: '\b{ordinary}\b'
replies:
  hello: "Hello, {name}."
  welcome: "Nice to meet you, {name}. I'll keep your memory apart."
  say_again: " Please say the rest again."
  back_to_default: "Okay, I'm back to the default memory."
  ask_alike: "Do you mean {name}, whom I already know?"
  ask_stranger: "I don't know {name} yet. Shall I start a memory for {name}?"
  # One word is too little to know a voice by, so these ask for several.
  ask_member: "I don't know {name} yet. To let {name} join, someone whose voice I know must say: yes, of course, please go ahead."
  ask_member_again: "I didn't recognise that voice. Add {name} on my web page, or have someone I know say: yes, of course, please go ahead."
  other_voice: "That doesn't sound like {name} to me. If it is, just ask me something in a whole sentence."
  failed: "Sorry, I couldn't switch to that person."
