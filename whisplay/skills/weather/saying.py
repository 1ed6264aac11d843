"""A forecast as a reply, and as a card."""

from dataclasses import asdict, replace
from datetime import date, datetime, timedelta

from whisplay.contracts import Card
from whisplay.language import times
from whisplay.language.wording import Wording
from whisplay.skills.weather.actions import CREDIT, Day, Forecast, GetWeather

_LIKELY, _POSSIBLE = 60, 25
_WEEK = 7
SUN = ("sunrise", "sunset")


def reply(found: Forecast, asked: GetWeather, topic: str, words: Wording) -> str:
    """`topic` is a value of the entity `condition`."""
    if topic in SUN:
        return _sun(found, asked, topic, words)
    days, now = found.days, found.now if not asked.day and asked.hour is None else None
    chances = [day.wet_percent for day in days if day.wet_percent is not None]
    chance = max(chances, default=0)
    fields = {
        "when": _when(found, asked, words),
        "where": _where(found, words),
        "sky": words.data["skies"][max(days, key=lambda d: sum(d.sky == o.sky for o in days)).sky],
        "low": min(day.low for day in days),
        "high": max(day.high for day in days),
        "wind": max(day.wind for day in days),
        "wind_unit": words.data["units"][found.wind_unit],
        "humidity_percent": max(day.humidity_percent for day in days),
        "chance": chance,
        "what": words.data["skies"]["snow" if topic == "snow" else "rain"],
    }
    snow = [day for day in days if day.snow]
    rain = [d for d in days if d.rain or (not d.snow and (d.wet_percent or 0) >= _POSSIBLE)]
    wet = snow if topic == "snow" else rain
    fields["days"] = words.data["comma"].join(_day_name(found, day, words) for day in wet)
    if topic in ("rain", "snow"):
        line = "likely" if chance >= _LIKELY or not chances else "possible"
        lines = [("wet_days" if len(days) > 1 else line) if wet else "dry"]
        lines += ["chance"] if wet and chances and len(days) == 1 else []
        lines += ["but_snow"] if snow and not wet else []
    elif topic in ("wind", "humidity"):
        lines = [f"{topic}_now" if now else topic]
    else:
        steady = fields["low"] == fields["high"]
        lines = ["now"] if now else ["span" if len(days) > 1 else "steady" if steady else "day"]
        if topic == "sky" and len(days) > 1:
            lines += (["also_wet_days"] if rain else []) + (["but_snow"] if snow else [])
        elif topic == "sky" and chance >= _POSSIBLE:
            lines.append("also_snow_chance" if snow else "also_chance")
    if now and lines[0].endswith("now"):
        fields |= asdict(now) | {"sky": words.data["skies"][now.sky]}
    said = (words.say(line, **fields) for line in lines)
    return words.joined(*(each[0].upper() + each[1:] for each in said))


def card(found: Forecast, asked: GetWeather, words: Wording) -> Card:
    skies, lines = words.data["skies"], []
    if found.now and not asked.day and asked.hour is None:
        degrees = f"{found.now.temperature}°{found.temperature_unit[0].upper()}"
        lines.append(f"{degrees} {skies[found.now.sky]}")
    for day in found.days:
        name = _day_name(found, day, words)
        chance = f" {day.wet_percent}%" if (day.wet_percent or 0) >= _POSSIBLE else ""
        degrees = words.say("card_range", low=day.low, high=day.high)
        lines.append(f"{name[0].upper()}{name[1:]} {degrees} {skies[day.sky]}{chance}")
    return Card(found.place or words.say("title"), (*lines, CREDIT))


def _sun(found: Forecast, asked: GetWeather, event: str, words: Wording) -> str:
    """The next one, unless a day was named."""
    over = not asked.day and (getattr(found.days[0], event) or found.time) < found.time
    day = found.days[-1 if over else 0]
    when = _when(replace(found, days=[day]), GetWeather(), words)
    if not (at := getattr(day, event)):
        return words.say("no_sunrise_or_sunset", where=_where(found, words), when=when)
    time = times.names(datetime.fromisoformat(f"{day.date}T{at}"), words.language)["time"]
    return words.say(event, where=_where(found, words), time=time, when=when)


def _where(found: Forecast, words: Wording) -> str:
    return words.say("where", place=found.place) if found.place else ""


def _when(found: Forecast, asked: GetWeather, words: Wording) -> str:
    first, *others = found.days
    if others:
        start, end = (_day_name(found, day, words) for day in (first, others[-1]))
        return words.say("from_to", start=start, end=end)
    day = _day_name(found, first, words)
    ahead = _ahead(found, first)
    if asked.hour is None:
        return day if ahead < 2 else words.say("on_day", day=day)
    if asked.hours > 1:
        part = max(hour for hour in words.data["parts"] if hour <= asked.hour)
        today, other_day = words.data["parts"][part]
        return str(other_day if ahead else today).format(day=day)
    at = datetime.min + timedelta(hours=asked.hour)
    return words.say("at_time", day=day, time=times.names(at, words.language)["time"])


def _day_name(found: Forecast, day: Day, words: Wording) -> str:
    ahead = _ahead(found, day)
    line = {0: "today", 1: "tomorrow"}.get(ahead, "weekday" if ahead < _WEEK else "date")
    return words.say(line, **times.names(datetime.fromisoformat(day.date), words.language))


def _ahead(found: Forecast, day: Day) -> int:
    return (date.fromisoformat(day.date) - date.fromisoformat(found.today)).days
