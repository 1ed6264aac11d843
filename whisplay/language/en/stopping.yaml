# Said alone, with no wake word, one of `words` silences a ringing alarm.
words: [stop, cancel, dismiss, enough, be quiet, shut up, turn it off]
around: [ok, okay, please, thanks, thank you, now, it, that, that's, the, alarm, timer, ringing]
# Heard as one of these, a word is not tried again as "stop".
unlike: [stock, stalk, stuck, stack, stick, step, steep, stab, stomp, stamp, shop, store, spot]
