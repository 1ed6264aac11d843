takes:
  Remind me on weekdays at 3 pm to fetch the twins: {weekdays: [mon, tue, wed, thu, fri]}
  Remind me tomorrow at 4 to make breakfast: {at: "2026-03-05 04:00"}
  Remind me to get up at 4:30 tomorrow: morning or the afternoon
  Remind me to call Bob in the next week: For when
  Remind me to get up at 7:30: {at: "2026-03-05 07:30"}
  Start the tea timer over: {how: move, name: tea}
  Which alarms are set for the next week: {"on": "2026-03-04", days: 8}
  Show the details of the picnic reminder: {name: picnic}
  Want 5 minute timer: {name: null}
  Remind me to check the boiler on the 20th of every month: {at: "2026-03-20 09:00", every: month, name: to check the boiler}
  Remind me to back up on the 2nd of next month at 6 pm: {at: "2026-04-02 18:00", name: to back up}
  Create one alarm for 6 am: {at: "2026-03-05 06:00", name: null}
  How about an alarm: For when
  Remind me next Wednesday to call Bob: {at: "2026-03-11 09:00", name: to call Bob}
  Remind me a week from tomorrow to pay: {at: "2026-03-12 09:00"}
  Remind me two weeks from today to pay: {at: "2026-03-18 09:00"}
  Remind me next month to pay the rent: which day
  Remind me in June to renew my passport: which day
  Remind me this weekend to mow: which day
  Remind me at 9 each night to lock up: {at: "2026-03-04 21:00", every: day}
  Remind me on Fridays to put the bins out: {weekdays: [fri]}
  Set an alarm for 7 am Monday to Friday: {weekdays: [mon, tue, wed, thu, fri], name: null}
  Remind me monthly to read the meter: which day
  Remind me monthly on the 3rd to read the meter: {every: month}
  Timer for 5 minutes at 4:30: starts at once
  Don't let me forget to lock the shed at 9 pm: {at: "2026-03-04 21:00", name: to lock the shed}
  Set an alarm for 6 am and another one at 7 am: {at: "2026-03-05 06:00", also_at: ["2026-03-05 07:00"]}
  Remind me on the fifth of March every year to call Gran: {at: "2026-03-05 09:00", every: year}
  Remind me every 2 hours to drink: {every: hour, interval: 2}
  Remind me an hour before the concert at 8pm: {at: "2026-03-04 19:00"}
  Remind me at 9am and at 5pm to take my pills: {at: "2026-03-05 09:00", also_at: ["2026-03-04 17:00"]}
  Set an alarm at 5, sorry, 6: {at: "2026-03-04 18:00", also_at: null}
  Timer for 1/2 an hour: {seconds: 1800}
  Set a timer for like ten minutes: {seconds: 600, name: null}
  Remind me to book a table for 4 at 7 pm: {at: "2026-03-04 19:00", name: to book a table for 4}
  Don't forget to pick up Osk at three: {at: "2026-03-04 15:00", name: to pick up Osk}
  Remind me to water the plants every day until Friday: {every: day, until: "2026-03-06", name: to water the plants}
  Take 10 minutes off the timer: {how: shorten, more: 600}
  Pause the timer: {how: pause}
  Skip my next alarm: {how: skip}
  Which alarms have I got: {tool: listTimers, kind: alarm}
  Remind me on Wednesday to pay: {at: "2026-03-11 09:00"}
  Remind me every day to stretch: {at: "2026-03-05 09:00"}
  Remind me today to pay: For when
  Wake me at two in the morning: {at: "2026-03-05 02:00"}
  Remind me to ring Gran tomorrow evening by seven: {at: "2026-03-05 19:00", name: to ring Gran}
  Remind me at half past one in the morning to check the lambs: {at: "2026-03-05 01:30"}
  Remind me tomorrow to take my pills at bedtime: For when
  Remind me tomorrow that the plumber is coming at 8 am: For when
  Remind me to hang the stockings on Christmas Eve at 5: {at: "2026-12-24 17:00"}
  Remind me to pay at the end of the month at 9 am: {at: "2026-03-31 09:00", every: null}
  Remind me at 3 pm New York time to call Jo: changed nothing
  Remind me every hour between 9 and 5 to stretch: can't repeat it like that
  Remind me to drain the rice at five and feed the cat at six: {at: "2026-03-04 17:00", name: to drain the rice}
  Remind me every day at 8 for a week to take the tablets: {at: "2026-03-05 08:00", until: "2026-03-11"}
  Remind me to run every day for 30 minutes: {every: day, name: to run for 30 minutes}
  Remind me in 10 minutes, no, 15, to check the oven: For when
  Remind me about quiz night on Friday at 7 pm: {at: "2026-03-06 19:00", name: about quiz night}
  Remind me to give the syrup every 8 hours starting at 2 pm: {at: "2026-03-04 14:00", interval: 8}
  Wake me at half seven: {at: "2026-03-05 07:30"}
  Make my alarm half an hour later: {tool: extendTimer, more: 1800}
  Set two timers, 5 minutes and 10 minutes: {seconds: 300}
  Wake me at 7 on weekdays except Wednesday: {weekdays: [mon, tue, thu, fri]}
  Remind me at 8 every day to walk the dog apart from weekends: {weekdays: [mon, tue, wed, thu, fri], name: to walk the dog}
  Wake me at 7 every day until Friday: {at: "2026-03-05 07:00", until: "2026-03-06"}
  Remind me to drink water every hour today: {at: "2026-03-04 11:00", every: hour, until: "2026-03-04"}
  Remind me every day at 6 to water the plants for the rest of the month: {every: day, until: "2026-03-31"}
  Wake me at 8 for the next two weeks: {at: "2026-03-05 08:00", every: day, until: "2026-03-18"}
  Remind me about tomorrow's dentist at 3 pm: {at: "2026-03-05 15:00"}
  Remind me at 3 pm about tomorrow's dentist: {at: "2026-03-04 15:00", name: about tomorrow's dentist}
  Remind me to book a table for tomorrow evening at seven: For when
  Weekly appointment reminder: which day
  Make the timer for cooking for 2 hours: {tool: setTimer, seconds: 7200, name: cooking}
  Wake me at 6 am on Tues: {at: "2026-03-10 06:00", name: null}
  Wake me tonight at 1 am: {at: "2026-03-05 01:00"}
  Remind me on Monday August 6th at 6 pm to vote: For when
  Set alarms for Wednesday at 8 am and 4 pm: {at: "2026-03-11 08:00", also_at: ["2026-03-11 16:00"]}
  I need to ring Jo, can you remind me at 5: {at: "2026-03-04 17:00", name: to ring Jo}
  Which alarms are set for the next two weeks: {tool: listTimers, days: 15}
  Cancel tomorrows alarm: {tool: cancelTimer, "on": "2026-03-05", name: null}
  Remind me about dinner on Friday at 7: {at: "2026-03-06 19:00"}
  Remind me that my appointment is tomorrow at 2: {at: "2026-03-05 14:00"}
  Remind me to call Jo before 5 pm tomorrow: For when
  Remind me to watch Monday night football at 8: For when
  Remind me this morning to call Jo: For when
  Remind me on the first Monday of June to pay: {at: "2026-06-01 09:00", every: null}
  Remind me about my meeting tomorrow at 3 pm an hour ahead: {at: "2026-03-05 14:00"}
  Set an alarm for 7 tonight and 7 tomorrow morning: {at: "2026-03-04 19:00", also_at: ["2026-03-05 07:00"]}
  Set alarms for 5 and 5:30 am: {at: "2026-03-05 05:00"}
  Set a biweekly alarm on Sunday at noon: {interval: 2, weekdays: [sun], name: null}
  Increase the timer to 20 minutes: {how: move, more: 1200}
  Change my 8 am alarm: {at: "08:00", to: null}
  Move the reminder from Friday to Monday: {"on": "2026-03-06"}
  Stop the timer in 10 minutes: changed nothing
  Display alarms set for today: {tool: listTimers}
  Cancel all my scheduled alarms: {all: true, name: null}
  Set an alarm for Sunday at 4: morning or the afternoon
  Wake me on Sunday at 4: {at: "2026-03-08 04:00"}
  Cancel my wake-up alarm: {tool: cancelTimer, name: null}
  Setup an alarm which repeats on Mondays at 7 am: {weekdays: [mon]}
  Add a reminder for Ola to feed the fish at 6 pm: {name: for Ola to feed the fish}
  Set a timer to start in ten minutes: changed nothing
  On Friday the 20th remind me about the rent: {at: "2026-03-20 09:00"}
  Let me know when it's 3 pm: {at: "2026-03-04 15:00"}
  Remind me next Thursday to vote: Tomorrow, or next week
  Remind me next Friday to vote: {at: "2026-03-06 09:00"}
  I want to pause my timer: {how: pause}
  Turn on an alarm for 8 pm: {at: "2026-03-04 20:00"}
  Clear my reminders for the rest of the day: {"on": "2026-03-04", name: null}
  For two weeks set an alarm every day at 6 am: {every: day, until: "2026-03-18"}
  On Tuesdays set an alarm for 6 am: {weekdays: [tue]}
  Start the timer at 4 pm: changed nothing
  Have I got anything set to wake me in the morning: {tool: listTimers, kind: alarm}
  I mustn't oversleep, so an alarm around six would be good: {tool: setTimer, kind: alarm}
  Run through the things you are meant to remind me of: {tool: listTimers, kind: reminder}
  Start a timer for intervals of 2 minutes: changed nothing
  Start timers for 3 minutes and 9 minutes: {seconds: 180}
  Set an alarm for 7 except when it rains: changed nothing
  Rectify alarm to 7 pm: {at: "2026-03-04 19:00"}
  Set an alarm for Mondays and Wednesdays at 5 am: {weekdays: [mon, wed]}
  Remind me about the fete on the 11th.: {at: "2026-03-11 09:00"}
  An alarm for quarter to seven on school days: {at: "2026-03-05 06:45", weekdays: [mon, tue, wed, thu, fri]}
  Set an alarm for half-past six: {at: "2026-03-04 18:30"}
  Remind me on the last day of every month, to read the meter: {at: "2026-03-31 09:00", every: month, nth: -1, name: to read the meter}
  Remind me every third week on Monday to clean the filter: {at: "2026-03-09 09:00", interval: 3}
  Remind me the first Monday of the month to worm the cat: {at: "2026-04-06 09:00", nth: 1, weekdays: [mon]}
  Remind me every day in June at 7 pm to water the beans: {at: "2026-06-01 19:00", until: "2026-06-30"}
  Remind me every day at 8 for two months to take the tablets: {until: "2026-05-04"}
  Could you set a ten-minute timer for me, please?: {seconds: 600, name: null}
  Start a pasta timer for twelve minutes.: {seconds: 720, name: pasta}
  Set a 3 minute egg timer.: {seconds: 180, name: egg}
  Put a timer on for an hour and a half: {seconds: 5400, name: null}
  Set a second timer for two and a half minutes.: {seconds: 150, name: null}
  Set a timer for the potatoes for forty five minutes: {seconds: 2700, name: potatoes}
  "Set a timer for 1 hour, 5 mins and 10 seconds called \"ham\"": {seconds: 3910, name: ham}
  Set a timer for three quarters of an hour: {seconds: 2700, name: null}
  Set a timer for one hour thirty: {seconds: 5400, name: null}
  In ten minutes, remind me to flip my steak.: {seconds: 600, name: to flip your steak}
  Put 10 minutes on the timer: {seconds: 600, name: null}
  Set a timer for 20 minutes to check the oven: {seconds: 1200, name: check the oven}
  Set a reminder for 20 minutes to check the oven: {seconds: 1200, name: to check the oven}
  Remind me to call Mum at 5 p.m.: {at: "2026-03-04 17:00", name: to call Mum}
  "Remind me at 7:30 to take 2 pills": {at: "2026-03-04 19:30", name: to take 2 pills}
  Remind me tomorrow at seven to run: {at: "2026-03-05 07:00", name: to run}
  Remind me tomorrow to call Bob at 4: {at: "2026-03-05 16:00", name: to call Bob}
  Remind me at 5 that the game starts at 7: {at: "2026-03-04 17:00", name: that the game starts at 7}
  Remind me about the vet on March 10th at 9am: {at: "2026-03-10 09:00", name: about the vet}
  Remind me to say good night at 9 pm: {at: "2026-03-04 21:00", name: to say good night}
  Remind me tonight at 1 to look: {at: "2026-03-05 01:00", name: to look}
  "Remind me at 12:30 pm to go": {at: "2026-03-04 12:30", name: to go}
  Set an alarm for midnight: {at: "2026-03-05 00:00", name: null}
  Set an alarm for quarter to eight: {at: "2026-03-04 19:45", name: null}
  Wake me up at 645: {at: "2026-03-05 06:45", name: null}
  Remind me on the 28th to pay rent: {at: "2026-03-28 09:00", name: to pay rent}
  Remind me on the twenty-first of May to go: {at: "2026-05-21 09:00", name: to go}
  Remind me on the 2nd at 5 pm to go: {at: "2026-04-02 17:00", name: to go}
  Remind me at 5 to meet on the 3rd floor: {at: "2026-03-04 17:00", name: to meet on the 3rd floor}
  How many minutes are left on the timer?: {tool: listTimers}
  What timers do I have?: {tool: listTimers}
  Is my tea timer done yet?: {tool: listTimers}
  When is my next reminder?: {tool: listTimers}
  Stop the pasta timer: {tool: cancelTimer}
  Cancel all timers: {tool: cancelTimer}
  Delete my reminder to call Mum: {tool: cancelTimer}
  Cancel my 7 am alarm: {tool: cancelTimer}
  Turn the timer off: no timers running
  Resume the 45 minute timer: {how: resume, seconds: 2700}
  Pause the timer for five minutes: changed nothing
  "I've a train at nine, so wake me at six": {at: "2026-03-05 06:00"}
  Don't set a timer for 5 minutes: Okay
leaves:
  - Turn on notifications for the football
  - I set an alarm for 7
  - Turn off the smoke alarm
  - How long do I boil an egg?
  - How do I set a timer on my phone?
  - Who invented the alarm clock?
  - Should I set a timer for 10 minutes?
  - Make a timer in Python
  - I hate the 7 am alarm
