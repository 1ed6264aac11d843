"""Says the last reply again, word for word."""

from whisplay.contracts import Heard, Reply, Step
from whisplay.language.templates import Wording, readings, wording


def match(heard: Heard) -> Step:
    return next((_again(heard, each.wording) for each in readings("repeat", heard.text)), None)


def guess(heard: Heard) -> Step:
    english = wording("repeat", "en")
    return _again(heard, english) if english.cues(heard.text) == {"again"} else None


def _again(heard: Heard, words: Wording) -> Reply:
    # Private, so that memory holds no second copy of the reply.
    return Reply(heard.last_reply or words.say("nothing"), private=True)
