"""Alarms through a wrong clock, summer time, an edit, a slow model and a restart."""

import asyncio
from datetime import UTC, datetime, timedelta, timezone

import pytest

from tests import needs
from tests.skills.test_everyday import tell
from whisplay.language.times import Repeat
from whisplay.skills.timers.file import TimerFile, from_entry, to_entry
from whisplay.skills.timers.timer import Instant, Timer
from whisplay.testing import FakeClock, ScriptedModel, harness

NOW, MONTH = datetime(2026, 3, 4, 10, tzinfo=UTC), timedelta(30)
DAILY = Timer("a", "alarm", "", "en", datetime(2026, 3, 5, 7), repeat=Repeat("day"))


class Hanging(ScriptedModel):
    async def stream(self, messages, tools):
        yield await asyncio.Future()


@pytest.fixture
async def kit(tmp_path):
    needs.program("espeak-ng")
    env = {"TTS_SERVER": "espeak-ng", "MEMORY_ENABLED": "false"}
    async with harness(tmp_path, env, model=Hanging()) as kit:
        kit.clock.wall = NOW
        yield kit


async def test_a_brief_leap_uses_nothing_up_and_a_hanging_model_delays_no_timer(kit):
    await tell(kit, "Wake me at 7 every day")
    before = kit.timers
    for leap in (MONTH, -MONTH):
        kit.clock.wall += leap
        await kit.clock.advance(10)
    assert kit.timers == before and all(shown.phase != "ringing" for shown in kit.shown)
    await tell(kit, "Timer for 5 seconds")
    await kit.type("Describe that river")
    await kit.until(lambda: kit.status.heard == "Describe that river")
    await kit.clock.advance(8)
    assert kit.status.phase == "ringing"


def test_times_used_up_by_a_clock_that_was_ahead_come_back():
    right, ahead = Instant(NOW, 0, ""), Instant(NOW + MONTH, 0, "")
    moved = from_entry(to_entry(DAILY.following(ahead)))
    assert moved.corrected(right).due == DAILY.due
    assert moved.corrected(right).corrected(ahead) == moved


def test_half_an_hour_is_half_an_hour_as_summer_time_ends():
    now = Instant(datetime(2026, 10, 25, 1, 30, tzinfo=timezone(timedelta(hours=1))), 0, "")
    timer = Timer("a", "alarm", "", "en", now.local, repeat=Repeat("minute", 30)).following(now)
    assert timer.left(now) == 1800
    assert timer.left(Instant(datetime(2026, 10, 25, 1, tzinfo=UTC), 0, "")) == 0


def test_an_edited_repeat_is_due_when_it_is_listed():
    edited = from_entry(to_entry(DAILY) | {"repeat": {"every": "week", "weekdays": [5]}})
    assert edited.due == datetime(2026, 3, 7, 7)


async def test_a_missed_alarm_outlasts_a_restart(tmp_path):
    path, clock = tmp_path / "timers.json", FakeClock(DAILY.due.replace(tzinfo=UTC))
    file, again = TimerFile(path, clock), TimerFile(path, clock)
    await file.change(lambda _: [DAILY])
    await file.rung([DAILY], answered=False)
    assert [timer.due.day for timer in (*again.read(), *again.unanswered)] == [6, 5]
