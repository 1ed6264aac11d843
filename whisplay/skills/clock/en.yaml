# The examples are model-written. docs/extending.md explains the entries.
entities:
  here: here, home, my time, our time, local time, locally, my location, my time zone, where I am
  year: {-1: last year, 0: this year, 1: next year}
  # By their keys in holidays.yaml.
  holiday:
    new_year: New Year, New Year's, New Years, New Year's Day, New Years Day
    valentine: Valentine's, Valentines, Valentine's Day, Valentines Day
    patrick: St Patrick's Day, Saint Patrick's Day, St Patricks Day, Saint Patricks Day
    april_fools: April Fools, April Fools Day, April Fool's Day
    pancakes: Pancake Day, Shrove Tuesday
    mothering: Mothering Sunday
    good_friday: Good Friday
    easter: Easter, Easter Sunday
    easter_monday: Easter Monday
    mothers: Mother's Day, Mothers Day
    memorial: Memorial Day
    fathers: Father's Day, Fathers Day
    independence: Independence Day
    labor: Labor Day
    halloween: Halloween, Hallowe'en
    bonfire: Bonfire Night, Guy Fawkes Night
    thanksgiving: Thanksgiving, Thanksgiving Day
    christmas_eve: Christmas Eve
    christmas: Christmas, Christmas Day, Xmas
    boxing: Boxing Day
    new_years_eve: New Year's Eve, New Years Eve, Hogmanay
    lunar_new_year: Chinese New Year, Lunar New Year
    dragon_boat: Dragon Boat Festival
    mid_autumn: Mid-Autumn Festival
rules:
  now: "[right now|now|at (the|this) [very] moment|today]"
  the_time: "[<tell_me>] (what time (is it|it is)|[<what_is>] the [current] time)"
