# Whether words are finished when the speaker pauses. patterns.py reads this file.
# What seldom closes a sentence. Being wrong costs a longer wait, never a lost word.
open_end: \b(?:{open_words}|{open_phrases})
open_words: |
  a|an|the|thee|my|your|our|their|his|its|and|or|but|because|if|than|that's|which|whose
  |for|to|of|with|from|at|in|on|into|about|between|until|by|as
  |um|uh|er|erm|hmm|i'm|i'd|i'll|i've|it's|what's|where's|who's|how's|called|named|is|are|very
open_phrases:
  - (can|could|would|will) you|(tell|remind) me|(know|think|said|says) that|and then
  - ^(please |(can|could) you )?remember( that)?
  - how (many|much|do i)|^turn (off|up|down)|(i|we) (need|want|would like)|i'd like
  - (tell me|know|wonder|explain) (how|what|when|where|why|who|whether)
  - remind me to \w+
  # Before a pause, "for" and "to" are stressed, and so get written as numbers or dropped.
  - (timer|alarm|reminder|recipe|weather|look|looking|search|me|want|need|like|how|going),? (4|2|four|fore|two|too)
  - (set|start) (a|an|the) (\w+ )?(timer|alarm|reminder)
# "What are you thinking about?" and "Do you know where my key is?" end on such words, and end.
# "What is the capital of?" does not, though recognition gives it a question mark too.
stranded:
  - \b(what|where|who|which|how)\b\S*( \S+){2,} ((?<=ing )(for|to|with|at|about|on)|(?<=made )(of|from)|is|are|called)\?$
  - \bwhere\b.* from\?$
  - ^what .* (i|we) (need|want)\?$
  - ^(turn|switch|put|is|are) .*\w (on|in)[.?]$
  - ^(go|come|carry) (on|in)\W*$
# Before the wake word's name.
greeting: hey|hi|ok|okay
