"""A seeded, made-up memory of any size, in the form of memory.json."""

import itertools
import json
import random
from datetime import UTC, datetime, timedelta
from pathlib import Path

from whisplay.memory.model.records import stamp

EXCHANGES = 20
FACTS = 50
_TOPICS = """
garden tomatoes compost seedlings greenhouse watering roses pruning
bicycle puncture chain brakes helmet saddle gears commute
bread sourdough flour oven starter crust kneading loaf
holiday flight hotel passport luggage beach museum ferry
piano scales chords lesson practice tempo melody recital
boiler radiator thermostat plumber pressure valve leak heating
football match goalkeeper league training referee penalty season
budget mortgage savings pension invoice interest insurance rent
puppy collar vet biscuits kennel grooming leash vaccination
novel chapter author library poetry character plot bookshop
laptop router password printer backup battery keyboard update
running marathon stretching trainers pace knee warmup distance
"""
TOPICS = [line.split() for line in _TOPICS.strip().splitlines()]
_FILLER = ["the", "a", "and", "to", "of", "is", "for", "with", "it", "you", "in", "that"]
_SYLLABLES = [c + v for c in "bdfgklmnprstvz" for v in "aeiou"]
_VOCABULARY = 20_000


def write_memory(folder, sessions, *, seed=1):
    """Write `sessions` of 20 exchanges, and 50 facts, to folder/memory.json. Returns its path."""
    rng = random.Random(seed)
    words = ["".join(rng.choices(_SYLLABLES, k=rng.choice((2, 2, 3)))) for _ in range(_VOCABULARY)]
    # Zipf's law, from the rank at which a language's stop words end.
    weights = list(itertools.accumulate(1 / (rank + 50) for rank in range(_VOCABULARY)))

    def sentence(topic, length):
        chosen = rng.sample(topic, 2) + rng.choices(words, cum_weights=weights, k=length // 2 - 2)
        chosen += rng.choices(_FILLER, k=length // 2)
        rng.shuffle(chosen)
        return " ".join(chosen).capitalize()

    def session(number):
        topic, start = rng.choice(TOPICS), first + timedelta(hours=4 * number)
        exchanges = [
            {
                "at": stamp(start + timedelta(seconds=20 * turn)),
                "user": sentence(topic, 12) + "?",
                "assistant": sentence(topic, 30) + ".",
            }
            for turn in range(EXCHANGES)
        ]
        return {
            "id": f"session_{number:06}",
            "title": sentence(topic, 6),
            "summary": sentence(topic, 40) + ".",
            "startedAt": exchanges[0]["at"],
            "updatedAt": exchanges[-1]["at"],
            "keywords": topic[:4],
            "exchanges": exchanges,
        }

    first = datetime(2025, 1, 1, tzinfo=UTC)
    facts = [
        {
            "id": f"memory_{number}",
            "kind": "fact",
            "content": f"My {sentence(rng.choice(TOPICS), 8).lower()}.",
            "createdAt": stamp(first),
            "updatedAt": stamp(first),
            "keywords": [],
        }
        for number in range(FACTS)
    ]
    newest_first = [session(number) for number in range(sessions)][::-1]
    path = Path(folder) / "memory.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    document = {"version": 1, "sessions": newest_first, "userMemories": facts}
    path.write_text(json.dumps(document, indent=2), encoding="utf-8")
    return path


def questions(count, *, seed=2):
    """Questions on the memory's subjects, each of whose words is in about 3% of the exchanges."""
    rng = random.Random(seed)
    form = "What about the {} and the {} for my {}?"
    return [form.format(*rng.sample(rng.choice(TOPICS), 3)) for _ in range(count)]
