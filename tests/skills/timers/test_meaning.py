"""Orders whose meaning depends on what is set."""

from datetime import UTC, datetime

import pytest

from whisplay import app, settings
from whisplay.testing import FakeClock, ScriptedModel

WEEKDAYS, TEN = "Wake me at 6 on weekdays", "Set a timer for ten minutes"
SEVEN = "Set an alarm for 7 am"


@pytest.mark.parametrize(
    ("lines", "reply"),
    [
        ([WEEKDAYS, "Stop the alarm"], "Shall I cancel the alarm for 6 AM tomorrow"),
        ([WEEKDAYS, "Stop the alarm", "Yes"], "I've cancelled the alarm"),
        ([WEEKDAYS, "Turn off the alarm"], "Shall I cancel the alarm"),
        ([WEEKDAYS, "关掉闹钟"], "要取消定在明天"),
        ([WEEKDAYS, "关掉闹钟", "是的"], "已取消闹钟"),
        ([WEEKDAYS, SEVEN, "Stop the alarm", "The 7 am one"], "I've cancelled the alarm for 7"),
        ([WEEKDAYS, SEVEN, "How long until my alarm?"], "due in 20 hours and 59 minutes"),
        ([WEEKDAYS, "闹钟还有多久响"], "还有19"),
        ([WEEKDAYS, "Pause the alarm", "Start the alarm again"], "is set for 6 AM tomorrow"),
        (["Remind me on Tuesday in the next week to call Sam", "5 pm"], "Tuesday"),
        ([WEEKDAYS, "How long until my alarm?"], "The alarm is due in 19 hours and 59 minutes"),
        ([TEN, "Start the timer again"], "10 minutes left"),
        ([TEN, "Pause the timer", "Start the timer again"], "9 minutes left"),
        (["Start the timer again"], "For how long?"),
    ],
)
@pytest.mark.parametrize("takes_tools", [False, True])
async def test_a_minute_passes_after_the_first_line(tmp_path, lines, reply, takes_tools):
    (tmp_path / ".env").touch()
    loaded = settings.load(tmp_path / ".env", {"MEMORY_SEMANTIC": "false"})
    clock, model = FakeClock(datetime(2026, 3, 4, 10, tzinfo=UTC)), ScriptedModel("I see.")
    model.takes_tools = takes_tools
    async with app.conversation(loaded, lambda _: None, clock=clock, chat_model=model) as run:
        report = await run.assistant.ask(lines[0])
        await clock.advance(60)
        for line in lines[1:]:
            report = await run.assistant.ask(line)
    assert reply in report.reply
