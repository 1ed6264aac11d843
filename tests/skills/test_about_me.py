import json
from datetime import UTC, datetime
from functools import partial

import pytest

from tests.memory.summarising import due
from tests.memory.talking import MemoryTalk
from tests.talk import MODEL, kitchen
from whisplay.assistant.starter import declining
from whisplay.memory import MemoryOptions, MemoryService
from whisplay.understanding.parser import Reading

NOW = datetime(2026, 6, 1, 12, tzinfo=UTC)
WRITTEN = {
    "Osk is my son": "can my boy Osk come",
    "I like Taylor Swift": "could Taylor Swift be any better",
    "Osk's bike lock code is 4821": "is Osk's bike lock code 4821",
    "We live in Ely": "is Ely, our town, flat",
    "小雨是我女儿": "我女儿小雨能来吗",
}


@pytest.fixture
def memory(tmp_path):
    with MemoryService(MemoryOptions(folder=tmp_path), now=lambda: NOW) as memory:
        for quote in WRITTEN.values():
            memory.sessions.record("a", f"{quote}?", "Yes.")
        facts = [{"content": content, "quote": quote} for content, quote in WRITTEN.items()]
        [request] = due(memory, ended=["a"])
        memory.summaries.complete(request, json.dumps({"facts": facts}))
        yield memory


async def reply(memory, text, last_reply=""):
    answer = await MemoryTalk(memory, session_id="b").say(text, last_reply)
    return answer and answer.text


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("Who is Osk?", "Osk is your son. On Monday 1 June 2026 you said: “can my boy Osk come”."),
        ("小雨是谁？", "小雨是你女儿。2026年6月1日星期一你说过：“我女儿小雨能来吗”。"),
        ("Who is Taylor Swift?", None),
        ("What do you know about Ely?", None),
        ("Who is he?", None),
    ],
)
async def test_who_someone_is_comes_with_the_date_and_the_words_and_no_code(memory, text, answer):
    assert await reply(memory, text) == answer


@pytest.mark.parametrize("text", ["Why do you say that?", "When did I tell you that?"])
async def test_a_reply_is_traced_only_to_a_fact_that_it_drew_on(memory, text):
    assert "is Ely, our town, flat" in await reply(memory, text, "You live in Ely.")
    assert await reply(memory, text, "Ely has a cathedral.") is None


@pytest.mark.parametrize(
    ("text", "asks", "subject"),
    [
        ("What do you know about Osk?", "who", "Osk"),
        ("What did I tell you about the bike?", "mentions", "the bike"),
        ("Have I ever mentioned Taylor Swift?", "mentions", "Taylor Swift"),
        ("小雨是谁？", "who", "小雨"),
        ("你知道关于小雨的哪些事？", "who", "小雨"),
    ],
)
async def test_the_subject_is_read_from_the_question(memory, text, asks, subject):
    memory.facts.add("The bike is red.")
    assert (await MemoryTalk(memory).action(text)).arguments() == {"asks": asks, "subject": subject}


async def test_with_nothing_stored_the_model_is_asked(tmp_path):
    async with kitchen(tmp_path) as home:
        decline = partial(declining.decline, home.app.skills)
        for text in ("Who is Wojtek?", "Why do you say that?", "No, I meant cashews"):
            assert await home.say(text) == MODEL
            assert decline(Reading(text).likeliest) is None
