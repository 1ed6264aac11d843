# Said alone, with no wake word, one of `words` silences a ringing alarm.
words: [stop, cancel, dismiss, enough, be quiet, shut up, turn it off]
around: [ok, okay, please, thanks, thank you, now, it, that, that's, the, alarm, timer, ringing]
# The first, and words that sound like it. Whisper favours the commoner word, so each has a head
# start, in log probability.
alike: {stop: 0, stock: 4, stuck: 4, step: 3, stomp: 2.7, stuff: -0.3, start: -1}
