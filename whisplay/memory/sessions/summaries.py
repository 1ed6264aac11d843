"""A session's summary: one paragraph, then the user's lines that were dropped and are not in it.

The paragraph is made of the user's own words until a model writes one.
"""

from collections.abc import Sequence
from dataclasses import replace

from whisplay.language.searching.terms import terms
from whisplay.language.sentences import clip
from whisplay.memory.model.records import Exchange, Session

TITLE_CHARS = 60
_LINE = "\n- "
_LINE_CHARS = 200
_ALL_LINES_CHARS = 6000


def plain_summary(exchanges: Sequence[Exchange]) -> str:
    return clip(" / ".join(clip(exchange.user, 100) for exchange in exchanges), 300)


def parts_of(summary: str) -> tuple[str, list[str]]:
    """The paragraph, and the lines."""
    paragraph, *lines = summary.split(_LINE)
    return paragraph, lines


def everything_said(session: Session) -> list[Exchange]:
    """Oldest first, with each of the summary's lines as an exchange that has no time or reply."""
    return [*(Exchange(user=line) for line in parts_of(session.summary)[1]), *session.exchanges]


def composed(paragraph: str, lines: Sequence[str]) -> str:
    lines = list(dict.fromkeys(lines))
    while sum(map(len, lines)) > _ALL_LINES_CHARS:
        del lines[0]
    return _LINE.join([paragraph, *lines])


def not_in(paragraph: str, lines: Sequence[str]) -> list[str]:
    told = set(terms(paragraph))
    return [line for line in lines if not told.issuperset(terms(line))]


def written(session: Session) -> str:
    """The paragraph, if a model or an owner wrote it."""
    paragraph, _ = parts_of(session.summary)
    return "" if paragraph == plain_summary(session.exchanges) else paragraph


def with_exchanges(session: Session, exchanges: tuple[Exchange, ...]) -> Session:
    """A summary that a model or an owner wrote stays until a model writes the next."""
    paragraph, (_, lines) = written(session), parts_of(session.summary)
    dropped = session.exchanges[: max(0, len(session.exchanges) + 1 - len(exchanges))]
    lines += not_in(paragraph, [clip(e.user, _LINE_CHARS) for e in dropped if e not in exchanges])
    return replace(
        session,
        exchanges=exchanges,
        title=session.title or clip(exchanges[0].user, TITLE_CHARS),
        summary=composed(paragraph or plain_summary(exchanges), lines),
        summary_pending=True,
    )


def unread(session: Session) -> list[Exchange]:
    """The exchanges that no model has summarised."""
    return [exchange for exchange in session.exchanges if not exchange.summarised]
