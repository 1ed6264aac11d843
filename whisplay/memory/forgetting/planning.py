"""What a request to forget means, and whether that is sure enough to act on without asking."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from whisplay.language.searching import asking, cues, secrets
from whisplay.language.sentences import is_question, sentences
from whisplay.memory.facts.health import is_about_health, may_be_about_health
from whisplay.memory.facts.keeping import infer
from whisplay.memory.facts.traces import (
    Text,
    Trace,
    Unit,
    plainly_names,
    subject_of,
    trace_of,
    units,
)
from whisplay.memory.forgetting.erasing import Erase
from whisplay.memory.forgetting.following import leans_back, with_follow_ups
from whisplay.memory.model.changes import applied
from whisplay.memory.model.records import Exchange, Fact, Records, newest_first, time_of
from whisplay.memory.sessions.summaries import everything_said

_NEAR = 0.5
"""The share of a request's words that makes a fact worth asking about."""
_LONGEST_TURN = timedelta(minutes=2)
_WIDE_EXCHANGES = 12
_MOST_PARTS = 4
_MOST_TRACES = 50
"""Each is looked for in every exchange. Past this, facts and exchanges still go, but no echoes."""


@dataclass(frozen=True)
class Plan:
    """What would go. Making one changes nothing."""

    change: Erase
    facts: tuple[Fact, ...] = ()
    talk: tuple[Exchange, ...] = ()
    """Every exchange that would go, and every line that a summary keeps of an older one."""
    sessions: int = 0
    """How many would be changed or dropped."""
    sure: bool = True
    """False if the match is doubtful or wide, so that the owner should be asked."""
    named: bool = False
    """The words name a stored thing, where "forget the steak" only shares a word with one."""
    items: tuple[str, ...] = ()
    """The list items and reminders that would lose a code, as they would then read."""
    is_talk: bool = False
    """It is a talk that was asked for, and not a fact."""

    @property
    def exchanges(self) -> int:
        return len(self.talk)

    @property
    def needs_a_yes(self) -> bool:
        """For words that were spoken, which may be misheard or mean "never mind"."""
        health = any(may_be_about_health(fact.content) for fact in self.facts)
        return bool(self) and (health or not (self.sure and self.named))

    def __bool__(self) -> bool:
        return bool(self.facts or self.sessions or self.items)


def for_words(records: Records, query: str, now: datetime) -> Plan:
    if not (wanted := units(query)):
        return Plan(Erase())
    shares = [(Text(f.content).share(wanted), f) for f in newest_first(records.facts.values())]
    facts = [fact for share, fact in shares if share == 1]
    talk = list(_talk_of(records, wanted))
    if facts:
        current = [fact for fact in facts if fact.is_current(now)]
        sure = len(current) <= 1 and _is_about((current or facts)[0].content, wanted)
        # An older value that was told, and never became a fact.
        older = [trace for trace in _told(talk, query, wanted) if trace.codes]
        traces = [trace_of(fact.content, query) for fact in facts] + older
        traces += [trace for fact in facts for trace in _as_first_told(records, fact)]
        named = any(plainly_names(query, fact.content) for fact in current or facts)
        return replace(_plan(records, facts, traces, wanted, now, sure=sure), named=named)
    if talk:
        said = [part for e in talk for part in sentences(e.user) if Text(part).has_all(wanted)]
        sure = len(talk) <= 3 and any(_is_about(part, wanted) for part in said)
        traces = [trace for trace in _told(talk, query, wanted) if trace.codes or trace.value]
        named = any(plainly_names(query, part) and not is_about_health(part) for part in said)
        plan = _plan(records, [], traces, wanted, now, sure=sure, talk=talk)
        plan = replace(plan, named=named, is_talk=True)
        is_a_code = any(trace.codes for trace in traces)  # It is found wherever it is repeated.
        if is_a_code:
            return plan
        return _secret_of(records, query, talk, now) or _with_follow_ups(records, plan, wanted, now)
    if 1 < len(parts := [part for part in cues.things_in(query) if units(part)]) <= _MOST_PARTS:
        plans = [for_words(records, part, now) for part in parts]
        if together := _together(records, plans, now):
            return together
    if unnamed := _secret_of(records, query, (), now):
        return unnamed
    best = max((share for share, _ in shares), default=0)
    near = [fact for share, fact in shares if share == best >= _NEAR]
    in_summaries = _plan(records, [], _summarised(records, query, wanted), wanted, now, sure=True)
    if in_summaries or not near:
        return replace(in_summaries, sure=in_summaries.sure and len(wanted) > 1)
    return _plan(records, near, [trace_of(fact.content) for fact in near], (), now, sure=False)


