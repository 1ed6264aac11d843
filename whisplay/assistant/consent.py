"""Which actions wait for the user's yes, and how it is asked for."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from whisplay.contracts import Action, Message, Recalled, ToolCall, UsageError
from whisplay.language.searching.terms import terms
from whisplay.language.sentences import clip
from whisplay.language.wording import wording

_VALUE_CHARS = 200


class NeedsYes(Exception):
    """The action was not done, and may be once the user has agreed to `question`."""

    def __init__(self, action: Action[Any], language: str) -> None:
        self.action = action
        self.question = wording("assistant", language).say("shall_i", deed=deed(action, language))


@dataclass(eq=False)
class PendingCall(Exception):
    """A dialogue that stopped for the user's yes, with all that it needs to go on."""

    needed: NeedsYes
    messages: list[Message]
    calls: list[ToolCall]
    """Those not yet answered. The first is the one asked about."""
    outside: bool
    """`messages` holds outside text."""
    given: Sequence[Recalled] = ()
    """What `messages` holds from memory and tools."""
    confirmations: Sequence[str] = ()
    """What its tools have changed so far."""


def deed(action: Action[Any], language: str) -> str:
    words = wording("assistant", language)
    return action.in_words(language) or words.say("use_tool", tool=_spelt_out(action))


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
