# The states that gallery.py draws: a Status's fields, and how many seconds old it is.
idle: {}
listening: {status: {phase: listening, level: 0.8}, age: 0.2}
thinking: {status: {phase: thinking, heard: &asked "What can I cook for Mia tonight?"}, age: 0.5}
recalled:
  status:
    phase: speaking
    heard: *asked
    reply: &reply Mia is allergic to peanuts, so skip the satay. How about a lemon risotto?
    position: 40
    mark: recalled
trouble: {status: {error: I can't reach the language model., wifi: 0}}
dozing: {age: 60}
starting: {status: {phase: starting, battery: null, wifi: null, progress: [Whisper tiny, 42, 100]}, age: 0.3}
person: {status: {phase: listening, person: mia}}
remembered:
  status: {phase: speaking, heard: 记住我对花生过敏, reply: 好的，我记住了。, position: 4, mark: remembered, language: zh}
brief:
  status: {phase: speaking, heard: *asked, reply: A lemon risotto would suit her well., position: 9}
forgotten: {status: {heard: Forget the code, reply: Done., mark: forgotten}}
scrolling:
  status:
    phase: speaking
    heard: Tell me a story
    reply: >-
      Once there was a **fox** 🦊 who kept a lighthouse. Each night she lit the lamp, and each
      morning she put it out. One night a storm blew out the flame, so she climbed the stairs and
      held up her own bright tail. Every boat in the bay saw it, and every boat came home.
    position: 130
chinese:
  status: {phase: speaking, position: 24, reply: 記憶體設定，你好 OK記憶體設定，你好 OK記憶體設定，你好 OK記憶體設定，你好 OK}
chinese idle: {status: {language: zh}, age: 60}
card:
  status: {phase: speaking, reply: *reply, card: [Shopping, [milk, eggs, two tins of chopped tomatoes, 豆腐]]}
long card:
  status:
    phase: speaking
    reply: *reply
    position: 40
    card:
      - Shopping
      - [milk, eggs, two tins of chopped tomatoes, 豆腐, rice, tea, jam, oats, soap, leeks, salt, figs, foil, peas]
timer: {status: {timers: [&pasta [pasta, 272]]}, age: 4}
timers:
  status: {timers: [*pasta, ["", 1500], &laundry ["laundry, second load", 4000], [bread, 9000]], battery: 9}
ringing: {status: {phase: ringing, reply: Your pasta timer is done.}}
warning: {status: {warnings: [&microphone "The microphone (whisplaysound) is not working.", The disk is full.]}}
link: {status: {link: "http://whisplay.local:17880/#example"}}
crowded: {status: {timers: [*pasta, ["", 1500], *laundry], warnings: [*microphone], person: Alexandria Jones}}
