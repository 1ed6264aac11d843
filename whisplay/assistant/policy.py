"""Who may do what: by voice, by a model's tool and on the page. What is not opened here is closed.

A guest is a voice that is nobody's. Which facts a person is shown is memory's to decide.
"""

from collections.abc import Iterable
from typing import Any, TypeVar

from whisplay.contracts import GUEST, Action, Tool, ToolSource
from whisplay.language.wording import wording

T = TypeVar("T")

_ROUTES_FOR_A_PERSON = {
    "/": "GET",
    "/static/{name}": "GET",
    "/updates": "GET",
    "/api/v1/me": "GET",
    "/api/v1/today": "GET",
    "/api/v1/timers/{id}": "DELETE",
    "/api/v1/lists": "GET POST PATCH DELETE",
    "/api/v1/memory/stats": "GET",
    "/api/v1/memory/revision": "GET",
    "/api/v1/memory/search": "GET",
    "/api/v1/memory/matches": "GET",
    "/api/v1/memory/facts": "GET POST",
    "/api/v1/memory/facts/{id}": "PATCH DELETE",
    "/api/v1/memory/review/{id}": "POST",
    "/api/v1/memory/sessions": "GET",
    "/api/v1/memory/sessions/{id}": "GET DELETE",
    "/api/v1/memory/export": "GET",
}


def may_use(speaker: str, part: object) -> bool:
    """`part` is a skill or a memory. A guest's words reach it only if it is `open_to_guests`."""
    return speaker != GUEST or bool(getattr(part, "open_to_guests", False))


def usable(speaker: str, parts: Iterable[T]) -> list[T]:
    return [part for part in parts if may_use(speaker, part)]


def may_call(speaker: str, tool: Tool, source: ToolSource) -> bool:
    """A tool is as open as its skill, unless it says otherwise."""
    return may_use(speaker, source if tool.open_to_guests is None else tool)


def may_agree_to(speaker: str, action: Action[Any]) -> bool:
    """A guest's yes is not enough for what another program does, such as unlocking a door."""
    return speaker != GUEST or not (action.calls_out and action.needs_yes())


def is_recorded(speaker: str) -> bool:
    return speaker != GUEST


def may_request(person: str | None, method: str, route: str) -> bool:
    """On the page, with that person's link. None is the owner's, and a guest has none."""
    return person is None or method in _ROUTES_FOR_A_PERSON.get(route, "").split()


def refusal(language: str, skill: str = "assistant") -> str:
    """A skill may have its own `guest` reply."""
    words = wording(skill, language)
    has_its_own = "guest" in words.data.get("replies", ())
    return (words if has_its_own else wording("assistant", language)).say("guest")
