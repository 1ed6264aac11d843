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
      Get muted
      Have yourself muted
      Activate mute
      Enable silent
      Engage silent mode
      Don't speak
      Don't talk for now
      Don't say anything for a bit
      Keep silent for a while
      Be completely quiet, she's just dropped off
      Silence
      Go quiet please
      Total silence, I'm recording
      Keep silent
      Stay quiet until I say so
      Don't make a sound
      Don't speak [until tomorrow](until)
      No talking [for twenty minutes](until)
      Not a peep [till eight](until)
      Mute the volume [for two hours](until)
      Go silent [for 45 minutes](until), she's napping
      Can you mute [for a bit](until)
      Turn your sound off [until 3 pm](until)
      Shut the speakers off
      Turn off your speaker
      Switch your voice off
      Cut the audio
      Volume off, the phone's ringing
      Set it to mute
      Put the speaker on silent
      Enable mute
      Turn mute on
      Mute all sounds
      I'd like you muted
      I need some silence
      Stop making sounds
      Mute [in ten minutes](from)
      Go on silent [from eleven](from)
      Mute yourself [every night](from)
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
      Mute the speaker [at nine tonight](from)
      Be quiet [for the next half hour](until)
      Mute [at nine](from)
      Go silent [at 10 pm](from)
      Mute [till nine](until)
      Stop the sound
      Help me mute this speaker
      I want to mute the speakers
      Silent mode [until the film's over](until)
      Kill the noise
      Stop all audio
      Silent mode on [until I wake up](until)
  unmute:
    templates: |
      (unmute|un-mute) [<it>|the speaker|the speakers]
      [turn|switch|put] <volume> [back] on
    examples: |
      Unmute yourself, she's awake
      You can speak now
      Speakers back on
      Turn your voice back on
      Restore the volume
      We want sound again
      The call's over, sound on
      Disable mute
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
      Unmute the sound settings
      Could you unmute your speakers
  set:
    templates: |
      [set|change|put|turn|make|adjust] <volume> [back] [to|at|on] [level] <level>
      <level> volume
    examples: |
      Make the volume [maximum](level)
      Make your sound [full](level)
      Have the speaker on [max](level) volume
      Put the speaker volume on [minimum](level)
      Set the speaker volume to [45](level)
      Speaker at [eighty](level) percent
      Let's have volume [seven](level)
      Keep the volume at [35](level)
      Change your loudness
      Fix the volume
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
      Speak loud
      Talk loud please
      Be loud, we're in the garden
      Speak loudly so Nan can hear
      Louder, the tap's running
      I didn't catch that, speak louder
      Can you be a bit louder, dear
      It's too soft
      You're very faint
      I need it louder than that
      Up the volume
      Pump up the sound
      Whack the volume up
      Increase your speaker volume
      Raise the speaker a notch
      Make the speakers louder
      Bring your voice up
      Talk loudly
      Higher volume
      Volume higher please
      Give it some more volume
      Nudge the sound up
      Increase the loudness
      Turn the music up
      Make this song louder
      Could the volume go up a little
      My hearing's not good, speak up
      Add [ten](by) to the volume
      Put the volume up [one](by)
      Turn the speaker up to [60](level)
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
      Raise it [ten](by)
      Raise it [30](by) more
      Raise it by [15](by)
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
      The volume should be higher
      The sound needs to be raised
      High the volume
      Adjust the speaker to a higher level
      Make it a bit higher, I can't hear
      I couldn't hear that, louder please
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
        A little bit higher
        Bit higher than that
        A touch higher
        Higher still
        Back up a touch
  down:
    templates: |
      (turn|put|bring) (<it> down|down <volume>) [<bit>]
      (<volume> down|(decrease|lower|reduce|drop) <volume>) [<bit>]
      [speak|talk|be] [<bit>] (quieter|softer|more quietly|more softly) [<bit>]
    examples: |
      Quieter, I'm on the phone
      Shush, the baby's asleep, be quieter
      The kids are in bed, speak more quietly
      Hush a bit, Dad's napping, talk softer
      Shh, everyone's sleeping, keep it down
      It's early, be a bit quieter
      I've got a headache so turn yourself down
      Bit softer please
      Shh, not so loudly
      You'll wake the baby, talk quietly
      Use your indoor voice
      Whisper please
      Speak in a lower voice
      Talk softly
      That's deafening
      It's a bit loud
      No need to shout
      Tone it down
      Quiet down a little
      Down with the volume
      Decrease your speaker volume
      Make the speakers quieter
      Reduce the noise a bit
      Soften the sound
      Low volume please
      Volume lower
      Turn the music down
      This song's too loud
      Could the volume come down a little
      I'd like it less loud
      Take [ten](by) off the volume
      Put the volume down [one](by)
      Turn the speaker down to [20](level)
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
      Lower your tone
      Bring the noise down
      The volume should be lowered
      Decrease the volume of the music
      Reduce the volume on this track
      Please speak quieter
      Talk to me more quietly
      Adjust the speaker to a lower level
      Lower the tone of your voice
      Make it a bit lower
      A little lower please, it's loud
      Decrease the song's volume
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
        A little bit lower
        Bit lower than that
        A touch lower
        Lower still
        Down a bit
        Back down a touch
leaves: |
  It's very quiet in here
  Set the brightness to 30 percent
  Put the lights at sixty percent
  Dim the lamp to half
  Thumbs up for that one
  Give this a thumbs down
  Sit down
  Pause it for five minutes
  Don't set an alarm for ten minutes
  Don't start the timer for two minutes
  Don't add that to the list
  Don't remind me for an hour
  Who wrote The Sound of Silence
  Tell the kids to be quiet
  What's the loudest animal
  Mute swans are white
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
  until: |
    [Ten minutes](until)
    [For an hour](until)
    [Until six](until)
  level: |
    [Ten](level)
    [45](level)
    Make it [30](level)
    It should be [40](level)
    [Sixty](level) percent
    About [half](level)
    Set it to [80](level)
    [Lower](way=down)
    A bit [lower](way=down)
    [Lower](way=down) it
    A little [lower](way=down) please
    Just a touch [lower](way=down)
    [Lower](way=down) than that
    [Down](way=down) a bit
    Slightly [less](way=down)
    [Higher](way=up)
    A bit [higher](way=up)
    [Raise](way=up) it
    A little [higher](way=up) than that
    [Up](way=up) a bit
    Slightly [more](way=up)
    [Raise](way=up) it [20](by)
    [Lower](way=down) it by [ten](by)
    [Up](way=up) [two](by)
    [Down](way=down) to [30](level)
    [Up](way=up) to [eighty](level)
    [All the way](furthest) [up](way=up)
    [Right](furthest) [down](way=down)
    A [lot](much) [lower](way=down)
replies:
  help: change my volume
  now: "The volume is {percent}%."
  which: "The volume is {percent}%. What shall I set it to?"
  shall_mute: Shall I mute the sound?
  shall_unmute: Shall I turn the sound back on?
  shall_set: "Shall I set the volume to {percent}%?"
  shall_raise: Shall I turn the volume up?
  shall_lower: Shall I turn the volume down?
  how_long: For how long?
  muted_for: "Muted for {span}."
  shall_mute_for: "Shall I mute the sound for {span}?"
  not_later: I can mute only from now, so nothing has changed.
  only_now: I can end a mute by myself only while I'm running on the device, so nothing has changed.
  failed: Sorry, the volume control is not working.
