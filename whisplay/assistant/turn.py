"""One turn, from top to bottom: listen, transcribe, answer, and say what went wrong."""

import asyncio
import logging
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import suppress

from whisplay.assistant import chimes, speakers
from whisplay.assistant.answer import Answer
from whisplay.assistant.dialogue import Dialogue
from whisplay.assistant.options import MAX_UTTERANCE_CHARS, Options, Parts
from whisplay.assistant.patience import PLAINLY_UNFINISHED, Judgement
from whisplay.assistant.speaking import Speech
from whisplay.assistant.status import StatusFeed
from whisplay.assistant.stopwatch import Stopwatch
from whisplay.assistant.utterance import Ended, Paused, Utterance, has_speech
from whisplay.assistant.wording import sounds_unfinished, without_wake_word
from whisplay.contracts import (
    Audio,
    DeviceError,
    Origin,
    TurnReport,
    UnclearSpeechError,
    WhisplayError,
)
from whisplay.language.faults import translated
from whisplay.tasks import stop

log = logging.getLogger(__name__)

_ALARMS_BETWEEN_WORDS = 3

Postscript = Callable[[Callable[[str], Awaitable[None]]], Awaitable[None]]
"""Given the means to speak, it says whatever has been waiting for a listener."""


class Turn:
    def __init__(
        self, parts: Parts, options: Options, status: StatusFeed, session: Dialogue
    ) -> None:
        self.session = session
        self._parts = parts
        self._options = options
        self._status = status
        self.answer = self._new_answer()
        self.error: WhisplayError | None = None
        self.interrupted = True
        """Until the turn is known to have run to its end."""
        self.heard_words = False
        self._apology: Speech | None = None
        self._afterword: Speech | None = None

    @property
    def whose(self) -> Dialogue:
        """The session that it belongs to, which a voice may have changed."""
        return self.answer.session if self.answer.go.is_set() and self.answer.text else self.session

    async def run(
        self, story: Callable[["Turn"], Awaitable[None]], postscript: Postscript | None
    ) -> None:
        try:
            await story(self)
            reply = self.answer.served.reply if self.answer.served else None
            asks = reply and reply.is_a_question
            if postscript and self.answer.text and self.answer.go.is_set() and not asks:
                self.interrupted = False
                await postscript(self._add)
        except WhisplayError as error:
            await self._apologise(error)
        except Exception:
            log.exception("A turn failed in a way that Whisplay did not expect.")
            await self._apologise(WhisplayError("Something went wrong; the log has the details."))
        self.interrupted = False

    async def typed(self, text: str, origin: Origin) -> None:
        if len(text) > MAX_UTTERANCE_CHARS:
            raise WhisplayError(
                f"That is {len(text)} characters; one turn takes {MAX_UTTERANCE_CHARS} at most.",
                brief="That is too long for me.",
            )
        if not text.strip():
            raise WhisplayError("There are no words to answer.")
        self.answer.text = text.strip()
        self.answer.confirm()
        await self.answer.give(self.answer.text, origin)

    async def recorded(self, audio: Audio) -> None:
        self.answer.confirm()
        if await asyncio.to_thread(lambda: has_speech(audio, self._parts.voice_detector())):
            await self._understand(audio, self.answer)
        if not self.answer.text:
            raise WhisplayError("The recording holds no speech.", brief="I didn't hear anything.")

    async def spoken(self, utterance: Utterance, *, chime: bool) -> None:
        self._status.update(phase="listening")
        if chime:
            self._chime(chimes.LISTENING)
        warming = asyncio.create_task(self._warm_up())
        guess: asyncio.Task[None] | None = None
        try:
            while not isinstance(event := await utterance.next(), Ended):
                await stop(guess)
                guess = None
                if isinstance(event, Paused):
                    self.answer = self._new_answer()
                    guess = asyncio.create_task(
                        self._understand(event.audio, self.answer, utterance)
                    )
            self._chime(chimes.HEARD)
            if event.audio:
                if not guess:
                    self.answer = self._new_answer()
                self.answer.confirm()
                await (guess or self._understand(event.audio, self.answer, utterance))
        finally:
            await stop(guess, warming)
        if not self.heard_words and utterance.trigger == "button":
            self._heard_nothing(utterance)

    async def announce(self, text: str) -> None:
        self.answer.go.set()
        await self.answer.speech.say(_once(text))

    async def ring(self, text: str, seconds: float) -> None:
        """Ring, and say `text` between rings, until the time is up."""
        clock = self._parts.clock
        until, rings = clock.monotonic() + seconds, 1
        while clock.monotonic() < until:
            self._status.update(phase="ringing", reply=text, position=0)
            for _ in range(rings):
                await self._ring_once()
            # A broken voice must not stop an alarm.
            with suppress(WhisplayError):
                await self._aside().say(_once(text))
            rings = _ALARMS_BETWEEN_WORDS

    def report(self) -> TurnReport:
        answer, confirmed = self.answer, self.answer.go.is_set()
        speeches = list(
            filter(None, [answer.speech if confirmed else None, self._afterword, self._apology])
        )
        return TurnReport(
            transcript=answer.text if confirmed else "",
            reply=" ".join(filter(None, (speech.heard for speech in speeches))),
            spoken=tuple(p.spoken for speech in speeches for p in speech.pieces if p.spoken),
            session_id=self.whose.scope.session_id,
            error=str(error) if (error := self.error or answer.fault) else None,
            timings_ms=answer.stopwatch.read(),
            interrupted=self.interrupted,
            recalled=answer.recall.items if confirmed else (),
            tools=tuple(action.tool for action in answer.toolbox.actions),
            skill=(answer.served.skill or None) if answer.served and confirmed else None,
            actions=tuple(answer.toolbox.actions),
            person=self.whose.scope.person or None,
            given=answer.given if confirmed else (),
        )

    async def _understand(
        self, audio: Audio, answer: Answer, live: Utterance | None = None
    ) -> None:
        judgement = Judgement(finished=True)
        sounds = asyncio.create_task(self._odds_of_the_end(audio, live))
        whose = asyncio.create_task(speakers.identify(self._parts, audio))
        try:
            if self._options.paid_recognition and _breaks_off(await sounds):
                await answer.go.wait()
                answer.stopwatch.resume()
            words = (await self._parts.transcriber.transcribe(audio)).strip()
            text = without_wake_word(words, self._options.wake_words, certain=bool(audio.opening))
            odds = None if answer.go.is_set() else await sounds
            finished = bool(text) and not (sounds_unfinished(text) or _breaks_off(odds))
            judgement = Judgement(finished, words, odds)
            answer.voice = await whose
        except UnclearSpeechError:
            judgement = Judgement(finished=False)  # More words may make it clear.
            raise
        finally:
            sounds.cancel()
            whose.cancel()
            if live:
                live.judge(audio, judgement)
        answer.stopwatch.lap("recognition")
        self.heard_words = any(character.isalnum() for character in words)
        answer.session = speakers.session_for(
            answer.voice, self.session, self._parts, self._options
        )
        sure = not answer.voice or answer.voice.person == answer.session.scope.person
        if not (finished and sure and self._options.answer_early):
            await answer.go.wait()
            answer.stopwatch.resume()
        if any(character.isalnum() for character in text):
            await answer.give(text, live.trigger if live else "recording", audio)

    async def _odds_of_the_end(self, audio: Audio, live: Utterance | None) -> float | None:
        """Under a held button it would only slow local recognition down."""
        if not (live and self._parts.turn_end) or live.ended:
            return None
        if live.held and not self._options.paid_recognition:
            return None
        try:
            return await self._parts.turn_end.finished(audio)
        except WhisplayError as error:
            log.warning("%s", error)
            return None

    async def _add(self, text: str) -> None:
        self._afterword = self._aside()
        await self._afterword.say(_once(text))

    async def _ring_once(self) -> None:
        with suppress(DeviceError):
            if self._parts.speaker:
                await self._parts.speaker.play(chimes.ALARM)
                return
        await self._parts.clock.sleep(chimes.ALARM.seconds)

    async def _warm_up(self) -> None:
        """While someone talks there is time to open the speaker and reach the model's server."""
        for part in (self._parts.speaker, self._parts.model):
            if part:
                await part.warm()

    def _heard_nothing(self, utterance: Utterance) -> None:
        if utterance.dead_microphone:
            raise DeviceError(
                "The microphone gives only silence. Check that it is not muted. If it is the "
                "device's own, `whisplay doctor` tests it.",
                brief="My microphone is silent.",
            )
        self._status.update(error="I didn't hear anything.")

    async def _apologise(self, error: WhisplayError) -> None:
        self.error = error
        log.error("%s", error)
        brief = translated(error.brief, self.answer.language)
        self._status.update(phase="speaking", error=brief, level=0.0)
        self._apology = self._aside()
        with suppress(WhisplayError):
            await self._apology.say(_once(brief))

    def _aside(self) -> Speech:
        """Speech that leaves the screen as it is."""
        go = asyncio.Event()
        go.set()
        return Speech(self._parts, self._status, go, Stopwatch(), shown=False)

    def _new_answer(self) -> Answer:
        return Answer(self._parts, self._options, self._status, self.session)

    def _chime(self, sound: Audio) -> None:
        if self._options.chimes and self._parts.speaker:
            playing = asyncio.ensure_future(self._parts.speaker.play(sound))
            # A broken speaker is reported by the reply, not by the chime.
            playing.add_done_callback(lambda done: done.cancelled() or done.exception())


def _breaks_off(odds: float | None) -> bool:
    return odds is not None and odds < PLAINLY_UNFINISHED


async def _once(text: str) -> AsyncGenerator[str, None]:
    yield text
