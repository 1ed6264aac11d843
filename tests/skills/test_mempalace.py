import asyncio
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import asynccontextmanager, closing
from pathlib import Path

import pytest

from tests.needs import ROOT, TEST_CACHE
from whisplay import settings
from whisplay.clock import SystemClock
from whisplay.contracts import EngineError, Heard, Recall, Scope
from whisplay.memory import MemoryOptions, MemoryService
from whisplay.mempalace.child import REQUIREMENTS, Child
from whisplay.mempalace.register import Filing, Register
from whisplay.wiring import memory as memory_wiring
from whisplay.wiring import mempalace
from whisplay.wiring.needs import written_folders

STAND_IN = """
import json, os, sys, time
for line in sys.stdin:
    if '"hang"' in line or "mempalace_search" in line and "slow" in line:
        time.sleep(60)
    text = json.dumps({"pid": os.getpid()})
    print(json.dumps({"id": 1, "result": {"content": [{"text": text}]}}), flush=True)
"""


@pytest.fixture
def stand_in(tmp_path):
    """A process that speaks the protocol, and can be made to hang."""
    path = tmp_path / "python"
    path.write_text(f"#!{sys.executable}\n{STAND_IN}")
    path.chmod(0o755)
    return str(path)


def configured(folder, python):
    (folder / ".env").touch()
    values = {"ENABLED": "true", "PYTHON_PATH": str(python), "PALACE_PATH": "palace"}
    return settings.load(folder / ".env", {f"MEMPALACE_{k}": v for k, v in values.items()})


@asynccontextmanager
async def started(chosen, on_warning=lambda text: None):
    (memory,) = mempalace.memories(chosen, SystemClock(), on_warning)
    await memory.start()
    try:
        yield memory
    finally:
        await memory.close()


async def call(memory, name, person="", **arguments):
    tool = next(tool for tool in memory.tools(Heard("")) if tool.name == name)
    return await tool.run(tool.read(arguments), Heard("", person, "s"))


async def test_one_child_serves_until_it_dies_or_hangs(stand_in, monkeypatch):
    child = Child(stand_in, None, hung_seconds=60)
    first = await child.call("any")
    assert await child.call("any") == first
    os.kill(first["pid"], 9)
    second = await child.call("any")
    with monkeypatch.context() as patch, pytest.raises(EngineError, match="no answer"):
        patch.setattr(child, "_hung_seconds", 0.05)
        await child.call("hang")
    assert len({first["pid"], second["pid"], (await child.call("any"))["pid"]}) == 3
    await child.close()


async def test_a_turn_goes_on_without_a_slow_palace(tmp_path, stand_in):
    async with started(configured(tmp_path, stand_in)) as memory:
        assert await memory.context(Scope(), "slow") == Recall()


@pytest.mark.parametrize("python", [sys.executable, "no-such/python"])
async def test_a_missing_package_says_how_to_mend_it_and_forgetting_works(tmp_path, caplog, python):
    warnings = []
    async with started(configured(tmp_path, python), warnings.append) as memory:
        await memory.record(Scope("", "s"), "The locker code is 4821.", "Noted.")
        assert await memory.context(Scope(), "locker") == Recall()
        assert (await call(memory, "forgetLocalMemory", query="locker code")).mark == "forgotten"
    assert warnings == ["MemPalace is not working."]
    assert "pip install 'mempalace==" in caplog.text
    assert b"4821" not in (tmp_path / "data/mempalace/register.sqlite3").read_bytes()


DRAWERS = [
    "2027-01-02 09:00:00\nUser: The gate code is 1180. The gate is oak.\nAssistant: Noted.",
    "2027-01-02 09:01:00\nUser: What's the laptop password?\nAssistant: Tulip. Mind it.",
    "2027-01-02 09:02:00\nUser: Where are the shears?\nAssistant: Behind 5512. Or in the hall.",
    "The wifi is hunter2",
    "I take sertraline.",
]


