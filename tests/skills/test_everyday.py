"""Timers, the volume, the clock and "say that again" in the daemon and on the command line."""

import asyncio
import json
import shutil
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta

import pytest

from tests import needs
from tests.command import settings_for, whisplay
from tests.model_server import Calls, ModelServer
from whisplay.skills.timers.timer import Instant, Timer
from whisplay.testing import harness

NOON = datetime(2026, 3, 4, 12, tzinfo=UTC)


@pytest.fixture
def server():
    with ModelServer("From the model.") as running:
        yield running


@pytest.fixture
def daemon(tmp_path, server):
    needs.program("espeak-ng")

    @asynccontextmanager
    async def start():
        env = settings_for(server, TTS_SERVER="espeak-ng", MEMORY_ENABLED="false")
        async with harness(tmp_path, env) as kit:
            yield kit

    return start


async def tell(kit, text):
    turns = len(kit.turns)
    await kit.type(text)
    await kit.until(lambda: len(kit.turns) > turns and kit.turns[-1].transcript == text)
    return kit.turns[-1].reply


async def test_a_timer_shows_and_rings_on_time_though_the_clock_jumps(daemon, server):
    async with daemon() as kit:
        assert await tell(kit, "Set a pasta timer for 5 minutes") == "Pasta, 5 minutes."
        (shown,) = kit.status.timers
        assert shown.name == "pasta"
        kit.clock.wall += timedelta(days=90)
        await kit.clock.advance(shown.due - kit.clock.monotonic() - 1)
        assert kit.status.phase == "idle"
        await kit.advance(1.5)
        assert (kit.status.phase, kit.status.reply) == ("ringing", "The pasta timer is done.")
        await kit.click()
        await kit.until("idle")
        assert await tell(kit, "Say that again") == "The pasta timer is done."
        assert await tell(kit, "Check my timers") == "There are no timers running."
    assert server.requests == []


async def test_a_reminder_follows_the_wall_clock_and_rings_only_so_long(daemon):
    async with daemon() as kit:
        kit.clock.wall = NOON
        said = await tell(kit, "Remind me at 5 to call my mum")
        assert said == "Okay, at 5 PM today, I'll remind you to call your mum."
        kit.clock.wall = NOON + timedelta(hours=5)
        await kit.clock.advance(6)
        await kit.until(lambda: "reminder to call your mum" in kit.spoken)
        await kit.clock.advance(60)
        await kit.until("idle")
        assert kit.status.timers == ()


async def test_it_asks_for_what_is_missing_and_cancels_only_what_is_meant(daemon):
    async with daemon() as kit:
        assert await tell(kit, "How long is left?") == "From the model."
        assert await tell(kit, "Set an egg timer") == "For how long?"
        assert await tell(kit, "Twenty minutes.") == "Egg, 20 minutes."
        assert await tell(kit, "Is the rice done?") == "From the model."
        await tell(kit, "Set a rice timer")
        assert await tell(kit, "Sixty") == "Rice, 1 hour."
        assert "1 hour left" in await tell(kit, "Is the rice done?")
        assert await tell(kit, "Turn off the fire alarm") == "From the model."
        assert (await tell(kit, "Cancel the timer")).endswith("Which one should I cancel?")
        assert await tell(kit, "The rice one") == "I've cancelled the rice timer."
        assert "25 minutes left" in await tell(kit, "Add 5 minutes to the egg timer")
        await tell(kit, "Timer 5 seconds")
        await kit.until("ringing")
        assert await tell(kit, "Stop the timer") == "Okay."
        assert [timer.name for timer in kit.status.timers] == ["egg"]


async def test_the_model_uses_the_same_tools_and_is_told_of_bad_arguments(daemon, server):
    good = [("setTimer", {"seconds": "90", "name": "tea"}), ("setVolume", {"percent": 40})]
    bad = [{"seconds": -1}, {"seconds": 1e99}, {"at": "soon"}, {"at": "2001-01-01 09:00"}, {}]
    server.script(Calls(*good, *(("setTimer", arguments) for arguments in bad)), "Done.")
    async with daemon() as kit:
        await tell(kit, "Look after my tea")
        results = [json.loads(each["content"]) for each in server.requests[1]["messages"][-7:]]
        assert ["error" in result for result in results] == [False] * 2 + [True] * 5
        assert [timer.name for timer in kit.status.timers] == ["tea"]
        assert await tell(kit, "Louder") == "The volume is 50%."
        await tell(kit, "Mute")
        assert await tell(kit, "取消静音") == "现在音量是50%。"


