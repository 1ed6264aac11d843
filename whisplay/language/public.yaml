# The labels of the public requests that no skill serves. A skill's own are in its public.yaml.
# A label that is named more than once may be any of those intents.
talk:
  intents:
    fact: persona music_likeness music_dislikeness change_user_name general_quirky
    remark: general_quirky maybe yes no cancel oos
    household_question: general_quirky last_maintenance email_querycontact get_contact get_employer
      user_name calendar_query
    small_talk: general_greet general_joke general_quirky greeting thank_you tell_joke
      are_you_a_bot do_you_have_pets how_old_are_you what_is_your_name what_are_your_hobbies
      where_are_you_from who_made_you who_do_you_work_for meaning_of_life flip_coin roll_dice
      play_game change_ai_name
    general: "* general_quirky oos qa_factoid qa_definition cooking_recipe cooking_query play_game
      recommendation_movies"
unsupported:
  intents:
    music: play_music play_radio play_podcasts play_audiobook music_query music_settings
      music_likeness music_dislikeness next_song what_song update_playlist skip_track_music
      previous_track_music pause_music stop_music resume_music replay_music loop_music like_music
      dislike_music add_to_playlist_music remove_from_playlist_music create_playlist_music
      start_shuffle_music set_default_provider_music unsupported_music get_track_info_music
      question_music get_lyrics_music
    messages: email_sendemail email_query email_addcontact email_querycontact social_post
      social_query text make_call share_location send_message get_message react_message
      ignore_message create_call update_call end_call get_call_time get_call ignore_call answer_call
      update_method_call resume_call get_call_contact merge_call switch_call hold_call
      get_availability set_available set_unavailable get_contact get_contact_method
    calendar: calendar_set calendar_query calendar_remove calendar calendar_update schedule_meeting
      meeting_schedule set_rsvp_no set_rsvp_yes set_rsvp_interested
    orders: takeaway_order takeaway_query transport_taxi transport_ticket uber order order_checks
      order_status book_flight book_hotel car_rental restaurant_reservation cancel_reservation
      confirm_reservation schedule_maintenance
    accounts: pay_bill transfer balance transactions spending_history bill_balance bill_due
      min_payment credit_limit credit_limit_change credit_score rewards_balance redeem_rewards
      freeze_account pin_change report_lost_card report_fraud pto_balance pto_used pto_request
      pto_request_status application_status travel_notification apr interest_rate expiration_date
      account_blocked card_declined damaged_card new_card routing direct_deposit
    news: news_query qa_stock qa_currency exchange_rate get_stories_news question_news
      get_details_news
    travel: transport_query transport_traffic traffic flight_status travel_alert how_busy directions
      distance current_location recommendation_events recommendation_locations recommendation_movies
      get_event unsupported_event get_info_traffic get_estimated_duration get_directions
      unsupported_navigation get_estimated_arrival get_distance get_estimated_departure
      get_info_road_condition update_directions get_location get_info_route
    phone: sync_device find_phone
