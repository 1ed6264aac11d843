"""Each language's words: the YAML files in its folder, read when first needed.

In a pattern, `{name}` stands for the entry of that name under `pieces`, in times.yaml or
numbers.yaml, or for any word in the list of that name.
"""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parent
FALLBACK = "en"
"""The language whose file stands in for one that another lacks."""


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted(file.parent.name for file in FOLDER.glob("*/commands.yaml")))


@cache
def load(language: str, name: str) -> Any:
    file = FOLDER / language / f"{name}.yaml"
    return read(file if file.exists() else FOLDER / FALLBACK / file.name)


@cache
def read(file: Path) -> Any:
    import yaml

    return yaml.load(file.read_bytes(), yaml.CSafeLoader)


def either(patterns: Iterable[str]) -> str:
    return f"(?:{'|'.join(patterns)})"


def expand(pattern: str | list[str], pieces: Mapping[str, Any]) -> str:
    """A list is a choice. A pattern may be broken across lines at any point but a space."""
    if not isinstance(pattern, str):
        return either(expand(one, pieces) for one in pattern)
    whole = re.sub(r"\n\s*", "", pattern)
    return re.sub(r"\{([a-z_]+)\}", lambda name: f"(?:{expand(pieces[name[1]], pieces)})", whole)
