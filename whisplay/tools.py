"""An action's type as a tool: its schema, and its arguments as models really send them."""

import math
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from dataclasses import MISSING, dataclass, fields
from functools import partial
from types import NoneType
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin, get_type_hints

from whisplay.checking import checked
from whisplay.contracts import BY_RULE, Action, Heard, Tool, ToolResult, UsageError

A = TypeVar("A", bound=Action[Any])

_JSON_TYPES = {str: "string", int: "integer", float: "number", bool: "boolean"}


def tool(
    action: type[A], run: Callable[[A, Heard], Awaitable[ToolResult[Any]]], description: str = ""
) -> Tool:
    """With no description, only skills can ask for it."""
    given = list(_arguments(action)) if description else []
    schema: dict[str, Any] = {"type": "object", "properties": {a.name: a.schema for a in given}}
    if required := [argument.name for argument in given if argument.required]:
        schema["required"] = required
    return Tool(
        action.tool, description, schema, run, partial(_read, action, given), action.private
    )


class Always:
    """A ToolSource whose tools never change."""

    def __init__(self, *tools: Tool) -> None:
        self._tools = tools

    def tools(self, heard: Heard) -> Sequence[Tool]:
        return self._tools


@dataclass(frozen=True)
class _Argument:
    name: str
    kind: Any
    schema: Mapping[str, Any]
    required: bool


def _arguments(action: type[Action[Any]]) -> Iterator[_Argument]:
    hints = get_type_hints(action, include_extras=True)
    for field in fields(action):
        hint = hints[field.name]
        kind, note = get_args(hint) if get_origin(hint) is Annotated else (hint, "")
        if NoneType in get_args(kind):
            kind = get_args(kind)[0]
        if note is not BY_RULE:
            schema = _schema(kind) | ({"description": note} if note else {})
            yield _Argument(field.name, kind, schema, field.default is MISSING)


def _schema(kind: Any) -> dict[str, Any]:
    if kind in _JSON_TYPES:
        return {"type": _JSON_TYPES[kind]}
    if get_origin(kind) is Literal:
        return {"type": "string", "enum": list(get_args(kind))}
    return {"type": "array", "items": _schema(get_args(kind)[0])}


def _read(action: type[A], given: Sequence[_Argument], sent: Mapping[str, Any]) -> A:
    """An optional argument that a model made up or mistyped is no reason to do nothing."""
    values = {}
    for argument in given:
        if (value := _meant(sent.get(argument.name), argument.kind)) is not None:
            values[argument.name] = value
        elif argument.required:
            wanted = argument.schema.get("enum") or argument.schema["type"]
            raise UsageError(f'"{argument.name}" must be given, as {wanted}.')
    return action(**values)


def _meant(value: object, kind: Any) -> Any:
    """None if it is blank, or cannot be one of that kind."""
    if get_origin(kind) is tuple:
        items = value if isinstance(value, list) else [value]
        meant = (_meant(item, get_args(kind)[0]) for item in items)
        return tuple(item for item in meant if item is not None) or None
    try:
        if kind in (int, float):
            value = _number(value, whole=kind is int)
        elif isinstance(value, str):
            # JSON can hold half a character.
            value = value.encode(errors="replace").decode() if value.strip() else None
        return checked(value, kind)
    except ValueError:
        return None


def _number(value: object, *, whole: bool) -> float | None:
    """Models also write "+10", "30%" and, for a count, 2.5."""
    number = float(str(value).removesuffix("%"))
    if not math.isfinite(number):
        return None
    return round(number) if whole else number
