import errno
import itertools
import json
import os
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from tests.needs import ROOT
from whisplay import disk
from whisplay.memory import MemoryOptions, MemoryService, StoreError, service

STEPS = [(os, "open"), (os, "fsync"), (os, "link"), (Path, "replace"), (disk, "lock_descriptor")]


def test_kills_and_rival_writers_lose_nothing():
    command = [sys.executable, "-m", "tests.bench.durability", "--quick", "--json"]
    results = json.loads(subprocess.check_output(command, cwd=ROOT))
    assert results["writers"]["confirmed"] == results["writers"]["attempted"]
    assert [(counts["lost"], counts["unparsable"]) for counts in results.values()] == [(0, 0)] * 2


def test_a_fault_at_any_step_of_a_save_loses_and_repeats_nothing(memory, tmp_path, monkeypatch):
    memory.facts.add("The gate sticks.")
    steps = []

    def failing(real):
        def step(*args, **kwargs):
            steps.append(real.__name__)
            if len(steps) == fault + 1:
                raise OSError(errno.ENOSPC, "No space left on device")
            return real(*args, **kwargs)

        return step

    for fault in itertools.count():
        steps.clear()
        with monkeypatch.context() as patch:
            for owner, name in STEPS:
                patch.setattr(owner, name, failing(getattr(owner, name)))
            try:
                memory.sessions.record(f"s{fault}", "Hello", "Hi")
            except StoreError as error:
                assert "full" in error.brief
        assert json.loads((tmp_path / "memory.json").read_bytes())["userMemories"]
        memory.flush()
        sessions = json.loads((tmp_path / "memory.json").read_bytes())["sessions"]
        assert [len(session["exchanges"]) for session in sessions] == [1] * (fault + 1)
        assert not list(tmp_path.glob(".*.tmp"))
        if len(steps) <= fault:
            break
    durable = [step for step in steps if step in ("fsync", "replace")]
    assert durable == ["fsync", "replace", "replace", "fsync"]


def test_what_was_held_is_saved_unasked_and_the_warning_ends(tmp_path, monkeypatch):
    monkeypatch.setattr(service, "RETRY_SECONDS", 0.01)
    warnings, recovered = [], threading.Event()

    def on_warning(warning):
        warnings.append(warning) if warning else recovered.set()

    def read_only(*args):
        raise OSError(errno.EROFS, "Read-only file system")

    with MemoryService(MemoryOptions(folder=tmp_path), on_warning=on_warning) as memory:
        with monkeypatch.context() as patch, pytest.raises(StoreError):
            patch.setattr(disk, "replace_file", read_only)
            memory.sessions.record("a", "Hello", "Hi")
        assert recovered.wait(30)
        assert "Hello" in (tmp_path / "memory.json").read_text()
    assert warnings == ["I can't save to my memory: the disk is read-only."]


def test_an_edit_made_during_a_save_is_kept(memory, tmp_path, monkeypatch):
    memory.facts.add("The gate sticks.")
    path, fsync = tmp_path / "memory.json", os.fsync

    def edit_first(descriptor):
        monkeypatch.undo()
        path.write_text(path.read_text().replace("sticks", "is mended"))
        fsync(descriptor)

    monkeypatch.setattr(os, "fsync", edit_first)
    memory.facts.add("Tea.")
    assert [fact.content for fact in memory.facts.list()] == ["Tea.", "The gate is mended."]


@pytest.mark.skipif(os.geteuid() != 0, reason="needs root, to stand in for sudo")
def test_files_stay_private_and_their_owners_under_sudo(tmp_path):
    os.chown(tmp_path, 1234, 1234)
    with MemoryService(MemoryOptions(folder=tmp_path / "data/memory")) as memory:
        for text in ("Tea.", "The gate sticks."):
            memory.facts.add(text, person="Ana")
    made = {(p.stat().st_uid, p.stat().st_mode & 0o777, p.is_dir()) for p in tmp_path.rglob("*")}
    assert made == {(1234, 0o700, True), (1234, 0o600, False)}


class TwoProcessesAndAnEditor(RuleBasedStateMachine):
    """The model is a dict of facts and a dict of lists of utterances, each oldest first."""

    who = st.integers(0, 1)

    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.path = Path(self.folder.name, "memory.json")
        self.options = MemoryOptions(
            folder=self.path.parent, max_sessions=2, max_session_exchanges=2
        )
        self.memories = [MemoryService(self.options) for _ in range(2)]
        self.facts, self.sessions = {}, {}
        self.words = (f"Token x{number}q" for number in itertools.count(1000))

    @rule(who=who)
    def add(self, who):
        fact = self.memories[who].facts.add(next(self.words))
        self.facts[fact.id] = fact.content

    @rule(who=who, name=st.sampled_from("abc"))
    def talk(self, who, name):
        said = next(self.words)
        self.memories[who].sessions.record(name, said, "Yes")
        self.sessions[name] = [*self.sessions.pop(name, []), said][-2:]
        self.sessions = dict(list(self.sessions.items())[-2:])

    @precondition(lambda self: self.facts)
    @rule(who=who, how=st.sampled_from(["edit", "by hand", "forget"]), data=st.data())
    def change(self, who, how, data):
        key = list(self.facts)[data.draw(st.integers(0, len(self.facts) - 1))]
        memory, old, self.facts[key] = self.memories[who], self.facts[key], next(self.words)
        if how == "edit":
            memory.facts.edit(key, self.facts[key])
        elif how == "by hand":
            text = self.path.read_bytes().decode("utf-8-sig").replace(old, self.facts[key])
            self.path.write_text(text + "// mine\r\n", "utf-8-sig")
        else:
            memory.forgetting.carry_out(memory.forgetting.fact(key))
            del self.facts[key]

    @rule(who=who)
    def restart(self, who):
        self.memories[who].close()
        self.memories[who] = MemoryService(self.options)

    @rule(who=who, cleared=st.booleans())
    def export_and_import(self, who, cleared):
        copy = self.memories[who].upkeep.export()
        if cleared:
            self.memories[who].forgetting.clear()
        self.memories[1 - who].upkeep.merge(copy)

    @invariant()
    def both_agree_with_the_model(self):
        for memory in self.memories:
            assert [(f.id, f.content) for f in memory.facts.list()][::-1] == [*self.facts.items()]
            sessions = [(s.id, [e.user for e in s.exchanges]) for s in memory.sessions.list()]
            assert sessions[::-1] == [*self.sessions.items()]

    def teardown(self):
        for memory in self.memories:
            memory.close()
        self.folder.cleanup()


TestAgainstAPlainModel = TwoProcessesAndAnEditor.TestCase
TestAgainstAPlainModel.settings = settings(
    derandomize=True, deadline=None, max_examples=25, stateful_step_count=25
)
