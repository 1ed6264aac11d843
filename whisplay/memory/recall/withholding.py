"""What a search found but the prompt must not have: secrets, private health and old values."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from whisplay.language.searching import cues, secrets
from whisplay.language.searching.terms import terms
from whisplay.language.sentences import sentences
from whisplay.memory.facts.health import bears_on_health, is_about_health
from whisplay.memory.model.records import Fact
from whisplay.memory.recall.search import Hit

_SAME_SECRET = 0.65
"""Closeness at which "my mobile's passcode" is the phone's PIN."""
_ASKING = frozenset(terms("know"))
_CUT = "[…]"
_ARROW = "\n→ "


@dataclass(frozen=True)
class _OldValue:
    value: frozenset[str]
    subject: frozenset[str]
    """The terms that it shares with the fact that took its place."""
    new: frozenset[str]

    def is_in(self, found: set[str]) -> bool:
        about = not self.subject or 2 * len(self.subject & found) > len(self.subject)
        return self.value <= found and about and not (self.new and self.new <= found)


class Withheld:
    """What to look out for, from one person's facts, current or not."""

    def __init__(self, facts: Mapping[str, Fact]) -> None:
        self.secrets = [
            (fact, _anywhere(value))
            for fact in facts.values()
            for value in secrets.values(fact.content)
            if len(value) > 2 and terms(value)
        ]
        replaced = (_old_value(fact, facts) for fact in facts.values() if fact.replaced_by)
        self.old_values = [old for old in replaced if old.value]


class Offer:
    """One question's view of the search results."""

    def __init__(self, withheld: Withheld, question: str, health_always: bool) -> None:
        self._question = question
        self.health = health_always or bears_on_health(question)
        self._old = [] if cues.asks_how_it_was(question) else withheld.old_values
        self._codes = [
            code
            for fact, code in withheld.secrets
            if fact.replaced_by or not secrets.asks_for(question, fact.content)
        ]

    def facts(self, hits: Sequence[Hit]) -> list[Hit]:
        strong = [hit for hit in hits if hit.strong]
        guarded = [hit for hit in strong if self._is_secret(hit.text)]
        asked = [hit for hit in guarded if self._asks_for(hit.text)]
        if not asked and secrets.names_one(self._question):
            asked = [hit for hit in guarded[:1] if (hit.closeness or 0) >= _SAME_SECRET]
        return [hit for hit in strong if (hit in asked if hit in guarded else self._may_have(hit))]

    def talk(self, hits: Sequence[Hit]) -> list[Hit]:
        cut = ((hit, self.text(hit.text)) for hit in hits)
        return [replace(hit, text=text) for hit, text in cut if text]

    def text(self, text: str) -> str:
        """Without the sentences to be withheld; empty if that leaves nothing of the user's."""
        found = set(terms(text)) if self._old else set()
        old = {term for each in self._old if each.is_in(found) for term in each.value}
        guarded = secrets.names_one(text) and not self._asks_for(text)

        def withheld(sentence: str) -> bool:
            return (
                (guarded and secrets.has_number(sentence))
                or (self._is_secret(sentence) and not self._asks_for(sentence))
                or any(code.search(sentence) for code in self._codes)
                or (not self.health and is_about_health(sentence))
                or bool(old and old.intersection(terms(sentence)))
            )

        sides = [sentences(side) for side in text.split(_ARROW, 1)]
        kept = [[_CUT if withheld(each) else each for each in side] for side in sides]
        if guarded and len(kept) > 1 and any(map(secrets.is_a_request, sides[0])):
            kept[1][:1] = [_CUT]  # "What's the password?" "It's tulip."
        if kept == sides:
            return text
        return _ARROW.join(map(" ".join, kept)) if set(kept[0]) - {_CUT} else ""

    def _may_have(self, hit: Hit) -> bool:
        if self.health or not is_about_health(hit.text):
            return True
        # A name in common is not enough: "When does Osk swim?" is not about his asthma.
        wanted = set(cues.topic(self._question, cued=True)) - _ASKING
        subject = wanted.difference(cues.names(self._question)) or wanted
        return not subject.isdisjoint(terms(hit.text))

    def _asks_for(self, secret: str) -> bool:
        return secrets.asks_for(self._question, secret)

    @staticmethod
    def _is_secret(text: str) -> bool:
        return bool(secrets.values(text))


def _anywhere(value: str) -> re.Pattern[str]:
    """4821 is also "4-8-2-1"."""
    spelt = r"[ ,-]*".join(re.escape(letter) for letter in value if letter not in " -")
    return re.compile(rf"(?<![a-z\d]){spelt}(?![a-z\d])", re.IGNORECASE)


def _old_value(fact: Fact, facts: Mapping[str, Fact]) -> _OldValue:
    heir: Fact | None = fact
    passed = set()
    while heir and heir.replaced_by and heir.id not in passed:
        passed.add(heir.id)
        heir = facts.get(heir.replaced_by)
    old = frozenset(terms(fact.content))
    new = frozenset(terms(heir.content) if heir and not heir.replaced_by else ())
    # A denial has all the words of what it denies.
    return _OldValue(old - new or old, old & new, new - old)
