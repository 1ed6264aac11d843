import json
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from whisplay.memory.facts.adding import AddFact, keep_lasting, new_fact
from whisplay.memory.model.changes import applied
from whisplay.memory.model.records import Exchange, Records, Session

NOW = datetime(2026, 6, 1, tzinfo=UTC)


def current(memory):
    return [fact.content for fact in memory.facts.list()]


def summarise(memory, meanwhile=lambda: None, **answer):
    [request] = memory.summaries.due(ended=["a"])
    meanwhile()
    memory.summaries.complete(request, json.dumps(answer))
    return memory.sessions.get("a")


@given(st.lists(st.sampled_from(["tea", "coffee", "milk"]), min_size=1))
def test_the_last_word_is_the_one_current_fact_and_a_replay_changes_nothing(drinks):
    changes = [
        AddFact(new_fact(f"My favourite drink is {drink}", None, NOW + timedelta(n)), NOW)
        for n, drink in enumerate(drinks)
    ]
    once = applied(Records(), changes)
    assert [f.content.split()[-1] for f in once.facts.values() if f.is_current(NOW)] == drinks[-1:]
    assert applied(once, changes) == once


def test_a_move_keeps_the_old_home_as_history(memory):
    old = memory.facts.add("The user lives in Paris.")
    [new] = memory.sessions.record("a", "I moved to Berlin.", "Nice")
    assert memory.facts.add("The user lives in Berlin").id == new.id
    assert current(memory) == ["I moved to Berlin."]
    assert memory.facts.get(old.id).replaced_by == new.id


def test_a_caller_can_name_what_is_replaced():
    old, new = new_fact("I ride a Brompton.", None, NOW), new_fact("I walk.", None, NOW)
    changes = [AddFact(old, NOW), AddFact(new, NOW, replaces="i ride a brompton")]
    assert applied(Records(), changes).facts[old.id].replaced_by == new.id


@pytest.mark.parametrize(
    ("said", "drawn", "kept"),
    [
        ("I teach maths.", "The user teaches maths.", ["The user teaches maths."]),
        ("My sister keeps bees.", "The user keeps bees.", ["My sister keeps bees."]),
        ("I don't keep bees.", "The user keeps bees.", ["I don't keep bees."]),
        ("How do I keep bees", "The user keeps bees.", []),
        ("I wish I kept bees in hives.", "The user keeps bees in hives.", []),
        ("Tell me about yachts.", "The user owns a yacht.", []),
        ("I need a pasta recipe.", "The user needs a pasta recipe.", []),
    ],
)
def test_a_drawn_out_fact_rests_on_the_users_words(memory, said, drawn, kept):
    memory.sessions.record("a", said, "You own a yacht.")
    summarise(memory, facts=[drawn])
    assert current(memory) == kept


def test_a_summary_keeps_only_what_the_conversation_bears_out(memory):
    memory.sessions.record("a", "How do I prune roses?", "In March. You own a yacht.")
    true = "The user asked about pruning roses."
    summary = f"Sure, here it is. {true} {true} The user owns a yacht. Prune roses 12 times."
    summary += ' "facts" holds how to prune roses in March.'
    session = summarise(memory, title="A few words", summary=summary)
    assert (session.title, session.summary) == ("How do I prune roses?", true)


def test_a_late_summary_does_not_bring_back_what_was_replaced(memory):
    memory.sessions.record("a", "I live in Paris. How do I prune roses?", "In March.")
    session = summarise(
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
    session = summarise(memory, delete, summary="Talk of bees.", facts=["The user keeps bees."])
    assert current(memory) == []
    assert session.summary != "Talk of bees."


def test_what_lasts_in_an_unsummarised_session_outlives_it():
    said = ("I keep bees.", "I need a recipe.", "Is it raining?")
    exchanges = tuple(Exchange(id=text, at="2026-01-01", user=text) for text in said)
    records = Records()
    for _ in range(2):
        keep_lasting(records, Session(id="a", exchanges=exchanges, summary_pending=True), NOW)
    assert [fact.content for fact in records.facts.values()] == ["I keep bees."]
