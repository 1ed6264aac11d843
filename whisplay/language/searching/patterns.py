"""Patterns that hold in every language at once, as one sentence may mix two."""

import re
from functools import cache

from whisplay.language.data import FALLBACK, expand, languages, load


@cache
def in_any_language(file: str, entry: str) -> re.Pattern[str]:
    """An entry may name another as a piece. Word boundaries are those of Latin letters."""
    tables = [load(language, file) for language in languages()]
    pieces = {name: [t[name] for t in tables if name in t] for name in load(FALLBACK, file)}
    return re.compile(expand(pieces[entry], pieces), re.IGNORECASE | re.ASCII)
