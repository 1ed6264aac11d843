takes:
  Remind me next Wednesday to call Bob: {at: "2026-03-11 09:00", name: to call Bob}
  Remind me a week from tomorrow to pay: {at: "2026-03-12 09:00"}
  Remind me two weeks from today to pay: {at: "2026-03-18 09:00"}
  Remind me next month to pay the rent: which day
  Remind me in June to renew my passport: which day
  Remind me this weekend to mow: which day
  Remind me at 9 each night to lock up: {at: "2026-03-04 21:00", every: day}
  Remind me on Fridays to put the bins out: {weekdays: [fri]}
  Set an alarm for 7 am Monday to Friday: {weekdays: [mon, tue, wed, thu, fri], name: null}
  Remind me monthly to read the meter: {every: month}
  Remind me on the fifth of March every year to call Gran: {at: "2026-03-05 09:00", every: year}
  Remind me every 2 hours to drink: {every: hour, interval: 2}
  Remind me an hour before the concert at 8pm: {at: "2026-03-04 19:00"}
  Remind me at 9am and at 5pm to take my pills: {at: "2026-03-05 09:00", also_at: ["2026-03-04 17:00"]}
  Set an alarm at 5, sorry, 6: {at: "2026-03-04 18:00", also_at: null}
  Timer for 1/2 an hour: {seconds: 1800}
  Set a timer for like ten minutes: {seconds: 600, name: null}
  Remind me to book a table for 4 at 7 pm: {at: "2026-03-04 19:00", name: to book a table for 4}
  Don't forget to pick up Osk at three: {at: "2026-03-04 15:00", name: to pick up Osk}
  Remind me to water the plants every day until Friday: changed nothing
  Take 10 minutes off the timer: {how: shorten, more: 600}
  Pause the timer: {how: pause}
  Skip my next alarm: {how: skip}
  Which alarms have I got: {tool: listTimers, kind: alarm}
picked:
  - Have I got anything set to wake me in the morning
  - I mustn't oversleep, so an alarm around six would be good
  - Run through the things you are meant to remind me of
leaves:
  - Set an alarm for 7 every day except Sunday
  - I set an alarm for 7
  - Turn off the smoke alarm
