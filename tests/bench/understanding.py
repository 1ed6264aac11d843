"""Scores understanding on ../shared/requests, by five-fold cross-validation.

Templates are written while looking at the even lines alone, so the odd lines are the honest figure.
"""

import argparse
import asyncio
import json
import os
import statistics
import tempfile
import time
from pathlib import Path
from unittest.mock import patch

from tests.bench import training
from tests.needs import MODEL_DIR
from whisplay import settings
from whisplay.engines.models.cache import ModelCache
from whisplay.engines.search.embedder import MiniLM
from whisplay.language import classifier
from whisplay.wiring.explaining import explainer

FOLDS = 5
_ENV = {"MEMORY_ENABLED": "true", "WEATHER_LOCATION": "52.4,0.3"}


async def explained(folder, texts):
    """Each text's plan, and the seconds that it took."""
    (folder / ".env").touch()
    env = _ENV | {"WHISPLAY_MODEL_DIR": str(MODEL_DIR)} | dict(os.environ)
    plans = {}
    async with explainer(settings.load(folder / ".env", env), None) as explain:
        await explain("Warm up, 预热")
        for text in texts:
            start = time.perf_counter()
            plans[text] = await explain(text), time.perf_counter() - start
    return plans


def cross_validated(folder, texts):
    """No line is explained by a classifier that was trained on it."""
    rows, plans = training.public_rows(), {}
    fold_of = {row["text"]: n // 2 % FOLDS for n, row in enumerate(rows)}
    with (
        patch.object(classifier, "path_of", lambda name: folder / f"{name}.npz"),
        patch.object(MiniLM, "embed", lambda _, texts: training.vectors(texts)),
    ):
        for fold in range(FOLDS):
            for name in training.TARGETS:
                others = [row for row in rows if fold_of[row["text"]] != fold]
                training.train(name, others).save(classifier.path_of(name))
            classifier.shipped.cache_clear()
            plans |= asyncio.run(explained(folder, [t for t in texts if fold_of[t] == fold]))
    classifier.shipped.cache_clear()
    return [plans[text][0] for text in texts]


def cost(folder, texts):
    """With the real embedder, beside the embedding that recall would compute anyway."""
    seconds = sorted(each for _, each in asyncio.run(explained(folder, texts)).values())
    embedder = MiniLM(ModelCache(MODEL_DIR))
    embedder.embed(["ready"])
    start = time.perf_counter()
    embedder.embed(texts)
    baseline = (time.perf_counter() - start) / len(texts)
    return {
        "median_ms": round(1000 * statistics.median(seconds), 1),
        "p95_ms": round(1000 * seconds[len(seconds) * 95 // 100], 1),
        "times_one_embedding": round(statistics.median(seconds) / baseline, 1),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lines", choices=("even", "odd", "all"), default="odd")
    parser.add_argument("--misses", action="store_true")
    parser.add_argument("--takes", type=Path, metavar="FILE", help="write each line's plan here")
    parser.add_argument("--cost", action="store_true", help="time it instead")
    args = parser.parse_args()
    part = {"even": slice(0, None, 2), "odd": slice(1, None, 2), "all": slice(None)}[args.lines]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if args.cost:
            print(json.dumps(cost(folder, [row["text"] for row in training.public_rows()[::7]])))
            return
        for file in training.REQUESTS.glob("*.jsonl"):
            (folder / file.name).write_bytes(b"\n".join(file.read_bytes().splitlines()[part]))

        def explain(_, texts):
            plans = cross_validated(folder, texts)
            if args.takes:
                lines = (json.dumps({"text": t} | p) for t, p in zip(texts, plans, strict=True))
                args.takes.write_text("\n".join(lines))
            return plans

        with patch.object(training.scorer(), "explain", explain):
            print(json.dumps(training.scorer().score("", folder, args.misses)))


if __name__ == "__main__":
    main()
