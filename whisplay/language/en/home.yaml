# The lists only decide whether Home Assistant is asked about a sentence. It does the understanding.
things: >-
  light, lighting, lamp, bulb, switch, plug, socket, outlet, fan, heating, heater, thermostat,
  radiator, air conditioning, air conditioner, ac, temperature, humidity, brightness, door, lock,
  window, blind, curtain, shade, shutter, awning, garage, gate, valve, tv, television, music, song,
  track, vacuum, hoover, mower, scene, script, sensor, security system
verbs: >-
  turn, switch, set, put, make, change, dim, brighten, raise, lower, increase, decrease, open,
  close, shut, lock, unlock, arm, disarm, activate, deactivate, run, start, stop, pause, resume,
  unpause, skip, next, previous, play, mute, unmute, return, send, dock, clean, vacuum, toggle, kill,
  press
switching: ^(turn|switch|shut|power) (\S+ )*(on|off|out), ^activate, ^deactivate
states: >-
  on, off, open, closed, shut, locked, unlocked, running, playing, state, status, level, battery,
  how many, still, left, currently, right now, inside, indoors, house, home, room, every, everything,
  upstairs, downstairs, front, back, kitchen, bedroom, bathroom, living, hall, office, set
amounts: >-
  up, down, out, percent, degrees, half, full, maximum, minimum, brighter, dimmer, warmer, cooler,
  speed, volume, position, color, colour, red, green, blue, yellow, orange, purple, pink, white, warm
opening: unlock, unlatch, unbolt, open, disarm
asking: ^(is|are|what|which|how|who|where|why), ^when (is|are|was|were|do|does|did|will)
# Talk about such things, and orders not to act, which its looser matcher would carry out.
general: >-
  ^(why|who|explain|define), ^how (do|does|did|can|could|should|would|to), ^what('s| is| are) (an?|\w+$),
  ^(don't|do not|never)
# What an order may wait for, beside the times of times.yaml.
later: >-
  sunset, sunrise, sundown, sunup, dusk, dawn, daybreak, nightfall, overnight, later, afterward,
  (bed|dinner|lunch|tea|supper|breakfast) ?time, at (dinner|lunch|supper|breakfast|christmas),
  in a (bit|while|little while|moment), when, whenever, once, if, unless, until, till, after, before,
  while, as soon as, every time
# These look like times, and are amounts, names or manners.
not_times:
  - '\b(at|by|to|around|about) [\w.-]+( \w+)? ?(%|°|percent\b|per cent\b|degrees?\b|kelvin\b)'
  - '\bto [\w-]+\W*$'
  - '\b(thermostat|temperature|brightness|volume) at \d+\W*$'
  - '\b(night|morning|evening|sunset|sunrise|bedtime) ?(light|lamp|stand|mode|scene|routine)s?\b'
  - '\b(movie|film|game|date|good) night\b'
  - '\b(if|when) you (can|could|would|don.t mind)\b|\bat once\b|\bonce (more|again)\b|^one\b'

# "Turn it off again" is tried out with the last thing named in place of "it".
it: '\b(it|them|(that|this)( one)?|those|these)\b(?=$| (on|off|up|down|to|open|closed|shut|locked|unlocked|red|green|blue|white)\b)'
again: ' (again|back|now)\b|^(now|and) '
kinds: {light: lights, fan: fans, lock: locks, blind: blinds, curtain: curtains, window: windows}
in: '{} in the {}'
all: all the {}

# Each completes "Shall I ...?".
deeds:
  tell: tell Home Assistant to {}
  open: open {}
  unlock: unlock {}
  disarm: disarm {}
  run: run {}
  press: press {}
replies:
  half: Shall I tell Home Assistant to {}?
  pass: Shall I pass “{}” to Home Assistant?
  later: I can't work the home at a later time, so nothing has changed.
  away: I can't reach Home Assistant.
  unsure: Home Assistant didn't confirm that.
  which: Say that with the room, or the device's name.
  done: Done.
  partly: Some devices did not respond.
