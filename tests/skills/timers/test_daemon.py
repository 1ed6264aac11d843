"""Repeats, snoozing and unanswered reminders, in the daemon."""

import time
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta, timezone

import pytest

from tests import needs
from tests.skills.test_everyday import tell
from tests.voices import speech
from whisplay.testing import ScriptedModel, harness

WEDNESDAY = datetime(2026, 3, 4, 10, tzinfo=UTC)


@pytest.fixture
def daemon(tmp_path):
    needs.program("espeak-ng")

    @asynccontextmanager
    async def start(wall=WEDNESDAY, memory="false"):
        env = {"TTS_SERVER": "espeak-ng", "MEMORY_ENABLED": memory, "MEMORY_SEMANTIC": "false"}
        model = ScriptedModel("This story goes on and on. " * 12)
        async with harness(tmp_path, env, model=model) as kit:
            kit.clock.wall = wall
            yield kit

    return start


async def test_a_repeat_rings_as_summer_time_begins_and_is_snoozed_and_stopped(daemon):
    async with daemon(datetime(2026, 3, 29, 0, 40, tzinfo=UTC)) as kit:
        assert "6 hours and 20 minutes" in await tell(kit, "Wake me tomorrow at 7")
        await tell(kit, "Undo that")
        await tell(kit, "Set an alarm for 1 am every day")
        kit.clock.wall = datetime(2026, 3, 29, 2, tzinfo=timezone(timedelta(hours=1)))
        await kit.until("ringing")
        assert kit.status.reply == "It's 1 AM."
        assert "Snoozed for 5 seconds" in await tell(kit, "Snooze for 5 seconds")
        await kit.until("ringing")
        assert await tell(kit, "Stop") == "Okay."
        assert [timer["next"][0] for timer in kit.timers] == ["2026-03-30T01:00:00"]


async def test_a_snooze_does_not_bring_back_a_forgotten_code(daemon, tmp_path):
    async with daemon(memory="true") as kit:
        await tell(kit, "Remember the gate code is 3917")
        await tell(kit, "Remind me in 1 minute to text Sam 3917")
        await kit.advance(61)
        await kit.until("ringing")
        assert await tell(kit, "Stop") == "Okay."
        assert "forgotten" in await tell(kit, "Forget the gate code")
        assert "3917" not in await tell(kit, "Snooze for 5 minutes")
        assert [timer["name"] for timer in kit.timers] == ["to text Sam ***"]


async def test_only_what_is_meant_is_changed_and_each_change_is_undone(daemon):
    async with daemon() as kit:
        await tell(kit, "Wake me at 7 on weekdays")
        before = kit.timers
        assert "7 AM" in await tell(kit, "Cancel my 7 pm alarm")
        assert not kit.turns[-1].actions[0].ok
        assert kit.turns[-1].error is None
        assert await tell(kit, "Move my alarm by 30 minutes") == "For when?"
        assert kit.timers == before
        for words, first in {
            "Cancel tomorrow's alarm": ["2026-03-06T07:00:00"],
            "Change my alarm from 7 to 7:30": ["2026-03-05T07:30:00"],
            "Make my alarm 6:30": ["2026-03-05T06:30:00"],
            "Pause the alarm": [],
        }.items():
            await tell(kit, words)
            assert kit.timers[0]["next"][:1] == first
            await tell(kit, "Undo that")
            assert kit.timers == before


async def test_a_reminder_named_loosely_is_cancelled_only_after_a_yes(daemon):
    async with daemon() as kit:
        await tell(kit, "Remind me at 5 pm to bake the bread")
        await tell(kit, "Remind me at 6 pm about the choir")
        assert "to bake the bread" in await tell(kit, "Cancel the reminder about baking")
        await tell(kit, "Yes")
        asked = await tell(kit, "Cancel the reminder about choir practice")
        assert asked == "Shall I cancel the reminder about the choir for 6 PM today?"
        assert len(kit.timers) == 1
        await tell(kit, "Yes")
        assert kit.timers == []


async def test_the_wake_word_hushes_a_timer_and_a_spoken_stop_is_no_goodbye(tmp_path):
    env = {"TTS_SERVER": "espeak-ng", "MEMORY_ENABLED": "false", "WAKE_WORD_ENABLED": "true"}
    env["WHISPLAY_MODEL_DIR"] = str(needs.MODEL_DIR)
    needs.program("espeak-ng")
    async with harness(tmp_path, env, model=ScriptedModel("From the model.")) as kit:
        await tell(kit, "Timer for 5 seconds")
        await kit.until("ringing")
        await kit.advance(4)
        await kit.say(speech("Hey Jarvis."))
        await kit.advance(0.6)
        assert kit.status.phase == "listening"
        await kit.say(speech("Stop the timer."))
        await kit.until(lambda: kit.turns[-1].reply == "Okay.")
        await kit.until("idle")
        assert kit.timers == []


