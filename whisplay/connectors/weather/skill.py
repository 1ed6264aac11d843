"""Understands questions about the weather: what is asked, for where and for when."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial

from whisplay.connectors.weather import period
from whisplay.connectors.weather.actions import Forecast, GetWeather, NoForecast
from whisplay.connectors.weather.saying import reply
from whisplay.contracts import Clock, Heard, Perform, Reply, Step
from whisplay.language import times
from whisplay.language.answering import agreement
from whisplay.language.commands import command
from whisplay.language.data import either
from whisplay.language.templates import Wording, wording, wordings

_TOPICS = ("snow", "rain", "wind", "humidity", "temperature")


@dataclass(frozen=True)
class _Question:
    action: GetWeather
    topic: str
    words: Wording


def match(clock: Clock, heard: Heard) -> Step:
    said = command(heard.text)
    for words in wordings("weather", said):
        cues = words.cues(said)
        if not cues & {*_TOPICS, "weather"}:
            continue
        rest, action = period.split(said, words, clock.now())
        for reading in words.readings(rest) if action else ():
            place = _place(reading.slots, words)
            # "Is it cold?" may be about the soup.
            outdoors = reading.intent != "vague" or rest != said or place or "outside" in cues
            if action and place is not None and outdoors:
                return _ask(clock, _question(replace(action, place=place), cues, words))
    return None


def guess(clock: Clock, heard: Heard) -> Step:
    words, said = wording("weather", "en"), command(heard.text)
    cues = words.cues(said)
    if "more" in cues:
        return None
    rest, action = period.split(said, words, clock.now())
    past = times.find_past(rest, "en") or "past" in cues
    if past or "far" in cues:
        return Reply(words.say("no forecast for that day"), unsure=True)
    if action is None or "unread_time" in words.cues(rest):
        return Reply(words.say("one_at_a_time"), unsure=True)
    named = [
        place
        for way in ("place_in_a_sentence", "place_as_subject")
        for found in re.finditer(words.data[way].replace("\n", ""), rest, re.I)
        if (place := _place({"place": found["place"]}, words))
    ] or re.findall(rf"\b{either(words.data['well_known'])}\b", rest, re.I)
    if len(set(named)) > 1:
        return Reply(words.say("one_at_a_time"), unsure=True)
    question = _question(replace(action, place=named[0] if named else ""), cues, words)
    if not named and "of_a_thing" in words.cues(rest):
        return None
    if not named and "elsewhere" in cues:
        told = partial(_told_where, clock, question, is_home=False)
        return Reply(words.say("which_town"), if_answered=told, unsure=True)
    return _ask(clock, question)


def _place(slots: Mapping[str, str], words: Wording) -> str | None:
    """Empty for here, and None if the words name no place."""
    if (name := slots.get("place", slots.get("town"))) is None:
        return ""
    name = name.strip(" .,?!，。？")
    if (bare := re.sub("(?i)^the |[市的]+$", "", name)).lower() in words.data["well_known"]:
        return bare
    unlike = "town" in slots or "no_place" in words.cues(name)
    return None if unlike or not re.fullmatch(words.data["place_shape"], name) else name


def _question(action: GetWeather, cues: set[str], words: Wording) -> _Question:
    topic = next((topic for topic in _TOPICS if topic in cues), "outlook")
    if "fahrenheit" in cues or "celsius" in cues:
        action = replace(action, unit="fahrenheit" if "fahrenheit" in cues else "celsius")
    if not action.day and action.hour is None:
        if "future" in cues:
            action = replace(action, day="today")
        elif topic in ("rain", "snow"):  # "Is it raining?" is answered by the sky now.
            topic = "outlook"
    return _Question(action, topic, words)


def _ask(clock: Clock, question: _Question) -> Step:
    return Perform(question.action, partial(_answer, clock, question), question.words.say("failed"))


def _answer(clock: Clock, question: _Question, found: Forecast | NoForecast) -> Step:
    words = question.words
    if isinstance(found, Forecast):
        text = reply(found, question.action, question.topic, words)
        return Reply(text, if_answered=partial(_follow_up, clock, question))
    asks = found.reason == "ask the user where they are"
    text = words.say(found.reason, place=found.place)
    return Reply(text, if_answered=partial(_told_where, clock, question) if asks else None)


def _told_where(clock: Clock, question: _Question, heard: Heard, *, is_home: bool = True) -> Step:
    said = command(heard.text)
    if agreement(heard.text) is None:
        for words in wordings("weather", said):
            name = re.sub(words.data["before_an_answer"], "", said, flags=re.IGNORECASE)
            if place := _place({"place": name}, words):
                action = replace(question.action, place=place, is_home=is_home)
                return _ask(clock, replace(question, action=action))
    return None


def _follow_up(clock: Clock, question: _Question, heard: Heard) -> Step:
    """As "And tomorrow?" or "What about Paris?"."""
    words, before, said = question.words, question.action, command(heard.text)
    rest, action = period.split(said, words, clock.now())
    found = re.fullmatch(words.data["follow_up"], rest, re.IGNORECASE)
    if not (said and action and found):
        return None
    name = found["place"]
    slot = "place" if found["preposition"] or name.istitle() else "town"
    place = _place({slot: name}, words) if name else ""
    timed = rest != said
    if place is None or not (place or timed) or (place and rest == name):
        return None
    action = replace(action if timed else before, unit=before.unit, is_home=False)
    return _ask(clock, replace(question, action=replace(action, place=place or before.place)))