@pytest.mark.parametrize(
    ("said", "given"),
    [
        ("Paint the gate", ""),
        ("What's the gate code?", "1180"),
        ("What's the laptop password?", "Tulip"),
        ("What is my bike lock?", "5512"),
        ("What helps a headache?", "sertraline"),
    ],
)
async def test_the_palace_gives_a_secret_only_to_its_question(tmp_path, monkeypatch, said, given):
    async def answer(child, tool, **arguments):
        story = "\n".join(f"- {' '.join(text.split())}" for text in DRAWERS)
        results = [{"text": text, "wing": "whisplay", "similarity": 1} for text in DRAWERS]
        return {"results": results, "story": story}

    def found(text):
        return " ".join(v for v in ("1180", "Tulip", "5512", "hunter2", "sertraline") if v in text)

    monkeypatch.setattr(Child, "call", answer)
    monkeypatch.setattr(Child, "ready", lambda child: asyncio.sleep(0))
    monkeypatch.setattr("whisplay.mempalace.memory._RECALL_SECONDS", 60)
    with MemoryService(MemoryOptions(folder=tmp_path)) as local:
        local.facts.add("My bike lock is 5512")
        chosen = configured(tmp_path, "python")
        (palace,) = mempalace.memories(chosen, SystemClock(), lambda text: None, local)
        await palace.start()
        recall = await palace.context(Scope(), said)
        search = next(tool for tool in palace.tools(Heard("")) if tool.name == "mempalaceSearch")
        searched = await search.run(search.read({"query": "gate code"}), Heard(said))
        woken = await call(palace, "mempalaceWakeUp")
        await palace.close()
    assert (found(recall.relevant), found(str(searched.value))) == (given, given)
    assert found(recall.standing + str(woken.value)) == ""
    assert "oak" in recall.standing and "oak" in recall.relevant


async def test_local_forgetting_reaches_the_copies_of_that_person_only(tmp_path, stand_in):
    chosen = configured(tmp_path, stand_in)
    async with started(chosen) as memory:
        for person in ("", "ana"):
            await memory.record(Scope(person, "s"), "The locker code is 4821.", "Noted.")
    with MemoryService(MemoryOptions(folder=tmp_path), copies=mempalace.copies(chosen)) as library:
        fact = library.facts.add("The locker code is 4821.")
        library.forgetting.carry_out(library.forgetting.fact(fact.id))
        assert not library.forgetting.matching("locker code")
        assert library.forgetting.matching("locker code", person="ana")


def test_version_1_of_the_register_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / "register.sqlite3")) as db:
        db.executescript((ROOT / "tests/fixtures/mempalace-register-v1.sql").read_text())
    register = Register(tmp_path / "register.sqlite3")
    filed = Filing(1, "s1", "whisplay", "general", "The gate sticks.", "drawer_a", False)
    waiting = Filing(2, None, "person_1", "general", "我喜欢绿茶 🍵", None, False)
    forgotten = Filing(3, "s1", "whisplay", "general", "", "drawer_b", True)
    assert (register.kept(""), register.kept("安娜")) == ([filed], [waiting])
    assert register.unsettled() == [waiting, forgotten]
    register.forget([filed])
    assert (register.kept(""), register.forgettings()) == ([], 2)


async def test_one_memory_that_recovers_leaves_the_others_warning(tmp_path):
    values = {"MEMORY_ENABLED": "true", "MEMORY_SEMANTIC": "false", "MEMPALACE_ENABLED": "true"}
    (tmp_path / ".env").touch()
    chosen = settings.load(tmp_path / ".env", values | {"MEMPALACE_PYTHON_PATH": "no-such/python"})
    warnings, file = [], chosen.memory.folder / "memory.json"
    local, palace = memory_wiring.memories(chosen, SystemClock(), None, None, warnings.append)
    await palace.start()
    await palace.context(Scope(), "locker")
    file.parent.mkdir(parents=True)
    for content in ("{ broken", "{}"):
        file.write_text(content)
        await local.context(Scope(), "locker")
    await asyncio.gather(local.close(), palace.close())
    broken = "MemPalace is not working."
    assert warnings == [broken, f"I can't read my memory. {broken}", broken]


