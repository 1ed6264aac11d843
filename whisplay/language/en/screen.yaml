# The screen's labels.
replies:
  starting: Waking up
  listening: Listening
  ringing: Time is up
  thinking: Thinking
  hint: Hold the button to talk
  date: "{weekday} {day} {month}"
  timer: Timer
  more: and {count} more
  days: "{count} d"
  hours: "{count} h"
  remembered: Remembered
  recalled: From memory
  forgotten: Forgotten
