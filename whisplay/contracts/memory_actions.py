"""What skills and models ask of memory, and what they get back."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Annotated, Literal

from whisplay.contracts.actions import BY_RULE, Action, Perform

Kind = Literal["preference", "context", "fact"]


@dataclass(frozen=True)
class Stored:
    id: str
    kind: Kind
    content: str
    stored: bool = True
    replaced: tuple[str, ...] = ()
    """What no longer holds."""
    shareable: bool = False
    """Others are known here, and it would be of use to them."""


@dataclass(frozen=True)
class Remember(Action[Stored]):
    tool = "storeLocalMemory"

    content: Annotated[str, "One sentence, in the user's words."]
    kind: Kind | None = None
    replaces: Annotated[str, "An earlier fact that no longer holds."] = ""
    tags: tuple[str, ...] = ()
    ttl_seconds: Annotated[float | None, "Only if the user gave it an end."] = None
    for_everyone: Annotated[bool, BY_RULE] = False
    """Only the user's own words can share a fact."""
    corrects: Annotated[bool, BY_RULE] = False
    """The user has put right what it `replaces`, so even an allergy gives way."""

    def to_keep(self) -> str:
        return " ".join([self.content, *self.tags])


@dataclass(frozen=True)
class FindRevision(Action[Remember | None]):
    """What to store, if this puts a fact right."""

    tool = "findRevision"
    writes = False

    right: str
    wrong: str = ""
    """If empty, `right` takes the place of whatever is most like it."""
    meant: bool = True
    """False for a bare "No, it's ...", which may go on "fine"."""


@dataclass(frozen=True)
class FindTold(Action[Remember | None]):
    """What to store, if the turn's words deny an allergy or tell something that may be shared."""

    tool = "findTold"
    writes = False


@dataclass(frozen=True)
class Unlearn(Action[Sequence[str]]):
    """It gives the facts that are current again."""

    tool = "undoLocalMemory"

    ids: tuple[str, ...]


@dataclass(frozen=True)
class Learned:
    """The session's last change to memory."""

    facts: Sequence[str]
    undo: Perform[Sequence[str]]
    just_now: bool
    acted_since: bool
    """A skill has taken a turn since, which may be what "that" means."""


@dataclass(frozen=True)
class FindToUndo(Action[Learned | None]):
    tool = "findToUndo"
    writes = False


@dataclass(frozen=True)
class ToErase:
    """What would be erased, once the user has said yes."""

    matches: Sequence[str] = ()
    """Facts. One that tells a secret is cut short of it."""
    sessions: int = 0
    said: Sequence[str] = ()
    """The user's lines that would go. A blank stands for a thing that is only counted."""
    named: bool = False
    """The words plainly name a stored thing."""
    items: int = 0
    """How many list items and reminders would lose a code."""
    note: str = 'Nothing was erased. Ask the user to say "forget" and exactly what they mean.'


@dataclass(frozen=True)
class Erased:
    """Counts only, as it goes into the model's next prompt."""

    forgotten: bool
    facts: int
    sessions: int
    note: str = ""
    """Set if a file that was set aside may still hold it."""
    kind: Literal["secret", "health", "preference", "fact", "conversation"] = "fact"


@dataclass(frozen=True)
class Forget(Action[Erased | ToErase]):
    tool = "forgetLocalMemory"
    private = True  # The request may name the secret.

    query: Annotated[str, "What to forget, in a few words."]
    extent: Annotated[Literal["words", "talk", "last", "session", "everything"], BY_RULE] = "words"
    confirmed: Annotated[bool, BY_RULE] = False


@dataclass(frozen=True)
class FindToForget(Action[ToErase | None]):
    """For words that may not be about memory at all. It finds only what they plainly name."""

    tool = "findToForget"
    writes, private = False, True

    query: str
    loosely: bool = False
    """Also whatever has those words in it."""


@dataclass(frozen=True)
class DeleteSetAside(Action[None]):
    tool = "deleteDamagedMemory"
    private = True


@dataclass(frozen=True)
class Known:
    facts: Sequence[str]
    more: int


@dataclass(frozen=True)
class ListFacts(Action[Known]):
    tool = "listLocalMemory"
    # Saved, the answer would tie all these facts into one exchange, and outlive their edits.
    writes, private = False, True


@dataclass(frozen=True)
class Told:
    fact: str
    words: str
    """The user's own; empty if it was not said aloud by this person."""
    at: datetime | None


@dataclass(frozen=True)
class Recount(Action[Sequence[Told]]):
    """The facts about `subject` or, with none, those behind the last reply."""

    tool = "recountLocalMemory"
    writes = False

    asks: Literal["who", "mentions", "when", "why"]
    subject: str = ""


@dataclass(frozen=True)
class Dated:
    content: str
    day: str
    """An ISO date, or empty."""


@dataclass(frozen=True)
class FindDated(Action[Sequence[Dated]]):
    """The facts that have a day, or one of these words."""

    tool = "findDatedFacts"
    writes = False

    words: tuple[str, ...] = ()


@dataclass(frozen=True)
class Introduction:
    outcome: Literal["known", "new", "alike", "stranger", "newcomer", "other_voice"]
    """Only the first two have switched anyone."""
    name: str
    """As it is shown; empty for the default person."""


@dataclass(frozen=True)
class SwitchPerson(Action[Introduction | None]):
    tool = "switchPerson"
    writes = False

    name: str
    if_new: Literal["admit", "add", "welcome", "ask", "ignore"]
    """The first follows a yes to a newcomer, which may have come from anyone in the room."""


@dataclass(frozen=True)
class Notes:
    """What memory holds that may answer some words."""

    only_tells: bool
    """They ask nothing, and all of them would be kept."""
    told: Sequence[str] = ()
    """The new facts in them."""
    facts: Sequence[str] = ()
    """Every current one, newest first."""
    closeness: Mapping[str, float] = field(default_factory=dict)
    """Of the facts nearest to their question."""
    last_time: Sequence[str] = ()
    """What the user said in the earlier conversation that they ask about."""


@dataclass(frozen=True)
class LookUp(Action[Notes]):
    tool = "quoteLocalMemory"
    writes = False


@dataclass(frozen=True)
class KeepTold(Action[None]):
    """Saves the turn's facts before its exchange, so that a confirmation is true when spoken."""

    tool = "keepTold"


@dataclass(frozen=True)
class Quote(Action[None]):
    """The reply draws on memory: on these facts, or on a conversation."""

    tool = "countUse"
    writes = False

    facts: tuple[str, ...] = ()
