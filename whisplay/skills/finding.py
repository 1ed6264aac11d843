"""Finds the skills. A folder with a `skill.py` is one, and nothing else lists them."""

import asyncio
from collections.abc import AsyncIterator, Callable, Collection, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace
from functools import cache, partial
from typing import TypeVar

from whisplay.language.wording import SKILLS
from whisplay.settings.sections import class_in, skill_sections
from whisplay.skills.base import Skill, Surroundings

S = TypeVar("S", bound=Skill)


@cache
def skill_types() -> dict[str, type[Skill]]:
    names = sorted(file.parent.name for file in SKILLS.glob("*/skill.py"))
    return {name: class_in(f"whisplay.skills.{name}.skill", Skill) for name in names}


def make_skills(
    around: Surroundings, warn: Callable[[str, str | None], None] = lambda *_: None
) -> dict[str, Skill]:
    """Those that are on. `warn` takes a skill's name and its lasting fault."""
    for name, kind in skill_types().items():
        if kind.is_on(around.settings):
            around.skills[name] = kind(replace(around, warn=partial(warn, name)))
    return around.skills


def skill_of(kind: type[S], skills: Mapping[str, Skill]) -> S:
    """For a skill that is always on."""
    return next(each for each in skills.values() if isinstance(each, kind))


@asynccontextmanager
async def started(skills: Collection[Skill]) -> AsyncIterator[None]:
    async with AsyncExitStack() as stack:
        for each in skills:
            stack.push_async_callback(each.close)
        await asyncio.gather(*(each.start() for each in skills))
        yield


def titled() -> list[type[Skill]]:
    """Those that `doctor` and `setup` name, in the order of their settings."""
    names = dict.fromkeys([*skill_sections(), *skill_types()])
    return [kind for name in names if (kind := skill_types()[name]).title]
