takes:
  Time zone of Peru: UTC minus 5 hours
  What time is it in Nairobi?: 1 PM in Nairobi
  What's the time in Paris, Texas?: 4 AM
  If it's 8 pm in London what time is it in Sydney?: 7 AM the next day
  What's 3pm in New York?: 10 AM in New York
  Convert 9 am Tokyo time to London time: 12 AM in London
  What's the date next Friday?: March 6
  What day was last Friday?: February 27
  How many days until Christmas?: 296 days
  How many weeks until June 3?: 13 weeks, on
  When is Easter?: April 5
  Which time zone is Nepal in?: UTC plus 5 hours and 45 minutes
  What's the time zone in Peru?: UTC minus 5 hours
  Any idea how late it has got over in Lisbon: 10 AM in Lisbon
  I've lost track of which day we're on: Wednesday, March 4
  Could you tell me the time, please?: It's 10 AM.
  What's today's date?: Wednesday, March 4, 2026
  What day is tomorrow?: Tomorrow is Thursday
leaves:
  - What day is the match?
  - What's the time in Lima in three hours?
  - What time does the bank open?
  - When is the next train?
