"""How often recall finds the right thing, and how often it speaks up for nothing.

DATA holds locomo/*/{memory.json,questions.jsonl} and everyday.jsonl.
docs/performance.md has the method.
everyday.jsonl and unrelated.txt, beside this file, are model-written and model-labelled.
"""

import argparse
import functools
import json
import sys
import tempfile
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path
from statistics import mean

import numpy as np

from tests.needs import MODEL_DIR, ROOT
from whisplay.engines.models.cache import ModelCache
from whisplay.engines.search.embedder import MiniLM
from whisplay.engines.search.reranker import CrossEncoder
from whisplay.memory import MemoryOptions, MemoryService

HERE = Path(__file__).parent
TUNED_ON = ("26", "41", "43")
QUICK_STRIDE = 5


class EmbedOnce:
    """The same conversations are opened several times."""

    def __init__(self, embedder):
        self.name = embedder.name
        self._one = functools.cache(lambda text: embedder.embed([text])[0])

    def embed(self, texts):
        return np.array([self._one(text) for text in texts])


def read_lines(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


@contextmanager
def opened(models, conversation=None, rows=()):
    document = {"version": 1, "sessions": []}
    if conversation:
        document = json.loads((conversation / "memory.json").read_bytes())
    at = "2026-01-01T00:00:00.000Z"
    document["userMemories"] = [
        {"id": f"memory_{n}", "kind": "fact", "content": row["fact"], "updatedAt": at}
        for n, row in enumerate(rows)
    ]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "memory.json").write_text(json.dumps(document))
        with MemoryService(MemoryOptions(folder=Path(folder), **models)) as memory:
            memory.recall.prepare(rerank=True)
            yield memory.recall


def locomo(models, conversations, stride):
    found = defaultdict(list)
    unrelated = (HERE / "unrelated.txt").read_text(encoding="utf-8").splitlines()
    for conversation in conversations:
        with opened(models, conversation) as recall:
            for question in read_lines(conversation / "questions.jsonl")[::stride]:
                hits = recall.search(question["question"], limit=100, rerank=True)
                evidence = [(each["session_id"], each["at"]) for each in question["evidence"]]
                top = {(hit.id, hit.at) for hit in hits[:4] if hit.type == "exchange"}
                sessions = list(dict.fromkeys(hit.id for hit in hits))[:10]
                share = mean(each in top for each in evidence)
                found["exchange@4"].append(share)
                if conversation.name not in TUNED_ON:
                    found["exchange@4, held out"].append(share)
                found["session@10"].append(mean(key in sessions for key in dict(evidence)))
                block = {(i.id, i.text) for i in recall.context(question["question"]).items}
                shown = {(hit.id, hit.at) for hit in hits if (hit.id, hit.text) in block}
                found["evidence in the block"].append(mean(each in shown for each in evidence))
            found["unrelated pulled in"] += [bool(recall.context(q).items) for q in unrelated]
    return found


def facts_found(models, rows, conversation=None):
    with opened(models, conversation, rows) as recall:
        return [
            f"memory_{n}" in [hit.id for hit in recall.search(row["question"], rerank=True)]
            for n, row in enumerate(rows)
        ]


def measure(models, data, quick):
    conversations = sorted(path for path in (data / "locomo").iterdir() if path.is_dir())
    conversations = conversations[-1:] if quick else conversations
    found = locomo(models, conversations, QUICK_STRIDE if quick else 1)
    ours = read_lines(HERE / "everyday.jsonl")
    found["everyday fact@4"] = facts_found(models, read_lines(data / "everyday.jsonl"))
    found["our fact@4"] = facts_found(models, ours)
    found["our fact@4, among conversations"] = facts_found(models, ours, conversations[-1])
    return {name: round(100 * mean(shares), 1) for name, shares in found.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", type=Path, default=ROOT.parent / "shared" / "recall")
    parser.add_argument("--quick", action="store_true", help="part of one conversation")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    if not ((args.data / "locomo").is_dir() and (args.data / "everyday.jsonl").is_file()):
        sys.exit(f"No data in {args.data}. Name a folder that holds locomo/ and everyday.jsonl.")
    cache = ModelCache(MODEL_DIR)
    embedder, reranker = MiniLM(cache), CrossEncoder(cache)
    embedder.fetch()  # Recall would carry on without a model, and the figures would mislead.
    reranker.fetch()
    meaning = {"embedder": EmbedOnce(embedder)}
    modes = {"words": {}, "meaning": meaning, "reranked": meaning | {"reranker": reranker}}
    results = {mode: measure(models, args.data, args.quick) for mode, models in modes.items()}
    if args.json:
        print(json.dumps(results))
        return
    print(f"{'%':<34}" + "".join(f"{mode:>10}" for mode in results))
    for name in results["words"]:
        print(f"{name:<34}" + "".join(f"{each[name]:>10}" for each in results.values()))


if __name__ == "__main__":
    main()
