"""`backup` and `restore`."""

import io
import json
import shutil
import zipfile

import pytest

from tests.needs import ROOT
from whisplay.cli import main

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
    monkeypatch.setattr("whisplay.wiring.archive.MOST_BYTES", 2**20)
    good = (archive := old.parent / "all.zip").read_bytes()
    archive.write_bytes(spoil(good) if callable(spoil) else repacked(good, spoil))
    before = files(old.parent)
    assert run(new, "restore", archive) == 1
    assert cause in capsys.readouterr().err
    assert files(old.parent) == before


def lists_in(folder):
    return json.loads((folder / "data/lists.json").read_bytes())["lists"]


def people_in(folder, capsys):
    capsys.readouterr()
    run(folder, "memory", "people", "--json")
    return {each["person"] for each in json.loads(capsys.readouterr().out) if each["exchanges"]}


@pytest.mark.parametrize("folder", ["", "home backup/", "a\\b\\"])
def test_an_archive_that_was_unzipped_and_zipped_again_restores(old, new, folder):
    source = zipfile.ZipFile(old.parent / "all.zip")
    with zipfile.ZipFile(again := old.parent / "again.zip", "w") as archive:
        for litter in (f"{folder}.DS_Store", f"__MACOSX/{folder}._manifest.json", "home backup/"):
            archive.writestr(litter, "")
        for name in sorted(source.namelist()):
            archive.writestr(folder + name, source.read(name))
    assert run(new, "restore", again) == 0
    assert lists_in(new) == lists_in(old) | {"mine": ["tea"]}


@pytest.mark.parametrize(
    ("place", "name", "people"),
    [
        ("lists.json", "lists.json", {"", "mia"}),
        ("memory/people/mia.json", "memory/memory-mia.json", {""}),
        ("memory/memory.json", "memory/memory.json", {"mia"}),
    ],
)
def test_a_damaged_file_is_saved_as_it_is_and_named(old, new, place, name, people, capsys):
    good = (old / "data" / place).read_bytes()
    (old / "data" / place).write_bytes(good[:50])
    archive = old.parent / "all.zip"
    assert run(old, "backup", archive) == 0
    assert f"{name} is damaged" in capsys.readouterr().out
    assert zipfile.ZipFile(archive).read(name) == good[:50]
    assert run(new, "restore", archive) == 0
    assert f"{name} was damaged" in capsys.readouterr().out
    assert people_in(new, capsys) == people
    assert (new / "data/voices.json").exists()
    archive.write_bytes(repacked(archive.read_bytes(), {name: good}))
    assert run(new, "restore", archive) == 0
    assert people_in(new, capsys) == {"", "mia"} and "shopping" in lists_in(new)


def test_an_archive_whose_manifest_names_no_damage_restores_what_it_can(old, new, capsys):
    names = ["memory.json", "lists.json", "timers.json", "voices.json", "plants.json"]
    manifest = json.dumps({"format": "whisplay-backup", "version": 1, "files": names})
    changes = {"manifest.json": manifest, "voices.json": "[]", "plants.json": "{}"}
    archive = old.parent / "all.zip"
    archive.write_bytes(repacked(archive.read_bytes(), changes))
    assert run(new, "restore", archive) == 0
    said = capsys.readouterr().out
    assert "voices.json was damaged" in said and "No skill here keeps plants.json" in said
    assert "shopping" in lists_in(new)
