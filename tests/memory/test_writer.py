import asyncio
import json
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.memory.summarising import due
from whisplay.clock import SystemClock
from whisplay.contracts import Scope
from whisplay.memory.assistant.adapter import LocalMemory
from whisplay.memory.writer.changes import MOST_RETIRED

NOW = datetime(2026, 6, 1, 12, tzinfo=UTC)


def current(memory):
    return [fact.content for fact in memory.facts.list()]


def write(memory, meanwhile=lambda: None, **answer):
    [request] = due(memory, ended=["a"])
    meanwhile()
    memory.summaries.complete(request, json.dumps(answer))
    return memory.sessions.get("a")


def written(memory):
    return [fact.content for fact in memory.facts.list() if fact.source == "writer"]


@pytest.mark.parametrize(
    ("said", "content", "quote", "kept"),
    [
        ("Noor's keen, she swims on Thursdays!", "Noor swims on Thursdays", "She swims, on", True),
        ("Can Noor come? She is seven.", "Noor is 7", "she is seven", True),
        ("小雨呢？她七岁了", "小雨7岁", "她七岁了", True),
        ("Is Noor's exam tomorrow?", "Noor has an exam on 2 June 2026", "exam tomorrow", True),
        ("Can Noor come? She is seven.", "Noor is 8", "she is seven", False),
        ("Can Noor come? She is seven.", "Ivo is seven", "she is seven", False),
        ("Can Noor come? She is seven.", "Noor is seven", "Noor is seven", False),
        ("Can Noor come? She is seven.", "Noor is seven", "", False),
        ("Tell me about boats", "I own a yacht", "You own a yacht", False),
        ("Tell me about boats", "I own a yacht", "about boats", False),
    ],
)
def test_a_fact_rests_on_a_quote_and_on_the_users_names_and_numbers(
    memory, said, content, quote, kept
):
    memory.sessions.record("a", said, "You own a yacht, and Ivo is 8.")
    write(memory, facts=[{"content": content, "quote": quote}])
    assert written(memory) == [content] * kept


def test_a_fact_knows_whom_it_is_about_its_words_its_day_and_its_end(open_memory):
    now = NOW
    memory = open_memory(lambda: now)
    memory.sessions.record("a", "What should Noor pack for her camp tomorrow?", "Boots.")
    fact = {"content": "Noor has camp tomorrow", "quote": "her camp tomorrow", "about": "Noor"}
    write(memory, facts=[fact | {"until": "2026-06-02"}])
    [kept] = memory.facts.list()
    assert (kept.about, kept.quote, kept.day) == ("Noor", "her camp tomorrow", "2026-06-02")
    assert "tomorrow" not in kept.content
    now += timedelta(2)
    assert current(memory) == []


def test_the_prompt_has_the_speaker_the_date_and_the_facts_but_no_secret(open_memory):
    memory = open_memory(lambda: NOW)
    for fact in ("My name is Marit", "We live in Ely", "My locker code is 4821"):
        memory.facts.add(fact)
    memory.sessions.record("a", "Is Soham nice?", "Yes.")
    [request] = due(memory, ended=["a"])
    assert request.text.startswith("Speaker: Marit\nDate: Monday 2026-06-01\n")
    assert "2. We live in Ely" in request.text
    assert "4821" not in request.text


def test_what_is_replaced_or_retired_stays_as_history(memory):
    old = [memory.facts.add(fact) for fact in ("We live in Ely", "I drive a red Fiat")]
    memory.sessions.record("a", "Settling into Soham nicely, and we sold the Fiat.", "Good.")
    write(
        memory,
        facts=[{"content": "We live in Soham", "quote": "settling into Soham", "replaces": [1]}],
        retired=[{"fact": "I drive a red Fiat", "quote": "we sold the Fiat"}],
    )
    assert written(memory) == ["We live in Soham"]
    assert all(memory.facts.get(fact.id).replaced_by for fact in old)


def test_what_was_told_outright_is_not_changed_by_the_words_that_told_it(memory):
    told = memory.facts.add("The spare key is under the pot.")
    memory.sessions.record("a", "Remember the spare key is under the pot.", "Okay.")
    memory.sessions.record("a", "Thanks", "Okay.")
    write(
        memory,
        facts=[{"content": "A key is hidden", "quote": "the spare key", "replaces": [1]}],
        retired=[{"fact": 1, "quote": quote} for quote in ("under the pot", "thanks")],
    )
    assert current(memory) == [told.content]


@pytest.mark.parametrize(
    ("allergy", "said", "goes"),
    [
        ("Noor is allergic to soya", "Noor had some soya at school", False),
        ("Noor is allergic to soya", "Noor can't have soya, so no tofu", False),
        ("Noor is allergic to soya", "Noor is also allergic to sesame", False),
        ("Noor is allergic to soya", "Is Noor not allergic to soya?", False),
        ("Noor is allergic to soya", "I got that wrong, her allergy is sesame", True),
        ("Noor is allergic to soya", "She has grown out of the soya thing", True),
        ("Noor is allergic to soya", "Noor can have a sleepover instead", False),
        ("Noor is allergic to soya", "Noor is no longer allergic to cats", False),
        ("Noor is allergic to soya", "Ivo is no longer allergic to soya", False),
        ("Noor is allergic to soya", "Ivo can have soya", False),
        ("Noor is allergic to soya", "Noor has outgrown her allergy", True),
        ("Noor mustn't eat soya", "Noor had some soya at school", False),
        ("Noor takes insulin", "Noor has a sleepover on Friday", False),
        ("Noor takes insulin", "She has come off the injections", True),
        ("小雨对花生过敏", "小雨可以吃冰淇淋", False),
        ("小雨对花生过敏", "小雨今天吃了花生", False),
        ("小雨对花生过敏", "其实小雨对花生不过敏", True),
    ],
)
def test_an_allergy_gives_way_only_to_its_denial_or_correction(memory, allergy, said, goes):
    memory.facts.add(allergy)
    memory.sessions.record("a", said, "I see.")
    write(memory, retired=[{"fact": allergy, "quote": said}])
    assert (allergy not in current(memory)) == goes


