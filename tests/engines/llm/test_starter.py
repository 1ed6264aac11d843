import asyncio

import pytest

from tests.voices import MODELS
from whisplay.contracts import Message, UsageError
from whisplay.engines.llm.starter import Starter, is_looping, newest_that_fit

SYSTEM = Message("system", "Answer in one short sentence.")
QUESTION = Message("user", "What is the capital of France?")


@pytest.fixture(scope="module")
def starter():
    engine = Starter(MODELS, "HuggingFaceTB/SmolLM2-360M-Instruct")
    yield engine
    asyncio.run(engine.close())


async def answer(starter, *messages):
    return [text async for text in starter.stream(messages, [])]


async def test_an_answer_streams(starter):
    await starter.warm()
    texts = await answer(starter, SYSTEM, QUESTION)
    assert len(texts) > 1
    assert "Paris" in "".join(texts)


async def test_each_new_system_prompt_is_the_one_used(starter):
    for name in ("Rex", "Bella", "Milo"):
        system = Message("system", f"The user's dog is called {name}. Answer in a few words.")
        assert name in "".join(await answer(starter, system, Message("user", "My dog's name?")))


async def test_a_closed_stream_leaves_no_task_and_the_next_answer_whole(starter):
    tasks = asyncio.all_tasks()
    stream = starter.stream([SYSTEM, Message("user", "Tell me a very long story.")], [])
    await anext(stream)
    await stream.aclose()
    assert asyncio.all_tasks() == tasks
    assert "Paris" in "".join(await answer(starter, SYSTEM, QUESTION))


def test_the_oldest_turns_go_first_and_the_question_always_stays():
    turns = [["a"], ["b", "b"], ["c"], ["d", "d"]]
    assert newest_that_fit(turns, 4) == ["c", "d", "d"]
    assert newest_that_fit(turns, 1) == ["d", "d"]


def test_a_loop_is_noticed():
    assert is_looping([*range(10)] * 3)
    assert not is_looping([*range(10)] * 2)


def test_a_bad_model_name_is_a_usage_error():
    with pytest.raises(UsageError, match="SmolLM2"):
        Starter(MODELS, "../no such model").fetch()
