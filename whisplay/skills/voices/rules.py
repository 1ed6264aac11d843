"""Leads a person through "Learn my voice", and asks before "Forget my voice"."""

from functools import partial

from whisplay.contracts import GUEST, Heard, Perform, Reply, Step
from whisplay.language.templates import Wording, readings
from whisplay.skills.voices.tools import ForgetVoice, LearnVoice, Lesson, StartLearningVoice

_MOST_RETRIES = 2


def match(heard: Heard) -> Step:
    for reading in readings("voices", heard.text):
        if reading.intent == "cancel":
            continue
        words, person = reading.wording, heard.speaker
        if person == GUEST:
            return Reply(words.say("who"), private=True)
        if reading.intent == "forget":
            return _ask_to_forget(words, person)
        if heard.audio is None:
            return Reply(words.say("aloud"), private=True)
        return Perform(StartLearningVoice(), partial(_lead, words, person, 0), words.say("failed"))
    return None


def _ask_to_forget(words: Wording, person: str) -> Reply:
    def done(had_one: bool) -> Reply:
        return Reply(words.say("forgotten" if had_one else "none"))

    forget = Perform(ForgetVoice(), done, words.say("failed"))
    return Reply(words.say("ask_forget", name=_name(words, person)), if_yes=forget, private=True)


def _lead(words: Wording, person: str, retries: int, lesson: Lesson) -> Reply:
    name = _name(words, person)
    if lesson.outcome == "learned":
        alike = [words.say("alike", name=_name(words, other)) for other in lesson.alike]
        owner = [words.say("owner_unknown")] * lesson.owner_unknown
        return Reply("".join([words.say("learned"), *alike, *owner]))
    retries = retries + 1 if lesson.outcome == "again" else 0
    if lesson.outcome == "someone_else":
        return Reply(words.say("someone_else", name=name))
    if lesson.outcome == "unusable" or retries > _MOST_RETRIES:
        return Reply(words.say("unusable"))

    def listen(heard: Heard) -> Step:
        if any(reading.intent == "cancel" for reading in readings("voices", heard.text)):
            return Reply(words.say("cancelled"), private=True)
        return Perform(LearnVoice(), partial(_lead, words, person, retries), words.say("failed"))

    lead = "again" if retries else "next" if lesson.taken else "start"
    text = words.say(lead, name=name, sentence=words.data["to_repeat"][lesson.taken])
    return Reply(text, if_answered=listen, same_speaker=True)


def _name(words: Wording, person: str) -> str:
    return person.title() or words.say("default")
