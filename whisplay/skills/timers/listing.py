"""Reading out what is set, and the day's dated facts with it."""

from collections.abc import Sequence
from datetime import date

from whisplay.contracts import FindDated, Perform, Reply, Step
from whisplay.language.answering import said_back
from whisplay.skills.clock import dated
from whisplay.skills.timers.actions import ListTimers, Outcome, Shown
from whisplay.skills.timers.wish import Topic
from whisplay.skills.timers.wording import Lines

_MOST_FACTS = 5
_DATED = ("alarm", "reminder")


def read_out(
    action: ListTimers, lines: Lines, all_: Sequence[Shown], *, asked: str, widened: bool
) -> Step:
    """If none fits it says what there is, in case the words for it were misread."""

    def listed(outcome: Outcome) -> Reply:
        return Reply(said(outcome), topic=Topic(tuple(timer.id for timer in outcome.timers)))

    def said(outcome: Outcome) -> str:
        others = [timer for timer in all_ if action.kind in ("", timer.kind)]
        if outcome.timers and widened:
            return lines.joined([lines.say("not_narrowed"), lines.listed(outcome.timers)])
        if outcome.timers and asked:
            return lines.listed(outcome.timers, asked=asked)
        if outcome.timers or not others:
            return lines.outcome(outcome, action.kind)
        if action.seconds and not action.name:
            return lines.listed(others)  # "Are there five minutes left?"
        return lines.not_found(
            "none_then" if action.on and not action.name else "not_found", others
        )

    return Perform(action, listed, lines.say("damaged"))


def agenda(action: ListTimers, lines: Lines, *, remembers: bool) -> Step:
    def listed(outcome: Outcome) -> Step:
        timers = [timer for timer in outcome.timers if timer.kind in _DATED and not timer.paused]

        def reply(facts: Sequence[str] = ()) -> Reply:
            said = [lines.listed(timers), *(lines.say("fact", fact=said_back(f)) for f in facts)]
            return Reply(lines.joined(said) or lines.say("nothing_on"))

        if not remembers:
            return reply()
        first = date.fromisoformat(action.on)
        return Perform(
            FindDated(dated.yearly_words()),
            lambda facts: reply(dated.within(facts, first, action.days)[:_MOST_FACTS]),
            reply().text,
        )

    return Perform(action, listed, lines.say("damaged"))