async def test_a_reminder_set_twice_is_one_but_two_countdowns_are_two(daemon):
    async with daemon() as kit:
        for words in ["Remind me at 5 to call Sam", "Timer for 5 minutes"] * 2:
            await tell(kit, words)
        assert [timer["kind"] for timer in kit.timers] == ["timer", "timer", "reminder"]


async def test_a_length_of_time_said_after_a_list_is_not_put_on_it(daemon):
    async with daemon() as kit:
        await tell(kit, "Add milk to the shopping list")
        await tell(kit, "Add two minutes")
        assert kit.turns[-1].skill is None


async def test_a_reminder_cuts_a_long_reply_and_unanswered_is_told_after_a_restart(daemon):
    async with daemon() as kit:
        await tell(kit, "Remind me in 8 seconds to stir")
        await kit.type("Tell me a story")
        await kit.until("ringing")
        assert kit.turns[-1].interrupted
        await kit.clock.advance(60)
        await kit.until(lambda: any("to stir" in each for each in kit.status.warnings))
    async with daemon() as kit:
        assert "missed the reminder to stir" in await tell(kit, "What year is it?")
        await kit.until(lambda: not kit.status.warnings)
        assert await tell(kit, "What year is it?") == "It's 2026."


async def test_a_remembered_birthday_is_counted_to_and_read_out(daemon):
    async with daemon(memory="true") as kit:
        await tell(kit, "Remember that Mia's birthday is on March 6")
        await tell(kit, "Remember that Bo's teacher's birthday is on March 9")
        await tell(kit, "Remember that Mia's birthday party is on March 8")
        await tell(kit, "When is Bo's birthday?")
        assert kit.turns[-1].skill != "clock"
        assert "2 days" in await tell(kit, "How many days until Mia's birthday?")
        assert "Mia's birthday" in await tell(kit, "What's on Friday?")
        assert "nothing" in await tell(kit, "What's on tomorrow?")


@pytest.mark.parametrize(
    ("first", "then", "due"),
    [
        ("Set an alarm for 7 am", "Cancel it", []),
        ("Set an alarm for 7 am", "No, 7:30", ["03-05T07:30"]),
        ("Set an alarm for 7 am", "Sorry, I meant 7 pm", ["03-05T19:00"]),
        ("Remind me at 11 am to ring Jo", "Make it two", ["03-04T14:00"]),
        ("Set a timer for 5 minutes", "No, twenty", ["03-04T10:20"]),
        ("明天早上七点叫我起床", "不对，七点半", ["03-05T07:30"]),
        ("明天早上七点叫我起床", "算了", []),
    ],
)
async def test_a_second_thought_is_about_what_was_just_set(daemon, first, then, due):
    async with daemon() as kit:
        await tell(kit, "Set an alarm for 8 am on Saturday")
        await tell(kit, first)
        await tell(kit, then)
        assert [timer["next"][0][5:16] for timer in kit.timers] == [*due, "03-07T08:00"]


async def test_a_length_is_said_back_by_the_clock_after_summer_time(daemon, monkeypatch, request):
    request.addfinalizer(lambda: (monkeypatch.undo(), time.tzset()))
    monkeypatch.setenv("TZ", "GMT0BST,M3.5.0/1,M10.5.0")
    time.tzset()
    async with daemon(datetime(2026, 3, 28, 6, tzinfo=UTC)) as kit:
        assert "9 AM tomorrow" in await tell(kit, "Remind me in 26 hours to call Bo")


async def test_no_reminder_is_set_for_the_small_hours_or_against_a_no(daemon):
    async with daemon(WEDNESDAY.replace(hour=20)) as kit:
        assert "morning or" in await tell(kit, "Don't forget to pick up Osk at three")
        assert await tell(kit, "Never mind") == "All right, I won't."
        await tell(kit, "明天下午三点不用提醒我")
        assert kit.timers == []
        await tell(kit, "Don't forget to pick up Osk at three")
        assert "3 PM tomorrow" in await tell(kit, "In the afternoon")


async def test_one_day_of_a_repeat_is_not_moved_for_all_days(daemon):
    async with daemon() as kit:
        await tell(kit, "Wake me at 7 on weekdays")
        for said in ("Change tomorrow's alarm to 6", "Change my next alarm to 6"):
            await tell(kit, said)
            firsts = [timer["next"][0] for timer in kit.timers]
            assert firsts == ["2026-03-05T06:00:00", "2026-03-06T07:00:00"]
            await tell(kit, "Undo that")
        assert [timer["next"][0] for timer in kit.timers] == ["2026-03-05T07:00:00"]
