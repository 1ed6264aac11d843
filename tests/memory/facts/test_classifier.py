import pytest
import yaml

from tests.bench.training import clauses
from tests.needs import MODEL_DIR, ROOT
from whisplay.engines.models.cache import ModelCache
from whisplay.engines.search.embedder import MiniLM

UNSEEN = yaml.safe_load((ROOT / "tests/memory/facts/unseen.yaml").read_bytes())


@pytest.mark.parametrize(
    ("language", "embeds", "least"), [("en", True, 0.8), ("en", False, 0.3), ("zh", False, 0.7)]
)
def test_facts_are_kept_from_the_first_turn_and_chatter_is_not(
    open_memory, language, embeds, least
):
    memory = open_memory(embedder=MiniLM(ModelCache(MODEL_DIR)) if embeds else None)
    assert bool(memory.sessions.facts_in("Bo is scared of spiders.")) == embeds
    assert not memory.sessions.facts_in("他说“我最讨厌下雨天”。")
    kept, junk = (
        [bool(memory.sessions.facts_in(said)) for said in clauses(UNSEEN[language][label])]
        for label in ("keeps", "passes")
    )
    assert sum(kept) >= least * len(kept)
    assert sum(junk) <= 0.15 * len(junk)
