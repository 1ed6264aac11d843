"""How a setting is declared: once, as an attribute of its section."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Any, ClassVar, Generic, Self, TypeVar, cast, overload

from whisplay.settings.kinds import Kind

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Setting(Generic[T]):
    """On a section's class it is the declaration; on an instance, the value."""

    name: str
    kind: Kind[T]
    default: str
    """As an owner would write it. Empty, in `optional`, gives None."""
    help: str
    _: KW_ONLY
    secret: bool = False
    example: str | None = None
    """Puts it, with this value, among the few that open .env.example."""
    follows: str | None = None
    """When unset, it takes the value of the setting with this name."""
    exported: bool = False
    """Libraries read it from the environment, so a value from the file is put there."""
    asked_as: str = ""
    """For a skill's: `setup --connect` asks for it under this label. The first turns it on."""
    on_page: bool | tuple[str, ...] = False
    """For a skill's: the page may set it, or choose among these. Never a file or a program."""
    sent_to: Setting[Any] | None = None
    """For a skill's key: its address. A stored key does not follow a change of that."""

    @overload
    def __get__(self, section: Setting[Any] | None, owner: type) -> Self: ...

    @overload
    def __get__(self, section: Section, owner: type) -> T: ...

    def __get__(self, section: object, owner: type) -> Self | T:
        return section.value(self) if isinstance(section, Section) else self


def optional(name: str, kind: Kind[T], help: str, **more: Any) -> Setting[T | None]:
    return Setting[T | None](name, kind, "", help, **more)


class Section:
    title: ClassVar[str]
    order: ClassVar[int] = 100
    """Of a skill's among the others, in the reference, `setup` and `doctor`."""

    def __init__(self, values: Mapping[str, object]) -> None:
        self._values = values

    def value(self, setting: Setting[T]) -> T:
        return cast(T, self._values[setting.name])

    @classmethod
    def declared(cls) -> Iterator[Setting[Any]]:
        return (value for value in vars(cls).values() if isinstance(value, Setting))
