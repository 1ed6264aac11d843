"""Search by meaning and its cache, with the real models."""

import json
import subprocess
import sys
import threading

import numpy as np
import pytest

from tests.bench.recall import HERE, facts_found, read_lines
from tests.needs import MODEL_DIR
from whisplay.contracts import EngineError
from whisplay.engines.models.cache import ModelCache
from whisplay.engines.search.embedder import MiniLM
from whisplay.engines.search.reranker import CrossEncoder
from whisplay.memory.recall.entries import key_of

CODE = "The locker code is 4821"


@pytest.fixture(scope="module")
def minilm():
    return MiniLM(ModelCache(MODEL_DIR))


class Watched:
    """The real model, noting what it is given and holding up one text."""

    def __init__(self, model, held=None):
        self.name, self.texts, self.held = model.name, [], held
        self.reached, self.go = threading.Event(), threading.Event()
        self._model = model

    def embed(self, texts):
        self.texts += texts
        if self.held in texts:
            self.reached.set()
            self.go.wait(20)
        return self._model.embed(texts)


def cached(folder):
    return b"".join(path.read_bytes() for path in folder.glob("cache/*"))


def trace(minilm, text):
    """A text's key and its vector, as the cache would hold them."""
    [vector] = minilm.embed([text])
    row = np.rint(vector * (127 / np.abs(vector).max())).astype(np.int8)
    return key_of(text).to_bytes(8, "little"), row.tobytes()


def drop_code(folder):
    """As an owner's editor or another device would."""
    document = json.loads((folder / "memory.json").read_text())
    document["userMemories"] = [f for f in document["userMemories"] if f["content"] != CODE]
    (folder / "memory.json").write_text(json.dumps(document))


@pytest.fixture
def filled(open_memory, minilm):
    with open_memory(embedder=minilm) as memory:
        memory.facts.add(CODE)
        memory.facts.add("My car is a blue Skoda")
        memory.recall.prepare()


def test_facts_are_found_in_other_words(minilm):
    found = facts_found({"embedder": minilm}, read_lines(HERE / "everyday.jsonl"))
    assert sum(found) >= len(found) - 1


def test_meaning_finds_a_conversation_and_is_silent_otherwise(open_memory, minilm):
    memory = open_memory(embedder=minilm)
    memory.sessions.record(
        "a", "Why does my puppy keep chewing the sofa?", "Give him a toy to gnaw."
    )
    memory.sessions.record("b", "红烧肉怎么做？", "小火慢炖。")
    memory.recall.prepare()
    assert "puppy" in memory.recall.context("How do I stop a dog biting furniture?").relevant
    assert not memory.recall.context("What is the capital of Peru?").relevant
    assert not memory.recall.context("法国的首都是哪里？").relevant
    assert memory.recall.search("红烧肉")[0].closeness is None


@pytest.mark.usefixtures("filled")
def test_vectors_are_made_once_and_kept_private(open_memory, minilm, tmp_path):
    watched = Watched(minilm)
    memory = open_memory(embedder=watched)
    memory.recall.warm()
    assert memory.recall.search("What do I drive?")[0].closeness > 0.2
    assert CODE not in watched.texts
    assert [path.stat().st_mode & 0o777 for path in tmp_path.glob("cache/*")] == [0o600]


@pytest.mark.usefixtures("filled")
@pytest.mark.parametrize("how", ["purge", "watching", "next start"])
def test_a_lost_text_leaves_the_cache_with_meaning_off(open_memory, minilm, tmp_path, how):
    memory = open_memory()
    if how == "watching":
        memory.recall.warm()
    assert all(part in cached(tmp_path) for part in trace(minilm, CODE))
    drop_code(tmp_path)
    memory.recall.purge() if how == "purge" else memory.recall.search("code")
    assert not any(part in cached(tmp_path) for part in trace(minilm, CODE))
    assert trace(minilm, "My car is a blue Skoda")[1] in cached(tmp_path)


def test_a_turn_passes_the_backlog_and_a_text_lost_meanwhile_is_not_cached(
    open_memory, minilm, tmp_path
):
    watched = Watched(minilm, held=CODE)
    with open_memory(embedder=watched) as memory:
        memory.facts.add(CODE)
        memory.facts.add("My car is a blue Skoda")
        memory.recall.search("anything")
        assert watched.reached.wait(20)
        assert memory.recall.search("locker")[0].text == CODE
        assert CODE in memory.recall.context("What's my locker code?").relevant
        drop_code(tmp_path)
        watched.go.set()
    assert cached(tmp_path)
    assert not any(part in cached(tmp_path) for part in trace(minilm, CODE))


@pytest.mark.usefixtures("filled")
@pytest.mark.parametrize(
    "damage",
    [lambda _: b"", lambda _: b"x" * 999, lambda b: b[:-99], lambda b: b[:40] + b"\1" * 700],
)
def test_a_damaged_cache_is_made_again(open_memory, minilm, tmp_path, damage):
    [path] = tmp_path.glob("cache/*")
    path.write_bytes(damage(path.read_bytes()))
    with open_memory(embedder=minilm) as memory:
        memory.recall.prepare()
        assert "Skoda" in memory.recall.search("What do I drive?")[0].text
    assert trace(minilm, CODE)[1] in cached(tmp_path)


def test_each_person_has_a_cache_that_does_not_bear_their_name(open_memory, minilm, tmp_path):
    with open_memory(embedder=minilm) as memory:
        for person, content in [("ann", CODE), ("bob", "My car is a blue Skoda")]:
            memory.facts.add(content, person=person)
            memory.recall.prepare(person=person)
        assert all(hit.text != CODE for hit in memory.recall.search("locker", person="bob"))
    names = [path.name for path in tmp_path.glob("cache/*")]
    assert len(names) == 2
    assert not any("ann" in name or "bob" in name for name in names)


def test_words_serve_when_the_model_cannot_be_had(open_memory, caplog):
    class Offline:
        name = "offline"

        def embed(self, texts):
            raise EngineError("Cannot reach the model hub.")

    memory = open_memory(embedder=Offline())
    memory.facts.add(CODE)
    memory.recall.prepare()
    assert [(hit.text, hit.closeness) for hit in memory.recall.search("locker")] == [(CODE, None)]
    assert caplog.text.count("words alone: Cannot reach the model hub.") == 1


def test_words_alone_load_no_model_library(tmp_path):
    program = (
        "import sys, pathlib, whisplay.wiring.memory as m\n"
        "with m.MemoryService(m.MemoryOptions(folder=pathlib.Path(sys.argv[1]))) as memory:\n"
        "    memory.facts.add('I like tea'); memory.recall.context('tea')\n"
        "print({'onnxruntime', 'tokenizers', 'ctranslate2'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program, tmp_path]).strip() == b"set()"


def test_the_reranker_puts_the_answer_above_an_echo_of_the_question(open_memory):
    memory = open_memory(reranker=CrossEncoder(ModelCache(MODEL_DIR)))
    memory.sessions.record("a", "Do people live well in Berlin? Many people?", "People say so.")
    memory.sessions.record(
        "b", "Tell me of Berlin", "Many live there: its population is 3,520,031."
    )
    memory.recall.prepare(rerank=True)
    question = "How many people live in Berlin?"
    plain, reranked = (memory.recall.search(question, rerank=each) for each in (False, True))
    assert (plain[0].id, reranked[0].id) == ("a", "b")
