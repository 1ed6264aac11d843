intents:
  forecast: get_weather weather_query weather
  past: get_weather weather_query
  sunrise: get_sunrise
  sunset: get_sunset
tagged: get_weather weather_query get_sunrise get_sunset
slots: {location: place, place_name: place}
