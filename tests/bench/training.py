"""Trains the classifiers that the package ships. `scripts/train [NAME...]` runs it.

It learns from ../shared/requests (SLURP, CLINC150 and PersonaChat) and our model-written examples.
"""

import importlib.util
import json
import sys
from functools import cache

import numpy as np
import yaml

from tests.needs import MODEL_DIR, ROOT, TEST_CACHE
from whisplay.engines.models.cache import ModelCache
from whisplay.engines.search.embedder import MiniLM
from whisplay.language.classifier import Classifier, path_of
from whisplay.memory.facts.finding import as_read
from whisplay.memory.facts.keeping import told_in_passing

REQUESTS = ROOT.parent / "shared/requests"
_STRENGTH = 30


@cache
def scorer():
    """The reference scorer, which says what each public intent is to us."""
    spec = importlib.util.spec_from_file_location("score", REQUESTS / "score.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def public_rows():
    files = (REQUESTS / f"{name}.jsonl" for name in ("slurp", "clinc", "personas"))
    return [json.loads(line) for file in files for line in file.read_bytes().splitlines()]


def skill_examples(rows):
    """(text, label) pairs. A request that is reasonably read either way teaches nothing."""
    owner = {i: skill for skill, intents in scorer().OWN.items() for i in intents.split()}
    either = {i for s in scorer().OWN for i in scorer().ALSO.get(s, "").split()} - owner.keys()
    pairs = [
        (r["text"], owner.get(r.get("intent"), "")) for r in rows if r.get("intent") not in either
    ]
    for file in sorted((ROOT / "tests/skills/examples/en").glob("*.yaml")):
        given = yaml.safe_load(file.read_bytes())
        label = file.stem if file.stem in scorer().OWN else ""
        pairs += [(text, label) for text in (*given.get("takes", ()), *given.get("picked", ()))]
        pairs += [(text, "") for text in given.get("leaves", ())]
    return pairs


def clauses(block):
    return [each.strip() for line in block.splitlines() for each in line.split("|")]


def fact_examples(rows):
    """Of a command, only the clauses that the finder would ask about."""
    given = yaml.safe_load((ROOT / "tests/memory/facts/examples.yaml").read_bytes())
    pairs = [(text, "fact") for text in clauses(given["keeps"])]
    pairs += [(text, "") for text in clauses(given["passes"])]
    pairs += [(r["text"], "fact") for r in rows if "intent" not in r]
    commands = (r for r in rows if r.get("intent", "oos") not in scorer().MAY_HOLD_A_FACT)
    for row in commands:
        told_in_passing(row["text"], lambda clause: pairs.append((clause, "")))
    return [(as_read(text), label) for text, label in pairs]


def command_examples(rows):
    """For a veto. One classifier taught both would lose a family's facts about their home."""
    commands = (r for r in rows if r.get("intent", "oos") not in scorer().MAY_HOLD_A_FACT)
    others = [(text, "" if label else "command") for text, label in fact_examples(rows)]
    return list(dict.fromkeys(others + [(as_read(row["text"]), "command") for row in commands]))


TARGETS = {
    "skills": (skill_examples, 0.6),
    "facts": (fact_examples, 0.64),
    "commands": (command_examples, 0.75),
}
"""For each classifier: its examples, and the probability above which it acts."""


def train(name, rows):
    from sklearn.linear_model import LogisticRegression

    examples, threshold = TARGETS[name]
    texts, labels = zip(*examples(rows), strict=True)
    fitted = LogisticRegression(C=_STRENGTH, max_iter=1000).fit(vectors(texts), labels)
    weights = np.column_stack([fitted.coef_, fitted.intercept_])
    if len(fitted.classes_) == 2:  # It then keeps only the second label's row.
        weights = np.vstack([np.zeros_like(weights), weights])
    return Classifier(tuple(map(str, fitted.classes_)), weights, threshold, MiniLM.name)


_embed = MiniLM(ModelCache(MODEL_DIR)).embed


@cache
def _known():
    file = TEST_CACHE / "request-vectors.npz"
    if not file.exists():
        texts = [row["text"] for row in public_rows()]
        file.parent.mkdir(parents=True, exist_ok=True)
        np.savez(file, texts=texts, vectors=_embed(texts))
    with np.load(file) as saved:
        return dict(zip(saved["texts"].tolist(), saved["vectors"], strict=True))


def vectors(texts):
    known = _known()
    known |= {text: _embed([text])[0] for text in texts if text not in known}
    return np.array([known[text] for text in texts])


if __name__ == "__main__":
    for target in sys.argv[1:] or TARGETS:
        train(target, public_rows()).save(path_of(target))
        print(f"Wrote {path_of(target)}")
