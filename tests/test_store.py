"""What holds for each file that the store keeps."""

import json
import os
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.needs import ROOT
from whisplay.contracts import StoreError
from whisplay.skills.data_files import data_files
from whisplay.skills.lists.file import Item, ListsJson
from whisplay.store import Restoring
from whisplay.web.links import LinksJson

FILES = [*data_files(), LinksJson()]
FIXTURES = {
    path.name: (file, path.read_text())
    for file in FILES
    for path in sorted((ROOT / "tests/fixtures").glob(f"{Path(file.name).stem}-v1*.json"))
}
each_file = pytest.mark.parametrize("fixture", FIXTURES)
quick = settings(max_examples=25, derandomize=True, deadline=None)


def stored(folder, fixture, edit=lambda text: text, encoding="utf-8"):
    file, text = FIXTURES[fixture]
    (folder / file.name).write_bytes(edit(text).encode(encoding))
    return file.at(folder)


def drop_last(store, **how):
    with store.editing(**how) as content:
        entries = getattr(content, "prints", content)
        entries.popitem() if isinstance(entries, dict) else entries.pop()


def content_of(store):
    return store.file.encode(store.read())


def test_every_file_has_a_fixture():
    assert {file.name for file, _ in FIXTURES.values()} == {file.name for file in FILES}


@each_file
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_people_save_it_opens_whole(tmp_path, fixture, encoding):
    def edit(text):
        return ("// mine\n" + text.rstrip()[:-1] + ",}\n").replace("\n", "\r\n")

    clean = content_of(stored(tmp_path, fixture))
    store = stored(tmp_path, fixture, edit, encoding)
    assert content_of(store) == clean
    assert len(clean[store.file.key]) == len(json.loads(FIXTURES[fixture][1])[store.file.key])


@each_file
@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda text: text.replace('"version": 1', '"version": 2'), "version is 2.*Upgrade"),
        (lambda text: text + " " * 2**22, "larger than"),
        (lambda text: text.replace('"version": 1', '"a": 1, "a": 2'), "twice"),
        (lambda text: "{}", "it has no"),
    ],
    ids=["newer", "large", "repeated", "foreign"],
)
def test_what_cannot_be_read_is_named_and_never_saved_over(tmp_path, fixture, edit, cause):
    store = stored(tmp_path, fixture, edit)
    for use in (store.read, lambda: drop_last(store)):
        with pytest.raises(StoreError, match=cause):
            use()
    assert [path.read_text() for path in tmp_path.iterdir()] == [edit(FIXTURES[fixture][1])]


@each_file
@pytest.mark.parametrize("blank", [b"", b"\r\n", b"\xef\xbb\xbf", bytes(64)])
def test_an_emptied_file_does_not_destroy_its_backup(tmp_path, fixture, blank):
    drop_last(store := stored(tmp_path, fixture))
    store.path.write_bytes(blank)
    with pytest.raises(StoreError, match=r"it is empty.*\.bak in its place"):
        drop_last(store)
    assert store.backup.read_text() == FIXTURES[fixture][1]


@each_file
def test_erasing_leaves_no_copy(tmp_path, fixture):
    store = stored(tmp_path, fixture)
    for name in ("{}.bak", "{}.replaced-0a1b2c3d", ".{}.tmp", ".{}.bak.tmp"):
        (tmp_path / name.format(store.file.name)).write_text("old")
    drop_last(store, erasing=True)
    assert list(tmp_path.iterdir()) == [store.path]
    assert store.path.stat().st_mode & 0o777 == 0o600


@each_file
def test_an_unchanged_file_is_not_opened_again_and_an_edit_is_seen(tmp_path, fixture, monkeypatch):
    store = stored(tmp_path, fixture)
    later = time.time() + 1
    monkeypatch.setattr(time, "time", lambda: later)
    first = store.read()
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", None)
        assert store.read() is first
    before = content_of(store)
    drop_last(store.file.at(tmp_path))
    assert content_of(store) != before


@pytest.mark.skipif(os.geteuid(), reason="Only root can give a file away.")
def test_what_root_writes_goes_to_the_folders_owner(tmp_path):
    os.chown(tmp_path, 1234, 1234)
    for name in "ab":
        with ListsJson().at(tmp_path / "data").editing() as lists:
            lists[name] = []
    assert [path.stat().st_uid for path in tmp_path.rglob("*")] == [1234] * 3


def test_writers_at_the_same_time_lose_nothing(tmp_path):
    def add(number):
        with ListsJson().at(tmp_path).editing() as lists:
            lists.setdefault("a", []).append(Item(f"thing {number}"))

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(add, range(20)))
    assert len(set(ListsJson().at(tmp_path).read()["a"])) == 20


def test_a_change_that_would_pass_the_limit_is_refused(tmp_path):
    store = stored(tmp_path, "lists-v1.json")
    with pytest.raises(StoreError, match="larger than 1 MB"), store.editing() as lists:
        lists["a"] = [Item("x" * 2**20)]
    assert store.path.read_text() == FIXTURES["lists-v1.json"][1]


def objects_in(data, key):
    """The whole, and each entry that is an object."""
    entries = data[key].values() if isinstance(data[key], dict) else data[key]
    flat = [it for each in entries for it in (each if isinstance(each, list) else [each])]
    return [data, *(entry for entry in flat if isinstance(entry, dict))]


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=3,
)


@each_file
@quick
@given(value=ANY_JSON)
def test_the_owners_keys_survive_a_save(tmp_path_factory, fixture, value):
    file, text = FIXTURES[fixture]
    for each in objects_in(data := json.loads(text), file.key):
        each["mine"] = value
    drop_last(store := stored(tmp_path_factory.mktemp("own"), fixture, lambda _: json.dumps(data)))
    kept = objects_in(json.loads(store.path.read_text()), file.key)
    assert [each["mine"] for each in kept] == [value] * len(kept)
    assert len(kept) >= len(objects_in(data, file.key)) - 1


def test_the_owners_keys_follow_an_item_that_is_ticked_reworded_and_restored(tmp_path):
    store = ListsJson().at(tmp_path)
    store.path.write_text('{"lists": {"Groceries": [{"text": "tea 4821", "aisle": 4}, "jam"]}}')
    with store.editing() as lists:
        lists["shopping"] = [Item("jam"), Item("tea 4821", done=True)]
    store.reword(lambda text: text.replace("4821", "***"))
    restored = store.file.merged(b"", store.path.read_bytes(), Restoring())
    assert json.loads(restored)["lists"] == {
        "shopping": ["jam", {"text": "tea ***", "done": True, "aisle": 4}]
    }


@each_file
@quick
@given(choice=st.data(), value=ANY_JSON | st.floats())
def test_any_value_anywhere_is_read_and_saved_or_named(tmp_path_factory, fixture, choice, value):
    file, text = FIXTURES[fixture]
    place = choice.draw(st.sampled_from(objects_in(data := json.loads(text), file.key)))
    place[choice.draw(st.sampled_from(list(place)))] = value
    store = stored(tmp_path_factory.mktemp("any"), fixture, lambda _: json.dumps(data))
    try:
        content = store.read()
    except StoreError as error:
        assert file.name in str(error)
    else:
        assert file.encode(file.decode(file.parse(file.written(content)))) == file.encode(content)
