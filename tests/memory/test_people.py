import gc
import json
import tempfile
import zlib
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.memory.summarising import due
from whisplay.language.facts.sharing import is_about_device
from whisplay.memory import MemoryOptions, MemoryService, UsageError, person_key
from whisplay.memory.model.records import Fact
from whisplay.memory.recall.entries import key_of
from whisplay.memory.recall.vector_file import VectorFile
from whisplay.memory.storage.cache import PEOPLE_IN_RAM

WIFI = "The wifi password is 73910."


def contents(memory, person=""):
    return [fact.content for fact in memory.facts.list(person=person)]


def test_spellings_of_a_name_are_one_person(memory):
    memory.facts.add("I like tea.", person="Ana.")
    assert all(contents(memory, name) for name in ("ana", " ANA ", "Ａｎａ", '"Ana"'))
    assert memory.people() == ["", "ana"]


@pytest.mark.parametrize("name", ["..", "*", "a\0b", "x" * 65, "\ud800"])
def test_what_cannot_be_a_name_is_refused(memory, name):
    with pytest.raises(UsageError, match="cannot be a person's name"):
        memory.facts.add("I like tea.", person=name)


@settings(derandomize=True)
@given(st.text(max_size=70))
def test_a_key_is_its_own_key(name):
    with suppress(UsageError):
        key = person_key(name)
        assert person_key(key) == key


def test_a_household_fact_is_seen_edited_and_forgotten_by_anyone(open_memory, tmp_path):
    memory, other_process = open_memory(), open_memory()
    fact = memory.facts.add(WIFI, audience="household", person="ana")
    memory.sessions.record("s", "What is the wifi password?", "It is 73910.", person="cy")
    memory.sessions.record("s", "How do I prune roses?", "In March.", person="cy")
    for person in ("", "ana", "bob"):
        assert WIFI in other_process.recall.context("Wifi password?", person=person).relevant
        assert other_process.recall.search("wifi", person=person)[0].id == fact.id
    assert memory.facts.edit(fact.id, tags=["net"], person="bob").tags == ("net",)
    gone = memory.forgetting.carry_out(memory.forgetting.fact(fact.id, person="bob"), person="bob")
    assert (gone.facts, gone.sessions) == (1, 0)
    assert not other_process.recall.search("wifi", person="ana")
    assert not any(b"73910" in f.read_bytes() for f in tmp_path.rglob("*") if f.is_file())
    assert memory.sessions.count("s", person="cy") == 1


def test_i_in_a_household_fact_stays_whoever_said_it(memory):
    memory.facts.add("My birthday is in May.", audience="household", person="ana")
    memory.facts.add("My birthday is in June.", audience="household", person="bob")
    assert contents(memory, "bob") == ["My birthday is in June.", "Ana's birthday is in May."]


def test_forgetting_what_ana_shared_of_herself_spares_what_bob_said_of_himself(memory):
    fact = memory.facts.add("I'm allergic to nuts.", audience="household", person="ana")
    memory.sessions.record("own", "I'm allergic to nuts.", "Noted.", person="bob")
    memory.sessions.record("hers", "What should I cook?", "Ana is allergic to nuts.", person="bob")
    memory.forgetting.carry_out(memory.forgetting.fact(fact.id, person="ana"), person="ana")
    assert [session.id for session in memory.sessions.list(person="bob")] == ["own"]
    assert contents(memory, "bob") == ["I'm allergic to nuts."]


def test_sharing_a_fact_retires_ones_own_older_value(memory):
    memory.facts.add("The wifi password is 11111.", person="ana")
    memory.facts.add(WIFI, audience="household", person="ana")
    assert contents(memory, "ana") == [WIFI]


@pytest.mark.parametrize(("clears", "stays"), [("", "ana"), ("ana", "")])
def test_clearing_takes_what_one_shared_and_leaves_what_others_did(memory, clears, stays):
    said = {"": WIFI, "ana": "The bins go out on Monday."}
    for person, content in said.items():
        memory.facts.add(content, audience="household", person=person)
    memory.forgetting.clear(person=clears)
    assert contents(memory, "bob") == [said[stays]]


