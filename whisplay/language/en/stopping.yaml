# Said alone, with no wake word, one of `words` silences a ringing alarm.
words: [stop, cancel, dismiss, enough, be quiet, shut up, turn it off]
around: [ok, okay, please, thanks, thank you, now, it, that, that's, the, alarm, timer, ringing]
