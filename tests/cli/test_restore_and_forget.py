"""A restore onto a device that has been used, and the copies that forgetting must reach."""

import hashlib
import json
import os
import random
import shutil
from datetime import datetime, timedelta

import numpy as np
import pytest

from tests.command import settings_for, whisplay
from whisplay import disk
from whisplay.contracts import StoreError
from whisplay.memory.storage import marks
from whisplay.settings import load
from whisplay.skills.lists.file import ListsJson
from whisplay.skills.lists.household import Lists
from whisplay.skills.voices.file import VoiceFile
from whisplay.skills.voices.prints import SIZE, Print
from whisplay.store import Restoring
from whisplay.wiring.backup import backup, restore
from whisplay.wiring.memory import open_for_backup

STORES = ["", "MEMORY_STORE_URL=sqlite:///memory.db"]


class Device:
    def __init__(self, folder, store=""):
        self.data = folder / "data"
        self.data.mkdir(parents=True)
        (folder / ".env").write_text(f"MEMORY_ENABLED=true\nMEMORY_SEMANTIC=false\n{store}\n")
        self.settings = load(folder / ".env")
        self.lists = Lists(self.data / "lists.json")
        self.voices = VoiceFile(self.data / "voices.json")

    def memory(self):
        return open_for_backup(self.settings)

    def tell(self, said, session="a", person=""):
        with self.memory() as memory:
            memory.sessions.record(session, said, "Okay.", person=person)

    def forget(self, words, person=""):
        with self.memory() as memory:
            plan = memory.forgetting.matching(words, person=person)
            memory.forgetting.carry_out(plan, person=person)
        return plan

    def facts(self, person=""):
        with self.memory() as memory:
            return [fact.content for fact in memory.facts.list(person=person)]

    def remind(self, *reminders):
        (self.data / "timers.json").write_text(json.dumps({"version": 1, "timers": reminders}))

    def reminders(self):
        return {t["name"]: t for t in json.loads((self.data / "timers.json").read_text())["timers"]}

    def enrol(self, *people, name="voices.json"):
        vector = [1] + [0] * (SIZE - 1)
        prints = {each: {"enrolled": vector, "learned": vector, "turns": 0} for each in people}
        whole = {"version": 1, "encoder": "resemblyzer-0.1.4", "people": prints}
        (self.data / name).write_text(json.dumps(whole))

    def holding(self, text):
        files = (path for path in self.data.parent.rglob("*") if path.is_file())
        return [path.name for path in files if text.encode() in path.read_bytes()]


def reminder(name, days, **more):
    due = (datetime.now().astimezone() + timedelta(days=days)).strftime("%Y-%m-%dT%H:%M:00")
    fixed = {"kind": "reminder", "language": "en", "length": 0, "started": 0, "boot": ""}
    return fixed | {"id": os.urandom(6).hex(), "name": name, "due": due} | more


@pytest.fixture
def home(tmp_path):
    return Device(tmp_path / "home")


CODE = "48213957"
"""Long, so that no id or time has it by chance."""


def with_a_code_everywhere(home, person=""):
    home.tell(f"Remember the gate code is {CODE}.", person=person)
    home.tell("Remember the bins go out on Monday.", "b", person)
    home.lists.add("to-do", [f"text {CODE} to Sam"])
    home.lists.add("shopping", ["milk"])
    home.remind(reminder(f"to give Sam the gate code {CODE}", 2))


def test_a_forgotten_code_leaves_lists_reminders_and_their_copies(home):
    with_a_code_everywhere(home)
    for name in ("lists.json", "timers.json"):
        shutil.copy(home.data / name, home.data / f"{name}.replaced-0a1b2c3d")
    plan = home.forget("gate code")
    assert plan.items == ("text *** to Sam", "to give Sam the gate code ***")
    assert home.holding(CODE) == []
    assert home.lists.waiting() == {"to-do": ["text *** to Sam"], "shopping": ["milk"]}
    assert list(home.reminders()) == ["to give Sam the gate code ***"]


@pytest.mark.parametrize(("secret", "innocent"), [("banana", "banana"), ("500", "500 g flour")])
def test_a_password_that_is_an_ordinary_word_goes_only_beside_its_subject(home, secret, innocent):
    home.tell(f"Remember the wifi password is {secret}.")
    home.lists.add("to-do", [innocent, f"tell Sam the wifi is {secret}"])
    home.forget("wifi password")
    assert home.lists.waiting() == {"to-do": [innocent, "tell Sam the wifi is ***"]}


