"""The `timers` skill: its side of the talk, from an order to its action or to a question."""

from dataclasses import replace
from functools import partial

from whisplay.contracts import Heard, Perform, Reply, Step
from whisplay.language.answering import agreement
from whisplay.language.commands import command
from whisplay.language.searching import secrets
from whisplay.language.sentences import is_question
from whisplay.language.templates import wording
from whisplay.language.times import Timed, When, combined
from whisplay.skills.timers import answers, listing, orders
from whisplay.skills.timers.actions import (
    AboutTimers,
    CancelTimer,
    ChangeTimer,
    ListTimers,
    RestoreTimers,
    SetTimer,
    SilenceTimer,
)
from whisplay.skills.timers.altering import altering, which, which_and_new
from whisplay.skills.timers.changes import RefusedError, change
from whisplay.skills.timers.choosing import chosen, resembling
from whisplay.skills.timers.file import TimerFile
from whisplay.skills.timers.orders import Order, Query
from whisplay.skills.timers.setting import setting
from whisplay.skills.timers.timer import KINDS
from whisplay.skills.timers.tools import is_about_the_ringing
from whisplay.skills.timers.wording import Lines


class TimerSkill:
    def __init__(self, file: TimerFile, *, remembers: bool) -> None:
        self._file, self._remembers = file, remembers

    def match(self, heard: Heard) -> Step:
        text = command(heard.text) or heard.text[:20]  # "Okay" is all politeness.
        return self._second_thought(heard) or next(
            filter(None, map(self._step, orders.read(text))), None
        )

    def guess(self, heard: Heard) -> Step:
        """With words left over it reads out or asks, and changes nothing before a yes."""
        words = wording("timers", "en")
        timed = Timed(command(heard.text), "en")
        cues, order = words.cues(timed.rest), orders.by_cues(timed, words)
        unclear = Reply(words.say("unclear"), unsure=True)
        if "not_ours" in cues or not (cues & {*KINDS, "recap"}):
            return None
        if "alarm" in cues and secrets.names_one(heard.text):
            return None  # The house's alarm.
        if not order:
            return unclear if cues & {*KINDS} and not is_question(command(heard.text)) else None
        order = replace(order, kind=order.kind or "reminder" * ("recap" in cues))
        if order.intent == "set" and not orders.may_be_offered(order, timed.rest):
            return unclear
        # They say which one, or something that was not understood.
        spare = "" if order.intent == "set" else orders.spare_words(timed.rest, words)
        if spare and chosen(AboutTimers(spare), self._file.read(), self._file.now()):
            order, spare = replace(order, name=spare), ""
        if order.intent == "ask":
            # It reads out too many rather than too few.
            bounded = "bounds" in cues
            parts = () if bounded else order.parts
            order = replace(order, parts=parts, next=False, widened=bounded)
        elif spare:
            return unclear
        return self._offered(order, self._step(order))

    def _offered(self, order: Order, step: Step) -> Step:
        if isinstance(step, Reply):
            return replace(step, unsure=True)
        if not (step and isinstance(step.action, SetTimer | CancelTimer | ChangeTimer)):
            return step
        now = self._file.now()
        try:
            made = change(step.action, self._file.read(), self._file.lately_rung, now)
        except RefusedError as refusal:
            return Reply(self._refusal(order, refusal), unsure=True)
        if made.did not in ("set", "cancel") or len(timers := made.after or made.before) > 1:
            return Reply(order.words.say("unclear"), unsure=True)
        shown = timers[0].shown(now)
        question = f"shall_{made.did}{'' if shown.seconds and shown.kind == 'timer' else '_at'}"
        return Reply(self._lines(order).about(question, shown), if_yes=step, unsure=True)

    def _second_thought(self, heard: Heard) -> Step:
        """Straight after a change, "cancel it" and "no, 7:30" are about what was changed."""
        back = heard.undo.action if heard.undo and heard.just_changed else None
        if not (isinstance(back, RestoreTimers) and back.remove) or self._file.just_rung:
            return None
        if not (order := answers.second_thought(heard.text, self._file.read(), back.remove)):
            return None
        return heard.undo if order.intent == "retract" else self._step(order)

    def _step(self, order: Order) -> Step:
        now = self._file.now()
        if order.intent == "hush":
            silenced = Reply(order.words.say("silenced"))
            return Perform(SilenceTimer(), lambda _: silenced) if self._file.just_rung else None
        if order.intent in ("unclear", "no_end"):
            return self._ask(order, Query(order.intent))
        if order.intent == "set":
            return self._do(order, setting(order, now.local))
        whens, news = map(combined, which_and_new(order))
        if whens is None or news is None or len(whens) > 1 or len(news) > 1:
            return self._ask(order, Query("unclear")) if order.sure else None
        if (meant := which(order, whens[0] if whens else When(), now.local)) is None:
            return self._ask(order, Query("time")) if order.sure else None
        timers = self._file.read()
        found = chosen(AboutTimers(**meant), [*timers, *self._file.lately_rung], now)
        if not (order.sure or found or order.intent == "snooze"):
            return None
        if (
            not found
            and order.intent != "agenda"
            and whens
            and whens[0].weekday == now.local.weekday()
        ):
            # Said on a Friday, "my Friday alarm" may be next week's.
            later = which(order, replace(whens[0], not_today=True), now.local) or meant
            meant = later if chosen(AboutTimers(**later), timers, now) else meant
        only_it = not (order.kind or order.name or order.ids or whens or self._file.lately_rung)
        if only_it and not (order.sure or order.intent == "snooze"):
            # With no more said, "Pause" and "How long is left?" are about a countdown.
            meant["kind"] = "timer" * any(timer.kind == "timer" for timer in found)
        if order.intent == "agenda":
            lines = self._lines(order)
            return listing.agenda(ListTimers(**meant), lines, remembers=self._remembers)
        if order.intent == "ask":
            shown = [timer.shown(now) for timer in timers]
            return listing.read_out(ListTimers(**meant), self._lines(order), shown, order)
        if order.intent == "again":
            paused = any(timer.paused is not None for timer in found)
            intent = "resume" if paused else "restart" if found and order.kind == "timer" else "set"
            return self._step(replace(order, intent=intent))
        if order.intent == "cancel":
            if not found and len(near := resembling(order.name, timers)) == 1:
                return self._offered(order, self._do(order, CancelTimer(ids=(near[0].id,))))
            step = self._do(order, CancelTimer(**meant, all=order.all))
            singled_out = whens or order.ids or order.all or self._file.just_rung
            if order.hushes and order.kind == "alarm" and len(found) == 1 and not singled_out:
                # It may be meant for one that has stopped ringing. No model could know better.
                asked = self._offered(order, step)
                return replace(asked, unsure=False) if isinstance(asked, Reply) else asked
            return step
        return self._do(order, altering(order, meant, news[0] if news else None, timers, now))

    def _do(self, order: Order, action: SetTimer | CancelTimer | ChangeTimer | Query) -> Step:
        """It is tried here first, for the words to say if it is refused."""
        if isinstance(action, Query):
            return self._ask(order, action)
        lines, timers = self._lines(order), self._file.read()
        failed = lines.say("damaged" if self._file.damage else "failed")
        try:
            if not (isinstance(action, CancelTimer) and is_about_the_ringing(action, self._file)):
                change(action, timers, self._file.lately_rung, self._file.now())
        except RefusedError as refusal:
            said = self._refusal(order, refusal)
            if refusal.why == "several":
                ids = tuple(timer.id for timer in refusal.timers)
                return Reply(said, if_answered=partial(self._picked, replace(order, ids=ids)))
            failed = failed if self._file.damage else said
        return Perform(action, lambda outcome: Reply(lines.outcome(outcome)), failed)

    def _refusal(self, order: Order, refusal: RefusedError) -> str:
        lines = self._lines(order)
        there = lines.listed([timer.shown(self._file.now()) for timer in refusal.timers])
        if refusal.why == "several":
            return lines.joined(
                [there, lines.say("cancel_which" if order.intent == "cancel" else "which")]
            )
        if refusal.why == "none" and not there:
            return lines.say(f"no_{order.kind or 'thing'}")
        return lines.joined(
            [lines.say("not_found" if refusal.why == "none" else refusal.why), there]
        )

    def _ask(self, order: Order, query: Query) -> Reply:
        said = order.words.say(query.line)
        if not query.order:
            return Reply(said, unsure=True)
        answered = partial(self._answered, query.order, query.line)
        return Reply(said, if_answered=answered, unsure=query.unsure)

    def _answered(self, order: Order, question: str, heard: Heard) -> Step:
        completed = answers.completed(order, question, command(heard.text))
        if completed:
            return self._step(completed)
        return Reply(order.words.say("silenced")) if agreement(heard.text) is False else None

    def _picked(self, order: Order, heard: Heard) -> Step:
        picked = answers.picked(order, command(heard.text), self._file.read(), self._file.now())
        return self._step(picked) if picked else None

    def _lines(self, order: Order) -> Lines:
        return Lines(order.words.language, self._file.now().local)
