"""Which tools a model is told of, as every schema costs time on every turn."""

import json
import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Any

from whisplay.contracts import Action, Tool
from whisplay.language.searching.terms import terms

BUDGET_CHARS = 12_000
"""For other programs' tools: about 3,000 tokens, which holds all of Home Assistant's."""
_MOST_TOOLS = 64
_MOST_PICKED = 12


@dataclass(frozen=True)
class FindTools(Action[Any]):
    """For what is asked in other words, or another language, than a tool's description."""

    tool = "findTools"
    writes = False

    query: Annotated[str, "A few English words for what is to be done."]


def over_budget(tools: Sequence[Tool]) -> bool:
    foreign = [tool for tool in tools if tool.foreign]
    return len(foreign) > _MOST_TOOLS or sum(map(_size, foreign)) > BUDGET_CHARS


def bearing_on(words: str, earlier: str, tools: Sequence[Tool]) -> list[Tool]:
    """The foreign tools that share the rarest terms with the words, in their given order."""
    foreign = [tool for tool in tools if tool.foreign]
    held = [_terms(tool.name, tool.description, tool.context) for tool in foreign]
    weights = dict.fromkeys(terms(earlier), 0.3) | dict.fromkeys(terms(words), 1.0)
    shared = [each & weights.keys() for each in held]
    holders = Counter(term for each in shared for term in each)
    scores = [
        sum(weights[term] * math.log(1 + len(held) / holders[term]) for term in each)
        for each in shared
    ]
    picked, room = list[int](), BUDGET_CHARS
    for index in sorted(range(len(held)), key=lambda index: -scores[index])[:_MOST_PICKED]:
        if scores[index] and (size := _size(foreign[index])) <= room:
            picked.append(index)
            room -= size
    return [foreign[index] for index in sorted(picked)]


def _size(tool: Tool) -> int:
    return len(tool.name) + len(tool.description) + len(json.dumps(tool.parameters))


@lru_cache(maxsize=1024)
def _terms(name: str, description: str, context: str) -> frozenset[str]:
    spaced = "".join(f" {letter}" if letter.isupper() else letter for letter in name)
    return frozenset(terms(f"{spaced} {description} {context}"))
