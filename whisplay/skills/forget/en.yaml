# The examples are model-written. docs/extending.md explains the entries.
# A `subject` is `stored` if it can hardly be anything but a memory. An `aside` asks for nothing more,
# and with an `offhand` word the speaker may only mean "never mind".
rules:
  you: "[you (can|should|must|need to|have to)] [please|just|also]"
  erase: "(delete|erase|remove|wipe|clear|scrub|purge|get rid of)"
  drop: "<you> (forget|stop remembering|<erase>)"
  said: "(i|i've|i have|we) [ever|just] (said|told you|mentioned|talked|discussed)"
  known: "(everything|anything|all|what) [that] (you (know|remember|have)|<said>)"
  too: "[for good|forever|completely|too|as well|anymore|any more]"
intents:
  thing:
    templates: |
      <you> (<erase>|take) {subject=stored} (from|out of) [your|the] (memory|memories)
      <you> <erase> [the|your|my] (memory|memories|fact|facts) (of|about|that) {subject=stored}
    examples: |
      Forget [my address](subject=stored)
      Forget [my bike lock number](subject=stored)
      Forget [my son](subject=stored)
      Forget [my egg allergy](subject=stored)
      Forget [my warfarin dose](subject=stored)
      Forget [my old phone number](subject=stored)
      Forget [our anniversary](subject=stored)
      Forget [my favourite colour](subject=stored) [as well](aside)
      Forget about [my ex](subject=stored)
      Forget all about [my operation](subject=stored)
      Can you forget [my gym code](subject=stored)?
      Could you forget [Hattie's coat size](subject=stored), please?
      Forget [Rohan's birthday](subject=stored)
      Forget [Gran's skin rash](subject=stored)
      Please forget [Dad's card number](subject=stored)
      Would you mind forgetting [my weight](subject=stored)?
      I want you to forget [my salary](subject=stored)
      You can forget [my hotel room](subject=stored) [now](aside)
      Forget [where I work](subject=stored)
      Forget [where we keep the cash](subject=stored)
      Forget [how old I am](subject=stored)
      Forget that [I like liquorice](subject=stored)
      Forget that [Imran is allergic to fish](subject=stored)
      Forget that [Joyce has arthritis](subject=stored)
      Forget that [the safe code is 6617](subject=stored)
      Forget that [my door code is 3390](subject=stored)
      Forget that [the recycling goes out on Thursday](subject=stored)
      Forget that [we have a rabbit](subject=stored)
      Forget that [I see a counsellor](subject=stored)
      Forget that [I go to a support group](subject=stored)
      Please forget that [I had a miscarriage](subject=stored)
      Forget that [I owe Pete money](subject=stored)
      Can you forget that [I failed my driving test](subject=stored)
      Forget that [I don't eat pork](subject=stored)
      Forget that [I can't swim](subject=stored)
      Please forget that [I'm on antidepressants](subject=stored)
      Forget that [I'm seeing someone](subject=stored)
      Can you forget that [I was in hospital](subject=stored)
      Forget that [I got the sack](subject=stored)
      Forget that [I used to smoke](subject=stored)
      Please forget that [I play the trombone](subject=stored)
      Forget that [I visit Dad on Sundays](subject=stored)
      Can you forget that [I hate my boss](subject=stored)
      Forget that [I voted Green](subject=stored)
      Forget that [I need a hearing aid](subject=stored)
      Please forget that [I've got debts](subject=stored)
      Forget that [I do yoga on Tuesdays](subject=stored)
      Can you forget that [we're expecting a baby](subject=stored)
      Forget that [we argue a lot](subject=stored)
      Forget that [we keep cash in the loft](subject=stored)
      Please forget that [she sees a specialist](subject=stored)
      Forget that [he wets the bed](subject=stored)
      Can you forget that [I drink too much](subject=stored)
      Forget that [I feel lonely](subject=stored)
      Forget [I live in Derby](subject=stored)
      Forget [I have a brother](subject=stored)
      It would be better to forget [I work at the depot](subject=stored)
      It's best you forget [we own a caravan](subject=stored)
      Forget I told you [my PIN](subject=stored)
      Forget I mentioned [the surprise party](subject=stored)
      Forget I ever said [I hate my job](subject=stored)
      Forget [the number](subject=stored) [I gave you](aside)
      Forget [the address](subject=stored) [I told you earlier](aside)
      Stop remembering [my bedtime](subject=stored)
      You don't need to remember [the parking bay](subject=stored) [any more](aside)
      You don't have to remember [the code](subject=stored) [anymore](aside)
      No need to remember [my flight number](subject=stored) [now](aside)
      You no longer need to remember [the locker](subject=stored)
      Don't remember [my diet](subject=stored) [any more](aside)
      Take [the booking reference](subject=stored) out of your memory
      Wipe [my diagnosis](subject=stored) from your memory
      Delete the fact that [I smoke](subject=stored)
      Forget [my work password](subject=stored), [it's private](aside)
      Forget [my tablets](subject=stored), [I've stopped taking them](aside)
      Forget [our old address](subject=stored) [because we've moved](aside)
      That was a secret. Forget [my bank PIN](subject=stored).
      I shouldn't have told you that, forget [my password](subject=stored)
      Forget [the garage code](subject)
      Forget [the locker combination](subject)
      Forget [the door code](subject)
      Forget [the code](subject)
      Forget [the PIN](subject)
      Forget [the wifi password](subject)
      Forget [the Wi-Fi key](subject), please
      Forget [the pool locker number](subject)
      Forget [the shed code and the gate code](subject)
      Forget [the spare key](subject) [too](aside)
      Forget [the safe code](subject) [for good](aside)
      Forget [the padlock code](subject), [it changed](aside)
      Whoops. Forget [the alarm code](subject), [it's been changed](aside).
      Forget [the key safe code](subject), [we don't use it now](aside)
      Forget [7302](subject)
      Forget [5561](subject)
      Forget [Marcus](subject)
      Forget [the lamb](subject)
      Forget [the almonds](subject)
      Forget [the apple juice](subject)
      Forget [the concert](subject)
      Forget [the boiler man](subject)
      Forget about [school](subject)
      Forget about [the caravan](subject)
      Forget [the gate code](subject), tell me a story
      Forget [the football](subject), what's for tea?
      [Oh](offhand), forget [the walnuts](subject)
      [Oh](offhand) forget [my diet](subject)
      [Ugh](offhand), forget [the gym](subject)
      [Ah](offhand), forget about [the picnic](subject)
      [Nah](offhand), forget [the curry](subject)
      [Just](offhand) forget [the cake](subject)
      [Never mind](offhand), forget [the recipe](subject)
      [Let's](offhand) forget [the garden](subject)
      Forget [my homework](subject) [for now](offhand)
      Forget that [the locker code is 7093](subject=stored)
      Forget that [the gate code is 5502](subject=stored)
      Forget that [the PIN is 2266](subject=stored)
      Forget that [my locker number is 31](subject=stored)
      Forget that [the wifi password is Acorn7](subject=stored)
      Forget that [the alarm code is 8140](subject=stored)
      Forget that [my gym code is 6071](subject=stored)
      Forget that [the bins go out on Wednesday](subject=stored)
      Forget that [my dentist is Dr Roy](subject=stored)
      Forget that [the key is under the mat](subject=stored)
      Forget that [I work at the mill](subject=stored)
      Forget [my birthday](subject=stored)
      Forget [my locker code](subject=stored)
      Forget [my name](subject=stored)
      Forget [my daughter](subject=stored)
      Forget [my nut allergy](subject=stored)
      Forget [my timetable](subject=stored)
      Forget [our wifi password](subject=stored)
      Forget [my appointment](subject=stored)
      It'd be best to forget [I work at the surgery](subject=stored)
      It'd be best to forget [I have a motorbike](subject=stored)
      You'd better forget [I work nights](subject=stored)
      Maybe you ought to forget [I drive a van](subject=stored)
      Please delete [the code](subject=stored) from your memory
      Please delete [the password](subject=stored) from your memory
      Please delete [the PIN](subject=stored) from your memory
      Remove [the door code](subject=stored) from your memory
      Remove [my address](subject=stored) from your memory
      Delete [the safe number](subject=stored) from memory
      Forget [the door code](subject), tell me a riddle
      Forget [the shed code](subject), tell me a joke
      Forget [the quiz](subject), tell me a joke
      Forget [the news](subject), sing me a song
      Forget [the locker number](subject), tell me something funny
  delete:
    examples: |
      Delete [the garage code](subject)
      Delete [the gate code](subject)
      Delete [the locker number](subject)
      Delete [my address](subject)
      Delete [my PIN](subject)
      Erase [my password](subject)
      Erase [the safe combination](subject)
      Wipe [the wifi password](subject)
      Remove [my date of birth](subject)
      Remove [the door code](subject)
      Get rid of [the shed code](subject)
      Get rid of [my bank details](subject)
      Can you delete [Nadia's phone number](subject)
      Don't store [my card number](subject)
      Don't remember [my weight](subject)
      I don't want you keeping [my passport number](subject)
      I'd rather you didn't know [my age](subject)
      [The gate code](subject), forget it
      [The locker code](subject), forget about it
      [My old address](subject), you can forget that
      [Our door code](subject), please forget it
  talk:
    templates: |
      <drop> (<known>|(the|our|that) (conversation|chat|talk)|everything) about {subject} <too>
    examples: |
      Forget what I said about [my boss](subject)
      Forget what I told you about [the hospital](subject)
      Delete everything I told you about [Callum](subject)
      Erase our chat about [money](subject)
      Forget all that stuff I said about [the neighbours](subject)
      Forget we ever talked about [the divorce](subject)
      I wish I hadn't told you about [the scan](subject), wipe it
      Wipe anything to do with [the interview](subject) from what I told you
      Get rid of whatever I said about [Mum's present](subject)
      Can you forget the things I was saying about [Priti](subject)
      Pretend I never told you about [the loan](subject)
      Don't keep anything I said about [my sister](subject)
  last:
    templates: |
      <drop> [the|that|my] last (thing|part|bit|message|sentence) [<said>]
      <drop> (what i [just] (said|told you) [just]|i (said|told you) that)
    examples: |
      Forget I ever said that
      Pretend I never said that
      Pretend you didn't hear that
      You didn't hear that, wipe it
      Don't remember what I just said
      Don't keep what I just told you
      Strike that from the record
      That was off the record
      Take that last bit out of your memory
      Erase that from your memory
      I shouldn't have said that, please forget I did
      Oops, that was private, forget what I just said
      Forget what you just heard
  session:
    templates: |
      <drop> (this|our) [whole|entire] (conversation|chat)
    examples: |
      Forget we had this conversation
      This conversation never happened
      Wipe this chat from your memory
      Don't keep this conversation
      Don't save any of this chat
      Erase everything from this conversation
      Forget all we've talked about just now
      Delete the conversation we've just had
      Can you clear this chat history
  everything:
    templates: |
      <you> forget (everything|[all] about me|me) <too>
      <drop> ((everything|anything|all) [that] (you (know|remember|have)|<said>) [about me]|(<known>|everything|all) about me)
      <drop> [all] [of] (your|my) (memory|memories|data)
    examples: |
      Wipe your whole memory
      Reset your memory
      Erase every single thing you know about me
      I want all my data deleted
      Delete all my personal information
      Forget you ever met me
      Forget all the things you've learned about me
      Clear out everything you've stored on me
      I'm moving out, so wipe all you have on me
      Start again with a blank memory
      Get rid of all the facts you've saved
leaves: |
  Forget it
  Forget it.
  Forget that
  Forget about it
  Oh, forget about it then
  Forget all that
  Forget all this
  Just forget it, never mind
  Never mind, forget it
  Forget that, what day is it?
  Forget that, I'll do it myself
  Forget that, I want pasta instead
  Forget that, I've changed my mind
  I forget that I have a key sometimes
  I always forget that she's left-handed
  Forget I asked
  Forget I even said anything
  Forget me not
  Don't forget the gate code
  Don't forget that I work at the depot
  Do not forget my birthday
  Never forget where you came from
  I forgot my password
  I keep forgetting the wifi password
  Did you forget the gate code?
  Did you forget my name?
  Have you forgotten my address?
  Why did you forget my birthday?
  Will you forget me?
  I always forget my umbrella
  I just want to forget about today
  I'm trying to forget about school
  She'll forget the tickets
  What happens if I forget my PIN?
  How do I make you forget something?
  How do I delete my browser history?
  How do I get rid of ants?
  Wipe the table
  Remove porridge from my shopping list
  Delete the photo
  Clear the memory on my phone
left_to_the_model: [thing]
replies:
  "off": My memory is turned off.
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
  shall_forget: "Do you want me to erase something from my memory?"
