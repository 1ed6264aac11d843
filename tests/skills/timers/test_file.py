"""timers.json as people edit and save it."""

import asyncio
import json
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.needs import ROOT
from whisplay.contracts import Heard, StoreError
from whisplay.skills.timers.file import TimerFile
from whisplay.skills.timers.timer import Instant, Timer
from whisplay.skills.timers.tools import TimerTools
from whisplay.testing import FakeClock

CLEAN = (ROOT / "tests/fixtures/timers-v1.json").read_text()
EDITED = {
    "trailing commas": CLEAN.replace('""}', '"",},'),
    "comments": "// mine\n" + CLEAN.replace('"timers"', '/* all */ "timers"'),
    "single quotes": CLEAN.replace('"', "'"),
    "no-break spaces and CRLF": CLEAN.replace("\n ", "\r\n\xa0"),
}


def book_of(folder, content):
    (folder / "timers.json").write_bytes(content)
    return TimerFile(folder / "timers.json", FakeClock())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("edit", EDITED)
async def test_an_edited_file_gives_and_keeps_what_a_clean_one_does(tmp_path, edit, encoding):
    clean = book_of(tmp_path, CLEAN.encode()).read()
    book = book_of(tmp_path, EDITED[edit].encode(encoding))
    assert len(clean) == 2 and book.read() == clean and not book.damage
    await book.change(list)
    assert book.read() == clean


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (CLEAN.replace('"pasta",', '"pasta"').encode(), "line 4"),
        (CLEAN.replace("T17:00:00", " at five").encode(), 'timer 2 has no valid "due"'),
        (CLEAN.replace("Sam", "Zoë").encode("cp1252"), "save it as UTF-8"),
        (b"[]", 'no "timers"'),
        (b"[" * 50_000, "nested too deeply"),
        (b'{"timers": [' + b"'1', " * 10**5 + b"]}", "line 1"),
    ],
    ids=["syntax", "entry", "encoding", "shape", "depth", "size"],
)
async def test_damage_is_named_and_every_tool_fails_and_nothing_is_saved(tmp_path, content, cause):
    book = book_of(tmp_path, content)
    for tool in (each for each in TimerTools(book).tools(Heard("")) if each.description):
        with pytest.raises(StoreError, match=cause):
            await tool.run(tool.read({"seconds": 5, "all": True}), Heard(""))
    with pytest.raises(StoreError, match=cause):
        await book.change(list)
    assert (tmp_path / "timers.json").read_bytes() == content


def test_a_file_that_cannot_be_opened_is_not_taken_for_an_empty_one(tmp_path):
    (tmp_path / "timers.json").mkdir()
    book = TimerFile(tmp_path / "timers.json", FakeClock())
    assert book.read() == [] and book.damage


@given(st.integers(1, len(CLEAN) - 2), st.binary(max_size=3))
def test_a_file_cut_short_anywhere_is_never_saved_over(tmp_path_factory, length, tail):
    folder = tmp_path_factory.mktemp("timers")
    book = book_of(folder, content := CLEAN.encode()[:length] + tail.replace(b"}", b""))
    with pytest.raises(StoreError, match="damaged"):
        asyncio.run(book.change(list))
    assert (folder / "timers.json").read_bytes() == content


def test_a_name_with_decomposed_accents_is_the_name_that_is_spoken(tmp_path):
    book = book_of(tmp_path, CLEAN.replace("pasta", "cre\u0302pe").encode())
    assert "cr\xeape" in [timer.name for timer in book.read()]


async def test_repeats_pauses_and_unanswered_reminders_are_read_and_saved_whole(tmp_path):
    content = (ROOT / "tests/fixtures/timers-v1-repeats.json").read_bytes()
    book = book_of(tmp_path, content)
    found = {timer.id: timer for timer in book.read()}
    assert (found["a1"].repeat.weekdays, found["b2"].paused) == ((0, 1, 2, 3, 4), 240)
    assert [timer.id for timer in book.unanswered] == ["c3"]
    await book.change(list)
    assert json.loads((tmp_path / "timers.json").read_bytes()) == json.loads(content)


@given(st.floats(0, 1e7), st.integers(1, 86400))
def test_a_countdown_has_all_its_time_left_as_it_starts(uptime, seconds):
    now = Instant(datetime(2026, 3, 4, tzinfo=UTC), uptime, "boot")
    timer = Timer("a", "alarm", "", "en", now.local).counting(seconds, now, seconds)
    assert timer.shown(now).seconds_left == seconds
