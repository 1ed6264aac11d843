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

from tests.bench.chatty import retyped
from tests.needs import MODEL_DIR, ROOT
from whisplay.engines.models.cache import ModelCache
from whisplay.engines.search.embedder import MiniLM
from whisplay.engines.search.reranker import CrossEncoder
from whisplay.memory import MemoryOptions, MemoryService

HERE = Path(__file__).parent
TUNED_ON = ("26", "41", "43")
HELD_OUT = ("evidence in the block", "exchange@4")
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


def read_memory(conversation):
    return json.loads((conversation / "memory.json").read_bytes())


@contextmanager
def opened(models, document=None, rows=()):
    document = dict(document or {"version": 1, "sessions": []})
    at = "2026-01-01T00:00:00.000Z"
    document["userMemories"] = [
        {"id": f"memory_{n}", "kind": "fact", "content": row["fact"], "updatedAt": at}
        for n, row in enumerate(rows)
    ]
    options = {"max_session_exchanges": 0, **models}
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "memory.json").write_text(json.dumps(document))
        with MemoryService(MemoryOptions(folder=Path(folder), **options)) as memory:
            memory.recall.prepare(rerank=True)
            yield memory.recall


def locomo(models, conversations, stride, chatty=False):
    """Evidence that `chatty` has cut into pieces counts by the share of its text."""
    found = defaultdict(list)
    unrelated = (HERE / "unrelated.txt").read_text(encoding="utf-8").splitlines()
    for conversation in conversations:
        document = read_memory(conversation)
        document, pieces = retyped(document) if chatty else (document, {})
        with opened(models, document) as recall:
            for question in read_lines(conversation / "questions.jsonl")[::stride]:
                for name, value in _scores(recall, question, pieces).items():
                    found[name].append(value)
                    if conversation.name not in TUNED_ON and name in HELD_OUT:
                        found[f"{name}, held out"].append(value)
            for block in map(recall.context, unrelated):
                found["unrelated pulled in"].append(100 * bool(block.items))
                found["characters, unrelated"].append(len(block.relevant))
    return {f"chatty: {name}" if chatty else name: values for name, values in found.items()}


def _scores(recall, question, pieces):
    hits = recall.search(question["question"], limit=100, rerank=True)
    block = recall.context(question["question"])
    evidence = [(each["session_id"], each["at"]) for each in question["evidence"]]
    sessions = list(dict.fromkeys(hit.id for hit in hits))[:10]
    listed = {(item.id, item.text) for item in block.items}
    shown = [hit for hit in hits if (hit.id, hit.text) in listed]

    def share(chosen):
        held = {(hit.id, hit.at) for hit in chosen if hit.type == "exchange"}
        sizes = [(key, pieces.get((key, at), {at: 1})) for key, at in evidence]
        return 100 * mean(
            sum(size for at, size in each.items() if (key, at) in held) / sum(each.values())
            for key, each in sizes
        )

    def is_whole(hit):
        return all(" ".join(side.split()) in block.relevant for side in hit.text.split("\n→ "))

    return {
        "evidence in the block": share(shown),
        "evidence in the block, uncut": share(filter(is_whole, shown)),
        "characters in the block": len(block.relevant),
        "exchange@4": share(hits[:4]),
        "session@10": 100 * mean(key in sessions for key in dict(evidence)),
    }


def facts_found(models, rows, conversation=None):
    with opened(models, conversation and read_memory(conversation), rows) as recall:
        return [
            f"memory_{n}" in [hit.id for hit in recall.search(row["question"], rerank=True)]
            for n, row in enumerate(rows)
        ]


def facts_told(models, rows):
    with opened(models, rows=rows) as recall:
        blocks = [recall.context(row["question"]) for row in rows]
    pairs = zip(rows, blocks, strict=True)
    return [row["fact"] in block.standing + block.relevant for row, block in pairs]


def measure(models, data, quick):
    conversations = sorted(path for path in (data / "locomo").iterdir() if path.is_dir())
    conversations = conversations[-1:] if quick else conversations
    stride = QUICK_STRIDE if quick else 1
    found = locomo(models, conversations, stride)
    if "reranker" not in models:  # It is slow, and has no part in the block.
        found |= locomo(models, conversations, stride, chatty=True)
    ours = read_lines(HERE / "everyday.jsonl")
    everyday = read_lines(data / "everyday.jsonl")
    facts = {
        "either set's fact in the block": facts_told(models, everyday + ours),
        "everyday fact@4": facts_found(models, everyday),
        "our fact@4": facts_found(models, ours),
        "our fact@4, among conversations": facts_found(models, ours, conversations[-1]),
    }
    found |= {name: [100 * each for each in results] for name, results in facts.items()}
    return {name: round(mean(values), 1) for name, values in found.items()}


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
    print(f"{'% or characters':<42}" + "".join(f"{mode:>10}" for mode in results))
    for name in results["words"]:
        print(f"{name:<42}" + "".join(f"{each.get(name, ''):>10}" for each in results.values()))


if __name__ == "__main__":
    main()
