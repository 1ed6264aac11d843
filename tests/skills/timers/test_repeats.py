"""Repeats, from their words to their times."""

from datetime import datetime, timedelta
from itertools import islice

from hypothesis import given
from hypothesis import strategies as st

from whisplay.language.times import Repeat, combined, find_times, say_repeat
from whisplay.language.times.repeats import repeat_of

DAYS = st.sets(st.integers(0, 6), min_size=1).map(lambda days: tuple(sorted(days)))
UNITS = st.sampled_from(["minute", "hour", "day", "week", "month", "year"])
PLAIN = st.builds(Repeat, UNITS, st.integers(1, 9))
NTH = st.just(Repeat("month", nth=-1)) | st.builds(
    Repeat,
    st.just("month"),
    weekdays=st.tuples(st.integers(0, 6)),
    nth=st.sampled_from([1, 2, 3, 4, -1]),
)
STARTS = st.datetimes(datetime(2026, 1, 1), datetime(2030, 1, 1))


@given(
    PLAIN | NTH | st.builds(Repeat, st.just("week"), st.just(1), DAYS),
    st.sampled_from(["en", "zh"]),
)
def test_any_repeat_that_is_said_is_read_whole(repeat, language):
    said = say_repeat(repeat, language)
    parts = [part for *_, part in find_times(said, language)]
    assert "".join(part.words for part in parts).replace(" ", "") == said.replace(" ", "")
    assert [repeat_of(when) for when in combined(parts)] == [repeat]


@given(
    PLAIN | NTH | st.builds(Repeat, st.just("week"), st.integers(1, 4), DAYS),
    STARTS,
    st.integers(0, 20),
)
def test_a_series_goes_on_alike_from_any_point(repeat, start, gone):
    times = list(islice(repeat.times(start.replace(microsecond=0)), gone + 2))
    assert next(repeat.times(start.replace(microsecond=0), times[gone])) == times[gone + 1]
    assert times[gone + 1] - times[gone] >= timedelta(minutes=1)


def test_a_short_month_uses_its_last_day_and_the_next_goes_back():
    times = Repeat("month", day=31).times(datetime(2026, 2, 28, 9))
    assert [at.day for at in islice(times, 3)] == [28, 31, 30]
