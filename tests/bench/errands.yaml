# For the classifier of what the starter cannot do: the public intents under each of its replies.
jobs:
  weather: weather_query weather
  news: news_query qa_stock qa_currency exchange_rate traffic transport_traffic flight_status
    travel_alert how_busy recommendation_events transport_query
  sums: qa_maths calculator measurement_conversion
  home: iot_cleaning iot_coffee iot_hue_lightchange iot_hue_lightdim iot_hue_lightoff
    iot_hue_lighton iot_hue_lightup iot_wemo_off iot_wemo_on smart_home
  phone: sync_device find_phone
  music: play_music play_radio play_podcasts play_audiobook music_settings next_song what_song
    update_playlist music_query
  messages: email_sendemail email_query email_addcontact email_querycontact social_post social_query
    text make_call share_location
  orders: takeaway_order takeaway_query transport_taxi transport_ticket uber order order_checks
    order_status book_flight book_hotel car_rental restaurant_reservation cancel_reservation
    confirm_reservation pay_bill transfer schedule_maintenance
  records: calendar_set calendar_query calendar_remove calendar calendar_update schedule_meeting
    meeting_schedule balance transactions spending_history bill_balance bill_due min_payment
    credit_limit credit_limit_change credit_score rewards_balance redeem_rewards freeze_account
    pin_change report_lost_card report_fraud pto_balance pto_used pto_request pto_request_status
    application_status travel_notification apr interest_rate expiration_date
  own: alarm_set alarm_query alarm_remove timer alarm reminder reminder_update lists_query
    lists_createoradd lists_remove shopping_list shopping_list_update todo_list todo_list_update
# Some of their lines need a tool and some do not, so they teach nothing and are not scored.
either: oos general_quirky recommendation_locations recommendation_movies play_game datetime_query
  datetime_convert time date timezone audio_volume_up audio_volume_down audio_volume_mute
  audio_volume_other change_volume music_likeness music_dislikeness current_location directions
  distance gas mpg tire_pressure last_maintenance income payday taxes w2 insurance insurance_change
  account_blocked card_declined damaged_card new_card replacement_card_duration routing
  direct_deposit international_fees accept_reservations restaurant_reviews restaurant_suggestion
  reset_settings next_holiday lost_luggage rollover_401k
# Model-written household talk that sounds like an errand and is none.
talk:
  - The weather was lovely on our walk
  - I love it when it rains
  - It's freezing in here
  - I have some good news
  - Tilda plays the piano on Mondays
  - Who wrote that song about a yellow submarine?
  - What kind of music do I like?
  - My sister called me yesterday
  - Help me write a thank-you note
  - What should I say to my boss?
  - I ordered a new kettle last week
  - The boiler man is coming tomorrow
  - I have a dentist's appointment on Friday
  - When is Osk's birthday?
  - When do the bins go out?
  - What did we talk about yesterday?
  - What should I cook tonight?
  - What could I put in his lunchbox?
  - Who invented the light bulb?
  - The kitchen light is broken again
  - What causes thunder?
  - Where is the Taj Mahal?
  - Where are the pyramids?
  - Where is Machu Picchu?
  - Which country is Timbuktu in?
  - How tall is Big Ben?
  - When was the Colosseum built?
  - Who was the first person on the moon?
  - What is the Statue of Liberty made of?
  - What is a prime number?
  - Let's play twenty questions
  - Give me ideas for a rainy day
  - I had a long day at work
  - Where is the stopcock?
