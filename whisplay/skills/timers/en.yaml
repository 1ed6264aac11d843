# The examples are model-written. docs/extending.md explains the entries.
#
# Times are found by the grammar, so they are not marked. One inside `name` is part of the name.
#   name    a timer's label, or a reminder's own words without the "to" or "that" before them
#   task    those words as an answer, if they open with a verb
#   who     the person to remind, if it is not the speaker
#   length  a number with no unit
#   also    it goes on from the one just set
#   aside   a reason, whose times are not the ones to set
#   unmet   a condition that no timer can keep
#   kind    a verb that says which kind is meant
#   hush    a verb that may be for a sound
#   left    it asks how long is left
#   gone    it asks how long one has run
#   but     what follows it is to be left alone
#   once    only the next of one that repeats
#   again   it may mean "go on" as well as "from the start"
entities:
  timer_kind:
    timer: timer, countdown, count down
    alarm: alarm, alarm clock, wake up call, wake-up call, wakeup call, wake up alarm, wake-up alarm
    reminder: reminder, alert, notification
    stopwatch: stopwatch, stop watch
  timer_kinds:
    timer: timers, countdowns
    alarm: alarms, wake up calls
    reminder: reminders, alerts, notifications
  which_one:
    all: all, both, every, each, everything, the lot
    next: next
    it: that timer, this timer, that alarm, this alarm, that reminder, this reminder
    0: first, 1st, earliest, earlier one, former
    1: second, 2nd
    2: third, 3rd
    3: fourth, 4th
    -1: last, latest, later one, latter
  # What says which half of the day a bare hour is in.
  occasion:
    waking: get up, wake up, out of bed
    9: breakfast
    17: dinner, supper, bed, bedtime, sleep, party, movie, concert, drinks
rules:
  set: "(set|start|make|create|put on|<i_want>) [me|us] [up] [a|an|the|another] [new]"
  my: "(the|my|our)"
  kind: "({noun:timer_kind}|{noun:timer_kinds})"
  when: "({time:time} [[on] {time:day}]|{time:day} [{time:part_of_day}] [at {time:time}])"
  cancel: "(cancel|delete|remove|clear|erase|scrap|drop|wipe|disable|deactivate|get rid of)"
