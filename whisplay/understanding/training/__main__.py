"""`scripts/train`: writes each language's weights, and names the examples that it misreads."""

import argparse
import sys
from pathlib import Path

import numpy as np

from whisplay.contracts import UsageError
from whisplay.language.data import FOLDER, languages
from whisplay.understanding import features, weights
from whisplay.understanding.training import examples, fitting, teaching
from whisplay.understanding.training.corpus import Corpus

_MOST_INTENT_WEIGHTS, _MOST_SEAM_WEIGHTS = 260_000, 24_000
"""These keep a language's file near 1 MB."""


def train(language: str, requests: Path, without: int | None) -> None:
    public = list(examples.public(requests, language, without))
    corpus = Corpus(list(examples.own(language)), public, language)
    intents = fitting.classifier(teaching.intent_rows(corpus), _MOST_INTENT_WEIGHTS)
    arrays = intents.arrays("intents")
    arrays |= fitting.classifier(teaching.seam_rows(corpus), _MOST_SEAM_WEIGHTS).arrays("seams")
    for skill, lines in teaching.slot_rows(corpus, intents).items():
        arrays |= fitting.tagger(lines).arrays(f"slots.{skill}")
    np.savez_compressed(path := weights.path_of(language), **arrays)
    for example, sentence, context, _ in corpus.as_written():
        read = next(iter(intents.odds(features.for_intent(sentence, context))))
        if read not in example.intents:
            meant = "leaves" if example.left else example.intents[0]
            print(f'{meant}: "{example.text}" is read as {read}')
    print(f"Wrote {path}: {path.stat().st_size // 1000} kB, with {len(public)} public lines.")


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/train", description=__doc__)
    parser.add_argument("languages", nargs="*", help="their codes; all of them by default")
    parser.add_argument(
        "--requests",
        type=Path,
        default=FOLDER.parents[2] / "shared/requests",
        help="the folder of public requests",
    )
    parser.add_argument(
        "--without",
        type=int,
        choices=range(examples.FOLDS),
        help="leave out this fifth of the public requests, to measure on it",
    )
    given = parser.parse_args()
    if unknown := set(given.languages) - set(languages()):
        parser.error(f"there is no language {min(unknown)}; there are {', '.join(languages())}")
    if not given.requests.is_dir():
        parser.error(f"{given.requests} is missing. docs/extending.md says how to get the requests")
    try:
        for language in given.languages or languages():
            train(language, given.requests, given.without)
    except UsageError as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
