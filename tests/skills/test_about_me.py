import json
from datetime import UTC, datetime

import pytest

from tests.memory.summarising import due
from whisplay.contracts import Heard
from whisplay.memory import MemoryOptions, MemoryService
from whisplay.memory.assistant.tools import all_tools
from whisplay.skills import about_me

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
    step = about_me.match(Heard(text, last_reply=last_reply))
    [tool] = [tool for tool in all_tools(memory) if tool.name == step.action.tool]
    result = await tool.run(step.action, Heard(text, "", "b", last_reply=last_reply))
    answer = step.then(result.value)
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