intents:
  set:
    templates: |
      [<set>] (timer|countdown) [for|of] {time:length}
      [<set>] {time:length} (timer|countdown)
      <set> (timer|stopwatch|stop watch)
      {name:timer} timer [for] {time:length}
      [<set>] (alarm|reminder) [for|at|on] <when> [{time:repeat}]
      <set> alarm
      <set> reminder
      (set|put|schedule|add|need) [<my>|an] alarm [on] [for|at] (<when>|{time:length}|{time:delay}|{time:repeat})
    examples: |
      [Rice](name), twenty minutes
      [Pasta](name), eleven minutes
      [Eggs](name) six minutes
      [Potatoes](name), three quarters of an hour
      [Chicken](name), an hour and twenty
      [Tea](name), 3 minutes please
      [Fish fingers](name), twelve minutes
      [Broccoli](name) 4 minutes
      [Cake](name), 35 minutes
      [Dough](name), an hour and a half
      Ten minutes for the [pizza](name)
      Twenty-five minutes for the [chips](name) please
      Eight minutes on the [noodles](name)
      Half an hour for the [crumble](name)
      Forty minutes for the [washing](name)
      Five minutes starting now
      Three minutes on the clock
      Ten minutes, go
      Set a [pasta](name) timer for 5 minutes
      Start a [bread](name) timer for two hours
      Set an [egg](name) timer
      Set a [rice](name) timer
      Set a 3 minute [egg](name) timer
      Set a [tea](name) timer for 4 minutes
      Can I have a [roast potato](name) timer for fifty minutes
      [Laundry](name) timer, 45 minutes
      [Homework](name) timer for half an hour
      Set a timer for the [potatoes](name) for forty five minutes
      Timer for the [sausages](name), 18 minutes
      Put a timer on for the [scones](name), twelve minutes
      Stick a timer on for a quarter of an hour
      Put a timer on for an hour and a half
      Pop ten minutes on for the [garlic bread](name)
      Put 10 minutes on the timer
      Bung a timer on, seven minutes
      Set a timer for 1 hour, 5 mins and 10 seconds called [ham](name)
      Start a ten minute timer named [quiet time](name)
      Timer for 20 minutes and call it [lasagne](name)
      Make the timer for [cooking](name) for 2 hours
      Set a timer for 20 minutes to [check the oven](name)
      Timer, five minutes, to [turn the bacon](name)
      Set a second timer for two and a half minutes
      Set a timer for like ten minutes
      Timer for 1/2 an hour
      Want 5 minute timer
      Could you set a ten-minute timer for me, please?
      Um, a timer, let's say fifteen minutes
      [Time](kind=timer) me for two minutes
      [Time](kind=timer) my [teeth](name), two minutes
      [Time](kind=timer) the [eggs](name) for seven minutes
      Can you [time](kind=timer) the [pie](name), forty minutes
      [Time](kind=timer) the [spaghetti](name)
      Count down from thirty seconds
      [Count](kind=timer) me down ninety seconds
      Give me ten minutes on the timer
      Give us a five minute countdown
      Tell me when ten minutes is up
      Let me know when half an hour has gone
      Shout when twenty minutes are up
      [Beep](kind=timer) in four minutes
      The [salmon](name) needs fourteen minutes
      The [muffins](name) have just gone in, twenty-two minutes
      I've put the [rice](name) on, [time](kind=timer) it for twelve minutes
      The [casserole](name) wants two hours, can you [time](kind=timer) that
      [Pizza](name)'s in, give it eleven minutes
      The kids get twenty minutes of [telly](name), start the timer
      I'm boiling eggs so set a timer for six minutes
      I need a timer for my [hair dye](name), thirty five minutes
      Set a timer for [ten](length)
      Timer for [five](length) please
      [Pasta](name) timer, [nine](length)
      Set a timer for the [carrots](name), [8](length)
      Set a timer for five minutes, no, ten minutes
      Another timer for the [peas](name), three minutes
      And a timer for the [gravy](name), five minutes
      Start the timer
      I need a timer
      Get a timer going
      Timer for 5 minutes at 4:30
      Set two timers, 5 minutes and 10 minutes
      Start timers for 3 minutes and 9 minutes
      Set a timer [to start in ten minutes](unmet)
      Start the timer [at 4 pm](unmet)
      Begin a ten minute timer [when the oven is hot](unmet)
      Start a timer [for intervals of 2 minutes](unmet)
      Run a timer [in rounds of 40 seconds](unmet)
      Start a stopwatch
      Stopwatch, go
      Can you get the stopwatch going
      Start the stopwatch, I'm going to run round the garden
      Put a stopwatch on
      I need a stopwatch
      [Time](kind=timer) me with the stopwatch
      An alarm for quarter to seven on school days
      Alarm at ten past six on school mornings
      Set an alarm for half-past six
      [Wake](kind=alarm) me at half seven
      [Wake](kind=alarm) me tomorrow at 7
      [Wake](kind=alarm) us at six thirty tomorrow, we've a train to catch
      [Wake](kind=alarm) the kids at seven on weekdays
      [Get](kind=alarm) me up at five, I'm on earlies
      I need to [be up](kind=alarm) at six
      I've got to [be up](kind=alarm) by quarter past five tomorrow
      I have to [get](kind=alarm) up at 7 in the morning
      I want to be [woken](kind=alarm) at eight on Sunday
      Make sure [I'm up](kind=alarm) by seven
      Don't let me [sleep past](kind=alarm) nine
      I mustn't [oversleep](kind=alarm), so an alarm around six would be good
      Can I have a wake up call at 6:15
      Give me a shout at seven tomorrow morning to [get](kind=alarm) me up
      [Wake](kind=alarm) me in twenty minutes
      I'm having a nap, [wake](kind=alarm) me in an hour
      [Wake](kind=alarm) me up
      [Wake](kind=alarm) me in the morning
      [Wake](kind=alarm) me at two in the morning
      [Wake](kind=alarm) me tonight at 1 am
      [Wake](kind=alarm) me on Sunday at 4
      [Wake](kind=alarm) me up at 645
      [Wake](kind=alarm) me at 7 on weekdays except Wednesday
      [Wake](kind=alarm) me at 7 every day until Friday
      [Wake](kind=alarm) me at 8 for the next two weeks
      For two weeks set an alarm every day at 6 am
      On Tuesdays set an alarm for 6 am
      Set an alarm for 7 am Monday to Friday
      Set an alarm for 8 am on Saturday
      Set an alarm for 1 am every day
      Set a biweekly alarm on Sunday at noon
      Setup an alarm which repeats on Mondays at 7 am
      Set an alarm at 5, sorry, 6
      Set an alarm for 6 am and another one at 7 am
      Set alarms for 5 and 5:30 am
      Set alarms for Wednesday at 8 am and 4 pm
      Set an alarm for 7 tonight and 7 tomorrow morning
      Create one alarm for 6 am
      Turn on an alarm for 8 pm
      How about an alarm
      Seven o'clock alarm please
      Put the alarm on for twenty to eight
      Stick an alarm on for the morning, half six
      Alarm, tomorrow, 6:45
      Could you do me an alarm for noon
      Set a [school run](name) alarm for ten to three every weekday
      Set an alarm called [swimming](name) for Saturday at eight
      An alarm for [football](name) at nine on Sunday
      Set my [work](name) alarm for 5:50 am
      Alarm at four for [the bus](name)
      Set an alarm for 3 pm to [collect the parcel](name)
      Set an alarm in forty minutes
      Set an alarm for 7 [except when it rains](unmet)
      [Wake](kind=alarm) me at six [unless it's a bank holiday](unmet)
      [Wake](kind=alarm) me at seven [if it's snowing](unmet)
      Set an alarm for 9 am [Tokyo time](unmet)
      Alarm at seven every weekday [but not in the holidays](unmet)
      Remind me on Tuesday to [ring the vet](name)
      Remind me at 5 to [call my mum](name)
      Remind me at 5 to [call Sam](name)
      Remind me to [call Mum](name) at 5 p.m.
      Remind me at 11 am to [ring Jo](name)
      Remind me at 5 pm to [bake the bread](name)
      Remind me at 6 pm about [the choir](name)
      Remind me in 8 seconds to [stir](name)
      Remind me in 26 hours to [call Bo](name)
      In ten minutes, remind me to [flip my steak](name)
      Remind me at 7:30 to [take 2 pills](name)
      Remind me tomorrow at seven to [run](name)
      Remind me tomorrow to [call Bob](name) at 4
      Remind me tonight at 1 to [look](name)
      Remind me to [say good night](name) at 9 pm
      Remind me at 5 to [meet on the 3rd floor](name)
      Remind me about [the vet](name) on March 10th at 9am
      Remind me on the 28th to [pay rent](name)
      Remind me to [get up](name) at 7:30
      Remind me to [get the washing in](name)
      Remind me to [defrost the mince](name)
      Remind me about [the parcel](name)
      Remind me to [buy stamps](name) later
      Remind me in a bit to [check the dryer](name)
      Remind me at half four
      Remind us to [put the bins out](name) tonight
      Can you remind me to [sign the school form](name) in the morning
      Oh and remind me to [move the car](name) before eight
      Before I forget, remind me on Friday to [pay the window cleaner](name)
      Tomorrow morning remind me to [pack the PE kit](name)
      At six remind me to [put the oven on](name)
      On Friday the 20th remind me about [the rent](name)
      I need to [ring Jo](name), can you remind me at 5
      I've got to [post that letter](name) tomorrow, remind me
      We have to [return the library books](name) on Saturday so remind us
      I must remember to [charge the van](name) tonight
      I need reminding to [water the tomatoes](name) at seven
      I'd like a reminder to [book the MOT](name) next Monday
      Give me a nudge at three to [leave for school](name)
      Nudge me in half an hour about [the washing](name)
      Ping me at noon to [stretch](name)
      Give me a shout at five to [start the tea](name)
      Tell me at eight to [lock the hens in](name)
      Let me know when it's 3 pm
      Tell me when it's half past four
      Don't let me forget to [lock the shed](name) at 9 pm
      Don't let me forget [the cake sale](name) on Thursday
      Don't let us forget to [ring Grandad](name) on Sunday
      Don't forget to [pick up Osk](name) at three
      Make sure I [take the chicken out](name) at four
      Set a reminder for 20 minutes to [check the oven](name)
      Set a reminder for tomorrow at ten to [chase the builder](name)
      Put in a reminder for Monday, [dinner money](name)
      Reminder, [dentist](name), Thursday at two
      Reminder for 6 pm, [feed the rabbit](name)
      Weekly [appointment](name) reminder
      Add a [haircut](name) reminder for the ninth of May
      Remind me that [the gas man is coming](name) on Wednesday at ten
      Remind me at 5 that [the game starts at 7](name)
      Remind me tonight that [it's non-uniform day tomorrow](name)
      Remind me on Monday that [the trip is on Friday](name)
      Remind me tomorrow that [the plumber is coming at 8 am](name)
      Remind me that [my appointment is tomorrow at 2](name)
      Remind me at eight [I have a call at nine](name)
      Remind me [we need cash](name) on Saturday
      Remind me about [tomorrow's dentist at 3 pm](name)
      Remind me at 3 pm about [tomorrow's dentist](name)
      Remind me at six about [Sunday's lunch](name)
      Remind me about [quiz night](name) on Friday at 7 pm
      Remind me about [dinner](name) on Friday at 7
      Remind me about [movie night](name) tomorrow at six
      Remind me to [watch Monday night football at 8](name)
      Remind me to [book a table for 4](name) at 7 pm
      Remind me to [order pizza for six](name) at 5 pm
      Remind me to [book a table for tomorrow evening at seven](name)
      Remind me to [book a taxi for Friday at nine](name)
      Remind me at noon to [buy tickets for Saturday](name)
      Remind me to [ring Gran](name) tomorrow evening by seven
      Remind me to [call Jo](name) before 5 pm tomorrow
      Remind me to [call Bob](name) in the next week
      Remind me on Tuesday in the next week to [call Sam](name)
      Remind me tomorrow to [take my pills](name) at bedtime
      Remind me after lunch to [ring the bank](name)
      Remind me to [hang the stockings](name) on Christmas Eve at 5
      Remind me to [pay](name) at the end of the month at 9 am
      Remind me a week from tomorrow to [pay](name)
      Remind me next month to [pay the rent](name)
      Remind me in June to [renew my passport](name)
      Remind me this weekend to [mow](name)
      Remind me an hour before [the concert](name) at 8pm
      Remind me half an hour before [swimming](name) at five
      Remind me about [my meeting](name) tomorrow at 3 pm an hour ahead
      Remind me in 10 minutes, no, 15, to [check the oven](name)
      Remind me at 9am and at 5pm to [take my pills](name)
      Remind me at 9 each night to [lock up](name)
      Remind me on Fridays to [put the bins out](name)
      Remind me every 2 hours to [drink](name)
      Remind me to [give the syrup](name) every 8 hours starting at 2 pm
      Remind me at 8 every day to [walk the dog](name) apart from weekends
      Remind me to [run](name) every day [for 30 minutes](name)
      Remind me to [practise piano for twenty minutes](name) every evening
      Remind me monthly on the 3rd to [read the meter](name)
      Remind me to [check the boiler](name) on the 20th of every month
      Remind me to [back up](name) on the 2nd of next month at 6 pm
      Remind me on the fifth of March every year to [call Gran](name)
      Remind me on the last day of every month, to [read the meter](name)
      Remind me to [send the invoices](name) on the last day of each month
      On the last day of every month remind me to [check the smoke alarm](name)
      Remind me every third week to [clean the filter](name)
      Remind me to [change the beds](name) every other Sunday
      Remind me the first Monday of the month to [worm the cat](name)
      Remind me about [book club](name) on the last Thursday of every month at seven
      Remind me on the first Monday of June to [pay](name)
      Remind me every day at 8 for a week to [take the tablets](name)
      Remind me to [use the cream](name) every night for ten days
      Remind me to [take my antibiotics](name) at 8 am and 8 pm for a week
      Remind me to [water the plants](name) every day until Friday
      Remind me to [feed next door's cat](name) every morning until the 14th of May
      Remind me to [drink water](name) every hour today
      Remind me every day at 6 to [water the plants](name) for the rest of the month
      Remind me every hour between 9 and 5 to [stretch](name)
      Remind me to [drain the rice](name) at five and [feed the cat](name) at six
      Remind me to [ring Al](name) at two and to [fetch Mo](name) at three
      Remind me at 3 pm [New York time](unmet) to [call Jo](name)
      Remind me to [ring Priya](name) at nine [Indian time](unmet)
      Remind me at ten [Sydney time](unmet) about [the webinar](name)
      Remind [Gran](who) to [take her tablets](name) at eight every morning
      Remind [Dad](who) to [get petrol](name) tomorrow
      Remind [Grandad](who) at six to [do his exercises](name)
      Remind [the kids](who) to [brush their teeth](name) at half past seven every night
      Remind [Mum](who) about [the parents' evening](name) on Thursday at five
      Remind [Tomasz](who) on Sunday to [pack his bag](name)
      Remind [my wife](who) to [ring her sister](name) tonight
      Remind [everyone](who) at six that [tea is early](name)
      Can you remind [Nana](who) to [check her sugar](name) at noon every day
      At four remind [Amara](who) to [practise the violin](name)
      Add a reminder for [Ola](who) to [feed the fish](name) at 6 pm
      Set a reminder for [Ben](who) to [take his inhaler](name) every morning
      [Gran](who) needs reminding to [have her lunch](name) at one
      Set a reminder at 9 pm tomorrow
      Set me two timers, 4 minutes and 12 minutes
      Two timers please, one for 6 minutes and one for 15 minutes
      Set a 20 minute timer for the [rice](name) and a 10 minute timer for the [peas](name)
      A five minute timer for the [eggs](name) and a three minute one for the [toast](name)
      Ten minutes for the [fish](name) and twenty minutes for the [chips](name)
      [Time](kind=timer) us for a minute
      Give me a buzz at quarter to one
      Arrange an alarm for half past four
      Set an alarm to remind me to [take the bread out](name) at 3 pm
      Set an alarm for my [hospital appointment](name) on Monday at 8 am
      Make an alarm for [yoga](name) every Thursday at 6 pm
      Put an alarm on and [wake](kind=alarm) me at five
      Set an alarm to [wake](kind=alarm) me up at 6 tomorrow
      Set an alarm to go off at 7 am
      I want an alarm that rings every weekday at 6:20
      Alarm on Tuesday at 7 am for four weeks
      Remind me [there's football](name) at six
      Remind me [there is no school](name) on Friday
      Remind me [it's bin day](name) tomorrow morning
      I need to [revise](name) today, remind me at four
      I have to [fetch the prescription](name) so can you remind me at noon
      Remember to [ring the surgery](name) at half past eight
      Remind [the boys](who) about [the match](name) on Saturday
      Remind [Ali and Sam](who) to [tidy up](name) at five
      Remind me on the 3rd at 6 pm to [go](name)
      Remind me on the twelfth of June to [go](name)
      Remind me at nine to [leave](name)
      Remind me to [set the alarm](name) at ten tonight
      Remind me on Friday to [cancel my alarm](name)
      Remind me to [turn off the oven timer](name) at six
      [I've a train at nine](aside), so [wake](kind=alarm) me at six
      [The match is on Saturday](aside), remind me on Friday to [wash the kit](name)
      [The van comes at 8 am](aside) so set an alarm for 7 am
      [We're eating at seven](aside), remind me at six to [put the oven on](name)
      [Gran's coming on Sunday](aside), can you remind me tomorrow to [make up the bed](name)
      Set an alarm for 5:30 am, [my flight is at ten](aside)
      Remind me at two to [leave](name), [the appointment's at three](aside)
      [It says twenty minutes](aside) but set a timer for fifteen minutes
      Put my alarm on for 9 pm
      Put the alarm at seven
      Schedule my alarm for half an hour from now
      Arrange a wake up call for 5
      Need an alarm on Thursday
      Fix an alarm for quarter past two
      Register a reminder for noon
      Let me know at 7 am every day
      [Time](kind=timer) me for the next thirty seconds
      Start three timers please
      Remember to [email the landlord](name) by 4 pm tomorrow
      Remember to [put the milk out](name) tonight at ten
      Set an alarm for [tomorrow's interview](name) at 8 am
      An alarm for [Friday's exam](name) at seven please
      Set an alarm for my [driving lesson](name) at 2 pm next Monday
      Set an alarm every six hours for [the medicine](name)
      Alarm every 3 hours for [feeding](name)
      New alarms for Tuesday, 6 am and 6:20 am
      Every Wednesday evening at 7 pm for the next 3 months, an alarm
      Remind me of [the council tax payment](name) on the first
      Remind me of [my upcoming phone bill](name)
      Remind me to [put bleach on the shopping list](name) tomorrow
      Remind me to [book an alarm engineer](name) on Monday
      Schedule an alarm for 10 minutes
      I'd like two hours on the timer
      Give us a shout in twenty minutes, [I've got a cake in](aside)
      Give me a shout in ten minutes, [the bath's running](aside)
      Give me a yell in five minutes, [I've left the hose on](aside)
      Give us a yell in half an hour to [bring the washing in](name)
      Yell at me in fifteen minutes, [the pan's on](aside)
      Can you yell in ten minutes so I can [drain the spuds](name)
      Holler in 20 minutes, [I'm going out to the yard](aside)
      Give me a holler in an hour because [the dough is rising](aside)
      Give me a nudge in ten minutes, [I'm on a call](aside)
      Give us a nudge in a quarter of an hour, [the kids are in the tub](aside)
      Nudge me in five minutes or [I'll forget the toast](aside)
      Shout me in eight minutes so I can [turn the chops](name)
      Sing out in ten minutes, [the snags are on](aside)
      Give me a poke in 40 minutes, [I need to leave](aside)
      Give me a heads up in 25 minutes so we can [get our shoes on](name)
      Buzz me in three minutes, [the tea's brewing](aside)
      Tell me when it's half three so I can [fetch the kids](name)
      Tell me when it's five so I can [start dinner](name)
      Tell me when it's 8 so we can [leave for school](name)
      Let me know when it's four o'clock so I can [ring the surgery](name)
      Let us know when it's ten to six so we can [watch the match](name)
      Shout when it's quarter past seven so I can [run the bath](name)
      Can you tell me when it is 2:30 so that I can [join the meeting](name)
      Say when it's noon so I can [put the soup on](name)
      Tell me when it's six, [I've got to go out](aside)
      Let me know when it's nine
      [Rice](name) fifteen minutes and [broccoli](name) [five](length)
      [Pasta](name) ten minutes, [sauce](name) [twenty](length)
      [Chips](name) 25 minutes and [fish](name) [12](length)
      [Carrots](name), eight minutes, and the [peas](name), [three](length)
      Set a timer for ten minutes for the [eggs](name) and [twenty](length) for the [potatoes](name)
      Twelve minutes for the [pizza](name) and [six](length) for the [garlic bread](name)
      Forty minutes on the [chicken](name) and [25](length) on the [veg](name)
      Timer for the [sausages](name) for 18 minutes and the [beans](name) for [4](length)
      Set a [noodle](name) timer for four minutes and a [dumpling](name) timer for [nine](length)
      I need 30 minutes for the [pie](name) and [ten](length) for the [greens](name)
      [Time](kind=timer) the [salmon](name) for fourteen minutes and the [asparagus](name) for [six](length)
      Two timers, [lamb](name) an hour and [roasties](name) [forty](length)
      Put twenty minutes on for the [rice](name) and [eight](length) for the [naan](name)
      Set two timers, one for 3 minutes and one for [12](length)
      Two timers, one for ten minutes and another for [fifteen](length)
      Set a timer for [tidying up the bedroom](name) for ten minutes
      Set a fifteen minute timer for [getting ready for school](name)
      Timer for [reading with Dad](name), twenty minutes
      Start a timer for [washing hands and faces](name), two minutes
      Five minute timer for [putting the toys away](name)
      Set a timer for [Ella's turn on the tablet](name) for half an hour
      Set a timer for 20 minutes for [times tables practice](name)
      A ten minute timer for [letting the steak rest](name)
      Can we have a timer for [hide and seek](name), three minutes
      Set a timer for [screen time](name) for 45 minutes
      Half an hour of [screen time](name), starting now
      Twenty minutes of [quiet reading](name) for the kids
      Set a timer for [soaking the beans](name)
      Set a timer for [time out](name), four minutes
      Put a timer on for [the kids' bath time](name), fifteen minutes
      Set a 2 minute timer for [brushing teeth](name)
      Remind me to [give Leo his medicine](name) at 7, 1 and 7
      Remind me at eight, twelve, four and eight to [do the eye drops](name)
      Remind me to [check the lambs](name) at 9, 12, and 3 every day
      Remind [Nan](who) at ten, two and six to [have a drink](name)
      Remind [Grandpa](who) at 8 and at 5
      Remind [Ruby](who) at seven and at nine tomorrow
      Set a reminder for [Dad](who) at noon and 6 pm
      Remind [the kids](who) at five
      Remind me the day before
      Can you remind me the week before
      Remind me an hour before
      Remind me the day before [the school play](name) on Friday
      Remind me this arvo to [water the garden](name)
      Set an alarm for 6:15 tomorrow and then every Monday to Friday
      [Wake](kind=alarm) me at seven tomorrow and then every weekday
      Alarm for 8 tomorrow and then every day
      Remind me to [take the iron tablet](name) tonight at nine and then every day
      Don't let me forget [the packed lunch](name) tomorrow morning
      Don't let me forget [the reading folder](name) on Monday
    after:
      timers.set: |
        [And](also) another for the [beans](name), [six](length)
        [And](also) another one for the [carrots](name), [eight](length)
        [And](also) one for the [sauce](name), ten minutes
        [And](also) the [peas](name), [three](length)
        [And](also) [broccoli](name), [four](length)
        [And](also) [twelve](length) for the [fish](name)
        [And](also) five minutes for the [greens](name)
        [Another](also) for the [naan](name), [2](length)
        [And](also) another for the [custard](name)
        [And](also) a second one for twenty minutes
        [Also](also) one for the [stuffing](name), [twenty-five](length)
        [Plus](also) [corn](name), [seven](length)
        [And](also) another at quarter past seven
        [And](also) one at 7:30
        [And](also) one for eight on Saturday
        [And](also) nine at weekends
        [Another](also) one at 6:45 just in case
        [And](also) a second one for ten past six
        [And](also) [her drops](name) at six in the evening
        [And](also) [his inhaler](name) at nine at night
        [And](also) [the blue ones](name) at noon
        [And](also) [her cream](name) at ten
        [And](also) [my vitamins](name) at eight in the morning
        [And](also) to [feed the cat](name) at seven
        [And](also) to [ring the school](name) on Friday
        [And](also) at five to [fetch the dog](name)
        [And](also) again at nine in the evening
        [And](also) again on Thursday
        [And](also) another at 4 pm
        [Also](also) [the recycling](name) on Wednesday night
        [And](also) one for [the dentist](name) tomorrow at two
  list:
    templates: |
      (what|which) (timers|alarms|reminders) (do (i|we) have|have (i|we) got|are [there|set|running|on]) [set]
      (check|list|show [me]|read [me]) [<my>] (timer|timers|alarms|reminders)
      (check|list|show [me]|read [me|out]|tell me|<what_is>) [all [of]] [<my>] {noun:timer_kinds} [[for|on] <when>]
    examples: |
      [How long](left)'s left
      [How long](left) is left?
      [How long](left) to go
      [How long](left) have I got
      [How long](left) have we got left
      [How much longer](left)
      [How much time](left) is left
      [Time left](left)?
      [How many minutes](left) are left on the timer?
      [What's left](left) on the timer
      [How long](left) on the [rice](name@timer)
      [How long](left)'s left on the [pasta](name@timer)
      [How long](left) has the [chicken](name@timer) got
      [How long](left) have the [potatoes](name@timer) got left
      [How long](left) till the [cake](name@timer) is done
      [How long](left) until the [pizza](name@timer)'s ready
      [How much longer](left) for the [eggs](name@timer)
      [How long](left) left for the [bread](name@timer) timer
      [How much time](left) is on the [laundry](name@timer) timer
      [How long](left) is left on the ten minute timer
      [How long](left) until my alarm?
      [How many hours](left) till the alarm goes off
      [How long](left) before my next reminder
      Is the [rice](name@timer) done?
      Are the [beans](name@timer) ready yet
      Is the [pie](name@timer) nearly done
      How's the [lasagne](name@timer) doing
      When will the [flapjack](name@timer) be ready
      Where are we with the [roast](name@timer)
      Is my [tea](name@timer) timer done yet?
      Is the timer still going
      Did I set a timer
      Is there a timer on
      Has the timer gone off
      How's the timer doing
      What timers have we got going
      Any timers running?
      What's the stopwatch at
      How long has the stopwatch been going
      What does the stopwatch say
      Check the stopwatch
      How long on the stopwatch
      What time's my alarm
      When's the alarm set for
      Is my alarm on for tomorrow
      Have I got an alarm in the morning
      Did I put the alarm on
      Is there an alarm for Saturday
      What time are you [waking](kind=alarm) me
      Have I got anything set to [wake](kind=alarm) me in the morning
      When am I being [woken](kind=alarm) tomorrow
      Which alarms are set for the next week
      Which alarms are set for the next two weeks
      Display alarms set for today
      When is my next alarm
      When is my next reminder?
      What are my reminders for tomorrow
      Any reminders today?
      Have I any reminders this week
      Read out the reminders
      Go through my alarms
      Run through the things you are meant to [remind](kind=reminder) me of
      What did I ask you to [remind](kind=reminder) me about
      What are you [reminding](kind=reminder) me of tomorrow
      What was I meant to [remember](kind=reminder) today
      When are you [reminding](kind=reminder) me to [ring the vet](name)
      Did I set a reminder about [the bins](name)
      Is there a reminder to [pay the milkman](name)
      When's the [dentist](name) reminder
      Show the details of the [picnic](name) reminder
      What time is the [tablets](name) reminder
      What reminders has [Gran](name) got
      What have I got set
      Do I have any alarms or reminders
      [How many seconds](left) to go
      [How many minutes](left) left
      [How many more minutes](left)
      [How many seconds](left) are there left
      [How many minutes](left) until my 7 am alarm
      Is my five minutes up
      Has the ten minutes finished yet
      Is my alarm set for 7 am
      Is the wake up alarm on for half six
      I'd like to see my alarms
      I want to know what alarms are coming
      Get me all my alarms
      Tell me about my alarms for today
      Which of my alarms repeat
      Put the timers on the screen
      My alarms
      List my various alarms
      What's in my alarm list
      How does my list of reminders look
      Remind me what alarms I have today
      Remind me which alarms are on
      I want all of my reminders for Friday read out
      Give me all my reminders for this evening
      [How many more seconds](left) till it ends
      How are the [potatoes](name@timer) doing
      How are my [eggs](name@timer) getting on
      How is the [soup](name@timer) coming along
      Where are the [sausages](name@timer) up to
      I want to see the reminders for next month
      I want to see all my alarms for the weekend
      Remind me about the alarms I have on tomorrow
      [How long](gone) has the [pasta](name@timer) been on
      [How long](gone) has the [chicken](name@timer) been in
      [How long](gone) have the [eggs](name@timer) been boiling
      [How long](gone) have the [potatoes](name@timer) been in the oven
      [How long](gone)'s the [rice](name@timer) been cooking
      [How long](gone) has the timer been running
      [How long](gone) has the [bread](name@timer) timer been going
      [How long](gone) has the [cake](name@timer) had
      [How long](gone) have the [chips](name@timer) had so far
      [How long](gone) has it been on
      [How long ago](gone) did I start the timer
      [How long](gone) since I put the [fish](name@timer) in
      [How many minutes](gone) has the [pizza](name@timer) been in for
      [How much time](gone) has gone on the timer
      [How much time](gone) has passed on the [homework](name@timer) timer
      [How long](left) has the [rice](name@timer) got to go
      [How long](left) have the [chips](name@timer) got
      [How long](left) has the [ham](name@timer) still got in the oven
      Which timer goes off first
      Which one finishes next
      When is [Sophie's](name) reminder
      Which one goes off next
      Which is going to go off first
    after:
      timers: |
        [How long](left) now
        And the [beans](name@timer)?
        What about the [rice](name@timer)
        When is that
        What time is that set for
        And on the [chips](name@timer)?
        [How long](left) is that from now
  agenda:
    templates: |
      (what's|what is) (on|coming up|planned) [for|on] {time:day}
    examples: |
      What's on today
      What's on tomorrow?
      What's on this weekend
      What's on this week
      What's on for this afternoon
      What have we got on today
      What have I got on Thursday
      What have we got coming up next week
      What's happening tomorrow
      What's happening on Saturday
      What's the plan for today
      What are we doing on Sunday
      What am I doing tomorrow morning
      Anything on tonight?
      Anything on tomorrow
      Is there anything on this evening
      Have we got anything on Friday
      Do I have anything planned for Monday
      Am I busy on Wednesday
      Am I free tomorrow afternoon
      Are we doing anything at the weekend
      What's my day look like
      How's tomorrow looking
      Run me through today
      What's on my schedule
      Tell me my agenda for the day
      What's coming up
      What do I need to do today
      What's in the diary for tomorrow
      Anything I need to remember today
    after:
      timers.agenda: |
        And tomorrow?
        What about Friday
        And the weekend?
        How about next week
        And on Monday
  missed:
    examples: |
      Did I miss any reminders
      Did I miss a reminder?
      Have I missed any alarms
      Have we missed anything while we were out
      Any missed reminders?
      Were there any reminders while I was out
      Did any reminders go off while I was in the garden
      Did anything go off while we were away
      Did an alarm ring when I was in the shower
      What reminders did I miss
      Which alarms have I missed today
      I've been out, did I miss any reminders
      Did we miss the timer
      Have I missed any reminders this morning
      Tell me the reminders I missed
      Was there a reminder I didn't hear
  hush:
    templates: |
      (stop [it|that|ringing]|[that's] enough|[be] quiet|be silent|shh|hush|shut up|silence|dismiss|cancel|off)
      (turn|switch|shut) it off
      (i'm (up|awake)|got it|ok|okay|thanks|thank you|done)
    examples: |
      All right, all right, I'm up
      Stop that beeping
      Stop the ringing
      Yes yes I heard it, stop ringing
      Make that beeping stop
      Okay I'm awake now
      Enough with the beeping
  refrain:
    templates: |
      (don't|do not) (set|start) [a|an|the] {noun:timer_kind} [for ({time:length}|<when>)] [yet]
    examples: |
      Don't set a timer for 5 minutes
      Don't set an alarm
      Do not start a timer yet
      Don't put a timer on for ten minutes
      No need to set an alarm for seven
      Don't bother setting a reminder
  retract:
    templates: |
      (cancel [that]|never mind [that]|nevermind|forget it)
    after:
      timers.set: |
        Actually never mind
        Oh, forget it
        Actually don't bother
        No, don't set that
  cancel:
    templates: |
      <cancel> [all [of]|any] [<my>] [{time:time}|{time:length}] <kind> [[for|on|at] <when>]
      <cancel> [all [of]|any|every] [<my>] <kind> [that] (i have [set]|i've set|i set) [[for|on] (<when>|{time:period})]
      <cancel> [<my>] (timer|alarm|reminder|timers|alarms|reminders)
    examples: |
      Scrap the [beans](name@timer)
      Scrap the [rice](name@timer) one
      Forget the [pasta](name@timer)
      Cancel the [eggs](name@timer)
      Cancel the [pizza](name@timer) one
      Never mind the [carrots](name@timer)
      Kill the [chips](name@timer) timer
      Bin the [tea](name@timer) timer
      Ditch the [broccoli](name@timer)
      Get rid of the [bread](name@timer) timer
      Cancel the [chicken](name@timer) timer, [it's done](aside)
      I've taken the [cake](name@timer) out, cancel the timer
      We don't need the [potatoes](name@timer) timer any more
      Cancel the timer for the [noodles](name@timer)
      Cancel the ten minute timer
      Cancel both timers
      Scrap all the timers
      Lose the timer
      Cancel that timer
      Cancel the second timer
      [Stop](hush) the timer
      [Stop](hush) the [pasta](name@timer) timer
      [Stop](hush) the [rice](name@timer)
      [Stop](hush) all the timers
      [Stop](hush) the timer in 10 minutes
      [Stop](hush) the stopwatch
      Okay [stop](hush) the stopwatch now
      Stopwatch [stop](hush)
      Timer [off](hush)
      Timer [stop](hush)
      Alarm [off](hush)
      Turn the timer [off](hush)
      Turn [off](hush) the timer
      [Stop](hush) the alarm
      [Stop](hush) that alarm
      [Stop](hush) my alarm please
      Turn [off](hush) the alarm
      Turn my alarm [off](hush)
      Switch the alarm [off](hush)
      Shut [off](hush) the alarm
      Shut that alarm [up](hush)
      [Silence](hush) the alarm
      [Silence](hush) the timer
      [Dismiss](hush) the reminder
      [Mute](hush) the alarm
      Turn [off](hush) my 6:30 alarm
      Switch [off](hush) all my alarms
      Delete my alarm
      Cancel my 7 am alarm
      Cancel my 7 pm alarm
      Cancel tomorrow's alarm
      Cancel my wake-up alarm
      Cancel my next alarm
      Cancel all my scheduled alarms
      Take off the Saturday alarm
      Get rid of the weekday alarm
      Remove the [swimming](name@timer) alarm
      No alarm tomorrow, [it's a holiday](aside)
      I don't need the alarm in the morning
      [We're having a lie-in](aside), cancel the alarm for Sunday
      Don't [wake](kind=alarm) me tomorrow
      No need to [wake](kind=alarm) me on Friday
      Don't [wake](kind=alarm) us up in the morning
      Delete my reminder to [call Mum](name)
      Cancel the reminder about [baking](name)
      Cancel the reminder about [the choir](name) [as Jo has a cold](aside)
      Cancel the [vet](name) reminder
      Take off the [bins](name) reminder
      Scrap the reminder to [ring the bank](name), [I've done it](aside)
      I've paid it, so delete the [gas bill](name) reminder
      Get rid of the reminder for [Gran](name) about [her drops](name)
      Cancel the five o'clock reminder
      Clear my reminders for the rest of the day
      Wipe all the reminders
      Don't [remind](kind=reminder) me to [water the plants](name) any more
      Stop [reminding](kind=reminder) me about [the tablets](name)
      Stop [reminding](kind=reminder) me to [stretch](name)
      You needn't [remind](kind=reminder) me about [the parcel](name)
      No need to [remind](kind=reminder) me to [ring the school](name) now
      Turn [off](hush) timer
      Turn [off](hush) alarm
      Shut [off](hush) the timers
      [Stop](hush) timer
      [Stop](hush) my timer
      Be [quiet](hush), alarm
      Erase the reminders I've set for Sunday
      Erase any alarms I have for tomorrow
      Scrub the alarm for Monday
      Drop the 20 minute timer
      Drop the [nap](name@timer) timer, [he's awake](aside)
      Wipe the timer called [reading](name@timer)
      Deactivate my alarm for Thursday
      Disable the 6 am alarm
      Clear out any reminders I've got this week
      Delete the whole list of alarms
      Do not [wake](kind=alarm) me on Saturdays
      Bin all the alarms
      Trash the [gym](name) reminder
      Call off the [lunch](name) reminder
      End the timer
      Abort the countdown
      Do not [wake](kind=alarm) me up at the weekend
      Erase any alarms I have set for this week
      Erase every reminder that I have for Monday
      Remove any reminders I have set for the weekend
      [Halt](hush) the alarm
      Scrub the reminders for Friday
      Please do not [wake](kind=alarm) me on Sundays
      Don't [wake](kind=alarm) me up on weekdays any more
      Cancel all the timers [but](but) the [pasta](name@timer)
      Cancel all the timers [except](but) the [rice](name@timer) one
      Cancel everything [except](but) the [chicken](name@timer)
      Cancel all [but](but) the [eggs](name@timer) timer
      Clear every timer [apart from](but) the [roast](name@timer)
      [Stop](hush) all the timers [except for](but) the [cake](name@timer)
      [Stop](hush) everything [but](but) the [bread](name@timer)
      Scrap them all [bar](but) the [potatoes](name@timer)
      Get rid of all the timers [other than](but) the [pie](name@timer) and the [beans](name@timer)
      Delete all my alarms [except](but) the weekday one
      Delete every alarm [but](but) the 7 am one
      Turn [off](hush) all the alarms [except](but) the [school](name@timer) alarm
      Remove all alarms [apart from](but) the 6:30
      Cancel tomorrow's alarms [except](but) the first one
      Clear all my reminders [apart from](but) the [recycling](name)
      Delete all the reminders [but](but) the one about [the dentist](name)
      Wipe my reminders [except](but) [Gran's](name)
      Cancel all reminders [besides](but) the [tablets](name) one
      Cancel all the timers [but not](but) the [lamb](name@timer)
      Cancel the timers [but keep](but) the [ham](name@timer)
      Cancel all of them [but leave](but) the [rice](name@timer) running
      [Keep](but) the [pizza](name@timer) timer and cancel the rest
      [Apart from](but) the [soup](name@timer), cancel the timers
      Cancel all the timers [except](but) the ten minute one
      Scrap the lot
      Cancel the five minute one
      Get rid of the 20 minute one
      No alarm tomorrow, [it's a snow day](aside)
      No alarm tomorrow [because school's shut](aside)
      No alarm in the morning, [I'm off work](aside)
      No alarm on Monday, [it's a public holiday](aside)
      No alarm for me tomorrow thanks, [I'm on lates all week](aside)
      [It's half term](aside) so no alarm tomorrow
      [We're off tomorrow](aside), no alarm
      I don't need the alarm tomorrow [because I'm working from home](aside)
      We won't need the alarm in the morning, [the kids are at their gran's](aside)
      I won't want my alarm on Friday [as I've got the day off](aside)
      Don't [wake](kind=alarm) me tomorrow, [I'm not in until ten](aside)
      Forget the alarm tomorrow, [it's a pupil free day](aside)
      [Stop](hush) the [tablet](name) reminders, [I've finished the course](aside)
      [Stop](hush) the [antibiotic](name) reminder, [she's better now](aside)
      [Stop](hush) [Grandad's](name) reminders, [he's gone home](aside)
      [Stop](hush) the [water](name) reminders, [they're annoying](aside)
      Cancel [Mia's](name) reminder, [she isn't going](aside)
      Cancel [Dad's](name) reminders [because he's away until Sunday](aside)
      Delete [Tom's](name) [football](name) reminder, [it's been rained off](aside)
      Get rid of the [bin](name) reminder, [they've changed the day](aside)
      Take off the [medicine](name) reminders [as he's finished it](aside)
      No more [plant](name) reminders, [they died](aside)
      You can drop [Nana's](name) reminder now, [she's had them](aside)
      Turn [off](hush) the [homework](name) reminders, [it's the holidays](aside)
      I've paid [the rent](name) so get rid of that reminder
      I've done [the bins](name), cancel that reminder
      I rang [the vet](name) already, so delete the reminder
      We've collected [the parcel](name) so you can scrap that reminder
    after:
      timers: |
        Cancel it
        Delete it
        Delete that one
        Actually cancel it
        Get rid of it
        Scrap that one
        Scrap it
        Oh, I don't need it now
        Cancel them
        Cancel them all
        Delete both of them
        Cancel the first one
        Remove the last one
        Get rid of the 7 am one
        [Stop](hush) it now
  snooze:
    templates: |
      [hit|press] snooze [it|[<my>] alarm] [[for] [another] {time:length}]
      remind me again [{time:delay}]
      (silence|quiet|mute) [<my>] alarm for {time:length}
    examples: |
      Snooze for [five](length)
      Snooze that for a bit
      Snooze the reminder for half an hour
      Let me sleep ten more minutes
      Let me doze a bit longer
      Not now, remind me again in twenty minutes
      Ring again in five minutes
      Wake me again in ten minutes
      Tell me again in a quarter of an hour
      Not yet, snooze it
      Come back to me in ten minutes
      Snooze please, I'm so tired
      Silence the alarm for five minutes
      Quiet the alarm for 10 minutes
      Shut the alarm up for a quarter of an hour
      Put the alarm on snooze
      Set the snooze for 8 minutes
      Snooze all the alarms
      Put my alarm to sleep
      Set a snooze for ten minutes
      Silence my alarm for 3 minutes
      Silence alarm for ten minutes
      Mute the alarm for 15 minutes
      Stop the alarm for five minutes
  pause:
    templates: |
      (pause|suspend) [all] [<my>] [{name:timer}] (timer|timers|alarm|alarms|stopwatch)
    examples: |
      Pause the [rice](name@timer)
      Pause the [homework](name@timer) timer a sec
      Hold the timer
      Hold the [pasta](name@timer) timer, the water's not boiling
      Freeze the countdown
      Put the timer on hold
      I want to pause my timer
      Pause all the timers
      Can you pause the stopwatch for me
      Suspend my weekday alarm
      Put my alarms on hold, we're away
      Pause the [tablets](name) reminder
      Pause the timer for five minutes
      Halt the timer a moment
      Someone's at the door, pause the timer
      Pause the alarms
      Pause all my reminders
      Pause the 30 minute timer
      Suspend the [workout](name@timer) timer
      Could you suspend my timer
      Pause timing
      Pause everything [except](but) the [pasta](name@timer)
      Pause all the timers [but](but) the [rice](name@timer)
      Pause all [but](but) the [chicken](name@timer) timer
      Hold every timer [apart from](but) the [cake](name@timer)
      Pause them all [except for](but) the [eggs](name@timer) and the [toast](name@timer)
      Freeze the timers [other than](but) the [roast](name@timer)
      Suspend all my alarms [except](but) the Saturday one
      Pause all the reminders [but](but) the [tablets](name) one
      Pause the [rice](name)
      Pause the [potatoes](name)
      Pause the [chicken](name) for me
      Pause the [pasta](name) a sec
      Can you pause the [eggs](name)
      Pause the [carrots](name) please
      Pause the [cake](name)
      Pause the [beans](name)
      Pause [Gran's](name) reminders, [she's in hospital](aside)
    after:
      timers: |
        Pause
        Pause it
        Hang on, pause that
        Hold it there
  resume:
    templates: |
      (resume|unpause|continue) [<my>] [{name:timer}|{time:length}] (timer|alarm|stopwatch)
    examples: |
      Resume the [rice](name@timer)
      Unpause the [homework](name@timer) timer
      Carry on with the timer
      Carry on the [pasta](name@timer) timer
      Keep the timer going now
      Let the countdown carry on
      Turn my alarm back on
      Put the alarms back on, we're home
      Switch the [tablets](name) reminder back on
      Reactivate the weekday alarm
      Take the timer off pause
      Carry on with the stopwatch
      Resume the 20 minute timer
      Resume the paused timer
      Can you continue the paused countdown
      Resume the timer for me
      Resume my timer in two minutes
      Resume the time
      Resume everything [except](but) the [pasta](name@timer)
      Unpause all the timers [but](but) the [rice](name@timer)
      Carry on with all of them [apart from](but) the [fish](name@timer)
      Turn all the alarms back on [except](but) the 6 am one
      Resume the [chicken](name)
      Resume the [potatoes](name) please
      Unpause the [eggs](name)
      Can you resume the [pasta](name)
      Unpause the [sausages](name)
      Resume the [bread](name)
    after:
      timers.pause timers.list: |
        Resume
        Unpause
        Carry on
        Okay, keep going
        Unpause it
        Resume it
        Go on again
  restart:
    templates: |
      start [<my>] timer over
      (restart|reset|repeat) [<my>] [last|{name:timer}] (timer|stopwatch)
    examples: |
      Start the [tea](name@timer) timer over
      Start the timer from the beginning
      Restart the [eggs](name@timer)
      Reset the [rice](name@timer), I forgot to turn the hob on
      Put the timer back to the start
      Run the [pancake](name@timer) timer from the top
      Zero the stopwatch
      Restart the timer for ten minutes
      Start the timer [again](again)
      Start the [pasta](name@timer) timer [again](again)
      Start the alarm [again](again)
      Start the stopwatch [again](again)
      Get the timer going [again](again)
      Start my timer up [again](again)
      Start timer over please
      Start my timer over
      Can you start the countdown over
      Start the timer [again](again) please
      Please start timer [again](again)
      Repeat that timer
      Redo the timer
      Restart the timer in five minutes
      Repeat my last timer
      Run that last timer once more
      Start the timer [again](again) now
      Can you start the timer [again](again)
      Okay, start the timer [again](again)
      Right, start my timer [again](again)
      Start that timer [again](again)
      Start the countdown [again](again)
      Could you start the timer [again](again) for me
      Start the timer up [again](again)
    after:
      timers: |
        Restart it
        Start it over
        Reset it
        Start it [again](again)
        Start the timer [again](again)
        Now start the timer [again](again)
  extend:
    templates: |
      add [another] {time:length} [more] to [<my>] [{name:timer}] timer
    examples: |
      Give the [rice](name@timer) [five](length) more
      Give the [chicken](name@timer) another five minutes
      Give the [potatoes](name@timer) another [ten](length)
      Give the [pasta](name@timer) two more minutes
      Give the [cake](name@timer) [3](length) more
      Give the [pie](name@timer) a bit longer
      The [bread](name@timer) needs another ten minutes
      The [carrots](name@timer) need [five](length) more
      The [fish](name@timer) isn't done, four more minutes
      [Five](length) more on the [chips](name@timer)
      Two more minutes for the [eggs](name@timer)
      Another [ten](length) on the [roast](name@timer)
      Another minute on the [noodles](name@timer)
      Add [five](length) to the [beans](name@timer)
      Add three minutes to the [pizza](name@timer)
      Add 5 minutes to the [egg](name@timer) timer
      Add a minute to the ten minute timer
      Put another five minutes on the timer
      Put [ten](length) more on the [lamb](name@timer)
      Stick an extra two minutes on the [scones](name@timer)
      Extend the timer by a quarter of an hour
      Extend the [washing](name@timer) timer
      Make the timer five minutes longer
      I need more time on the timer
      Add two minutes
      Add another five minutes
      Five more minutes
      Give it another ten minutes
      Give it two more minutes
      Make my alarm half an hour later
      Push my alarm back twenty minutes
      Put the alarm back by an hour
      Delay the [vet](name) reminder by two hours
      Postpone the reminder to [ring Sue](name) by a day
      Make tomorrow's alarm an hour later
      Push the alarm back half an hour [just this once](once)
      Push the [library](name) one back half an hour
      Push [Ben's](name) reminder back an hour, [he's running late](aside)
    after:
      timers: |
        Give it [five](length) more
        Add [two](length)
        Add [one](length)
        Add on [four](length)
        Another [three](length)
        [Ten](length) more
        And another minute
        Actually add a couple of minutes
        Make it ten minutes longer
        Push it back half an hour
        Make it an hour later
        Extend it by five minutes
  shorten:
    templates: |
      (take|knock) {time:length} (off [of]|from) [<my>] [{name:timer}] timer
    examples: |
      Take two minutes off the [pasta](name@timer)
      Take [five](length) off the [rice](name@timer)
      Knock [ten](length) off the [chicken](name@timer)
      Knock a minute off the [eggs](name@timer)
      The [cake](name@timer) needs five minutes less
      Three minutes less on the [pizza](name@timer)
      Shorten the timer by four minutes
      Cut the [homework](name@timer) timer by ten minutes
      Subtract 30 seconds from the timer
      Remove five minutes from my timer
      Shorten the timer
      Make my alarm fifteen minutes earlier
      Bring the alarm forward half an hour
      Bring the [bins](name) reminder forward by an hour
    after:
      timers: |
        Take two minutes off
        Knock [five](length) off
        Take a minute off that
        Make it ten minutes earlier
        Bring it forward an hour
        Make it five minutes shorter
  move:
    templates: |
      (change|move) <my> (alarm|reminder) [from {time:time}] to {time:time}
    examples: |
      Make my alarm 6:30
      Make the alarm seven instead
      Change my 8 am alarm
      Change tomorrow's alarm to 6
      Change my next alarm to 6
      Move my alarm by 30 minutes
      Move the seven o'clock alarm to half past seven
      Switch the [school](name@timer) alarm to 7:15
      Can the alarm be at eight instead
      I want my alarm at six rather, change it
      Rectify alarm to 7 pm
      Alter the Saturday alarm to nine
      Change the alarm
      Move the reminder from Friday to Monday
      Move the [vet](name) reminder to Thursday
      Shift the reminder to [ring the bank](name) to 2 pm
      Reschedule the reminder about [the parcel](name) for tomorrow morning
      Put the [tablets](name) reminder to nine o'clock
      Push the [dentist](name) reminder to next Tuesday
      Change the [bins](name) reminder from 6 pm to 8 pm
      Increase the timer to 20 minutes
      Change the timer to fifteen minutes
      Make the [rice](name@timer) twenty-five minutes
      Make the [pasta](name@timer) [nine](length) instead
      Change the [eggs](name@timer) to [seven](length)
      Cut the [cake](name@timer) timer down to ten minutes
      The [chicken](name@timer) should be fifty minutes, change it
      Change the alarm so it goes at noon
      Update my 6 am alarm to 6:20
      Edit the [lunch](name) reminder
      Modify the one hour timer
      Reduce the timer to eight minutes
      I need to change the timer
      Amend the timer
      Update the reminder
      Move tomorrow's alarm to eight
      Make tomorrow's alarm half seven, [just that day](aside)
      Make Friday's alarm 7:45, [only that day](aside)
      Just for tomorrow, change my alarm to 6
      Just for Monday [wake](kind=alarm) me at six instead
      [Wake](kind=alarm) me at eight tomorrow instead
      Tomorrow only, move the alarm to half past five
      Change my alarm to 7:30 just for tomorrow
      Move my alarm to nine tomorrow, [I've got a late start](aside)
      Make the alarm 6:15 tomorrow only, [we've a flight at ten](aside)
      Move my alarm to eight [just this once](once)
      [Just this once](once), make the alarm seven
      Change the alarm to 5:30 [for one day only](once)
      Move tonight's [tablets](name) reminder to ten
      Move [Sophie's](name) reminder to four, [they rang to change it](aside)
      Change [Mom's](name) reminder to Saturday
      Change [Grandad's](name) reminder to 7 pm, [he eats later now](aside)
      Move [Jack's](name) reminder to half five [because training's at six](aside)
      Make [Gran's](name) reminder nine o'clock, [she's sleeping in](aside)
      Shift [Ava's](name) [piano](name) reminder to Thursday, [the teacher's ill](aside)
      Change the [tablet](name) reminder to 8:30, [eight is too early](aside)
      Move the [bin](name) reminder to seven [as we're out later](aside)
      Put [Dad's](name) reminder to noon
      Move the [dentist](name) one to three
      I want [waking](kind=alarm) at eight tomorrow instead
      [Get](kind=alarm) me up at six on Friday instead
      Can you [wake](kind=alarm) us at half eight tomorrow instead of the usual
    after:
      timers: |
        Actually Wednesday's better
        Thursday would be better
        Actually Friday suits me better
        Saturday's better actually
        Actually make it Monday
        No, tomorrow
        Sorry, Sunday
        Oh wait, I meant next Tuesday
        Move it to Friday
        Can we do Thursday instead
        Change it to tomorrow evening
        No, 7:30
        No, half past six
        Make it half eight
        No, at eight
        Sorry, I meant 7 pm
        I said 9 am
        No, in the morning
        No, in the evening
        Actually six o'clock is better
        Let's say quarter past seven instead
        Make it [two](length)
        Make it [fifteen](length)
        Make that [twelve](length)
        No, [twenty](length)
        No, [fifty](length)
        Sorry, [eight](length)
        Actually [25](length)
        I said [thirteen](length)
        Change it to [ten](length)
        Make it ten minutes
        Actually make that half an hour
        No, fifteen minutes
        Sorry, I meant forty minutes
        Better make it an hour
        Move it to 4 pm
  skip:
    templates: |
      skip [<my>] [next] (alarm|reminder)
    examples: |
      Skip tomorrow's alarm
      Skip the alarm on Friday
      Skip the alarm just this once
      Miss out Monday's alarm
      Skip the [bins](name) reminder this week
      Skip tonight's [tablets](name) reminder
      Leave out the next [swimming](name) reminder
      Give the alarm a miss tomorrow
    after:
      timers: |
        Skip the next one
        Skip it tomorrow
        Skip that one
answers:
  length: |
    [Ten](length)
    [Sixty](length)
    [5](length)
    [Twenty five](length)
    About [twelve](length)
    Say [eight](length)
    Um, [fifteen](length) please
    Make it [three](length)
    Twenty minutes.
    Ten minutes
    5 minutes please
    Half an hour
    An hour and a quarter
    For forty seconds
    Let's say six minutes
    Oh, about two hours
    Two more minutes
  when: |
    At seven
    Seven
    5 pm
    6:30
    Half past six
    Half-past six
    Quarter to eight in the morning
    Eight o'clock tonight
    Tomorrow
    Tomorrow at nine
    Tomorrow morning please
    Friday
    On Saturday at ten
    Next week
    The 14th
    On the third of June
    In the morning
    In the afternoon
    Afternoon
    PM
    In twenty minutes
    In an hour or so
    Every day at eight
    On Mondays
    At 8 am and 8 pm
    Make it noon
    Um, say four o'clock
    At five, to [ring the garage](name)
    To [feed the cat](name) at six
    Tomorrow, about [the rent](name)
  task: |
    [Feed the cat](task)
    To [take his tablets](name)
    To [ring the school](name)
    [The dentist](name)
    About [the school trip](name)
    [Her eye drops](name)
    [Put the bins out](task)
    [Do his homework](task)
    It's for [the vet](name)
    [Mum's birthday](name) on the ninth of May
    [The book fair](name) on Friday
    [Swimming](name), Saturday at ten
    That [the cleaner is coming](name)
    [Walk the dog](task) please
    Um, to [check his blood pressure](name)
    [Take her medicine](task)
    [Pack his school bag](task)
    [Call the doctor](task)
    [Water the plants](task)
    [Have a drink](task)
    [Brush their teeth](task)
    [The football](name)
    [His tablets](name)
    [Piano practice](name)
  timer: |
    The [rice](name@timer) one
    The [pasta](name@timer)
    [Eggs](name@timer)
    The [chicken](name@timer) timer
    The one for the [beans](name@timer)
    The [vet](name) one
    The one about [the bins](name)
    The one to [call Sam](name)
    [Dentist](name)
    The first one
    The second
    The last one
    The later one
    The 7 am one
    The one at six
    The ten minute one
    Tomorrow's
    The Friday one
    The alarm
    The reminder
    Both
    Both of them
    All of them
leaves: |
  How long do I boil an egg?
  How long does rice take
  How long should I roast a chicken for
  How long do sausages need in the oven
  How long is a marathon
  How long until Christmas
  How long has the king been on the throne
  How long does milk keep
  How much flour is left
  How do I set a timer on my phone?
  How does a stopwatch work
  Who invented the alarm clock?
  What is an egg timer
  Why didn't the alarm on the car stop
  Should I set a timer for 10 minutes?
  Should I get a louder alarm clock
  Make a timer in Python
  Write a countdown in JavaScript
  I hate the 7 am alarm
  I set an alarm for 7
  I set a timer on the oven already
  I slept through my alarm yesterday
  My alarm clock is broken
  The timer on the boiler is playing up
  He woke me up at four last night
  The dog woke us at six
  They woke me at seven with the drilling
  I woke up at five today
  Dad set an alarm for six and slept through it
  I already set a timer for ten minutes on my phone
  She reminded me to call on Tuesday
  She woke me at five this morning
  I usually get up at six
  The baby woke up at three
  Turn off the smoke alarm
  Turn off the fire alarm
  Set the burglar alarm
  Arm the house alarm
  The car alarm is going off
  The alarm code is 4471
  What's the alarm code
  Turn on notifications for the football
  Remind me of my sister's name
  Remind me where I parked
  Remind me what the wifi password is
  Remind me who wrote Emma
  Remind me how to make pancakes
  Remind me about what we discussed this morning
  That reminds me of my grandmother
  You remind me of my teacher
  Add rice to the shopping list
  Add two onions
  Take the beans off the list
  Give the dog his dinner
  Give me five facts about owls
  Tell me a story for ten minutes
  It took twenty minutes to get home
  Dinner's in ten minutes
  I'll be back in five minutes
  The film is two hours long
  We had pasta last night
  Is the rice gluten free
  What goes with chicken
  What's on telly tonight
  What's on at the cinema
  What time does the bank open?
  What day is the match?
  Pause the music
  Skip this song
  Restart the router
  Cancel my gym membership
  Snooze is a funny word
  Pause the film
  Pause the podcast
  Pause the telly
  Resume the audiobook
  Resume my playlist
  Did I miss the bus
  Did I miss any calls
  I miss my sister
  How long has Dad been at work
  How long have they been married
  The baby was yelling for ten minutes
  Pause the movie
  Pause the video
  Pause the show
  Pause the game
  Resume the movie
# The word before a reminder's own, and how it is said back.
leads: {to: to, that: that, about: about, of: about, can: to}
# With no such word, those that open a clause.
clauses: {i: that, we: that, i'm: that, i've: that, it's: that, there's: that}
# A time after one of these is part of a task: "book a table for 7 pm".
owning: [for, of, about, from, until, till]
before_a_person: "for "
# These are left off the front of a timer's name ...
articles: [the, my, our, a, an]
# ... and these do not count when names are compared.
small_words: [to, the, a, my, your, about, that, of, for, one, timer, alarm, reminder, s]
# Nor do these endings.
plurals: [s]
replies:
  timer: the timer
  alarm: the alarm
  reminder: the reminder
  named_timer: the {name} timer
  named_alarm: the {name} alarm
  named_reminder: the reminder {name}
  by_length: the timer for {length}
  bare_name: about {name}
  at: "{time} {day}"
  repeating: "{at}, and then {every}"
  no_thing: Nothing is set.
  no_timer: There are no timers running.
  no_alarm: There are no alarms set.
  no_reminder: There are no reminders set.
  nothing_on: I have nothing down for then.
  fact: "You told me: {fact}"
  none_then: Nothing is set for then.
  not_narrowed: I can't narrow them down like that, so here they all are.
  not_found: I can't find that one.
  started: Timer set for {length}.
  started_named: "{name}, {length}."
  set_for: "{it} is set for {at}."
  remind_at: Okay, at {at}, I'll remind you {name}.
  remind_in: Okay, in {length}, at {at}, I'll remind you {name}.
  that_is_in: That's in {left}.
  left: "{roughly} left."
  due_in: "{it} is due in {left}, at {at}."
  over: "{it} is over."
  paused: "{it} is paused, with {left} left."
  paused_at: "{it} for {time} is paused."
  skip: Skipped, so {it} is next due at {once}.
  snooze: Snoozed for {length}, until {at}.
  cancelled: I've cancelled {it}.
  cancelled_at: I've cancelled {it} for {at}.
  cancelled_all: I've cancelled all {count}.
  restored: Undone.
  silenced: Okay.
  more: And {count} more.
  how_long: For how long?
  what_time: For when?
  one_time: I couldn't make one time of that, so I've set nothing. For when?
  starts_now: A timer starts at once, so I've set nothing. For a time of day, ask for an alarm.
  which_day: On which day?
  which_week: Tomorrow, or next week?
  which_half: In the morning or the afternoon?
  which: Which one?
  cancel_which: Which one should I cancel?
  shall_set: Shall I set {it}?
  shall_set_at: Shall I set {it} for {at}?
  shall_cancel: Shall I cancel {it}?
  shall_cancel_at: Shall I cancel {it} for {at}?
  unclear: I didn't follow all of that, so I've changed nothing. What should I set or change, and for when?
  what_for: What's the reminder for?
  in_short: "{it} at {time}"
  there_are: You have {count}, and next are {them}.
  none_named: There's no {name} timer.
  no_others: There are no others.
  cancelled_others: I've cancelled the other {count}.
  gone_and_left: "{it} has run for {gone}, with {roughly} left."
  some_missed: Yes.
  none_missed: No, there's nothing that I haven't told you.
  set_anew: To change the days of one that repeats, cancel it and set it again.
  length: A timer can run from a second to a year.
  time: I don't know that time.
  past: That time has already passed.
  repeat: I can't repeat it like that.
  full: Too many are set already. Cancel one first.
  too_short: There isn't that much time left.
  only_next: I can only skip or move the next one.
  not_ringing: Nothing has just rung.
  damaged: My timers file is damaged. Please mend it or delete it.
  failed: Sorry, I couldn't save that change to the timers.
  timer_rings: "{it} is done."
  timer_rings_named: "{it} is done."
  alarm_rings: It's {time}.
  alarm_rings_named: It's time for {it}.
  reminder_rings: Here's your reminder.
  reminder_rings_named: Here's your reminder {name}.
  missed: You missed {it}, which was due at {once}.
  stopwatch: the stopwatch
  named_stopwatch: the {name} stopwatch
  task: to {name}
  set_for_times: "{it} is set for {times}, {every}."
  ending: "{every}, with the last {day}"
  roughly: about {span}
  left_named: "{name}, {roughly} left."
  left_of_many: "{it} has {roughly} left."
  no_stopwatch: The stopwatch isn't running.
  stopwatch_started: The stopwatch is running.
  gone: "{gone} so far."
  gone_paused: The stopwatch is paused at {gone}.
  stopped: Stopped at {gone}.
  stopwatch_rings: The stopwatch has run for a day, so I've stopped it.
  only_now: I can only do that now, so I've changed nothing.
  shall_cancel_all: Shall I cancel all {count}?
  shall_move: Shall I start {it} again, from {length}?
  shall_move_at: Shall I move {it} to {at}?
  shall_extend: Shall I add {more} to {it}?
  shall_shorten: Shall I take {more} off {it}?
  shall_pause: Shall I pause {it}?
  shall_resume: Shall I resume {it}?
  shall_skip: Shall I skip {it} for {once}?
  shall_snooze: Shall I snooze {it}?
  help: set timers and reminders
