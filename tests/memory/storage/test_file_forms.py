import json

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from whisplay.language.searching import secrets
from whisplay.memory import Fact, StoreError, UsageError
from whisplay.memory.model import limits
from whisplay.memory.model.records import Records
from whisplay.memory.storage import json_form, json_text
from whisplay.memory.storage.json_dates import as_iso

CLEAN = """{
  "version": 1,
  "userMemories": [
    {"id": "7", "kind": "fact", "content": "见 http://a/*b*/ #1, ]", "tags": ["x"]}
  ]
}"""


@pytest.mark.parametrize(
    "content",
    [
        *(CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32")),
        CLEAN.replace("\n", "\r\n").encode(),
        f"```json\n{CLEAN}\n```".encode(),
        CLEAN.replace('"fact"', '"ｆａｃｔ.", "uses": NaN, "order": "N/A"').encode(),
        CLEAN.replace('"x"]}', '"x",],},').replace("  ]\n", "  ],\n").encode(),
        f'// "mine\n{CLEAN} # end'.replace("1,\n", "1, /* it's\n } */").encode(),
        CLEAN.replace('"7"', "7").replace('["x"]', '"x"').replace("fact", "Fact").encode(),
        CLEAN.replace('"version": 1', '"sessions": null').replace("  ", "\xa0").encode(),
    ],
)
def test_a_file_as_people_save_it_reads_as_the_clean_one(content):
    assert json_text.parse(content) == json_text.parse(CLEAN.encode())


@pytest.mark.parametrize(
    "written",
    [
        "2026/09/02 20:01",
        "2026-09-03 01:31:00+05:30",
        "Sep 2, 2026 8:01 PM",
        "Wed, 02 Sep 2026 20:01:00 GMT",
        "Thu Sep 03 2026 04:01:00 GMT+0800 (China Standard Time)",
        "2026年9月2日 20:01",
        "1788379260",
        "1788379260000",
    ],
)
def test_other_spellings_of_a_date_are_understood(written):
    assert as_iso(written) == "2026-09-02T20:01:00.000Z"


def test_an_unclear_date_is_kept_and_reported(memory, tmp_path):
    fact = {"content": "Tea.", "expiresAt": "01/02/2024"}
    (tmp_path / "memory.json").write_text(json.dumps({"userMemories": [fact]}))
    assert memory.facts.list()[0].expires_at == "01/02/2024"
    assert "01/02/2024" in memory.upkeep.check().notes[0]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{\n"sessions": [\n{"id" "a"}]}', "line 3"),
        (b'{"userMemories": [{"content": "a"},\n{"text": "b"}]}', "line 2"),
        (b'{"sessions": [], \n"sessions": [{}]}', "twice"),
        (b'{\n"a": "caf\xe9"}', "line 2"),
        (b'{"version": 2}', "Upgrade"),
        (b"[" * 100_000, "deep"),
        (b'{"a":' + b"[" * 70 + b"]" * 70 + b"}", "deep"),
    ],
    ids=range(7),
)
def test_a_file_that_cannot_be_understood_is_kept_and_explained(memory, tmp_path, content, cause):
    (tmp_path / "memory.json").write_bytes(content)
    with pytest.raises(StoreError, match=rf"memory\.json.*{cause}.*memory check"):
        memory.facts.add("Tea.")
    assert (tmp_path / "memory.json").read_bytes() == content


def test_an_emptied_file_does_not_cost_the_last_good_copy(memory, tmp_path):
    memory.facts.add("The gate sticks.")
    memory.facts.add("The bins go out on Monday.")
    (tmp_path / "memory.json").write_bytes(b"")
    with pytest.raises(StoreError, match="empty"):
        memory.facts.add("Tea.")
    memory.upkeep.repair()
    assert [fact.content for fact in memory.facts.list()] == ["The gate sticks."]


def test_what_is_past_a_limit_is_refused(memory, tmp_path):
    with pytest.raises(UsageError, match="10,000"):
        memory.facts.add("a" * (limits.FACT_CHARS + 1))
    with pytest.raises(UsageError, match="reply"):
        memory.sessions.record("a", "Hi", "a" * (limits.REPLY_CHARS + 1))
    with (tmp_path / "memory.json").open("wb") as file:
        file.truncate(limits.FILE_BYTES + 1)
    assert "128 MB" in memory.upkeep.check().problem


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.lists(st.text(), max_size=4), st.text())
@example([], "000a0A")
def test_a_file_written_in_pieces_is_plain_indented_json(contents, note):
    def fact(name, content, order):
        return Fact(id=name, content=content, order=order, secret=bool(secrets.values(content)))

    facts = {f"f{n}": fact(f"f{n}", content, n + 1) for n, content in enumerate(contents)}
    records, extra = Records(facts), {"mine": [note]}
    pieces, spans = json_text.render(records, extra)
    facts["new"] = fact("new", note, 9)
    text = b"".join(json_text.render(records, extra, b"".join(pieces), spans)[0]).decode()
    assert (
        text == json.dumps(json_form.to_json(records, extra), ensure_ascii=False, indent=2) + "\n"
    )
    assert json_text.parse(f"// note\n{text},".encode()) == (records, extra)


@settings(derandomize=True, deadline=None)
@given(st.integers(0, len(CLEAN)), st.integers(0, 9), st.text('{}[]",:/*\\1a\n', max_size=3))
def test_any_slip_is_read_or_refused_with_a_line(start, cut, typed):
    try:
        records, _ = json_text.parse((CLEAN[:start] + typed + CLEAN[start + cut :]).encode())
    except json_form.FormError as error:
        assert str(error).startswith("line ")
    else:
        assert len(records.facts) <= 2
