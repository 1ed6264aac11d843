"""One request about timers, from its wish to an action or a question."""

from collections.abc import Callable
from dataclasses import replace

from whisplay.contracts import Perform, Reply, Step
from whisplay.language.times import say_span
from whisplay.skills.request import Request
from whisplay.skills.timers import listing
from whisplay.skills.timers.actions import (
    AboutTimers,
    CancelTimer,
    ChangeTimer,
    ListTimers,
    Outcome,
    SetTimer,
)
from whisplay.skills.timers.altering import altering, which
from whisplay.skills.timers.changes import Change, RefusedError, change
from whisplay.skills.timers.choosing import chosen, resembling
from whisplay.skills.timers.file import TimerFile
from whisplay.skills.timers.setting import setting
from whisplay.skills.timers.timer import Timer
from whisplay.skills.timers.tools import is_about_the_ringing
from whisplay.skills.timers.wish import Query, Topic, Wish, completed, wish_of
from whisplay.skills.timers.wording import Lines

Changing = SetTimer | CancelTimer | ChangeTimer


class Dialogue:
    def __init__(self, request: Request, file: TimerFile) -> None:
        self._request, self._file = request, file
        self.timers, self.now = file.read(), file.now()
        self.lines = Lines(request.language, self.now.local)
        self.topic: Topic = (request.before and request.topic) or Topic()

    def found(self, wish: Wish, among: list[Timer] | None = None) -> list[Timer]:
        timers = self.timers if among is None else among
        meant = which(wish, timers, self.now)
        return chosen(AboutTimers(**meant), timers, self.now) if meant else []

    def set(self, wish: Wish) -> Step:
        action = setting(wish, self.now.local)
        if isinstance(action, SetTimer) and wish.who and wish.kind == "reminder":
            action = replace(action, name=self.lines.for_person(wish.who, wish.name))
        return self._do(wish, action)

    def set_each(self, wishes: list[Wish], said: str = "") -> Step:
        """All of them, or none if one is in doubt."""
        first, *rest = steps = [self.set(wish) for wish in wishes]
        if not (isinstance(first, Perform) and all(isinstance(step, Perform) for step in steps)):
            return self.ask(Query("unclear"))

        def done(outcome: Outcome) -> Step:
            text = self.lines.joined([said, self.lines.outcome(outcome)])
            return self.set_each(wishes[1:], text) if rest else Reply(text, topic=Topic())

        return Perform(first.action, done, self.lines.joined([said, first.failed or ""]))

    def read_out(self, wish: Wish, *, asked: str) -> Step:
        """It reads out too many rather than too few."""
        if not self.found(wish) and len(near := self._resembling(wish)) == 1:
            wish = replace(wish, ids=(near[0].id,))
        meant = which(wish, self.timers, self.now)
        action = ListTimers(**meant or {"name": wish.name, "kind": wish.kind})
        shown = [timer.shown(self.now) for timer in self.timers]
        return listing.read_out(action, self.lines, shown, asked=asked, widened=not meant)

    def change(self, wish: Wish, *, asks_first: bool = False) -> Step:
        known = [*self.timers, *self._file.lately_rung]
        if not self.found(wish, known) and (near := self._resembling(wish)):
            wish, asks_first = replace(wish, ids=tuple(timer.id for timer in near)), True
        if (meant := which(wish, self.timers, self.now)) is None:
            return self.ask(Query("unclear"))
        action: Changing | Query = (
            CancelTimer(**meant, all=wish.all)
            if wish.intent == "cancel"
            else altering(wish, meant, self.timers, self.now)
        )
        step = self._do(wish, action)
        if asks_first and isinstance(step, Perform) and step.question:
            return Reply(step.question, if_yes=step)
        return step

    def change_others(self, wish: Wish, spared: list[Wish]) -> Step:
        """Only if each one to be spared is found. With no kind said, it is theirs."""
        kept = [self.found(each) if each.singles_out or each.kind else [] for each in spared]
        ids, kinds = ({getattr(t, key) for each in kept for t in each} for key in ("id", "kind"))
        if not all(kept):
            return Reply(self._refusal(wish, RefusedError("none", self.timers)))
        others = [
            t.id for t in self.found(wish) if t.id not in ids and (wish.kind or t.kind in kinds)
        ]
        if not others:
            return self._request.reply("no_others")
        return self.change(replace(wish, ids=tuple(others), which="all", spares=True))

    def about_something(self, wish: Wish) -> Wish | None:
        """With "it" made plain. None if the words name nothing that is ours."""
        ids = tuple(timer.id for timer in self.timers if timer.id in self.topic.ids)
        if ids and not wish.singles_out and (wish.which == "it" or not wish.kind):
            return replace(wish, ids=ids)
        if wish.kind:
            return wish
        if not wish.singles_out and not self._file.lately_rung:
            # With no more said, "Pause" is about a countdown.
            running = tuple(timer.id for timer in self.timers if timer.length)
            return replace(wish, ids=running) if running else None
        known = [*self.timers, *self._file.lately_rung]
        return wish if self.found(wish, known) or self._resembling(wish) else None

    def ask(self, query: Query) -> Reply:
        said, wish = self.lines.say(query.line), query.wish
        if not wish:
            return Reply(said, topic=Topic(), unsure=True)

        def answered(then: Dialogue, answer: Wish) -> Step:
            sets = wish.intent == "set"
            whole = completed(wish, answer, sets=sets)
            if query.line == "what_for":
                whole = replace(whole or wish, name=answer.name) if answer.name else None
            return (then.set if sets else then.change)(whole) if whole else None

        slot = {"how_long": "length", "what_for": "task"}.get(query.line, "when")
        return replace(self._asking(slot, said, wish.intent, answered), unsure=query.unsure)

    def _asking(
        self, slot: str, said: str, intent: str, then: Callable[["Dialogue", Wish], Step]
    ) -> Reply:
        """The wish holds what was said so far, so the answer is read alone."""

        def handle(answer: Request) -> Step:
            return then(Dialogue(answer, self._file), wish_of(answer, intent))

        blank = replace(self._request.parse, text="", slots=(), entities=())
        return replace(self._request, parse=blank, handle=handle).ask(slot, said)

    def _resembling(self, wish: Wish) -> list[Timer]:
        return resembling(wish.name, self.timers, self._request.language)

    def _do(self, wish: Wish, action: Changing | Query) -> Step:
        """It is tried here first, for the words to ask, or to say if it is refused."""
        if isinstance(action, Query):
            return self.ask(action)
        question, failed = "", self.lines.say("damaged" if self._file.damage else "failed")
        try:
            if not (isinstance(action, CancelTimer) and is_about_the_ringing(action, self._file)):
                made = change(action, self.timers, self._file.lately_rung, self.now)
                question = self._question(wish, action, made)
        except RefusedError as refusal:
            if refusal.why == "several":
                return self._which_one(wish, refusal)
            failed = failed if self._file.damage else self._refusal(wish, refusal)

        def done(outcome: Outcome) -> Reply:
            topic = Topic(tuple(timer.id for timer in outcome.timers), wish)
            if wish.spares and outcome.did == "cancel" and len(outcome.timers) > 1:
                said = self.lines.say("cancelled_others", count=len(outcome.timers))
                return Reply(said, topic=topic)
            return Reply(self.lines.outcome(outcome), topic=topic)

        return Perform(action, done, failed, question)

    def _question(self, wish: Wish, action: Changing, made: Change) -> str:
        timers = made.after if made.did in ("set", "move") else made.before or made.after
        timers = timers[:1] if made.did == "move" else timers
        if len(timers) > 1 and made.did == "cancel" and not wish.spares:
            return self.lines.say("shall_cancel_all", count=len(timers))
        seconds = action.more if isinstance(action, ChangeTimer) else 0

        def asked(timer: Timer) -> str:
            counts = timer.length and timer.kind in ("timer", "stopwatch")
            at = "_at" if not counts and made.did in ("set", "cancel", "move") else ""
            more = say_span(seconds, self._request.language)
            return self.lines.about(f"shall_{made.did}{at}", timer.shown(self.now), more=more)

        return self.lines.joined(map(asked, timers))

    def _which_one(self, wish: Wish, refusal: RefusedError) -> Reply:
        def answered(then: Dialogue, answer: Wish) -> Step:
            offered = [timer for timer in then.timers if timer.id in ids]
            picked = then.found(answer, offered) if answer.singles_out or answer.kind else []
            chosen_ids, how_many = tuple(timer.id for timer in picked), "all" * answer.all
            return then.change(replace(wish, ids=chosen_ids, which=how_many)) if picked else None

        ids = [timer.id for timer in refusal.timers]
        asked = self.lines.say("cancel_which" if wish.intent == "cancel" else "which")
        there = self.lines.listed([timer.shown(self.now) for timer in refusal.timers])
        return self._asking("timer", self.lines.joined([there, asked]), "list", answered)

    def _refusal(self, wish: Wish, refusal: RefusedError) -> str:
        there = [timer.shown(self.now) for timer in refusal.timers]
        none = "not_found" if there else f"no_{wish.kind or 'thing'}"
        return self.lines.not_found(none if refusal.why == "none" else refusal.why, there)
