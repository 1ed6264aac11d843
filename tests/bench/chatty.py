"""A tidy conversation, retyped as people chat: a sentence to a message, with slips and filler.

It is made by rule from a fixed seed, so it stands in for real chats and is not one.
"""

import random
import re
from datetime import datetime, timedelta

from whisplay.memory.model.records import stamp

FILLER = ("lol", "haha", "yeah", "ok", "oh nice", "same", "hmm", "for sure", "omg", "true")
FILLER_RATE, SLIP_RATE = 0.2, 0.08


def retyped(document):
    """The new document, and for each old (session, time) the times and lengths of its pieces."""
    chance, sessions, pieces = random.Random(0), [], {}
    for session in document["sessions"]:
        start, exchanges = datetime.fromisoformat(session["startedAt"]), []
        for exchange in session["exchanges"]:
            lines = [
                line for side in ("user", "assistant") for line in _lines(exchange[side], chance)
            ]
            own = pieces[session["id"], exchange["at"]] = {}
            for first in range(0, len(lines), 2):
                at = stamp(start + timedelta(seconds=len(exchanges)))
                user, assistant, *_ = [*lines[first : first + 2], ""]
                exchanges.append({"at": at, "user": user, "assistant": assistant})
                own[at] = len(user + assistant)
        sessions.append(session | {"exchanges": exchanges})
    return document | {"sessions": sessions}, pieces


def _lines(turn, chance):
    name, _, text = turn.partition(": ")
    for sentence in filter(None, re.split(r"(?<=[.!?])\s+", text.strip())):
        typed = re.sub(r"[a-z]{5,}", lambda word: _slip(word[0], chance), sentence.lower())
        yield f"{name}: " + re.sub(r"['.,!]", "", typed)
        if chance.random() < FILLER_RATE:
            yield f"{name}: {chance.choice(FILLER)}"


def _slip(word, chance):
    if chance.random() >= SLIP_RATE:
        return word
    at = chance.randrange(1, len(word) - 1)
    one, next_one = word[at : at + 2]
    slips = (next_one, next_one + one, one + one + next_one, chance.choice("aeiou") + next_one)
    return word[:at] + chance.choice(slips) + word[at + 2 :]
