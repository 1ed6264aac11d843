"""Writing and choosing phrase tables."""

import re
from collections.abc import Mapping
from typing import TypeVar

from whisplay.language import Language, language_of

Table = TypeVar("Table")


def pattern(*alternatives: str) -> re.Pattern[str]:
    return re.compile("|".join(f"(?:{one})" for one in alternatives), re.IGNORECASE | re.DOTALL)


def tables_for(text: str, tables: Mapping[Language, Table]) -> list[Table]:
    """All of them, the likeliest first: "记住 my Wi-Fi is called Attic" is a Chinese command."""
    likeliest = language_of(text)
    return [tables[language] for language in sorted(tables, key=lambda name: name != likeliest)]
