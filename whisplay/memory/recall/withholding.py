"""What memory holds but a turn must not have: secrets, private health and old values."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial

from whisplay.language.searching import asking, cues, secrets
from whisplay.language.searching.secrets import CUT
from whisplay.language.searching.terms import terms
from whisplay.language.sentences import is_question, sentences
from whisplay.memory.facts import health
from whisplay.memory.model.records import Fact
from whisplay.memory.recall.search import Hit

ARROW = "\n→ "
"""Between what the user said and the reply."""
_SAME_SECRET = 0.65
"""Closeness at which "my mobile's passcode" is the phone's PIN."""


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
        self.secrets = {fact.id: fact for fact in facts.values() if fact.secret}
        wordings = [fact.content for fact in self.secrets.values()]
        wordings += [each for fact in facts.values() for each in fact.edited_from]
        self.values = {value for each in wordings for value in secrets.values(each)}
        replaced = (_old_value(fact, facts) for fact in facts.values() if fact.replaced_by)
        self.old_values = [old for old in replaced if old.value]


class Offer:
    """What one turn may have. Every way out of memory goes through it."""

    def __init__(
        self,
        withheld: Withheld,
        said: str,
        now: datetime,
        *,
        before: str = "",
        hits: Sequence[Hit] = (),
        health_always: bool = False,
    ) -> None:
        """`before` is what `said` follows on, and `hits` are the facts that a search found."""
        self._withheld, self._said, self._before = withheld, said, before
        self._question = f"{before} {said}".strip()
        self._health_always = health_always
        self._old = [] if cues.asks_how_it_was(self._question) else withheld.old_values
        current = [fact.content for fact in withheld.secrets.values() if fact.is_current(now)]
        self._asked = asking.best_answers(said, current, before) or self._in_other_words(hits)
        self._given = _values(self._asked)

    def allows(self, fact: Fact) -> bool:
        """For a reply that is made on the device, where health is no secret."""
        return not fact.secret or fact.content in self._asked

    def bears_on(self, text: str) -> bool:
        """False for a diagnosis or a medicine that has nothing to do with the turn."""
        if self._health_always or not health.is_private(text):
            return True
        return health.bears_on(self._question, text)

    def facts(self, hits: Sequence[Hit]) -> list[Hit]:
        return [hit for hit in hits if self._may_have(hit)]

    def mask(self, said_earlier: Sequence[str]) -> Callable[[str], str]:
        """Takes out each secret that was not asked for: those stored, and those in these turns."""
        told = (one for text in said_earlier for one in sentences(text) if not is_question(one))
        return partial(secrets.anywhere(self._hidden(told)).sub, CUT)

    def talk(self, hits: Sequence[Hit]) -> list[Hit]:
        cut = zip(hits, self.texts([hit.text for hit in hits]), strict=True)
        return [replace(hit, text=text) for hit, text in cut if text]

    def texts(self, texts: Sequence[str]) -> list[str]:
        """Each without the sentences to be withheld; empty if nothing of the user's is left."""
        lines = (one for text in texts for side in text.split(ARROW) for one in sentences(side))
        hidden = self._hidden(lines)
        return [self._cut(text, hidden) for text in texts]

    def _hidden(self, lines: Iterable[str]) -> set[str]:
        told = [line for line in lines if secrets.values(line)]
        # A secret that never became a fact answers only where no fact does.
        asked = [] if self._asked else asking.best_answers(self._said, told, self._before)
        given = self._given | (_values(asked) - self._withheld.values)
        return (self._withheld.values | _values(told)) - given

    def _cut(self, text: str, hidden: set[str]) -> str:
        found = set(terms(text)) if self._old else set()
        old = {term for each in self._old if each.is_in(found) for term in each.value}
        sides = [sentences(side) for side in text.split(ARROW, 1)]
        requests = [sentence for sentence in sides[0] if asking.is_a_request(sentence)]
        wanted = asking.best_answers(self._said, requests or [text], self._before)
        guarded = secrets.names_one(text) and not wanted
        codes = secrets.anywhere(hidden)

        def withheld(sentence: str) -> bool:
            return (
                (guarded and secrets.has_number(sentence))
                or bool(codes.search(sentence))
                or not self.bears_on(sentence)
                or bool(old and old.intersection(terms(sentence)))
            )

        kept = [[CUT if withheld(each) else each for each in side] for side in sides]
        if len(kept) > 1 and set(requests) - set(wanted):
            kept[1][:1] = [CUT]  # "What's the password?" "It's tulip."
        if kept == sides:
            return text
        return ARROW.join(map(" ".join, kept)) if set(kept[0]) - {CUT} else ""

    def _may_have(self, hit: Hit) -> bool:
        if fact := self._withheld.secrets.get(hit.id):
            return self.allows(fact)
        return self.bears_on(hit.text)

    def _in_other_words(self, hits: Sequence[Hit]) -> list[str]:
        closest = [hit for hit in hits if hit.id in self._withheld.secrets][:1]
        return [
            hit.text
            for hit in closest
            if (hit.closeness or 0) >= _SAME_SECRET and asking.is_a_request(self._said)
            if not asking.shares_a_subject(self._said, hit.text)
        ]


def _values(texts: Iterable[str]) -> set[str]:
    return {value for text in texts for value in secrets.values(text)}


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
