"""Open-Meteo's hours, gathered into the days or the part of a day that was asked about."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime, timedelta
from statistics import mean
from typing import Any, NamedTuple

from whisplay.contracts import UsageError
from whisplay.http import Service
from whisplay.language import language_of, times
from whisplay.skills.weather.actions import MOST_DAYS, Day, Forecast, GetWeather, Now
from whisplay.skills.weather.places import Place

_HOURLY = "weather_code,temperature_2m,relative_humidity_2m,wind_speed_10m"
_SKIES = {
    0: "clear",
    2: "partly cloudy",
    3: "overcast",
    45: "fog",
    51: "drizzle",
    56: "freezing rain",
    61: "light rain",
    63: "rain",
    65: "heavy rain",
    66: "freezing rain",
    71: "snow",
    80: "showers",
    85: "snow",
    95: "thunderstorms",
}
"""By the first WMO code that each covers."""
_FOG, _DRIZZLE = 45, 51


class _Hour(NamedTuple):
    at: datetime
    code: int
    temperature: float
    humidity: float
    wind: float
    wet: int | None


async def forecast(
    service: Service, place: Place, asked: GetWeather, unit: str, wind_unit: str
) -> Forecast:
    """It has no days if those asked for are past, or too far ahead."""
    query = {
        # To about a kilometre, which is as fine as the forecast is.
        "latitude": round(place.latitude, 2),
        "longitude": round(place.longitude, 2),
        "current": f"{_HOURLY},apparent_temperature",
        "hourly": f"{_HOURLY},precipitation_probability",
        "daily": "sunrise,sunset",
        "forecast_days": MOST_DAYS,
        "timezone": "auto",
        "temperature_unit": unit,
        "wind_speed_unit": wind_unit,
    }
    answer = await service.ask("GET", "/v1/forecast", params=query)
    with service.reading():
        clock = datetime.fromisoformat(answer["current"]["time"])
        there, sun = clock.replace(minute=0), _sun(answer["daily"])
        columns = (answer["hourly"][key] for key in f"time,{query['hourly']}".split(","))
        rows = zip(*columns, strict=True)
        hours = [_Hour(datetime.fromisoformat(at), *r) for at, *r in rows if None not in r[:-1]]
        first = datetime.combine(_date(asked.day, there), datetime.min.time())
        days = []
        for ahead in range(min(max(asked.days, 1), MOST_DAYS)):
            start = first + timedelta(ahead, hours=(asked.hour or 0) % 24)
            if not asked.day and asked.hour is not None and start < there:
                start += timedelta(1)
            length = timedelta(hours=24 if asked.hour is None else min(max(asked.hours, 1), 24))
            if part := [hour for hour in hours if timedelta() <= hour.at - start < length]:
                days.append(_day(part, there, *sun[part[0].at.date()]))
        now = _now(answer["current"]) if first.date() == there.date() else None
    return Forecast(
        place.name, there.date().isoformat(), f"{clock:%H:%M}", now, days, unit, wind_unit
    )


def _date(day: str, there: datetime) -> date:
    try:
        return date.fromisoformat(day) if day not in ("", "now") else there.date()
    except ValueError:
        midnight = there.replace(hour=0)
        when = times.parse(day, language_of(day))
        if when and (moment := times.moment(when, midnight)):
            return moment.date()
        raise UsageError('"day" must be today, tomorrow, a weekday or YYYY-MM-DD.') from None


def _now(current: Mapping[str, Any]) -> Now:
    keys = "temperature_2m", "apparent_temperature", "relative_humidity_2m", "wind_speed_10m"
    return Now(_sky(current["weather_code"]), *(round(current[key]) for key in keys))


def _sun(daily: Mapping[str, Any]) -> dict[date, tuple[str | None, str | None]]:
    """Where it neither rises nor sets, the service gives midnight for both."""
    found: dict[date, tuple[str | None, str | None]] = {}
    for day, *moments in zip(daily["time"], daily["sunrise"], daily["sunset"], strict=True):
        rises, sets = (each and f"{datetime.fromisoformat(each):%H:%M}" for each in moments)
        found[date.fromisoformat(day)] = (None, None) if rises == sets else (rises, sets)
    return found


def _day(hours: Sequence[_Hour], there: datetime, sunrise: str | None, sunset: str | None) -> Day:
    """Rain that has already fallen is left out, but the low and the high are the whole day's."""
    ahead = [hour for hour in hours if hour.at >= there] or hours
    codes = sorted(hour.code for hour in ahead)
    wet = {_sky(code) for code in codes if code >= _DRIZZLE}
    return Day(
        date=hours[0].at.date().isoformat(),
        weekday=f"{hours[0].at:%A}",
        sky=_sky(codes[-1] if codes[-1] >= _FOG else codes[len(codes) // 2]),
        low=round(min(hour.temperature for hour in hours)),
        high=round(max(hour.temperature for hour in hours)),
        wet_percent=max((hour.wet for hour in ahead if hour.wet is not None), default=None),
        rain=bool(wet - {"snow"}),
        snow="snow" in wet,
        humidity_percent=round(mean(hour.humidity for hour in ahead)),
        wind=round(max(hour.wind for hour in ahead)),
        sunrise=sunrise,
        sunset=sunset,
    )


def _sky(code: int) -> str:
    return _SKIES[max(first for first in _SKIES if first <= code)]
