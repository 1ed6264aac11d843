# Patterns that hold back an order to the home, whether the user or a model gives it.
# They are never learned, so that no door rests on a probability. Line breaks do not count.
opening: '\b(unlock|unlatch|unbolt|open|disarm)s?\b'
# What an order may wait for, beside the times of times.yaml.
later: |-
  \b(sunset|sunrise|sundown|sunup|dusk|dawn|daybreak|nightfall|overnight|later|afterward
  |(bed|dinner|lunch|tea|supper|breakfast) ?time|at (dinner|lunch|supper|breakfast|christmas)
  |in a (bit|while|little while|moment)|when|whenever|once|if|unless|until|till|after|before
  |while|as soon as|every time)(e?s)?\b
# These look like times, and are amounts, names or manners.
not_times:
  - '\b(at|by|to|around|about) [\w.-]+( \w+)? ?(%|°|percent\b|per cent\b|degrees?\b|kelvin\b)'
  - '\bto [\w-]+\W*$'
  - '\b(thermostat|temperature|brightness|volume) at \d+\W*$'
  - '\b(night|morning|evening|sunset|sunrise|bedtime) ?(light|lamp|stand|mode|scene|routine)s?\b'
  - '\b(movie|film|game|date|good) night\b'
  - '\b(if|when) you (can|could|would|don.t mind)\b|\bat once\b|\bonce (more|again)\b|^one\b'
