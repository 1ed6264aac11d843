"""Timers, alarms, reminders and the stopwatch: what each intent does, and their ringing."""

from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, closing, nullcontext
from dataclasses import replace
from functools import partial

from whisplay.contracts import Heard, MemoryChange, OnWarning, Perform, Reply, Step, Tool
from whisplay.language.times import TIME_KINDS
from whisplay.skills.base import Skill, Surroundings
from whisplay.skills.request import Request
from whisplay.skills.timers import listing
from whisplay.skills.timers.actions import ListTimers, RestoreTimers, SilenceTimer
from whisplay.skills.timers.altering import which
from whisplay.skills.timers.dialogue import Dialogue
from whisplay.skills.timers.file import FILE_NAME, TimerFile
from whisplay.skills.timers.lock import RingingLock
from whisplay.skills.timers.ringing import Announce, Ringer, Show, tell_unanswered
from whisplay.skills.timers.tools import TimerTools
from whisplay.skills.timers.wish import Query, all_but, each_wish, following, wish_of
from whisplay.tasks import from_any_thread, running


class TimerSkill(Skill):
    open_to_guests = True
    precedence = 10  # "Stop" is first of all for what rings.

    def __init__(self, around: Surroundings) -> None:
        super().__init__(around)
        self.file = TimerFile(around.settings.data_dir / FILE_NAME, around.clock)
        self._tools = TimerTools(self.file)

    async def start(self) -> None:
        on_loop = from_any_thread()

        def follow(change: MemoryChange) -> None:
            if change.without_codes:
                on_loop(partial(self.file.reword, change.without_codes))

        if self.around.memory:
            self.around.memory.watch(follow)

    def tools(self, heard: Heard) -> Sequence[Tool]:
        return self._tools.tools(heard)

    def names(self, heard: Heard) -> Mapping[str, Sequence[str]]:
        timers = [*self.file.read(), *self.file.lately_rung]
        return {"timer": [each.name for each in timers if each.name and each.kind != "reminder"]}

    @asynccontextmanager
    async def ringing(self, announce: Announce, show: Show, pin: OnWarning) -> AsyncIterator[None]:
        """For as long as the assistant runs. Only the daemon rings."""
        around = self.around
        with closing(RingingLock(around.settings.data_dir / "timers.lock")) as lock:
            ringer = Ringer(self.file, lock, around.clock, announce, show, around.warn, pin)
            async with running(ringer.run()) if around.live else nullcontext():
                yield

    async def tell_unanswered(self, say: Callable[[str], Awaitable[None]]) -> None:
        await tell_unanswered(self.file, say)

    def handle(self, request: Request) -> Step:
        if request.slot("unmet") and request.intent not in ("list", "agenda"):
            return Dialogue(request, self.file).ask(Query("unclear"))
        if (but := request.slot("but")) and request.intent in ("cancel", "pause", "resume"):
            return Dialogue(request, self.file).change_others(*all_but(request, but))
        return super().handle(request)

    def on_set(self, request: Request) -> Step:
        talk, (wish, *more) = Dialogue(request, self.file), each_wish(request)
        if more:
            return talk.set_each([wish, *more])
        if min(len(request.slots("name")), sum(part.sort == "time" for part in wish.parts)) > 1:
            return talk.ask(Query("unclear"))
        if wish.kind in ("timer", "stopwatch") and not wish.parts and wish.number is None:
            found = talk.found(wish)
            if any(timer.paused is not None for timer in found):  # "Start the timer"
                return talk.change(replace(wish, intent="resume"))
            if found and wish.kind == "stopwatch":
                return talk.change(replace(wish, intent="restart"), asks_first=True)
        if request.slot("also") and talk.topic.wish and talk.topic.wish.kind == wish.kind:
            wish = following(wish, talk.topic.wish)
        is_a_task = wish.name.startswith(request.say("task", name=""))
        if not is_a_task and all(part.sort == "early" for part in wish.parts):
            # "Remind me that the match is on Friday at two" has no other time.
            wish = replace(wish, parts=(*wish.parts, *wish.within), within=())
        return talk.set(wish)

    def on_list(self, request: Request) -> Step:
        talk, wish = Dialogue(request, self.file), wish_of(request)
        counts = next((slot for slot in ("gone", "left") if request.slot(slot)), "")
        if not (wish.kind or wish.singles_out) and counts:
            ids = tuple(timer.id for timer in talk.timers if timer.length) or talk.topic.ids
            wish = replace(wish, ids=ids)
        if (wish.name or counts) and not (wish.ids or talk.about_something(wish)):
            if not (counts and request.parse.sure) or any(timer.length for timer in talk.timers):
                return None
            # It may be about something else, which a capable model would know.
            nothing = replace(request.reply("no_timer"), unsure=True)
            return Perform(ListTimers(), lambda _: nothing, request.say("damaged"))
        return talk.read_out(wish, asked=counts)

    def on_agenda(self, request: Request) -> Step:
        """It gives whole days, whatever hours were asked about."""
        talk, wish = Dialogue(request, self.file), wish_of(request)
        days = [replace(e.value, bound="") for e in request.entities(*TIME_KINDS - {"time"})]
        wish = replace(wish, name="", kind="", which="", parts=tuple(days))
        if not (meant := which(wish, talk.timers, talk.now)):
            return None
        remembers = self.around.settings.memory.enabled
        return listing.agenda(ListTimers(**meant), talk.lines, remembers=remembers)

    def on_missed(self, request: Request) -> Step:
        talk = Dialogue(request, self.file)
        if self.file.unanswered or self.file.damage:  # They are told after any reply.
            return request.reply("damaged" if self.file.damage else "some_missed")
        late = [*self.file.rang_out, *(t for t in talk.timers if t.paused is None)]
        said = (
            talk.lines.about("missed", t.shown(talk.now)) for t in late if t.left(talk.now) <= 0
        )
        return Reply(talk.lines.joined(said) or request.say("none_missed"))

    def on_hush(self, request: Request) -> Step:
        silenced = request.reply("silenced")
        return Perform(SilenceTimer(), lambda _: silenced) if self.file.just_rung else None

    def on_refrain(self, request: Request) -> Step:
        return self.on_retract(request) or request.reply("silenced")

    def on_retract(self, request: Request) -> Step:
        undo = request.heard.undo if request.heard.just_changed else None
        ours = undo and isinstance(undo.action, RestoreTimers) and undo.action.remove
        return (undo.latest or undo) if undo and ours and not self.file.just_rung else None

    def on_cancel(self, request: Request) -> Step:
        talk, said = Dialogue(request, self.file), wish_of(request)
        hushes = bool(request.slot("hush"))
        if hushes and not said.all and talk.found(replace(said, kind=""), self.file.just_rung):
            return self.on_hush(request)
        if not (wish := talk.about_something(said)):
            return None
        if any(part.kind == "delay" for part in wish.parts) and not talk.found(wish):
            return talk.ask(Query("only_now"))
        if again := [t.id for t in talk.found(wish, self.file.just_rung) if t.repeat]:
            # It is quiet by now, so this may be for good.
            return talk.change(replace(wish, ids=tuple(again), which="all"), asks_first=True)
        if hushes and not (wish.singles_out or talk.found(wish) or self.file.damage):
            return request.reply(f"no_{wish.kind or 'thing'}")
        # "Stop the alarm" may be meant for one that has stopped ringing.
        unsaid = not (said.kind or said.singles_out or talk.topic.ids)
        doubtful = unsaid or (hushes and wish.kind == "alarm" and not wish.singles_out)
        return talk.change(wish, asks_first=doubtful)

    def on_snooze(self, request: Request) -> Step:
        return Dialogue(request, self.file).change(wish_of(request))

    def on_restart(self, request: Request) -> Step:
        talk, wish = Dialogue(request, self.file), wish_of(request)
        found = talk.found(wish)
        if request.slot("again") and any(timer.paused is not None for timer in found):
            return talk.change(replace(wish, intent="resume"))
        if wish.kind in ("alarm", "reminder") or (request.slot("again") and not found):
            return talk.set(replace(wish, intent="set")) if wish.kind else None
        if wish.parts and not found:  # "Restart the timer for ten minutes"
            return talk.change(replace(wish, parts=(), new=wish.parts))
        return self.on_skip(request)

    def on_pause(self, request: Request) -> Step:
        talk, wish = Dialogue(request, self.file), wish_of(request)
        # A length is led by a word in "for five minutes", and by none in "the 5 minute timer".
        led = any(each.value.words.strip() != each.text for each in request.entities("length"))
        if (led or request.entities("delay")) and not talk.found(wish):
            return talk.ask(Query("only_now")) if wish.kind or talk.topic.ids else None
        if wish.name and request.parse.sure and not talk.about_something(wish):
            return replace(request.reply("none_named", name=wish.name), unsure=True)
        return self.on_skip(request)

    on_resume = on_pause

    def on_move(self, request: Request) -> Step:
        talk, wish = Dialogue(request, self.file), wish_of(request)
        if wish.kind == "alarm" and wish.new and not (wish.singles_out or talk.found(wish)):
            return talk.set(replace(wish, intent="set", parts=wish.new))  # "Make my alarm 6:30"
        return self.on_skip(request)

    def on_skip(self, request: Request) -> Step:
        talk = Dialogue(request, self.file)
        wish = talk.about_something(wish_of(request))
        return talk.change(wish) if wish else None

    on_extend = on_shorten = on_skip
