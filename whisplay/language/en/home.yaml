# These only decide whether Home Assistant is asked about a sentence. It does the understanding.
things: >-
  light, lighting, lamp, bulb, switch, plug, socket, outlet, fan, heating, heater, thermostat,
  radiator, air conditioning, air conditioner, ac, temperature, humidity, brightness, door, lock,
  window, blind, curtain, shade, shutter, awning, garage, gate, valve, tv, television, music, song,
  track, vacuum, hoover, mower, scene, script, sensor, security system
verbs: >-
  turn, switch, set, put, make, change, dim, brighten, raise, lower, increase, decrease, open,
  close, shut, lock, unlock, arm, disarm, activate, deactivate, run, start, stop, pause, resume,
  unpause, skip, next, previous, play, mute, unmute, return, send, dock, clean, vacuum, toggle, kill
switching: ^(turn|switch|shut|power) (\S+ )*(on|off|out), ^activate, ^deactivate
states: >-
  on, off, open, closed, shut, locked, unlocked, running, playing, state, status, level, battery,
  how many, still, left, currently, right now, inside, indoors, house, home, room, every, everything,
  upstairs, downstairs, front, back, kitchen, bedroom, bathroom, living, hall, office, set
amounts: >-
  up, down, out, percent, degrees, half, full, maximum, minimum, brighter, dimmer, warmer, cooler,
  speed, volume, position, color, colour, red, green, blue, yellow, orange, purple, pink, white, warm
opening: unlock, unlatch, unbolt, open, disarm
openings: door, lock, window, blind, curtain, shade, shutter, awning, garage, gate, valve, alarm
asking: ^(is|are|what|which|how|who|where|why|when)
# Talk about such things, and orders not to act, which its looser matcher would carry out.
general: >-
  ^(why|who|explain|define), ^how (do|does|did|can|could|should|would|to), ^what('s| is| are) (an?|\w+$),
  ^(don't|do not|never)
