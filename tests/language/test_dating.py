from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from whisplay.language.times.dating import dated

WEDNESDAY = date(2026, 3, 4)
DATED = [
    ("Bo is coming tomorrow.", "Bo is coming on Thursday 5 March 2026.", "2026-03-05"),
    ("Tonight Bo is out", "On Wednesday 4 March 2026 in the evening Bo is out", "2026-03-04"),
    ("Bo is here until next Monday", "Bo is here until Monday 9 March 2026", "2026-03-09"),
    ("My flight is on Friday", "My flight is on Friday 6 March 2026", "2026-03-06"),
    ("Bo was ill on Monday", "Bo was ill on Monday 2 March 2026", "2026-03-02"),
    ("Tea is on Saturday the 21st at 2", "Tea is on Saturday 21 March 2026 at 2", "2026-03-21"),
    ("Bo comes next Friday, the 20th", "Bo comes on Friday 20 March 2026", "2026-03-20"),
    ("The party is on Saturday, May 23rd", "The party is on Saturday 23 May 2026", "2026-05-23"),
    ("The exam is Monday the 6th of July", "The exam is on Monday 6 July 2026", "2026-07-06"),
    ("Bo was ill on Monday the 16th", "Bo was ill on Monday 16 February 2026", "2026-02-16"),
    ("婚礼是周六21号", "婚礼是2026年3月21日星期六", "2026-03-21"),
    ("我5月23号周六考试", "我2026年5月23日星期六考试", "2026-05-23"),
    ("We moved last month", "We moved in February 2026", ""),
    ("I start in two weeks", "I start in the week of 16 March 2026", ""),
    ("I quit three years ago", "I quit in 2023", ""),
    ("师傅明天来", "师傅2026年3月5日星期四来", "2026-03-05"),
    ("我下周五考试", "我2026年3月13日星期五考试", "2026-03-13"),
    ("我上个月搬家了", "我2026年2月搬家了", ""),
]


@pytest.mark.parametrize(("said", "kept", "day"), DATED)
def test_a_relative_date_is_resolved_once(said, kept, day):
    assert dated(said, WEDNESDAY) == (kept, day)
    assert dated(kept, date(2026, 3, 13))[0] == kept


@pytest.mark.parametrize(
    "said",
    [
        "Bo swims on Thursdays",
        "The bins go out on Monday",
        "我每周五游泳",
        "我今年七岁",
        "I may go",
        "The party is on Saturday the 23rd at 2",
        "The party is on Saturday the twenty-first",
        "婚礼是周六23号",
    ],
)
def test_a_habit_stays_and_so_does_a_date_that_is_not_placed(said):
    assert dated(said, WEDNESDAY) == (said, "")


@given(st.text(), st.integers(0, 10**12), st.dates())
def test_any_text_can_be_dated(text, count, today):
    assert dated(f"{text} in {count} years", today)[0]