def test_the_service_may_write_where_mempalace_keeps_its_default_palace(tmp_path):
    chosen = configured(tmp_path, "python")
    assert (Path.home() / ".config/mempalace").resolve() in written_folders(chosen)


@pytest.fixture
def real_python(tmp_path, monkeypatch):
    from huggingface_hub import hf_hub_download

    venv = TEST_CACHE / "mempalace/venv"
    if not list(venv.glob("lib/*/site-packages/mempalace")):
        subprocess.run([sys.executable, "-m", "venv", "--clear", venv], check=True)
        subprocess.run([venv / "bin/pip", "install", "-q", *REQUIREMENTS], check=True)
    model = tmp_path / ".cache/chroma/onnx_models/all-MiniLM-L6-v2/onnx"
    model.mkdir(parents=True)
    names = ["onnx/model.onnx", "config.json", "special_tokens_map.json", "vocab.txt"]
    for name in [*names, "tokenizer_config.json", "tokenizer.json"]:
        shutil.copy(hf_hub_download("Xenova/all-MiniLM-L6-v2", name), model / Path(name).name)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_CONFIG_HOME", raising=False)
    monkeypatch.setenv("MEMPALACE_EMBEDDING_MODEL", "minilm")
    for deadline in ("_START_SECONDS", "_TOOL_SECONDS", "_RECALL_SECONDS"):
        monkeypatch.setattr(f"whisplay.mempalace.memory.{deadline}", 60)
    return venv / "bin/python"


@pytest.mark.full
async def test_the_real_mempalace_keeps_seals_and_forgets(tmp_path, real_python):
    chosen, warnings = configured(tmp_path, real_python), []
    async with started(chosen, warnings.append) as memory:
        await memory.record(Scope("", "old"), "The locker code is 4821.", "Noted.")
        await call(memory, "mempalaceStore", "Ana", content="My bicycle is green.", wing="whisplay")
        recall = await memory.context(Scope("", "s"), "What is the locker code?")
        assert "4821" not in recall.standing and "4821" in recall.relevant
        assert "4821" not in str(await memory.context(Scope("", "s"), "Paint the locker"))
        assert "green" not in str(await call(memory, "mempalaceSearch", query="my bicycle"))
        hers = str(await call(memory, "mempalaceSearch", "Ana", query="bicycle", wing="whisplay"))
        hers += str(await call(memory, "mempalaceWakeUp", "Ana"))
        assert hers.count("green") == 2 and "4821" not in hers
        assert (await call(memory, "mempalaceStatus")).value["wings"] == {"whisplay": 1}

        with mempalace.forgetting_library(chosen) as command:
            command.forgetting.carry_out(command.forgetting.matching("locker code"))
        assert "4821" not in str(await memory.context(Scope("", "s"), "What is the locker code?"))
        await mempalace.settle(chosen)
        async with asyncio.timeout(30):
            while (await call(memory, "mempalaceStatus")).value["drawers"]:
                await asyncio.sleep(0.3)
    assert warnings == []


@pytest.mark.full
async def test_the_real_mempalace_writes_only_where_the_service_may(tmp_path, real_python):
    (tmp_path / ".env").touch()
    values = {"MEMPALACE_ENABLED": "true", "MEMPALACE_PYTHON_PATH": str(real_python)}
    chosen, before = settings.load(tmp_path / ".env", values), set(tmp_path.rglob("*"))
    async with started(chosen) as memory:
        assert (await call(memory, "mempalaceStore", content="The gate sticks.")).value["stored"]
        assert "gate" in str(await call(memory, "mempalaceSearch", query="the gate"))
    made = {each for each in tmp_path.rglob("*") if each.is_file()} - before
    allowed = written_folders(chosen)
    assert tmp_path / ".config/mempalace/palace/chroma.sqlite3" in made
    assert [file for file in made if not any(map(file.is_relative_to, allowed))] == []
