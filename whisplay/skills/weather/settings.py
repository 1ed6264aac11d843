"""Settings for the weather."""

from whisplay.settings.declaration import Section, Setting, optional
from whisplay.settings.kinds import ADDRESS, FLAG, TEXT, choice


class Weather(Section):
    title = "Weather"
    order = 30

    enabled = Setting(
        "WEATHER_ENABLED", FLAG, "true", "Ask Open-Meteo when asked for the weather.", asked_as="On"
    )
    location = optional(
        "WEATHER_LOCATION",
        TEXT,
        "A place name or `lat,lon`. Unset: where memory says the person lives, or else it asks.",
        asked_as="Town, or lat,lon",
        on_page=True,
    )
    units = Setting(
        "WEATHER_UNITS",
        choice(
            ("auto", "metric", "us", "uk"),
            {"imperial": "us", "fahrenheit": "us", "f": "us", "celsius": "metric", "c": "metric"},
        ),
        "auto",
        "metric: °C and km/h. us: °F and mph. uk: °C and mph. auto: by the device's time zone.",
        asked_as="Units",
        on_page=("auto", "metric", "us", "uk"),
    )
    url = Setting("WEATHER_URL", ADDRESS, "https://api.open-meteo.com", "Open-Meteo's forecasts.")
    geocoding_url = Setting(
        "GEOCODING_URL", ADDRESS, "https://geocoding-api.open-meteo.com", "Its search for places."
    )