def test_a_damaged_list_stops_only_the_forgetting_of_what_it_holds(home):
    home.tell(f"Remember the gate code is {CODE}.")
    home.tell("Remember the locker code is 7719.")
    (home.data / "lists.json").write_text(f'{{"lists": ["{CODE}"')
    home.forget("locker code")
    with pytest.raises(StoreError, match=r"lists\.json holds it, but is damaged"):
        home.forget("gate code")
    assert len(home.facts()) == 1


def test_forgetting_everything_leaves_no_old_copy(home):
    with_a_code_everywhere(home)
    home.lists.add("to-do", ["see the solicitor"])
    shutil.copy(home.data / "lists.json", home.data / "lists.json.replaced-0a1b2c3d")
    shutil.copy(home.data / "timers.json", home.data / "timers.json.replaced-0a1b2c3d")
    home.lists.remove("to-do", ["see the solicitor"])
    home.enrol("", name="voices.json.replaced-0a1b2c3d")
    with home.memory() as memory:
        memory.forgetting.clear()
    assert home.holding(CODE) == home.holding("solicitor") == home.holding("enrolled") == []
    assert not list(home.data.glob("*.replaced-*"))
    assert home.lists.waiting()["shopping"] == ["milk"]


def test_an_erased_voice_is_in_no_copy_and_no_restore_brings_it_back(home):
    home.enrol("ana", "bob")
    home.enrol("ana", "bob", name="voices.json.replaced-0a1b2c3d")
    packed = backup(home.settings).content
    home.enrol("ana", "cy")
    assert home.voices.remove("ana")
    restore(home.settings, packed)
    assert home.holding('"ana"') == []
    assert home.voices.read().keys() == {"bob", "cy"}
    restore(home.settings, packed, with_forgotten=True)
    assert "ana" in home.voices.read()


def test_a_kill_just_after_the_save_leaves_no_copy(home, monkeypatch):
    home.tell(f"Remember the gate code is {CODE}.")
    home.tell("Hello", "b")
    left, sync = [], disk.sync_folder
    monkeypatch.setattr(disk, "sync_folder", lambda f: (left.extend(home.holding(CODE)), sync(f)))
    home.forget("gate code")
    assert left == []


@pytest.mark.parametrize("store", STORES)
@pytest.mark.parametrize("person", ["", "ana"])
@pytest.mark.parametrize("everything", [False, True])
def test_a_restore_leaves_out_what_was_forgotten(tmp_path, store, person, everything):
    home = Device(tmp_path, store)
    with_a_code_everywhere(home, person)
    packed = backup(home.settings).content
    if everything:
        with home.memory() as memory:
            memory.forgetting.clear(person=person)
    else:
        home.forget("gate code", person)
    home.lists.clear("to-do")
    home.remind()
    for _ in range(2):
        assert "--with-forgotten" in restore(home.settings, packed).notes[0]
    assert home.holding(CODE) == []
    assert len(home.facts(person)) == (not everything)
    assert home.lists.waiting()["to-do"] == ["text *** to Sam"]
    restore(home.settings, packed, with_forgotten=True)
    assert len(home.facts(person)) == 2


def test_what_only_the_backup_still_repeats_is_left_out_and_the_rest_comes(home):
    home.tell(f"Remember the gate code is {CODE}.")
    home.tell(f"Is it {CODE}?", "old")
    home.tell("How do I prune roses?", "old")
    packed = backup(home.settings).content
    with home.memory() as memory:
        memory.sessions.prune(0)
    home.forget("gate code")
    restore(home.settings, packed)
    assert home.holding(CODE) == [] != home.holding("roses")


def test_what_is_kept_of_a_forgetting_does_not_depend_on_the_words(tmp_path):
    kept = []
    for code in ("1180", "2291"):
        home = Device(tmp_path / hashlib.sha256(code.encode()).hexdigest()[:6])
        fact = {"content": f"The gate code is {code}.", "createdAt": "2026-01-02T03:04:05Z"}
        with home.memory() as memory:
            memory.upkeep.merge(json.dumps({"userMemories": [fact]}).encode())
        home.forget("gate code")
        kept.append((home.data / "memory/memory.json").read_text())
    assert kept[0] == kept[1] and marks.KEY in kept[0]


def test_a_newer_backup_carries_the_forgetting_to_a_new_board(home, tmp_path):
    home.tell(f"Remember the gate code is {CODE}.")
    older = backup(home.settings).content
    home.forget("gate code")
    board = Device(tmp_path / "board")
    for packed in (backup(home.settings).content, older):
        restore(board.settings, packed)
    assert board.holding(CODE) == []