def test_a_device_fact_holds_for_all_at_that_device_and_at_no_other(open_memory):
    kitchen, bedroom = open_memory(device="kitchen"), open_memory(device="bedroom")
    (fact,) = kitchen.sessions.record("s", "Remember you sit on the shelf.", "Okay.", person="ana")
    assert fact.kind == "context"
    assert contents(kitchen) == contents(kitchen, "bob") == ["You sit on the shelf."]
    assert contents(bedroom) == contents(bedroom, "ana") == []
    assert not bedroom.forgetting.matching("the shelf")


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("You sit on the kitchen shelf.", True),
        ("You're in my bedroom.", True),
        ("Your name is Pip.", True),
        ("你在厨房。", True),
        ("You promised to keep my divorce quiet.", False),
        ("You are in the kitchen and the safe opens with 4821.", False),
        ("You are in charge of the surprise party.", False),
        ("你在帮我准备惊喜。", False),
    ],
)
def test_only_what_is_plainly_about_the_device_is_shared(content, expected):
    assert is_about_device(content) is expected


def test_a_damaged_default_file_leaves_a_named_person_their_own(memory, tmp_path):
    memory.facts.add("I like tea.", person="ana")
    (tmp_path / "memory.json").write_text("{ broken")
    assert contents(memory, "ana") == ["I like tea."]


def test_only_a_few_people_stay_in_ram_and_the_rest_come_back_whole(memory):
    memory.facts.add(WIFI, audience="household")
    for number in range(3 * PEOPLE_IN_RAM):
        memory.facts.add(f"My ticket is T{number}.", person=f"p{number}")
        memory.recall.search("ticket", person=f"p{number}")
    gc.collect()
    tickets = {
        f.content for f in gc.get_objects() if type(f) is Fact and "ticket is T" in f.content
    }
    assert len(tickets) == PEOPLE_IN_RAM
    assert contents(memory, "p0") == ["My ticket is T0.", WIFI]


class Hashing:
    name = "hashing"

    def embed(self, texts):
        rows = np.array([np.random.default_rng(zlib.crc32(t.encode())).random(8) for t in texts])
        return (rows / np.linalg.norm(rows, axis=1, keepdims=True)).astype(np.float32)


PEOPLE = ["", "ana", "an*", "../ana"]
STEP = st.tuples(st.sampled_from(PEOPLE), st.sampled_from(["fact", "talk", "state", "household"]))


@settings(derandomize=True, max_examples=12, deadline=None)
@given(st.lists(STEP, min_size=3, max_size=8))
def test_nothing_but_shared_facts_crosses_between_people(steps):
    with (
        tempfile.TemporaryDirectory() as folder,
        MemoryService(MemoryOptions(folder=Path(folder), embedder=Hashing())) as memory,
    ):
        texts = [f"The parcel{n} holds secret{n}x." for n in range(len(steps))]
        for text, (person, what) in zip(texts, steps, strict=True):
            if what == "talk":
                memory.sessions.record("s", text, "", person=person)
            elif what == "state":
                memory.sessions.set_state("s", text[:12], text, person=person)
            else:
                memory.facts.add(text, audience=what if what != "fact" else None, person=person)
            memory.recall.prepare(person=person)
        for person in PEOPLE:
            question = "What did we say last time? " + " ".join(texts)
            seen = repr(
                [
                    memory.recall.context(question, session_id="s", person=person).standing,
                    memory.recall.context(question, person=person).relevant,
                    [hit.text for hit in memory.recall.search(question, limit=50, person=person)],
                    memory.sessions.history("s", person=person),
                    due(memory, ended=["s"], person=person),
                    json.loads(memory.upkeep.export(person=person)),
                ]
            )
            runs = VectorFile(Path(folder), person).read(Hashing.name)
            cached = {key for keys, _ in runs for key in keys.tolist()}
            for text, (teller, what) in zip(texts, steps, strict=True):
                allowed = teller == person or what == "household"
                assert (text in seen) is allowed
                assert allowed or key_of(text) not in cached