async def test_it_tells_the_time_and_repeats_itself(daemon):
    async with daemon() as kit:
        kit.clock.wall = NOON + timedelta(minutes=65)
        assert await tell(kit, "Pardon?") == "I haven't said anything yet."
        assert await tell(kit, "What time is it?") == "It's 1:05 PM."
        assert await tell(kit, "Repeat that") == "It's 1:05 PM."
        assert await tell(kit, "今天几号") == "今天是2026年3月4日，星期三。"


async def test_a_timer_from_the_command_line_reaches_later_commands_and_the_daemon(
    daemon, server, tmp_path
):
    def ask(text):
        return whisplay(tmp_path, settings_for(server), "ask", text).stdout

    async with daemon() as kit:
        await asyncio.to_thread(ask, "Set a bread timer for two hours")
        await kit.until(lambda: kit.status.timers)
    assert ask("How long is left?") == "Bread, 2 hours left.\n"


async def test_what_fell_due_while_off_is_announced_once(daemon, tmp_path):
    (tmp_path / "data").mkdir()
    shutil.copy(needs.ROOT / "tests/fixtures/timers-v1.json", tmp_path / "data/timers.json")
    async with daemon() as kit:
        await kit.until(lambda: kit.turns or kit.status.phase == "ringing")
        assert "You missed the pasta timer" in kit.spoken
        assert "You missed the reminder to call Sam" in kit.spoken
        await kit.until(lambda: b"pasta" not in (tmp_path / "data/timers.json").read_bytes())


async def test_of_two_daemons_on_one_folder_one_rings_and_the_other_takes_over(daemon):
    async with daemon() as second:
        async with daemon() as first:
            await tell(first, "Set an egg timer for 5 seconds")
            await tell(first, "Set a rice timer for 10 minutes")
            await second.until(lambda: [timer.name for timer in second.status.timers] == ["rice"])
            await first.until("ringing")
            await second.advance(10)
            assert "egg" not in second.spoken
            await first.click()
            await first.until("idle")
        await second.clock.advance(600)
        await second.until(lambda: "rice timer" in second.spoken)
        assert "egg" not in second.spoken


async def test_damage_is_told_aloud_and_shown_until_mended_and_known_timers_ring(daemon, tmp_path):
    file = tmp_path / "data/timers.json"
    async with daemon() as kit:
        await tell(kit, "Set a rice timer for 60 minutes")
        file.write_text("{ broken")
        await kit.until(lambda: "file is damaged" in kit.spoken)
        await kit.until("idle")
        assert "damaged" in kit.status.warnings[0]
        await kit.clock.advance(3600)
        await kit.until(lambda: "rice timer is done" in kit.spoken)
        assert await tell(kit, "Stop the timer") == "Okay."
        assert file.read_text() == "{ broken"
        file.unlink()
        await kit.until(lambda: not kit.status.warnings)
        assert await tell(kit, "Timer for 5 minutes") == "Timer set for 5 minutes."


@pytest.mark.parametrize("words", ["Timer for 5 minutes", "What reminders do I have?"])
def test_a_command_says_that_the_file_is_damaged_and_leaves_it(tmp_path, server, words):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/timers.json").write_text('{"timers": [{"id": ')
    done = whisplay(tmp_path, settings_for(server), "ask", words)
    assert "timers file is damaged" in done.stdout
    assert "timers.json is damaged" in done.stderr and "line 1" in done.stderr
    assert (tmp_path / "data/timers.json").read_text() == '{"timers": [{"id": '


def test_a_timer_that_cannot_be_saved_is_not_promised(tmp_path, server):
    (tmp_path / "data").write_text("a file")
    done = whisplay(tmp_path, settings_for(server, MEMORY_ENABLED="0"), "ask", "Timer for 1 hour")
    assert "couldn't save" in done.stdout


def test_after_a_reboot_a_timer_goes_by_the_wall_clock_but_never_grows():
    timer = Timer("a", "timer", "", "en", NOON + timedelta(seconds=600), 600, 50, "old")
    assert timer.left(Instant(NOON + timedelta(seconds=200), 30, "new")) == 400
    assert timer.left(Instant(NOON - timedelta(days=90), 30, "new")) == 570
    later = NOON + timedelta(days=90)
    jumped = timer.corrected(Instant(later, 150, "old"))
    assert jumped.left(Instant(later + timedelta(seconds=100), 30, "new")) == 400
