"""Whose turn it is, from the voice and from who has been speaking."""

from whisplay.assistant.dialogue import Dialogue
from whisplay.assistant.options import Options, Parts
from whisplay.contracts import GUEST, Audio, Scope, SwitchPerson, Voice
from whisplay.ids import new_id
from whisplay.language.answering import agreement


async def identify(parts: Parts, audio: Audio) -> Voice | None:
    return await parts.voices.identify(audio) if parts.voices else None


def session_for(voice: Voice | None, session: Dialogue, parts: Parts, options: Options) -> Dialogue:
    """`session`, or an empty one for someone else. Nothing changes, as this may be a guess."""
    asked = session.question(parts.clock.monotonic())
    if not voice or (asked and asked.reply.same_speaker):
        return session
    if (person := _speaker(voice, session, options)) == session.scope.person:
        return session
    theirs = _new_session(person, parts, options)
    action = asked.reply.if_yes.action if asked and asked.reply.if_yes else None
    if isinstance(action, SwitchPerson) and action.if_new == "admit":
        theirs.asked = asked  # The one question that is for someone other than who spoke.
    return theirs


def named(
    person: str, voice: Voice | None, said: str, session: Dialogue, parts: Parts, options: Options
) -> Dialogue:
    """The session that goes on once `person` has been named in `session`."""
    speaker = session.scope.person
    theirs = session if person == speaker else _new_session(person, parts, options)
    theirs.begun, theirs.named_by = True, _named_by(person, voice, said, speaker)
    return theirs


def _new_session(person: str, parts: Parts, options: Options) -> Dialogue:
    scope = Scope(person, new_id("session", parts.clock.now()))
    return Dialogue(scope, parts.saved_history, options.max_exchanges, resumed=False)


def _named_by(person: str, voice: Voice | None, said: str, speaker: str) -> str | None:
    """Whose voice gave that name. None if the person's print is to say who goes on as them."""
    if not voice:
        return GUEST
    if person in voice.enrolled:
        return None
    if agreement(said):  # Who agrees to a newcomer stays themselves.
        return GUEST
    # "This is Ana" is often too short to be sure of.
    return voice.likely[0] if voice.short and voice.likely else speaker


def _speaker(voice: Voice, session: Dialogue, options: Options) -> str:
    current = session.scope.person
    named_by = None if options.voice_must_match else session.named_by
    if voice.person is not None and voice.person != GUEST:
        return current if voice.person == named_by else voice.person
    if named_by is not None:
        return current
    if not session.begun:  # The device's own person is only presumed, so the voice must lean so.
        return current if voice.nearest == current and not options.voice_must_match else GUEST
    goes_on = voice.nearest == current if options.voice_must_match else current in voice.likely
    return current if voice.short or goes_on else GUEST
