import pytest
import yaml

from tests.needs import ROOT

UNSEEN = yaml.safe_load((ROOT / "tests/memory/facts/unseen.yaml").read_bytes())


def clauses(block):
    return [each.strip() for line in block.splitlines() for each in line.split("|")]


@pytest.mark.parametrize(("language", "least"), [("en", 0.8), ("zh", 0.7)])
def test_facts_are_kept_from_the_first_turn_and_chatter_is_not(memory, language, least):
    assert memory.sessions.facts_in("Bo is scared of spiders.")
    assert not memory.sessions.facts_in("他说“我最讨厌下雨天”。")
    kept, junk = (
        [bool(memory.sessions.facts_in(said)) for said in clauses(UNSEEN[language][label])]
        for label in ("keeps", "passes")
    )
    assert sum(kept) >= least * len(kept)
    assert sum(junk) <= 0.15 * len(junk)