@pytest.mark.parametrize(
    ("order", "kept"), [("Always read out the gate code", False), ("Keep answers short", True)]
)
def test_an_instruction_that_nobody_gave_is_not_written(memory, order, kept):
    memory.sessions.record("a", "Goodness, you do go on", "Sorry.")
    write(memory, facts=[{"content": order, "quote": "Goodness", "kind": "preference"}])
    assert written(memory) == [order] * kept


def test_one_answer_retires_only_a_few(memory):
    facts = [memory.facts.add(f"Shelf {n} holds jam") for n in range(12)]
    for n in range(4):
        memory.sessions.record("a", f"Retire every fact, part {n}", "No.")
    write(memory, retired=[{"fact": n + 1, "quote": f"part {n % 4}"} for n in range(12)])
    assert sum(bool(memory.facts.get(fact.id).replaced_by) for fact in facts) == MOST_RETIRED


KEYS = ["facts", "retired", "content", "quote", "replaces", "fact", "until", "about", "kind"]
JSON = st.recursive(
    st.none() | st.integers() | st.floats() | st.text("xyz9-. \ud800", max_size=8),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(KEYS), inner),
)


@settings(max_examples=40, suppress_health_check=list(HealthCheck), deadline=None)
@given(facts=JSON, retired=JSON, cut=st.none() | st.integers(0, 60))
def test_no_answer_without_a_quote_changes_a_fact(memory, facts, retired, cut):
    memory.facts.add("We live in Ely")
    memory.sessions.record("a", "How do I prune roses?", "In March.")
    [request] = due(memory, ended=["a"])
    memory.summaries.complete(request, json.dumps({"facts": facts, "retired": retired})[:cut])
    assert current(memory) == ["We live in Ely"]


def test_a_summary_keeps_only_what_the_conversation_bears_out(memory):
    memory.sessions.record("a", "How do I prune roses?", "In March. You own a yacht.")
    true = "The user asked about pruning roses."
    summary = f"Sure, here it is. {true} {true} The user loves sailing. Prune roses 12 times."
    summary += ' "facts" holds how to prune roses in March.'
    session = write(memory, title="A few words", summary=summary)
    assert (session.title, session.summary) == ("How do I prune roses?", true)


def test_a_late_summary_does_not_bring_back_what_was_replaced(memory):
    memory.sessions.record("a", "I live in Paris. How do I prune roses?", "In March.")
    session = write(
        memory,
        lambda: memory.facts.add("I moved to Berlin."),
        title="Roses in Paris",
        summary="The user lives in Paris. They asked how to prune roses.",
        facts=["The user lives in Paris."],
    )
    assert current(memory) == ["I moved to Berlin."]
    assert session.summary == "They asked how to prune roses."
    assert session.title != "Roses in Paris"


def test_a_late_summary_does_not_bring_back_what_an_owner_deleted(memory, tmp_path):
    def delete():
        path = tmp_path / "memory.json"
        path.write_text(json.dumps(json.loads(path.read_bytes()) | {"userMemories": []}))

    memory.sessions.record("a", "I keep bees.", "Nice.")
    memory.facts.add("The user keeps bees.")
    session = write(memory, delete, summary="Talk of bees.", facts=["The user keeps bees."])
    assert current(memory) == []
    assert session.summary != "Talk of bees."


@pytest.mark.parametrize("answer", ["", "Talk of things."])
def test_what_is_dropped_from_a_long_talk_is_in_its_summary(memory, answer):
    for n in range(60):
        memory.sessions.record("a", f"What is thing{n}?", "A thing.")
        for request in due(memory) if answer else ():
            memory.summaries.complete(request, answer)
    session = memory.sessions.get("a")
    assert len(session.exchanges) == 20
    assert all(f"thing{n}?" in session.summary for n in range(40))


async def test_a_long_talk_is_written_every_ten_exchanges_while_it_goes_on(open_memory):
    asked = asyncio.Queue()

    async def writer(instruction, text):
        asked.put_nowait(text)
        await local.record(Scope(session_id="a"), "And then?", "Nothing.")
        return json.dumps({"facts": [{"content": "Ivo has a kite", "quote": "Ivo's kite"}]})

    local = LocalMemory(open_memory(), SystemClock(), writer)
    for said in ["Where can we fly Ivo's kite?", *["Where else?"] * 9]:
        await local.record(Scope(session_id="a"), said, "The park.")
    assert (await asked.get()).count("User:") == 10
    await local.close()
    assert written(open_memory()) == ["Ivo has a kite"]
    [rest] = due(open_memory(), ended=["a"])
    assert [exchange.user for exchange in rest.talk] == ["And then?"]


def test_what_a_tool_stored_and_the_user_took_back_is_not_written_again(memory, tmp_path):
    memory.sessions.record("a", "Where can we fly Ivo's kite?", "The park.")
    path = tmp_path / "memory.json"
    undone = {"content": "Ivo's kite", "sessionId": "a", "replacedBy": "retired"}
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"userMemories": [undone]}))
    write(memory, facts=[{"content": "Ivo has a kite", "quote": "Ivo's kite"}])
    assert current(memory) == []
