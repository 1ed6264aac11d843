intents:
  time: datetime_query datetime_convert time
  date: datetime_query date
  both: datetime_query
  year: datetime_query date
  month: datetime_query date
  until: datetime_query
  difference: datetime_query datetime_convert
  zone: datetime_query datetime_convert timezone
  set_zone: datetime_convert
