"""Whose turn it is, from the voice and from who has been speaking."""

from whisplay.assistant.options import Options, Parts
from whisplay.assistant.session import Session
from whisplay.contracts import GUEST, Audio, Scope, Voice
from whisplay.ids import new_id


async def identify(parts: Parts, audio: Audio) -> Voice | None:
    return await parts.voices.identify(audio) if parts.voices else None


def session_for(voice: Voice | None, session: Session, parts: Parts, options: Options) -> Session:
    """`session`, or an empty one for someone else. Nothing changes, as this may be a guess."""
    asked = session.question(parts.clock.monotonic())
    if not voice or (asked and asked.reply.same_speaker):
        return session
    if (person := _speaker(voice, session, options)) == session.scope.person:
        return session
    scope = Scope(person, new_id("session", parts.clock.now()))
    return Session(scope, parts.saved_history, options.max_exchanges, resumed=False)


def named_by(voice: Voice | None, session: Session) -> str:
    """Whose voice gave a name in `session`. "This is Ana" is often too short to be sure of."""
    if not voice:
        return GUEST
    return voice.likely[0] if voice.short and voice.likely else session.scope.person


def _speaker(voice: Voice, session: Session, options: Options) -> str:
    current = session.scope.person
    named_by = None if options.voice_must_match else session.named_by
    if voice.person is not None and voice.person != GUEST:
        return current if voice.person == named_by else voice.person
    if named_by is not None:
        return current
    if not session.begun:  # The device's own person is only presumed, so the voice must lean so.
        return current if voice.leans == current and not options.voice_must_match else GUEST
    goes_on = voice.leans == current if options.voice_must_match else current in voice.likely
    return current if voice.short or goes_on else GUEST
