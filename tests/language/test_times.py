import shutil
from datetime import UTC, date, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from whisplay.language import data, numbers, times
from whisplay.language.speakable import Splitter
from whisplay.language.times import When

NOW = datetime(2026, 3, 11, 10, tzinfo=UTC)
LANGUAGES = st.sampled_from(data.languages())
# fmt: off
SMALL = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
         "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen",
         "nineteen"]
TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
PARTS = ["in", "at", "two", "twenty", "first", "half", "a", "and", "hour", "days", "months", "ago",
         "last", "March", "Friday", "pm", "30", "0", "9999999", "1.5", "½", "to", "few", "三", "十",
         "半", "点", "月", "号", "天", "前", "后", "上", "周", "几", "年",
         "٣", "ſix", "fİve", "\ue000"]
# fmt: on


def english(number):
    if number >= 100:
        rest = f" and {english(number % 100)}" if number % 100 else ""
        return f"{SMALL[number // 100]} hundred{rest}"
    if number < 20:
        return SMALL[number]
    return TENS[number // 10 - 2] + (f"-{SMALL[number % 10]}" if number % 10 else "")


def chinese(number):
    splitter = Splitter()
    pieces = [*splitter.feed(f"是{number}个。"), *splitter.finish()]
    return "".join(piece.spoken for piece in pieces)[1:-2]


@given(st.integers(0, 999))
def test_any_number_is_read_from_its_words(number):
    assert numbers.parse(english(number), "en") == numbers.parse(chinese(number), "zh") == number


@given(st.integers(1, 999))
def test_recall_and_timers_count_days_alike(days):
    then = NOW.replace(hour=0) - timedelta(days)
    for said in (f"what did I say {english(days)} days ago?", f"我{chinese(days)}天前说了什么"):
        assert times.mention(said, NOW).readings[0][0] == then.timestamp()
    assert times.parse_duration(f"{english(days)} days", "en") == days * 86400
    assert times.parse(f"{chinese(days)}天后", "zh") == When(seconds=days * 86400)


@given(st.integers(1, 10**7), LANGUAGES)
def test_any_duration_that_is_said_is_read_whole(seconds, language):
    assert times.parse_duration(times.say_span(seconds, language), language) == seconds


@given(st.integers(1, 300 * 1440), LANGUAGES)
def test_any_moment_that_is_said_is_read_whole(minutes, language):
    now = NOW.replace(tzinfo=None)
    at = now + timedelta(minutes=minutes)
    when = times.parse(times.say_moment(at, now.date(), language), language)
    assert times.moment(when, now) == at


@given(st.lists(st.sampled_from(PARTS), max_size=7), st.sampled_from(["", " "]), LANGUAGES)
def test_no_words_are_lost_or_raise(parts, gap, language):
    text = gap.join(parts)
    marked = times.Marked(text, language)
    assert marked.words(marked.text) == text.replace("\ue000", "")
    assert times.parse(f"{text} banana", language) is None
    found = times.mention(text, NOW)
    assert not found or all(start < end for start, end in found.readings)


@pytest.mark.parametrize(
    "phrase", ["", "at", "at 9 each night", "at 9am at 5pm", "tomorrow on Friday", "a few minutes"]
)
def test_a_phrase_that_is_half_understood_is_not_read(phrase):
    assert times.parse(phrase, "en") is None


@pytest.mark.parametrize(
    ("phrase", "language", "first", "days"),
    [
        ("on the twenty-first of February", "en", date(2026, 2, 21), 1),
        ("a couple of months ago", "en", date(2026, 1, 1), 31),
        ("a week and two days ago", "en", date(2026, 3, 2), 1),
        ("last March", "en", date(2025, 3, 1), 31),
        ("over the weekend", "en", date(2026, 3, 7), 2),
        ("两三天前", "zh", date(2026, 3, 8), 1),
        ("十几天前", "zh", date(2026, 2, 26), 1),
        ("去年五月", "zh", date(2025, 5, 1), 31),
        ("上上周三", "zh", date(2026, 2, 25), 1),
    ],
)
def test_a_past_phrase_stands_for_its_days(phrase, language, first, days):
    meant = times.days_meant(times.parse(phrase, language), NOW.date())
    assert meant[0] == (first, first + timedelta(days))


def test_a_new_language_is_a_folder_of_words(tmp_path, monkeypatch):
    folder = shutil.copytree(data.FOLDER / "en", tmp_path / "nl")
    for file in folder.glob("*.yaml"):
        text = file.read_text().replace("fifteen", "vijftien").replace("min|", "minuten|min|")
        file.write_text(text.replace("March", "maart"))
    monkeypatch.setattr(data, "FOLDER", tmp_path)
    assert times.parse_duration("vijftien minuten", "nl") == 900
    assert times.parse("3 maart", "nl") == When(month=3, day=3)


@pytest.mark.parametrize("hour", range(24))
def test_am_and_pm_settle_every_hour(hour):
    when = times.parse(f"{hour % 12 or 12} {'pm' if hour >= 12 else 'am'}", "en")
    assert times.moment(when, NOW.replace(tzinfo=None)).hour == hour