def _secret_of(records: Records, query: str, talk: Sequence[Exchange], now: datetime) -> Plan:
    """ "The wifi password" is "The wifi is tulip", and not every other password."""
    if not secrets.names_one(query):
        return Plan(Erase())

    def tells_it(text: str) -> bool:
        return bool(secrets.values(text)) and asking.shares_a_subject(query, text)

    facts = [fact for fact in newest_first(records.facts.values()) if tells_it(fact.content)]
    lines = (part for exchange in _exchanges(records) for part in sentences(exchange.user))
    told = [fact.content for fact in facts] or [*filter(tells_it, lines)]
    if not told:
        return Plan(Erase())
    return _plan(records, facts, [*map(trace_of, told)], (), now, sure=False, talk=talk)


def for_talk(records: Records, query: str, now: datetime) -> Plan:
    return _with_follow_ups(records, for_words(records, query, now), units(query), now)


def _with_follow_ups(records: Records, plan: Plan, wanted: tuple[Unit, ...], now: datetime) -> Plan:
    """Where a line belongs is a guess, so a plan that takes more for it is never sure."""
    naming = list(_talk_of(records, wanted))
    talk = [
        exchange
        for session in records.sessions.values()
        for exchange in with_follow_ups(everything_said(session), naming.__contains__)
    ]
    if all((exchange.at, exchange.user) in plan.change.exchanges for exchange in talk):
        return plan
    lines = [
        line
        for exchange in talk
        for line in sentences(exchange.user)
        if exchange not in naming or Text(line).has_all(wanted) or leans_back(line)
    ]
    learned = [f for f in _learned_from(records, lines) if f not in plan.facts]
    traces = [*plan.change.traces, *(trace_of(fact.content) for fact in learned)]
    sure = plan.sure and talk == naming and not learned
    wider = _plan(records, [*plan.facts, *learned], traces, wanted, now, sure=sure, talk=talk)
    return replace(wider, named=plan.named, is_talk=True)


def _learned_from(records: Records, lines: Sequence[str]) -> list[Fact]:
    return [f for f in records.facts.values() if any(_rests_on(f, line) for line in lines)]


def _rests_on(fact: Fact, said: str) -> bool:
    words = (fact.quote or fact.content).casefold().strip(" .。!！")
    return words in said.casefold() or (bool(fact.quote) and _plain(words) in _plain(said))


def _plain(text: str) -> str:
    return re.sub(r"\W", "", text.casefold())


def for_fact(records: Records, fact: Fact, now: datetime) -> Plan:
    """The owner chose this fact, so no other current one goes with it."""
    trace = trace_of(fact.content)
    subject = () if trace.is_only_names(trace.subject) else trace.subject
    plan = _plan(records, [fact], [trace, *_as_first_told(records, fact)], subject, now, sure=True)
    facts = tuple(f for f in plan.facts if f.id == fact.id or not f.is_current(now))
    change = replace(plan.change, fact_ids=frozenset(f.id for f in facts))
    return replace(plan, facts=facts, change=change)


def for_exchanges(
    records: Records, session_id: str, talk: Sequence[Exchange], now: datetime
) -> Plan:
    """These, and what was learned from them. Of all that they tell, only a code is hunted."""
    lines = [exchange.user for exchange in talk]
    told = [part for line in lines for part in sentences(line) if not is_question(part)]
    facts = _learned_from(records, lines)
    facts += [
        fact
        for fact in records.facts.values()
        if fact not in facts and not fact.quote and fact.session_id == session_id
        if any(Text(line).has_all(units(fact.content)) for line in told)
    ]
    codes = [trace for trace in map(trace_of, told) if trace.codes]
    plan = _plan(records, facts, codes, (), now, sure=False, talk=talk, with_history=False)
    gone = plan.change.fact_ids
    revived = frozenset(f.id for f in records.facts.values() if f.replaced_by in gone) - gone
    return replace(plan, change=replace(plan.change, revived=revived), is_talk=True)


def _as_first_told(records: Records, fact: Fact) -> list[Trace]:
    """An edit in the file keeps no old wording, but the turn that made the fact has it."""
    if fact.updated_at == fact.created_at or not (born := time_of(fact.created_at)):
        return []
    # One that was overheard is stamped just after its exchange; one that a tool stored, before.
    own = records.sessions.get(fact.session_id)
    near = [
        (abs(at - born), exchange)
        for exchange in (own.exchanges if own else _exchanges(records))
        if (at := time_of(exchange.at)) and (own or at >= born)
    ]
    gap, exchange = min(near, key=lambda pair: pair[0], default=(_LONGEST_TURN, None))
    if not exchange or gap > _LONGEST_TURN:
        return []
    others = [Text(other.content) for other in records.facts.values() if other.id != fact.id]
    told = map(trace_of, infer(exchange.user))
    return [trace for trace in told if not any(text.has_all(trace.whole) for text in others)]


