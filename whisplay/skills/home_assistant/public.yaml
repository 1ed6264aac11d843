intents:
  order: iot_cleaning iot_coffee iot_hue_lightchange iot_hue_lightdim iot_hue_lightoff iot_hue_lighton
    iot_hue_lightup iot_wemo_off iot_wemo_on smart_home
  state: smart_home
