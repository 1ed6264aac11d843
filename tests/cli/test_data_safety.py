"""No command loses data, and what a command reports is what happened."""

import json
import os
import resource
import subprocess

import numpy as np
import pytest

from tests.command import WHISPLAY, environment, settings_for, stored, whisplay
from whisplay.contracts import StoreError
from whisplay.memory import MemoryOptions, MemoryService, store_at
from whisplay.skills.voices.file import VoiceFile
from whisplay.skills.voices.prints import SIZE, Print

SETTINGS = settings_for(MEMORY_SEMANTIC="false")
SQLITE = SETTINGS | {"MEMORY_STORE_URL": "sqlite:///data/memory.db"}


def conversations(count, day="2026-01-02"):
    sessions = [
        {"id": f"{day}-{n}", "updatedAt": day, "exchanges": [{"user": f"Topic {n}?"}]}
        for n in range(count)
    ]
    return json.dumps({"version": 1, "sessions": sessions, "userMemories": []})


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_no_command_writes_over_the_products_own_files(tmp_path):
    (tmp_path / ".env").write_text("# mine\n")
    whisplay(tmp_path, SQLITE, "memory", "add", "The gate sticks.")
    (tmp_path / "link").symlink_to("data/memory.db")
    os.link(tmp_path / ".env", tmp_path / "twin")
    before = files_in(tmp_path)
    data = ("memory.db", "memory.db-wal", "timers.lock", "web-token", "memory/memory.json.bak")
    for own in (".env", "link", "twin", *(f"data/{name}" for name in data)):
        done = whisplay(tmp_path, SQLITE, "memory", "export", own)
        assert done.returncode == 2 and "own files" in done.stderr, own
    assert whisplay(tmp_path, SQLITE, "ask", "Hi", "--out", "data/memory.db").returncode == 2
    assert files_in(tmp_path) == before
    assert whisplay(tmp_path, SQLITE, "memory", "export", "data/copy.json").returncode == 0


def test_an_export_that_fails_leaves_the_last_one(tmp_path):
    whisplay(tmp_path, SETTINGS, "memory", "import", "-", stdin=conversations(50))
    (tmp_path / "copy.json").write_text("the last one")
    done = subprocess.run(
        [*WHISPLAY, "memory", "export", "copy.json"],
        cwd=tmp_path,
        env=environment(SETTINGS),
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)),
        check=False,
    )
    assert done.returncode == 1 and b"cannot be written" in done.stderr
    assert (tmp_path / "copy.json").read_text() == "the last one"


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"{}",
        b'{"type": "service_account", "private_key": "secret"}',
        b'{"sessions": [{"cookie": "secret"}], "token": "secret"}',
        b'{"version": 3, "packages": {}}',
    ],
)
def test_import_refuses_what_is_not_a_memory(tmp_path, content):
    with MemoryService(MemoryOptions(folder=tmp_path)) as memory:
        with pytest.raises(StoreError, match="not a memory"):
            memory.upkeep.merge(content)
        assert memory.upkeep.merge(memory.upkeep.export()).facts == 0
    assert not files_in(tmp_path)


def test_import_counts_what_the_file_brought(tmp_path):
    with MemoryService(MemoryOptions(folder=tmp_path)) as memory:
        memory.upkeep.merge(conversations(200).encode())
        assert memory.upkeep.merge(conversations(3, "2025-01-02").encode()).sessions == 3


@pytest.mark.parametrize(
    ("file", "said"),
    [
        ("memory/memory.json", "Remember for two hours that the car is on level 3"),
        ("memory/memory.json", "Forget the locker code"),
        ("timers.json", "Set a timer for 5 minutes"),
    ],
)
def test_a_change_that_fails_is_the_turns_error(tmp_path, file, said):
    (tmp_path / "data" / file).mkdir(parents=True)
    done = whisplay(tmp_path, SETTINGS, "ask", said, "--json")
    assert done.returncode == 1 and file in json.loads(done.stdout)["error"]


def test_what_was_reported_as_not_remembered_is_not_stored_later(tmp_path):
    file = tmp_path / "data/memory/memory.json"
    file.parent.mkdir(parents=True)
    file.write_text("{oops")
    chat = subprocess.Popen(
        [*WHISPLAY, "chat"],
        cwd=tmp_path,
        env=environment(SETTINGS),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )
    for terms in ("for two hours ", "for everyone ", ""):
        print(f"Remember {terms}that the car is on level 3", file=chat.stdin, flush=True)
        assert "couldn't save" in chat.stdout.readline()
    file.write_text("{}")
    chat.communicate("Remember that the gate sticks\n")
    assert "gate" in file.read_text() and "level" not in file.read_text()


def test_a_memory_far_over_the_limit_is_kept_whole_before_it_is_cut(tmp_path):
    file = tmp_path / "data/memory/memory.json"
    file.parent.mkdir(parents=True)
    file.write_text(conversations(2000))
    done = whisplay(tmp_path, SETTINGS, "ask", "What time is it?")
    whisplay(tmp_path, SETTINGS, "ask", "What time is it?")
    [copy] = file.parent.glob("memory.json.whole-*")
    assert "MEMORY_MAX_SESSIONS" in done.stderr and copy.name in done.stderr
    assert len(stored(tmp_path)["sessions"]) == 200
    whisplay(tmp_path, SETTINGS, "memory", "clear", "--session", "2026-01-02-7")
    whisplay(tmp_path, SETTINGS, "memory", "check", "--delete-damaged")
    assert "Topic 7?" not in copy.read_text()
    whisplay(tmp_path, SETTINGS | {"MEMORY_MAX_SESSIONS": "0"}, "memory", "import", copy)
    assert len(stored(tmp_path)["sessions"]) == 2001
    whisplay(tmp_path, SETTINGS, "memory", "clear", "--yes")
    assert not copy.exists()


def test_a_sqlite_file_that_vanishes_is_not_replaced_by_an_empty_one(tmp_path):
    file = tmp_path / "memory.db"
    options = MemoryOptions(folder=tmp_path)
    with MemoryService(options, store=store_at(f"sqlite:///{file}")) as memory:
        memory.facts.add("The gate sticks.")
        file.rename(tmp_path / "away")
        with pytest.raises(StoreError, match="has gone"):
            memory.sessions.record("a", "I like tea.", "Noted.")
        assert not file.exists()
        (tmp_path / "away").rename(file)
        memory.flush()
        assert len(memory.facts.list()) == 2


def test_stored_terminal_codes_are_never_printed_raw(tmp_path):
    text = "The gate \x1b]0;sticks\x07\x9b2J."
    outputs = [
        whisplay(tmp_path, SETTINGS, "memory", *command)
        for command in (
            ["add", text],
            ["list"],
            ["export"],
            ["forget", "--matching", "nothing gate"],
        )
    ]
    assert not set("\x1b\x07\x9b") & set("".join(o.stdout + o.stderr for o in outputs))
    assert json.loads(outputs[2].stdout)["userMemories"][0]["content"] == text


def test_clearing_a_person_with_only_a_voice_print_says_that_it_went(tmp_path):
    voice = np.full(SIZE, SIZE**-0.5, np.float32)
    voices = VoiceFile(tmp_path / "data/voices.json")
    with voices.changing() as prints:
        prints["ana"] = Print(voice, voice, 0)
    done = whisplay(tmp_path, SETTINGS, "memory", "clear", "--person", "Ana", "--yes")
    assert ("No voice print" in done.stdout, voices.read()) == (True, {})
