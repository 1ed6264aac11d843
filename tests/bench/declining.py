"""Scores the starter's "I can't" on ../shared/requests, by five-fold cross-validation.

It sees every line, as if no skill had taken any. Run it with `even`, `odd` or `all`.
"""

import asyncio
import json
import sys
from collections import Counter
from types import SimpleNamespace
from unittest.mock import patch

from whisplay.assistant.picking import SkillPicker

from tests.bench import training
from whisplay.assistant.starter import declining

FOLDS = 5


async def score(lines, *, embedder):
    rows, counts = list(enumerate(training.public_rows())), Counter()
    for fold in range(FOLDS):
        fitted = training.train("errands", [row for n, row in rows if n // 2 % FOLDS != fold])
        picker = SkillPicker(SimpleNamespace(embed=training.vectors), fitted, waits=True)
        scored = [row for n, row in rows if n // 2 % FOLDS == fold and row in lines]
        with patch.object(declining, "shipped", lambda _, fitted=fitted: fitted):
            for text, job in training.public_errands(scored):
                kind = "errands" if job else "talk"
                counts[kind] += 1
                counts[f"{kind}_declined"] += bool(
                    await declining.decline(embedder and picker, text)
                )
    return dict(counts)


if __name__ == "__main__":
    part = {"even": slice(0, None, 2), "odd": slice(1, None, 2), "all": slice(None)}[sys.argv[1]]
    files = sorted(training.REQUESTS.glob("*.jsonl"))
    lines = [json.loads(line) for file in files for line in file.read_bytes().splitlines()[part]]
    for embedder in (True, None):
        print(
            json.dumps({"embedder": bool(embedder)} | asyncio.run(score(lines, embedder=embedder)))
        )
