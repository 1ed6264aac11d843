"""One reply for the requests of one breath. What was not done is named."""

from collections.abc import Sequence
from dataclasses import replace

from whisplay.assistant.steps import SkillReply
from whisplay.language.sentences import clip
from whisplay.language.wording import wording

_QUOTED_CHARS = 80


def joined(
    done: Sequence[SkillReply], left: Sequence[str], asking: SkillReply | None, language: str
) -> SkillReply | None:
    """`left` has the words that no skill took. The question comes last, to be answered."""
    if not (replies := [*done, *filter(None, [asking])]):
        return None
    text = wording("assistant", language).joined(
        *(each.reply.text for each in done),
        *(not_done(words, language) for words in left),
        asking.reply.text if asking else "",
    )
    private = any(each.reply.private for each in replies)
    fault = next((each.fault for each in replies if each.fault), None)
    last = replies[-1]
    return replace(last, reply=replace(last.reply, text=text, private=private), fault=fault)


def not_done(words: str, language: str) -> str:
    """Empty for no words."""
    quoted = clip(words, _QUOTED_CHARS).rstrip(".?!。？！")
    return quoted and wording("assistant", language).say("not_done", words=quoted)
