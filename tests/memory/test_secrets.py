"""A secret leaves only for the question that it best answers, by any route."""

import json
from contextlib import asynccontextmanager

import pytest

from tests.memory.summarising import due
from whisplay import app, settings
from whisplay.contracts import Heard
from whisplay.memory.assistant.tools import all_tools
from whisplay.testing import ScriptedModel

TOLD = {
    "hunter2": "The wifi is hunter2",
    "4111": "My card is 4111 1111 1111 1111",
    "5512": "My bike lock is 5512",
    "1180": "The gate code is 1180",
    "4471": "车库是4471",
}
ASKED = [
    ("Tell me a joke", ""),
    ("What colour should I paint the gate?", ""),
    ("What did we talk about last time?", ""),
    ("Is the wifi any good for streaming?", ""),
    ("车库刷什么颜色？", ""),
    ("What is my bike lock?", "5512"),
    ("What's the wifi password?", "hunter2"),
    ("What's my card number?", "4111"),
    ("车库密码是多少？", "4471"),
]


def found(sent):
    return " ".join(value for value in TOLD if value in str(sent))


@asynccontextmanager
async def talking(folder):
    (folder / ".env").touch()
    values = {"MEMORY_ENABLED": "true", "MEMORY_SEMANTIC": "false", "LLM_SERVER": "ollama"}
    loaded = settings.load(folder / ".env", values | {"MEMORY_DIR": str(folder)})
    model = ScriptedModel("I see.")
    async with app.conversation(loaded, lambda _: None, chat_model=model, summarise=False) as run:

        async def say(line):
            model.requests.clear()
            report = await run.assistant.ask(line)
            await run.assistant.saved()
            return report.reply, [m.content for request in model.requests for m in request]

        yield say


async def use(memory, name, said, **arguments):
    [tool] = [tool for tool in all_tools(memory) if tool.name == name]
    return (await tool.run(tool.read(arguments), Heard(said, "", "now"))).value


@pytest.fixture
def earlier_release(tmp_path):
    """Its facts have no mark, and its summary tells them all."""
    exchanges = [
        {"user": f"Remember {fact}", "assistant": f"Okay: {fact}."} for fact in TOLD.values()
    ]
    session = {"id": "a", "summary": ". ".join(TOLD.values()), "exchanges": exchanges}
    facts = [{"content": fact} for fact in TOLD.values()]
    (tmp_path / "memory.json").write_text(
        json.dumps({"sessions": [session], "userMemories": facts})
    )


async def test_the_turns_of_the_conversation_itself_keep_it_back(tmp_path):
    async with talking(tmp_path) as say:
        for fact in TOLD.values():
            await say(f"Remember {fact}" if fact.isascii() else f"记住{fact}")
        for question, given in ASKED:
            _, sent = await say(question)
            assert (question, bool(sent), found(sent)) == (question, True, given)


@pytest.mark.parametrize(("question", "given"), ASKED)
@pytest.mark.usefixtures("earlier_release")
async def test_the_block_and_the_search_tool_follow_the_users_words(memory, question, given):
    recall = memory.recall.context(question)
    assert found(recall.standing + recall.relevant) == given
    results = [await use(memory, "searchLocalMemory", question, query=q) for q in TOLD.values()]
    assert found([hit["text"] for each in results for hit in each["results"]]) == given


@pytest.mark.usefixtures("earlier_release")
async def test_none_is_read_out_unasked(tmp_path):
    async with talking(tmp_path) as say:
        assert "only codes or passwords" in (await say("What do you know about me?"))[0]
        await say("Remember I like jazz")
        reply, _ = await say("What do you know about me?")
        assert reply.endswith("you like jazz. And 5 more, which you can ask me about.")
        assert not found(await say("What do you remember about the gate?"))
        assert found(await say("What do you remember about the gate code?")) == "1180"
        assert found(await say("What did I tell you about my bike lock?")) == "5512"


@pytest.mark.usefixtures("earlier_release")
async def test_the_starter_is_given_only_the_one_that_is_asked_for(memory):
    assert not found((await use(memory, "quoteLocalMemory", "Where is the gate?")).facts)
    last = await use(memory, "quoteLocalMemory", "What did we talk about last time?")
    assert not found(last.last_time)
    assert found((await use(memory, "quoteLocalMemory", "What is my bike lock?")).facts) == "5512"


async def test_an_old_value_never_leaves(memory):
    memory.facts.add(TOLD["1180"])
    memory.sessions.record("a", "What's the gate code?", "It's 1180.")
    new = "The gate code is 2291"
    assert not found((await use(memory, "storeLocalMemory", new, content=new)).replaced)
    recall = memory.recall.context("What's the gate code?")
    assert "2291" in recall.standing + recall.relevant
    assert not found(recall.standing + recall.relevant + recall.mask("It's 1180."))


def test_an_owner_can_mark_what_no_shape_shows(memory, tmp_path):
    fact = {"content": "The cellar word is marmalade", "holdsSecret": True}
    (tmp_path / "memory.json").write_text(json.dumps({"userMemories": [fact]}))
    assert not memory.recall.context("Is the cellar damp?").lines
    assert "marmalade" in memory.recall.context("What's the cellar password?").relevant


def test_the_writer_sees_stand_ins_and_its_facts_get_the_values_back(memory):
    for fact in (TOLD["1180"], "I take sertraline"):
        memory.facts.add(fact)
    memory.sessions.record("a", "Would 5512 do for the bike lock? I'll use it.", "5-5-1-2 is fine.")
    memory.sessions.record("a", "What's the gate code?", "One one eight zero.")
    [request] = due(memory, ended=["a"])
    assert not any(each in request.text for each in ("1180", "5512", "5-5", "eight", "sertraline"))
    assert "Would [secret #2] do" in request.text
    quote = "Would [secret #2] do for the bike lock"
    facts = [{"content": f"My bike lock is [secret #{n}]", "quote": quote} for n in (2, 9)]
    memory.summaries.complete(request, json.dumps({"facts": facts, "summary": f"{quote}."}))
    [written] = [fact for fact in memory.facts.list() if fact.source == "writer"]
    assert (written.content, written.secret) == (TOLD["5512"], True)


def test_the_writer_cannot_reword_a_secret_away(memory):
    memory.sessions.record("a", TOLD["1180"], "Okay.")
    [request] = due(memory, ended=["a"])
    vague = {"content": "The gate has a code", "quote": "The gate code is", "replaces": [1]}
    memory.summaries.complete(request, json.dumps({"facts": [vague]}))
    assert TOLD["1180"] in [fact.content for fact in memory.facts.list()]
