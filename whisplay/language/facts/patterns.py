"""What a language's facts.yaml holds. Each pattern is compiled when it is first needed."""

import re
from functools import cached_property

from whisplay.language.data import expand, load

Pattern = re.Pattern[str]


def pattern(*alternatives: str) -> Pattern:
    return re.compile("|".join(f"(?:{one})" for one in alternatives), re.IGNORECASE)


class FactPatterns:
    clause_break: Pattern
    question: Pattern
    request: Pattern
    """An instruction in the form of a question."""
    instruction: Pattern
    lone_instruction: Pattern
    """Lasts if it is all that was said; beside a question it is for that question."""
    vital: Pattern
    own_allergy: Pattern
    """A clause that is kept whatever stands around it, short of a question or `supposed`."""
    liking: Pattern
    allergy: Pattern
    condition: Pattern
    """Names a lasting illness, its treatment or a diet."""
    tolerance: Pattern
    """Denies an allergy without a "not"."""
    play: Pattern
    """Nothing is true from here until `play_over`."""
    play_over: Pattern
    joke: Pattern
    supposed: Pattern
    unreal: Pattern
    """Supposed, wished for or reported."""
    passing: Pattern
    """True only for now, or only with what was said before it."""
    own: Pattern
    """Opens a statement about the speaker."""
    others: Pattern
    """People and pets."""
    subject: Pattern
    """Its last group is the name of whom a statement is about."""
    about_home: Pattern
    about_device: Pattern
    about_replies: Pattern
    duty: Pattern
    change: Pattern
    addition: Pattern
    negation: Pattern
    circumstance: Pattern
    """Opens what may follow a habit and ends with it: "every morning"."""
    detail: Pattern
    """Narrows a habit without making it another: "black" coffee, but not "oat" milk."""
    ended: Pattern
    """Group `thing` is no longer the speaker's."""
    owner: Pattern
    link: Pattern
    """Stands between a subject and its value."""
    holds_one: Pattern
    """A second value of this kind replaces the first."""
    may_change: Pattern
    """It does so if the speaker says that something has changed."""
    place_or_name: Pattern
    """Leads up to a name, which text without capitals does not show."""
    remark: Pattern
    """Opens what is said of a value, and is none."""
    light: Pattern

    def __init__(self, language: str) -> None:
        self.language = language
        self._data = load(language, "facts")
        self.plain_owner: str = self._data["plain_owner"]
        """What every `owner` is read as."""

    def __getattr__(self, name: str) -> Pattern:
        if name not in FactPatterns.__annotations__:
            raise AttributeError(name)
        setattr(self, name, compiled := self._compile(self._data[name]))
        return compiled

    @cached_property
    def rewrites(self) -> list[tuple[Pattern, str]]:
        """In order, they turn lower-case text into one plain wording of the same meaning."""
        return [(self._compile(shape), plain) for shape, plain in self._data["rewrites"]]

    @cached_property
    def kinds(self) -> dict[str, Pattern]:
        return {kind: self._compile(shape) for kind, shape in self._data["kinds"].items()}

    def _compile(self, shape: str | list[str]) -> Pattern:
        return re.compile(expand(shape, self._data["pieces"]), re.IGNORECASE)
