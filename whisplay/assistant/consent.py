"""Which actions wait for the user's yes, and how it is asked for."""

import re
from collections.abc import Collection
from typing import Any

from whisplay.contracts import Action, NotAllowedError, UsageError
from whisplay.language import language_of
from whisplay.language.searching.terms import terms
from whisplay.language.sentences import clip

_ASK = {"en": "Shall I {}?", "zh": "要我{}吗？"}
_USE = {"en": "use {}", "zh": "执行 {}"}
_DECLINED = {"en": "All right, I won't.", "zh": "好的，那就不了。"}
_GUEST = {
    "en": "I don't know your voice, so I can't do that.",
    "zh": "我不认识你的声音，不能这样做。",
}
_VALUE_CHARS = 200


class NeedsYes(Exception):
    """The action was not done, and may be once the user has agreed to `question`."""

    def __init__(self, action: Action[Any], said: str) -> None:
        language = language_of(said)
        self.action, self.question = action, _ASK[language].format(deed(action, language))


def deed(action: Action[Any], language: str) -> str:
    return action.in_words(language) or _USE[language].format(_spelt_out(action))


def declined(said: str) -> str:
    return _DECLINED[language_of(said)]


def not_for_a_guest(said: str) -> NotAllowedError:
    """A guest's yes is not enough for what another program does."""
    return NotAllowedError(_GUEST[language_of(said)])


def risky_after_outside_text(action: Action[Any], said: str, links: Collection[str]) -> bool:
    """For a model's call. It raises UsageError for one that no yes could make right."""
    if not set(terms(action.to_keep())) <= set(terms(said)):
        raise UsageError("Not kept: after outside text, only the user's own words can be stored.")
    address = action.sends_to()
    named = _bare(address) in map(_bare, re.findall(r"[!-~]+", said))
    return action.writes or bool(address and not named and address not in links)


def _bare(address: str) -> str:
    return re.sub(r"^(https?://)?(www\.)?", "", address.lower().strip("/.,?!\"'()<>"))


def _spelt_out(action: Action[Any]) -> str:
    """Without sentence ends, so that an argument cannot pass for a question of ours."""
    given = (f"{_words(k)} {clip(str(v), _VALUE_CHARS)}" for k, v in action.arguments().items())
    text = ", ".join([_words(action.tool), *given])
    return " ".join(re.sub(r"[?!。？！\[\]{}<>`]|\.(?!\w)", " ", text).split())


def _words(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|[_-]+", " ", name).lower()