intents:
  time:
    templates: |
      <the_time> <now>
      [<tell_me>] (what time (is it|it is)|<what_is> the [current] time) <now> in {place} <now>
    examples: |
      Time please
      Time check
      Have you got the time
      What's the time, love
      How late is it
      Is that the time? What is it exactly
      What time do you make it
      My watch has stopped, what's the right time
      I've no idea what time it is
      Give me the exact time
      What does the clock say
      Am I late, what time is it
      Tell us the time
      What time is it [here](place)
      What hour is it
      Time in [Berlin](place)
      [Tokyo](place) time
      Current time in [Cape Town](place)
      Give me [Sydney](place) time
      What's the local time in [Buenos Aires](place)
      Any idea how late it has got over in [Lisbon](place)
      I want to ring my sister, what time is it in [Perth](place)
      Tell me the time in [Rome, Georgia](place)
      Do you have the time for [Portland ME](place)
      Show me the time in [Madrid Spain](place) please
      Check the time in [Stoke on Trent](place) for me
      In [New Zealand](place), what time is it
      What time have they got in [Lagos](place)
      What time would it be over in [Los Angeles](place) right now
      What time is it on the [west coast](place)
      What's the time now in the [Philippines](place)
      What is it now in [Pacific standard time](place)
      Time in the [central time zone](place)
      I need the current time in [Denver Colorado](place)
      What's 3pm in [New York](place)?
      What time is noon in [Dubai](place)
      What's 9 am [Chicago](from) time [here](place)
      What is seven in the evening [UK](from) time in [Toronto](place)
      If it's 8 pm in [London](from) what time is it in [Sydney](place)?
      If it is ten in the morning [here](from), what's the time in [Delhi](place)
      When it's midnight in [Hong Kong](from) what time will it be in [Paris](place)
      What time is it in [Seoul](place) when it's 6 pm in [Texas](from)
      What time will it be [here](place) at 4 pm in [Vancouver](from)
      Convert 9 am [Tokyo](from) time to [London](place) time
      Change 2:30 pm [EST](from) to [GMT](place)
      11 am [Pacific](from) is what in [Eastern time](place)
      It's 5 pm in [Nairobi](from), so what is it in [Oslo](place)
      The call's at 1 pm [Boston](from) time, what's that in [my time](place)
      What time is [the match](day)
      What time is [sunset](day)
      What time does [the film](day) start
      What time do [the shops](day) shut
      Tell me what hour it is
      Say the hour
      What's the time in the [mountain time zone](place) at this moment
      What is 7 pm [PST](from) to [EST](place)
      What time is it in [Leeds](place) this very minute
      Is it late? What's the time
      Could I trouble you for the time
      What's the time now, pet
      Is it morning in [Brisbane](place) yet
      Grandad's in [Jamaica](place), what time is it there
      can you tell me the time at [los angeles](place)
      tell me the time at [hong kong](place) please
      what's the time at [new delhi](place)
      Tell me the hour, would you
      Just the hour please
      what's 8 am [p. s. t.](from) in [g. m. t.](place)
      what is 4 pm [g. m. t.](from) to [c. e. t.](place)
      If I ring Sam in [Texas](place) at 7 pm, what will the time be for him
      If we call [India](place) at noon, what's their time
  later:
    examples: |
      What time will it be in 45 minutes
      What time will it be in two hours
      What's the time in an hour and a half
      What time is it in twenty minutes
      What will the time be in three and a half hours
      What time is 90 minutes from now
      What's four hours from now
      In fifty minutes what time will it be
      What'll the clock say in 35 minutes
      It's done in 40 minutes, what time will that be
  difference:
    examples: |
      The gap between [Cairo](from) and [Toronto](place) is what
      [Perth](from) and [Dublin](place), the time difference is what
      The time difference with [Chile](place) is how much
      What's the time difference between [London](from) and [Tokyo](place)
      Time difference with [Australia](place)
      What is the time difference to [India](place)
      How many hours ahead is [Singapore](place)
      How many hours behind is [Seattle](place)
      How far ahead of [Spain](from) is [Japan](place)
      Is [Chicago](place) ahead or behind
      How many hours between [here](from) and [Auckland](place)
      Is [Portugal](place) on the same time as [here](from)
      How many hours apart are [Miami](from) and [Cairo](place)
      The difference in time from [Eastern](from) to [Mountain time](place)
      Convert [Dublin](from) time to [Moscow](place) time
      What's the time difference
      How far behind is [Hawaii](place)
      What's the gap in hours between [Leeds](from) and [Toronto](place)
      how many hours difference is [cape town](place) from [mexico city](from)
      how many hours is [new york](place) behind [hong kong](from)
      What's the time in [China](place) compared to [England](from)
      How does [south korea](place) time compare with [here](from)
  zone:
    examples: |
      What time zone are we in
      Which time zone is this
      What's my timezone
      What time zone are you using
      Time zone of [Peru](place)
      Which time zone is [Nepal](place) in?
      What's the time zone in [Peru](place)?
      What timezone does [Arizona](place) use
      Tell me the time zone for [Kansas City](place)
      [Iceland](place) is in which time zone
      What zone is [Denver](place) in
  set_zone:
    examples: |
      Change the time zone
      Set your time zone to [Pacific](place)
      Switch the clock over to [London](place) time
      We've moved, update the timezone
      Put the clock forward an hour
      Your clock is wrong, change it
      Set the clock to the right time
      Use [Eastern time](place) from now on
      Change my time zone from [Mountain](from) to [Central](place)
      Change the timezone
      I want a different time zone
      Reset the timezone please
  date:
    templates: |
      [<tell_me>] (what (day|date) (is it|it is)|[<what_is>] (the|today's) date) [today]
      (when is|when's) {day:holiday} [{year:year}]
    examples: |
      What's the day [today](day)
      Tell me the day [today](day)
      And what is the day [tomorrow](day)
      What was the day [yesterday](day)
      Which is the day [today](day), I've lost track
      What is the day
      What day is [the twenty first](day)
      Which day is [the twenty third](day)
      What day does [the thirty first](day) fall on
      What day will [the twenty sixth](day) be
      What will the day be on [the ninth of June](day)
      Which weekday is [the second](day)
      [Today](day) is what
      [Tomorrow](day)'s what day
      Date please
      What day is [today](day)
      What's [today](day)
      What day of the week is it
      I've lost track of which day we're on
      What's the date, I'm filling in a form
      Remind me what day it is
      Which day of the month is it
      What day are we on
      Give me the full date
      What's the date in [Auckland](place)
      What day is it in [Hawaii](place)
      What day is [tomorrow](day)?
      What's [tomorrow](day)'s date
      What was the date [yesterday](day)
      What's the date [next Friday](day)?
      What date is [Saturday](day)
      What day was [last Friday](day)?
      What date was it [last Monday](day)
      What will the date be [in ten days](day)
      What's the date [two weeks from now](day)
      What's the date [a fortnight from today](day)
      What date is [three weeks from today](day)
      What day is [ten days from today](day)
      What's the date [a week from tomorrow](day)
      What date is [a week on Friday](day)
      What date was it [three days ago](day)
      What day is [the day after tomorrow](day)
      What day of the week is [June 3](day)
      What day does [the 25th](day) fall on
      Which day is [the first of May](day)
      [The nineteenth](day) is what day
      What weekday was [July 20, 1969](day)
      What day is [Christmas](day) on this year
      What date is [Easter](day) next year
      When does [Halloween](day) fall
      When is [Mother's Day](day) in 2028
      What day does [New Year's Eve](day) land on
      Do you know when [Pancake Day](day) is
      When is [Mia's birthday](day)
      What day is [my birthday](day) on this year
      What day is [the match](day)
      What date is [the school play](day)
      Is it [Tuesday](guess)
      Is it [Friday](guess) [today](day)
      Is [today](day) [the fourth](guess)
      Is [today](day) [March the ninth](guess)
      It's [Wednesday](guess), isn't it
      Is it [Christmas](guess) yet
      Is [the 12th of June](day) a [Sunday](guess)
      Is [tomorrow](day) [Saturday](guess)
      Does [the ninth of March](day) fall on a [Monday](guess)
      When does [the 30th](day) come
      What day is [Dad's birthday](day) next year
      When's [my wedding anniversary](day) again
      What day is it, I've been ill all week
      What date do I put on this cheque
      What's the date [this Sunday](day)
      What day is [Bonfire Night](day) this year
  both:
    examples: |
      What's the date and time
      Time and date please
      Tell me the day and the time
      What day and time is it
      Give me today's date and the current time
      What's the time and date in [Manila](place)
  year:
    examples: |
      What year is it
      Which year are we in
      What's the year
      Tell me the current year
      Remind me what year this is
  month:
    examples: |
      What month is it
      Which month are we in
      What's the month
      Tell me the current month
      What month is this now
  until:
    templates: |
      how (many [more] (days|sleeps)|long) [is it] (until|till|to) {day:holiday}
    examples: |
      How many days until [the 14th of August](day)
      How many sleeps till [my birthday](day)
      How long until [Mia's birthday](day)?
      How many days to [Gran's birthday](day)
      How long is it till [our anniversary](day)
      How many days are left before [Easter](day)
      How many days to go until [Friday](day)
      Days until [Halloween](day)
      How far off is [Bonfire Night](day)
      How soon is [Valentine's Day](day)
      How many more days before [the holiday](day)
      How many days till [the wedding](day)
      How long have I got until [Christmas Eve](day)
      Count the days to [September 1](day)
      [Christmas](day) is how many days away
      How long until [the weekend](day)
      How many days until [next year](day)
      How many [weeks](weeks) until [June 3](day)?
      How many [weeks](weeks) is it to [Christmas](day)
      How many [weeks](weeks) are left till [Dad's birthday](day)
      How long until [5 pm](day)
      How many minutes till [noon](day)
      How many hours until [midnight](day)
      How long to go before [half past three](day)
      How many sleeps until [Easter](day) now
      Is it long until [my birthday](day)
      How many days have we got till [the first of July](day)
    after:
      clock: |
        How many days is that
        How long until then
        How far away is that
        And in [weeks](weeks)?
        How many [weeks](weeks) is that
  again:
    after:
      clock: |
        And in [Tokyo](place)?
        And in [San Francisco](place)
        In [Paris](place)?
        What about [New York](place)
        What about in [Mumbai](place)
        How about [Germany](place)
        And [Sydney](place)?
        And over in [Canada](place)
        No, [Portland, Maine](place)
        I meant [Athens](place)
        And [here](place)?
        What's that in [Lima](place)
        And at [6 pm](at)?
        What about [9 am](at)
        And [tomorrow](day)?
        And [yesterday](day)
        What about [next Tuesday](day)
        And [the 20th](day)
        And [Easter](day)?
        How about [Boxing Day](day)
        And until [New Year](day)
        What about [my birthday](day)
        What day is that
        What date is that
leaves: |
  What time does the bank open?
  When is the last bus tonight
  When's the first train tomorrow
  What time does the parade start in town
  What time does the chemist close on Sundays
  What time is my dentist appointment
  What time is dinner
  What time should I put the chicken in
  What time did I take my tablets
  What time is the train to York
  What time is kick-off
  What's the best time to plant tulips
  When is the next train?
  When is bin day
  When did the war end
  When was the Eiffel Tower built
  What year did the Titanic sink
  What year was I born
  What day do the bins go out
  What day is swimming
  What month do strawberries ripen
  How long until the pasta is done
  How long is the flight to Tokyo
  How long does it take to boil an egg
  How many days does milk keep
  Why do we celebrate Easter
  What shall I cook for Christmas
  Who invented time zones
  Why do the clocks change
  It's time for bed
  We had a lovely time in Paris
  My birthday is on the ninth of May
  What's the weather in Tokyo
answers:
  place: |
    [London](place)
    [Kansas City](place)
    It's near [Chicago](place)
    Near [Manchester](place) I think
    Try [Auckland](place)
    It's in [Poland](place)
# As they are said, where that is not as they were asked for.
holidays: {new_year: New Year's Day, valentine: Valentine's Day, patrick: St Patrick's Day,
  mothering: Mothering Sunday, good_friday: Good Friday, easter: Easter Sunday, easter_monday: Easter Monday,
  mothers: Mother's Day, memorial: US Memorial Day, fathers: Father's Day, independence: US Independence Day,
  labor: US Labor Day, thanksgiving: US Thanksgiving, christmas_eve: Christmas Eve, christmas: Christmas Day,
  boxing: Boxing Day, new_years_eve: New Year's Eve, lunar_new_year: Chinese New Year}
replies:
  help: tell the time
  time: It's {time}.
  later: In {span} it will be {time}.
  time_there: It's {time} in {place}.
  time_and_day_there: It's {time} on {weekday} in {place}.
  date: It's {weekday}, {full_date}.
  date_there: It's {time} on {weekday}, {full_date} in {place}.
  both: It's {time} on {weekday}, {date}.
  year: It's {year}.
  month: It's {month}.
  day: That's {weekday}, {full_date}.
  tomorrow: Tomorrow is {weekday}, {date}.
  yesterday: Yesterday was {weekday}, {date}.
  named_day: "{name} is on {weekday}, {full_date}."
  is_today: Yes, it's {weekday}, {date}.
  not_today: No, it's {weekday}, {date}.
  until: "{span}, on {weekday}, {date}."
  weeks: "{weeks} weeks"
  weeks_and_days: "{weeks} weeks and {span}"
  until_time: "{span}."
  today: That's today.
  convert: "{at} {source} is {time}{shift} {target}."
  here: here
  there: in {place}
  shift: {-1: " the day before", 0: "", 1: " the next day"}
  ahead: "{place} is {span} ahead of {source}."
  behind: "{place} is {span} behind {source}."
  level: "{place} has the same time as {source}."
  zone: The time zone here is {zone}.
  zone_there: The time zone in {place} is {zone}.
  east: UTC plus {span}
  west: UTC minus {span}
  utc: UTC
  cannot_set: I can't change the clock or its time zone. They follow this device's system settings.
  where: I don't know the time there. Which big city is it near?
  which_place: Between here and where?
