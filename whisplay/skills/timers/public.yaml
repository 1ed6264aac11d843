intents:
  set: create_timer create_alarm create_reminder alarm_set calendar_set timer alarm reminder_update
  list: alarm timer get_alarm get_timer get_reminder get_reminder_date_time get_reminder_amount
    get_reminder_location alarm_query calendar_query reminder
  agenda: calendar_query calendar
  cancel: delete_alarm delete_timer delete_reminder alarm_remove calendar_remove silence_alarm
    pause_timer
  hush: silence_alarm
  snooze: snooze_alarm
  pause: pause_timer
  resume: resume_timer
  restart: restart_timer update_timer
  extend: add_time_timer update_timer update_alarm
  shorten: subtract_time_timer update_timer
  move: update_alarm update_timer update_reminder_date_time update_reminder
tagged: create_reminder create_timer delete_reminder get_reminder get_reminder_date_time
  update_reminder_date_time add_time_timer subtract_time_timer resume_timer
slots: {todo: name, timer_name: name, person_reminded: who}
unmarked: me my i myself us we our
