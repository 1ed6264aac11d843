"""`backup` and `restore`."""

import io
import json
import shutil
import zipfile

import pytest

from tests.needs import ROOT
from whisplay.cli import main
from whisplay.wiring import backup

ENV = "MEMORY_ENABLED=true\nMEMORY_SEMANTIC=false\n"


def run(folder, *args):
    return main(["--env-file", str(folder / ".env"), *map(str, args)])


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def old(tmp_path):
    (data := tmp_path / "old/data").mkdir(parents=True)
    (data.parent / ".env").write_text(ENV + "TAVILY_API_KEY=test-secret\n")
    for name in ("lists", "timers", "voices"):
        shutil.copy(ROOT / f"tests/fixtures/{name}-v1.json", data / f"{name}.json")
    for person in ("", "mia"):
        (data / "memory/people").mkdir(parents=True, exist_ok=True)
        place = f"memory/people/{person}.json" if person else "memory/memory.json"
        shutil.copy(ROOT / "tests/fixtures/memory-v1.json", data / place)
    assert run(data.parent, "backup", tmp_path / "all.zip") == 0
    return data.parent


@pytest.fixture
def new(tmp_path):
    (tmp_path / "new/data").mkdir(parents=True)
    (tmp_path / "new/.env").write_text(ENV)
    (tmp_path / "new/data/lists.json").write_text('{"lists": {"mine": ["tea"]}}')
    return tmp_path / "new"


@pytest.mark.parametrize("store", ["", "MEMORY_STORE_URL=sqlite:///memory.db"])
def test_everything_comes_back_and_what_was_there_is_kept(old, new, store, capsys):
    (new / ".env").write_text(ENV + store)
    for _ in range(2):
        assert run(new, "restore", old.parent / "all.zip") == 0
    voices = [json.loads((each / "data/voices.json").read_bytes())["people"] for each in (old, new)]
    assert voices[0] == voices[1]
    before, after = (json.loads((each / "data/lists.json").read_bytes()) for each in (old, new))
    assert after["lists"] == before["lists"] | {"mine": ["tea"]}
    assert not list(new.glob("data/*.replaced-*"))
    sessions = []
    for folder in (old, new):
        capsys.readouterr()
        run(folder, "memory", "people", "--json")
        sessions.append({p["person"]: p["exchanges"] for p in json.loads(capsys.readouterr().out)})
    assert sessions[0] == sessions[1]
    assert sessions[1]["mia"]


def test_keys_go_out_and_come_in_only_when_asked(old, new):
    assert "env" not in zipfile.ZipFile(old.parent / "all.zip").namelist()
    run(old, "backup", keys := old.parent / "keys.zip", "--with-keys")
    assert keys.stat().st_mode & 0o077 == 0
    run(new, "restore", keys)
    assert (new / ".env").read_text() == ENV
    run(new, "restore", keys, "--with-keys")
    assert "test-secret" in (new / ".env").read_text()


@pytest.mark.parametrize("name", ["data/lists.json", "data/lists.json.bak", ".env"])
def test_a_backup_is_never_written_over_our_own_files(old, name):
    before = files(old)
    assert run(old, "backup", old / name) == 2
    assert files(old) == before


def repacked(content, changes):
    source = zipfile.ZipFile(io.BytesIO(content))
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in ({n: source.read(n) for n in source.namelist()} | changes).items():
            if data is not None:
                archive.writestr(name, data)
    return packed.getvalue()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda good: good[:-40], "damaged"),
        (lambda good: good[:80] + bytes(9) + good[89:], "damaged"),
        ({"manifest.json": None}, "not a Whisplay backup"),
        ({"manifest.json": '{"format": "whisplay-backup", "version": 2}'}, "newer"),
        ({"../stray": "x"}, "no part of a backup"),
        ({"timers.json": None}, "manifest"),
        ({"timers.json": "{"}, "timers.json"),
        ({"timers.json": '{"tim'}, "Unterminated string. Nothing was changed."),
        ({"lists.json": '{"version": 2, "lists": {}}'}, "lists.json"),
        ({"memory.json": "[1"}, "memory"),
        ({"voices.json": " " * 2**21}, "more than"),
    ],
)
def test_a_bad_archive_changes_nothing(old, new, spoil, cause, capsys, monkeypatch):
    monkeypatch.setattr(backup, "MOST_BYTES", 2**20)
    good = (archive := old.parent / "all.zip").read_bytes()
    archive.write_bytes(spoil(good) if callable(spoil) else repacked(good, spoil))
    before = files(old.parent)
    assert run(new, "restore", archive) == 1
    assert cause in capsys.readouterr().err
    assert files(old.parent) == before
