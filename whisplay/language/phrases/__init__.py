"""The skills' wording: a module for each skill, holding a table for each language.

A skill's module has a frozen dataclass that says what a table holds, and `TABLES`, by language.
A new skill adds a module; a new language adds an entry to each `TABLES`.
"""

from whisplay.language.phrases.everyday import agreement
from whisplay.language.phrases.tables import pattern, tables_for
from whisplay.language.politeness import bare

__all__ = ["agreement", "bare", "pattern", "tables_for"]