def _together(records: Records, plans: Sequence[Plan], now: datetime) -> Plan:
    """For "the locker code and the Wi-Fi password". The split is a guess, so it is never sure."""
    facts = list({fact.id: fact for plan in plans for fact in plan.facts}.values())
    traces = [trace for plan in plans for trace in plan.change.traces]
    chosen = {key for plan in plans for key in plan.change.exchanges}
    talk = [e for e in _exchanges(records) if (e.at, e.user) in chosen]
    return _plan(records, facts, traces, (), now, sure=False, talk=talk)


def _plan(
    records: Records,
    facts: Sequence[Fact],
    traces: Sequence[Trace],
    subject: tuple[Unit, ...],
    now: datetime,
    *,
    sure: bool,
    talk: Sequence[Exchange] = (),
    with_history: bool = True,
) -> Plan:
    earlier = _replaced_by(records, facts) if with_history else []
    # A fact in a model's words, or with its date put in, may leave no trace in what was said.
    talk = [*talk, *(e for fact in (*facts, *earlier) for e in _quoted_by(records, fact))]
    wordings = [fact.content for fact in earlier]
    facts = [*facts, *earlier]
    wordings += [wording for fact in facts for wording in fact.edited_from]
    traces = [*traces, *map(trace_of, wordings)]
    traces = sorted(dict.fromkeys(traces), key=lambda trace: not trace.codes)[:_MOST_TRACES]
    chosen = {fact.id for fact in facts}
    echoes = [
        fact
        for fact in records.facts.values()
        if fact.id not in chosen and _echoes(fact, traces, now)
    ]
    change = Erase(
        frozenset(chosen | {fact.id for fact in echoes}),
        tuple(traces),
        subject,
        frozenset((exchange.at, exchange.user) for exchange in talk),
    )
    after = applied(records, [change])
    touched = after.since(records).sessions.keys()
    gone = tuple(
        exchange
        for key, session in records.sessions.items()
        if key in touched
        for exchange in everything_said(session)
        if key not in after.sessions or exchange not in everything_said(after.sessions[key])
    )
    sure = sure and not any(fact.is_current(now) for fact in echoes)
    sure = sure and (len(gone) <= _WIDE_EXCHANGES or all(trace.codes for trace in traces))
    return Plan(change, (*facts, *echoes), gone, len(touched), sure)


def _quoted_by(records: Records, fact: Fact) -> list[Exchange]:
    if not fact.quote:
        return []
    own = records.sessions.get(fact.session_id)
    sessions = [own] if own else records.sessions.values()
    return [e for each in sessions for e in everything_said(each) if _rests_on(fact, e.user)]


def _replaced_by(records: Records, facts: Sequence[Fact]) -> list[Fact]:
    """Their history: what they replaced, and what that replaced."""
    known, earlier = {fact.id for fact in facts}, list[Fact]()
    while found := [
        f for f in records.facts.values() if f.replaced_by in known and f.id not in known
    ]:
        earlier += found
        known.update(fact.id for fact in found)
    return earlier


def _echoes(fact: Fact, traces: Sequence[Trace], now: datetime) -> bool:
    text = Text(fact.content)
    shows = Trace.has_code if fact.is_current(now) else Trace.shows_in
    return any(shows(trace, text) for trace in traces)


def _is_about(statement: str, wanted: tuple[Unit, ...]) -> bool:
    """One word is enough only if it is the whole subject, a number, or half of what was said."""
    single = len(wanted) == 1 or (len(wanted) == 2 and wanted[0][0] == wanted[1][0])
    if not single or wanted[0][0].isdecimal():
        return True
    return units(subject_of(statement)) == wanted or len(units(statement)) <= 2 * len(wanted) + 1


def _told(talk: Sequence[Exchange], query: str, wanted: tuple[Unit, ...]) -> Iterator[Trace]:
    """What the user stated about the subject, and the codes that the assistant gave for it."""
    for exchange in talk:
        for part in sentences(exchange.user):
            if not is_question(part) and Text(part).has_all(wanted):
                yield trace_of(part, query)
        for part in sentences(exchange.assistant):
            if Text(part).has_all(wanted) and any(map(str.isdecimal, part)):
                trace = trace_of(part, query)
                yield from [trace] if trace.codes else []


def _summarised(records: Records, query: str, wanted: tuple[Unit, ...]) -> list[Trace]:
    """For what outlived its exchanges in a title or a summary."""
    return [
        trace_of(part, query)
        for session in records.sessions.values()
        for part in (session.title, *sentences(session.summary))
        if Text(part).has_all(wanted)
    ]


def _talk_of(records: Records, wanted: tuple[Unit, ...]) -> Iterator[Exchange]:
    for session in records.sessions.values():
        said = everything_said(session)
        texts = [f"{exchange.user}\n{exchange.assistant}" for exchange in said]
        if Text("\n".join(texts)).may_have_all(wanted):
            pairs = zip(said, texts, strict=True)
            yield from (exchange for exchange, text in pairs if Text(text).has_all(wanted))


def _exchanges(records: Records) -> Iterator[Exchange]:
    return (exchange for session in records.sessions.values() for exchange in session.exchanges)
