"""A tool's input schema as model services take it. One that they refuse fails every turn.

What is loosened here is still checked by the server.
"""

import json
import re
from collections.abc import Mapping
from typing import Any

_CHOICES = ("anyOf", "oneOf")
_COMBINING = ("allOf", *_CHOICES)
_NOT_AT_THE_TOP = (*_COMBINING, "$ref", "enum", "const", "not", "if", "then", "else")
_NAME = re.compile(r"[a-zA-Z0-9_.-]{1,64}")
_MOVED = "#/$defs/combined/"


def mended(schema: Mapping[str, Any]) -> dict[str, Any]:
    """One plain object. It raises ValueError, with the reason, if that cannot be had."""
    schema = _repaired(dict(schema))
    forms, required = _gathered(schema, schema, set())
    if refused := [name for name in forms if not _NAME.fullmatch(name)]:
        raise ValueError(f"model services refuse an argument called {refused[0][:70]!r}")
    flat = {
        key: value for key, value in schema.items() if key not in (*_NOT_AT_THE_TOP, "required")
    }
    flat["type"] = "object"
    flat["properties"] = {k: v[0] if len(v) == 1 else {"anyOf": v} for k, v in forms.items()}
    if required:
        flat["required"] = required
    if ways := _ways(schema):
        flat["description"] = f"{schema.get('description', '')} Give {ways}.".strip()
    if _MOVED in json.dumps(flat):
        combined = {key: schema[key] for key in _COMBINING if key in schema}
        flat["$defs"] = _of(dict, schema, "$defs") | {"combined": combined}
    return flat


def _repaired(part: Any) -> Any:
    """Each array says what it holds, and references follow what is moved from the top."""
    if isinstance(part, list):
        return [_repaired(each) for each in part]
    if not isinstance(part, dict):
        return part
    part = {k: v if k in ("const", "enum") else _repaired(v) for k, v in part.items()}
    if "array" in (part.get("type"), *_of(list, part, "type")):
        items = part.get("items", part.get("prefixItems"))
        if not isinstance(items, dict):
            part["items"] = {"anyOf": items} if items and isinstance(items, list) else {}
    if (target := _of(str, part, "$ref")).startswith(tuple(f"#/{key}/" for key in _COMBINING)):
        part["$ref"] = _MOVED + target.removeprefix("#/")
    return part


def _gathered(part: Any, root: Any, seen: set[str]) -> tuple[dict[str, list[Any]], list[str]]:
    """Each form that an argument has in any branch, and the arguments that are always needed."""
    forms = {name: [form] for name, form in _of(dict, part, "properties").items()}
    required = [name for name in _of(list, part, "required") if isinstance(name, str)]
    groups = [[each] for each in _of(list, part, "allOf")]
    groups += filter(None, (_of(list, part, key) for key in _CHOICES))
    if (target := _of(str, part, "$ref")) and target not in seen:
        seen.add(target)
        groups.append([_referred(target, root)])
    for group in groups:
        branches = [_gathered(each, root, seen) for each in group]
        for theirs, _ in branches:
            for name, found in theirs.items():
                known = forms.setdefault(name, [])
                known += [form for form in found if form not in known]
        required += [name for name in branches[0][1] if all(name in need for _, need in branches)]
    own = {name: [form] for name, form in _of(dict, part, "properties").items()}
    return forms | own, list(dict.fromkeys(required))


def _ways(schema: Mapping[str, Any]) -> str:
    """Tells the model in words what a choice between branches required."""
    branches = [each for key in _CHOICES for each in _of(list, schema, key)]
    ways = dict.fromkeys(" and ".join(_gathered(each, schema, set())[1]) for each in branches)
    return ", or ".join(ways) if len(ways) > 1 and all(ways) else ""


def _referred(target: str, root: Any) -> Any:
    for key in target.split("/")[1:]:
        root = _of(dict, root, key)
    return root


def _of(kind: type, part: Any, key: str) -> Any:
    """An empty one where a server sent anything else."""
    value = part.get(key) if isinstance(part, dict) else None
    return value if isinstance(value, kind) else kind()
