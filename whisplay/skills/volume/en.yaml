# The examples are model-written. docs/extending.md explains the entries.
entities:
  percent: "%, percent, per cent"
  volume_level:
    100: max, maximum, full, highest, loudest, top, full blast
    50: half, halfway, half way, medium, middle
    10: min, minimum, lowest, quietest
rules:
  volume: "[the|your] (volume|sound|audio) [level]"
  it: "(<volume>|it|yourself|your voice)"
  bit: "(a (little|bit|little bit|tad|touch|notch) [more]|slightly|more|again)"
  level: "({level:number} [%|percent]|[the] {level:volume_level})"
intents:
  ask:
    templates: |
      (<what_is>|tell me|check) [the|your] [current] (volume [level]|sound level) [set to|set at|at|on]
      how (loud are you|(loud|high|low) is <volume>)
    examples: |
      What volume are you on?
      What volume is it set to?
      Current volume
      How loud is it?
      Is the sound muted?
      Are you on mute?
      Is the volume up?
      Is your volume all the way up?
      Where's the volume at?
      What number is the volume on at the moment
      How loud have we got you
      Are you on full volume?
      Did somebody turn you down?
      Volume level
  mute:
    templates: |
      mute [<it>|the speaker|the speakers]
      [turn|switch] (<volume> off|off <volume>)
    examples: |
      Go on mute
      Put yourself on mute
      No sound please
      Silence the speaker
      Can you go silent
      Kill the sound
      Mute it, the baby's asleep
      I'm on a call, mute yourself
      I want no noise from you
      Switch to silent mode
      Mute [for ten minutes](until)
      Mute yourself [until seven](until)
      Sound off [for an hour](until)
      Stay silent [until the morning](until)
      Mute the speaker [at nine tonight](until)
      Be quiet [for the next half hour](until)
  unmute:
    templates: |
      (unmute|un-mute) [<it>|the speaker|the speakers]
      [turn|switch|put] <volume> [back] on
    examples: |
      Switch the mute off
      Take yourself off mute
      Stop muting yourself
      You can talk again now
      Cancel the mute
      Come off silent
      Bring the sound back
      Turn on the sound
      Turn off mute
      Can we have the sound back on
      Audio on
      End silent mode
  set:
    templates: |
      [set|change|put|turn|make|adjust] <volume> [back] [to|at|on] [level] <level>
      <level> volume
    examples: |
      Set the volume to [forty](level) percent
      Put it on volume [six](level)
      I'd like the volume at [70](level)
      Can we have you at [half](level) volume
      Volume to [twenty-five](level) please
      Go to volume [3](level)
      Stick the volume on [eight](level)
      Make your volume [55](level)%
      Have the sound at about [30](level) percent
      [Max](level) out the volume
      Put the sound on [full](level)
      Go to your [lowest](level) volume
      Change the volume
      Adjust the sound level
      I want to set the volume
      Default volume
      The volume's not right
    after:
      volume: |
        Make it [30](level)
        No, [sixty](level)
        Try [four](level)
        Actually [fifty](level) percent
        Put it back to [5](level)
  up:
    templates: |
      (turn|put|crank|bump|pump) (<it> up|up <volume>) [<bit>]
      (<volume> up|(increase|raise|boost) <volume>) [<bit>]
      [speak|talk|be] [<bit>] louder [<bit>]
      speak up [<bit>]
    examples: |
      Turn up
      I can barely hear you over the kettle
      I can't hear you
      You're too quiet
      That's far too quiet, turn it up
      Could you talk up a bit so Grandad can hear
      Raise your voice a little
      More volume please
      The volume is too low
      Make it louder
      Say it louder, I'm in the other room
      Bit more sound please
      Turn it up [a lot](much)
      [Much](much) louder please
      You need to be [way](much) louder
      Turn it up by [20](by)
      Raise it [20](by)
      Increase the volume [20](by) percent
      Volume up [two](by) notches
      Put the sound up by [ten](by) percent
      Turn the volume up to [4](level)
      Turn it up to [eighty](level) percent
      Raise the volume to [70](level)
      Crank it up to [max](level)
      Increase the sound to [nine](level)
      Turn it [all the way](furthest) up
      Raise the volume [all the way](furthest)
      [All the way](furthest) up
      Speak as loud as [you can](furthest)
      Make it as loud as [possible](furthest)
      Turn yourself up as far as [it goes](furthest)
    after:
      volume.up: |
        More
        A bit more
        And again
        Again
        Even more
        Keep going
      volume: |
        Higher
        Up a bit
        A bit higher
        Back up a touch
  down:
    templates: |
      (turn|put|bring) (<it> down|down <volume>) [<bit>]
      (<volume> down|(decrease|lower|reduce|drop) <volume>) [<bit>]
      [speak|talk|be] [<bit>] (quieter|softer|more quietly|more softly) [<bit>]
    examples: |
      Turn down
      You're too loud
      Too loud
      Not so loud
      Keep it down
      Lower it
      That is far too noisy, bring it down
      Stop shouting
      Lower your voice, the kids are in bed
      Less volume please
      The volume is too high
      Make it quieter
      Lower the volume, it's on full
      Pipe down a bit
      You need to be [a good deal](much) quieter
      Turn it down [a lot](much)
      [Much](much) quieter please
      Lower the volume by [20](by)
      Turn it down [three](by) notches
      Reduce the sound by [fifteen](by) percent
      Drop it [10](by)
      Lower the volume to [twenty-five](level) percent
      Turn it down to [3](level)
      Bring the volume down to [half](level)
      Decrease the sound to [30](level)
      Turn it [all the way](furthest) down
      Lower your volume [all the way](furthest)
      [All the way](furthest) down
      Make it as quiet as [you can](furthest)
      Speak as softly as [possible](furthest)
    after:
      volume.down: |
        More
        A bit more
        And again
        Again
        Even more
        Keep going
      volume: |
        Lower
        A bit lower
        Down a bit
        Back down a touch
leaves: |
  Turn the oven down
  Turn up the gas a bit
  What's the volume of a sphere?
  Volume 2 of Harry Potter
  Turn up the heat
  He turned down the job
  Did the parcel turn up?
  The neighbours are so loud
  Why is the sea so loud?
  Lower the blinds
  Turn the telly down
  Raise the temperature by two degrees
  Put the dog down, he doesn't like it
  That's the third volume in the series
answers:
  level: |
    [Ten](level)
    [45](level)
    Make it [30](level)
    It should be [40](level)
    [Sixty](level) percent
    About [half](level)
    Set it to [80](level)
replies:
  help: change my volume
  now: "The volume is {percent}%."
  which: "The volume is {percent}%. What shall I set it to?"
  shall_mute: Shall I mute the sound?
  shall_unmute: Shall I turn the sound back on?
  shall_set: "Shall I set the volume to {percent}%?"
  shall_raise: Shall I turn the volume up?
  shall_lower: Shall I turn the volume down?
  only_now: I can mute only from now until you unmute me, so nothing has changed.
  failed: Sorry, the volume control is not working.
