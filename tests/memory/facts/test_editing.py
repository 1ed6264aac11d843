import json
from datetime import UTC, datetime

import pytest

NOW = datetime(2026, 6, 1, 12, tzinfo=UTC)


@pytest.mark.parametrize(
    ("old", "new", "about", "day"),
    [
        ("Osk can't have dairy", "Tilda can't have dairy", "Tilda", ""),
        ("Osk can't have dairy", "I can't have dairy", "", ""),
        ("乐乐对花生过敏", "朵朵对花生过敏", "朵朵", ""),
        ("The vet is coming tomorrow", "The vet is coming today", "", "2026-06-01"),
        ("The vet is coming tomorrow", "The vet has retired", "", ""),
        ("The vat comes tomorrow", "The vet comes on Tuesday 2 June 2026", "", "2026-06-02"),
        ("The vet is coming tomorrow", "The vet is coming on 9 June 2026", "", "2026-06-09"),
        ("我明天考试", "我2026年6月9日考试", "", "2026-06-09"),
    ],
)  # fmt: skip
def test_an_edit_works_out_anew_whom_it_is_about_and_its_day(open_memory, old, new, about, day):
    memory = open_memory(lambda: NOW)
    fact = memory.facts.edit(memory.facts.add(old).id, new)
    assert (fact.about, fact.day, fact.quote) == (about, day, "")


def test_words_that_are_edited_out_leave_the_file_and_the_rest_is_not_put_in_a_mouth(
    memory, tmp_path
):
    fact = memory.facts.add("Gran is coming tomorrow after her biopsy", source="told")
    assert memory.facts.edit(fact.id, tags=["family"]).quote == fact.quote != ""
    assert memory.facts.edit(fact.id, "Gran is coming").source == ""
    assert "biopsy" not in (tmp_path / "memory.json").read_text()


def test_an_edit_can_make_a_secret_or_end_one(memory):
    fact = memory.facts.add("The wifi is slow")
    assert memory.facts.edit(fact.id, "The wifi is hunter2").secret
    assert not memory.facts.edit(fact.id, "The wifi is fast").secret


def test_a_name_that_an_earlier_release_left_behind_is_not_told(memory, tmp_path):
    dates = {"createdAt": "2026-01-01T00:00:00Z", "updatedAt": "2026-01-02T00:00:00Z"}
    fact = {"content": "Tilda can't have dairy", "about": "Osk", **dates}
    (tmp_path / "memory.json").write_text(json.dumps({"userMemories": [fact]}))
    assert memory.recall.context("Hello").standing.endswith("- Tilda can't have dairy")
