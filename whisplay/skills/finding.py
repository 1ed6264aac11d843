"""Finds the skills. A folder with a `skill.py` is one, and nothing else lists them."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from importlib import import_module

from whisplay.language.wording import SKILLS
from whisplay.skills.base import Skill, Surroundings


@cache
def skill_types() -> dict[str, type[Skill]]:
    names = sorted(file.parent.name for file in SKILLS.glob("*/skill.py"))
    return {name: _type_in(f"whisplay.skills.{name}.skill") for name in names}


def make_skills(
    around: Surroundings, warn: Callable[[str, str | None], None] = lambda *_: None
) -> dict[str, Skill]:
    """Those that are on. `warn` takes a skill's name and its lasting fault."""
    for name, kind in skill_types().items():
        if kind.is_on(around.settings):
            around.skills[name] = kind(replace(around, warn=partial(warn, name)))
    return around.skills


def _type_in(module: str) -> type[Skill]:
    found = (each for each in vars(import_module(module)).values() if isinstance(each, type))
    [kind] = (each for each in found if issubclass(each, Skill) and each.__module__ == module)
    return kind
