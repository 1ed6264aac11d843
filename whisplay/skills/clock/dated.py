"""The days that remembered facts tell of. A birthday or an anniversary comes round each year."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date

from dateutil.relativedelta import relativedelta

from whisplay.contracts import Dated
from whisplay.language import HAN, language_of
from whisplay.language.data import languages, load
from whisplay.language.times import Marked


def yearly_words() -> tuple[str, ...]:
    return tuple(word for each in languages() for word in load(each, "yearly")["words"])


def next_day(fact: Dated, first: date) -> date | None:
    """Its day, if that is not before `first`."""
    day = None
    with suppress(ValueError):
        day = date.fromisoformat(fact.day)
    if any(word in fact.content.lower() for word in yearly_words()):
        marked = Marked(fact.content, language_of(fact.content), plans=True)
        said = marked.when(marked.text)
        # "A birthday party on Saturday" has a day, but names no date to come round.
        if said.month and said.day:
            years = (relativedelta(years=n, month=said.month, day=said.day) for n in (0, 1))
            return next(first + step for step in years if first + step >= first)
    return day if day and day >= first else None


def within(facts: Sequence[Dated], first: date, days: int) -> list[str]:
    coming = ((next_day(fact, first), fact.content) for fact in facts)
    return [
        text for day, text in sorted((d, t) for d, t in coming if d) if (day - first).days < days
    ]


def named(facts: Sequence[Dated], name: str, language: str) -> Dated | None:
    """The one fact that has every word of `name`. "My birthday" is not "my sister's"."""
    whose = load(language, "yearly")

    def terms(text: str) -> set[str]:
        found = re.findall(rf"[{HAN}]|[^\W{HAN}]+", text.lower())
        return set(found) - set(whose["skip"])

    own = re.compile(whose["mine"], re.IGNORECASE)

    def fits(fact: str) -> bool:
        if any(re.search(p, fact, re.I) and not re.search(p, name, re.I) for p in whose["another"]):
            return False
        return terms(name) <= terms(fact) and bool(own.search(fact) or not own.search(name))

    found = [fact for fact in facts if fits(fact.content)]
    return found[0] if len(found) == 1 and terms(name) else None