@pytest.mark.parametrize("backup_is_older", [True, False])
@pytest.mark.parametrize("new", ["the gate code is 2291", "the gate code is now 2291"])
def test_of_two_gate_codes_only_the_later_is_current(home, tmp_path, backup_is_older, new):
    other = Device(tmp_path / "other")
    first, second = (other, home) if backup_is_older else (home, other)
    first.tell("Remember the gate code is 1180.")
    first.tell("Remember the shed code is 5512.")
    second.tell(f"Remember {new}.", "b")
    restore(home.settings, backup(other.settings).content)
    assert sorted(fact[-5:-1] for fact in home.facts()) == ["2291", "5512"]


def test_a_restore_keeps_newer_things_and_brings_no_reminder_that_is_past(home):
    daily = {"every": "day", "interval": 1, "weekdays": [], "day": 0}
    moved, again = reminder("moved", 1), reminder("set again", 3)
    home.remind(
        reminder("past", -2),
        reminder("unanswered", -1, unanswered=True),
        reminder("daily", -3, repeat=daily),
        reminder("egg", 0, kind="timer", length=60, due="2025-01-01T00:00:00+00:00"),
        reminder("coming", 2),
        moved,
        again,
    )
    home.lists.add("shopping", ["milk", "eggs"])
    packed = backup(home.settings).content
    newer = [reminder("newer", 1), reminder("moved", 5, id=moved["id"]), again | {"id": "other"}]
    home.remind(*newer)
    home.lists.clear("shopping")
    home.lists.add("shopping", ["jam", "eggs"])
    home.lists.remove("shopping", ["eggs"], tick=True)
    for _ in range(2):
        assert restore(home.settings, packed).kept == []
    timers = json.loads((home.data / "timers.json").read_text())["timers"]
    assert timers[:3] == newer
    assert [timer["name"] for timer in timers[3:]] == ["daily", "coming"]
    assert datetime.fromisoformat(timers[3]["due"]).astimezone() > datetime.now().astimezone()
    assert home.lists.waiting() == {"shopping": ["jam", "milk"]}


def test_a_damaged_file_is_set_aside_by_a_restore(home):
    home.lists.add("shopping", ["milk"])
    packed = backup(home.settings).content
    (home.data / "lists.json").write_text("{tea")
    [kept] = restore(home.settings, packed).kept
    assert (home.data / kept).read_text() == "{tea"
    assert home.lists.waiting() == {"shopping": ["milk"]}


@pytest.mark.parametrize("seed", range(20))
def test_merged_lists_lose_nothing_and_twice_is_once(seed):
    chance = random.Random(seed)
    things = ["milk", "jam", "豆腐", "tea", "rice"]
    here, other = (
        {name: chance.sample(things, chance.randrange(4)) for name in chance.sample("xyz", 2)}
        for _ in range(2)
    )
    ours, theirs = (json.dumps({"lists": each}).encode() for each in (here, other))
    once = ListsJson().merged(ours, theirs, Restoring())
    assert ListsJson().merged(once, theirs, Restoring()) == once
    assert json.loads(once)["lists"] == {
        name: list(dict.fromkeys(here.get(name, []) + other.get(name, []))) for name in here | other
    }


def test_reading_a_list_or_a_reminder_does_not_write_a_forgotten_code_back(home):
    lines = [
        f"Remember the gate code is {CODE}",
        f"Add text {CODE} to Sam to my to-do list",
        f"Remind me tomorrow at 9 am to give Sam the gate code {CODE}",
        "Forget the gate code",
        "What's on my to-do list?",
        "What reminders do I have?",
    ]
    settings = settings_for(MEMORY_SEMANTIC="false")
    done = whisplay(home.data.parent, settings, "chat", "--json", stdin="\n".join(lines))
    replies = [json.loads(line)["reply"] for line in done.stdout.splitlines()]
    assert all("Sam" in reply for reply in replies[-2:])
    assert home.holding(CODE) == []


def test_no_earlier_print_of_an_erased_voice_comes_back_and_no_mark_tells_the_name(home, tmp_path):
    marks = []
    for number, device in enumerate([home, Device(tmp_path / "other")]):
        backups = []
        for voice in np.eye(SIZE, dtype=np.float32)[2 * number :][:2]:
            with device.voices.changing() as prints:
                prints["ana"] = Print(voice, voice)
            backups.append(backup(device.settings).content)
        assert device.voices.remove("ana")
        for packed in backups:
            restore(device.settings, packed)
        assert device.voices.read() == {}
        marks += json.loads(device.voices.path.read_text())["erased"]
    assert len(set(marks)) == 4


def test_a_backup_from_before_a_clearing_brings_back_nothing_of_theirs(home, tmp_path):
    other = Device(tmp_path / "other")
    other.enrol("ana", "bob")
    for device in (other, home):
        device.tell("Hello", person="ana")
    with home.memory() as memory:
        memory.forgetting.clear(person="ana")
    restore(home.settings, backup(other.settings).content)
    assert home.voices.read().keys() == {"bob"}
