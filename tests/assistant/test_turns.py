"""Answering, cutting in, tools and sessions, through the whole daemon."""

import asyncio
import json

import pytest
from threadpoolctl import threadpool_info

from tests.command import exchanges, stored
from tests.model_server import Calls, Failure, Stall
from tests.voices import speech, words
from whisplay.language.data import languages
from whisplay.understanding import weights

STORY = "Once there was a fox. It lived in a deep green wood. Every night it sang to the moon."


async def turn(kit, text):
    await kit.type(text)
    await kit.until("idle")
    return kit.turns[-1]


def roles(request):
    return [message["role"] for message in request["messages"]]


async def test_starting_readies_the_parser_and_the_cores_and_takes_no_turn(start, server):
    weights.classifier.cache_clear()
    kit = await start()
    assert weights.classifier.cache_info().currsize == 2 * len(languages())
    assert {pool["num_threads"] for pool in threadpool_info() if pool["user_api"] == "blas"} == {1}
    assert not (kit.turns or kit.spoken or server.requests)


async def test_the_first_sentence_is_spoken_while_the_rest_is_still_to_come(start, server):
    server.script(Stall("It opened in 1980. Then"))
    kit = await start()
    await kit.type("When did it open?")
    await kit.until(lambda: "opened" in kit.spoken)
    assert not kit.turns


async def test_a_click_mid_reply_silences_it_and_keeps_only_what_was_heard(start, server, tmp_path):
    server.script(STORY)
    kit = await start()
    await kit.type("Tell me a story.")
    await kit.until(lambda: "lived" in kit.spoken)
    await kit.click()
    played = kit.sound.seconds
    await kit.advance(5)
    await kit.until("idle")
    assert kit.sound.seconds == played
    (exchange,) = exchanges(tmp_path)
    assert exchange["interrupted"]
    assert exchange["assistant"].startswith("Once there was a fox.")
    assert "moon" not in exchange["assistant"]
    await turn(kit, "Go on.")
    assert server.requests[-1]["messages"][2]["content"] == exchange["assistant"]


async def test_a_held_press_mid_reply_listens(start, server):
    server.script(STORY)
    kit = await start()
    await kit.type("Tell me a story.")
    await kit.until("speaking")
    await kit.press()
    await kit.advance(0.3)
    await kit.say(speech("What is the capital of France?"))
    await kit.release()
    await kit.until("idle")
    assert [(each.interrupted, words(each.transcript)) for each in kit.turns] == [
        (True, "tell me a story"),
        (False, "what is the capital of france"),
    ]


@pytest.mark.parametrize("stage", ["listening", "recognising", "thinking", "speaking"])
async def test_cutting_in_at_any_stage_leaves_no_task_and_a_valid_next_request(
    start, server, stage
):
    reaches_the_model = stage in ("thinking", "speaking")
    server.script("Hello.")
    if reaches_the_model:
        server.script(Stall("Well, let me see. " if stage == "speaking" else ""))
    kit = await start(ANSWER_EARLY="false")
    await turn(kit, "Hello there.")
    tasks = len(asyncio.all_tasks())
    await (kit.click() if stage == "listening" else kit.press())
    await kit.say(speech("What is the capital of France?"))
    await kit.release()
    await kit.until(stage)
    if reaches_the_model:
        await kit.until(lambda: len(server.requests) == 2)
    await kit.click()
    await kit.until("idle")
    assert kit.turns[1].interrupted
    if reaches_the_model:
        assert await asyncio.to_thread(server.requests[1].dropped.wait, 10)
    assert (await turn(kit, "And now?")).reply == "It is Paris."
    sent = roles(server.requests[-1])
    assert sent == ["system", *["user", "assistant"] * (len(sent) // 2 - 1), "user"]
    assert all(message["content"] for message in server.requests[-1]["messages"])
    assert len(asyncio.all_tasks()) <= tasks


async def test_the_model_stores_a_fact_with_its_tool(start, server, tmp_path):
    server.script(Calls(("storeLocalMemory", {"content": "The user owns a kayak."})), "Noted.")
    kit = await start()
    report = await turn(kit, "Bought a kayak today!")
    assert (report.reply, report.tools, kit.status.mark) == (
        "Noted.",
        ("storeLocalMemory",),
        "remembered",
    )
    assert [fact["content"] for fact in stored(tmp_path)["userMemories"]] == [
        "The user owns a kayak."
    ]


async def test_malformed_and_endless_tool_calls_end_politely(start, server):
    server.default = Calls(("searchLocalMemory", "{not json"), ("noSuchTool", {}))
    kit = await start(OLLAMA_MAX_TOOL_ROUNDS="2")
    report = await turn(kit, "Look it up.")
    assert report.reply.startswith("Sorry")
    assert ["tools" in request for request in server.requests] == [True, True, False]
    answers = [m for m in server.requests[1]["messages"] if m["role"] == "tool"]
    assert ["error" in json.loads(answer["content"]) for answer in answers] == [True, True]


async def test_a_refused_key_is_said_and_the_next_turn_works(start, server, caplog):
    server.script(Failure(401, "Incorrect API key: sk-test-secret"))
    kit = await start()
    report = await turn(kit, "Hello.")
    assert "OPENAI_API_KEY" in report.error
    assert "key" in kit.spoken.lower()
    assert "sk-test-secret" not in report.error + caplog.text + kit.status.error
    assert (await turn(kit, "Hello again.")).error is None
    assert kit.status.error == ""


@pytest.mark.parametrize("memory", ["true", "false"])
async def test_history_lasts_until_the_idle_time_passes(start, server, memory):
    kit = await start(MEMORY_ENABLED=memory, CHAT_HISTORY_RESET_TIME="100")
    first = await turn(kit, "One.")
    await kit.clock.advance(99)
    second = await turn(kit, "Two.")
    assert roles(server.requests[-1]) == ["system", "user", "assistant", "user"]
    assert server.requests[-1]["messages"][1]["content"] == "One."
    await kit.clock.advance(101)
    third = await turn(kit, "Three.")
    asked = next(r for r in server.requests if r["messages"][-1]["content"].endswith("Three."))
    assert roles(asked) == ["system", "user"]
    assert first.session_id == second.session_id != third.session_id


async def test_a_summary_gives_way_to_a_turn_and_is_made_after_it(start, server):
    server.script("Hello.", Stall(), "Hello again.")
    kit = await start(CHAT_HISTORY_RESET_TIME="100")
    await turn(kit, "Let's talk about my trip to Rome.")
    await kit.clock.advance(101)
    await kit.until(lambda: len(server.requests) == 2)
    assert (await turn(kit, "Are you there?")).reply == "Hello again."
    assert await asyncio.to_thread(server.requests[1].dropped.wait, 10)
    await kit.until(lambda: len(server.requests) >= 4)
    assert "Rome" in server.requests[3]["messages"][-1]["content"]
