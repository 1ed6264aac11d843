"""Outside text, the spoken yes, slow tools and the budget, through a whole conversation."""

import asyncio
from contextlib import AsyncExitStack
from dataclasses import dataclass, replace
from unittest.mock import Mock

import pytest

from tests.needs import MODEL_DIR
from tests.skills.talking import Model, call
from whisplay import app, settings
from whisplay.assistant import toolbox
from whisplay.contracts import Action, ToolResult
from whisplay.skills.base import Skill
from whisplay.skills.finding import skill_types
from whisplay.testing import harness
from whisplay.tools import tool


@dataclass(frozen=True)
class Read(Action):
    tool = "read"
    writes, calls_out = False, True
    url: str = ""

    def sends_to(self):
        return self.url


@dataclass(frozen=True)
class Erase(Action):
    tool = "eraseNote"
    name: str


class World(Skill):
    name, open_to_guests = "world", True

    def __init__(self):
        self.done, self.more, self.answers = [], [], asyncio.Event()
        self.answers.set()

    def install(self, monkeypatch):
        kind = Mock(return_value=self, title="")
        monkeypatch.setitem(skill_types(), self.name, kind)

    def tools(self, heard):
        return [*self.more, tool(Read, self.run, "Read."), tool(Erase, self.run, "Erase.")]

    async def run(self, action, heard):
        await self.answers.wait()
        self.done.append(action)
        return ToolResult("Owls hoot.", outside=action.tool == "read", links=("http://a.test/1",))


@pytest.fixture
async def start(tmp_path, monkeypatch):
    world, model = World(), Model()
    world.install(monkeypatch)
    (tmp_path / ".env").touch()

    async def begin(**env):
        env |= {"MEMORY_ENABLED": "true", "MEMORY_SEMANTIC": "false"}
        loaded = settings.load(tmp_path / ".env", env)
        made = app.conversation(loaded, lambda _: None, chat_model=model, summarise=False)
        world.assistant = (await stack.enter_async_context(made)).assistant

        async def say(text, *script):
            model.script = list(script)
            report = await world.assistant.ask(text)
            await world.assistant.saved()
            return report.reply

        return say, world, model

    async with AsyncExitStack() as stack:
        yield begin


async def test_after_outside_text_a_change_waits_for_the_next_words(start):
    say, world, model = await start()
    await say("Tidy up.", call("eraseNote", name="old"))
    question = await say("About owls?", call("read"), call("eraseNote", name="tax"))
    assert question == "Shall I use erase note, name tax?"
    assert world.done == [Erase("old"), Read()]
    again = await say("Yes.", call("eraseNote", name="tax"))
    assert world.done[2:] == [Erase("tax")]
    assert model.requests[-1][-1].role == "tool"
    assert again == question
    await say("Why do they hoot?")
    await say("Yes.")
    assert await say("Go on then, tidy.", call("eraseNote", name="tax")) == question
    assert await say("No.") == "All right, I won't."
    assert len(world.done) == 3


async def test_it_is_over_when_the_text_has_left_the_prompt(start):
    say, world, _ = await start(OPENAI_MAX_MESSAGES_LENGTH="2")
    await say("About owls?", call("read"))
    assert "Shall I" in await say("Tidy up.", call("eraseNote", name="a"))
    await say("Tidy up.", call("eraseNote", name="b"))
    assert world.done == [Read(), Erase("b")]


@pytest.mark.parametrize(
    ("url", "asks"),
    [("http://a.test/1", False), ("https://b.test/", False), ("https://b.test/?me=Ann", True)],
)
async def test_an_address_must_be_the_users_or_a_link_as_it_was_given(start, url, asks):
    say, _, _ = await start()
    assert ("Shall I" in await say("Read b.test.", call("read"), call("read", url=url))) == asks


async def test_outside_text_never_reaches_memory(start, tmp_path):
    say, _, model = await start()
    await say("About birds?", call("read"), call("storeLocalMemory", content="I hoot like owls"))
    assert "Not kept" in model.requests[-1][-1].content
    await say("Say that again.")
    await say("And so?")
    kept = "".join(file.read_text() for file in tmp_path.rglob("memory.json"))
    assert "About birds" in kept
    assert "hoot" not in kept


async def test_a_question_that_was_cut_off_cannot_be_answered(tmp_path, monkeypatch):
    world, model = World(), Model()
    world.install(monkeypatch)
    async with harness(tmp_path, {"WHISPLAY_MODEL_DIR": str(MODEL_DIR)}, model=model) as kit:
        for heard_out in (False, True):
            model.script = [call("read"), call("eraseNote", name="tax")]
            await kit.type("About owls?")
            await kit.until("idle" if heard_out else "speaking")
            await kit.type("Yes.")
            await kit.until("idle")
            assert (Erase("tax") in world.done) == heard_out


async def test_a_slow_tool_shows_until_the_button_cancels_it(start, monkeypatch):
    monkeypatch.setattr(toolbox, "_SLOW_SECONDS", 0)
    say, world, _ = await start()
    world.answers.clear()
    shown = asyncio.Event()
    world.assistant.status.watch(lambda status: status.progress and shown.set())
    turn = asyncio.create_task(say("About owls?", call("read")))
    await shown.wait()
    world.assistant.button(True)
    await turn
    assert not world.done
    assert not world.assistant.status.current.progress


async def test_past_the_budget_ours_stay_and_the_rest_must_bear_on_the_words(start):
    say, world, model = await start()
    await say("Why do owls hoot?")
    ours = model.offered
    plain = replace(tool(Read, world.run, "Read."), foreign=True)
    world.more = [replace(plain, name=f"ledger_{n}") for n in range(200)]
    world.more.append(replace(plain, name="trains", description="Departures from a station."))
    await say("Which departure is next?")
    assert model.offered == [*ours, "findTools", "trains"]
    await say("火车几时开？", call("findTools", query="train"))
    assert model.offered == [*ours, "findTools", "trains"]
