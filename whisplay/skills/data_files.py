"""Finds the skills' data files. Each `DataFile` in a skill's `file.py` is one."""

from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from whisplay.language.wording import SKILLS
from whisplay.settings import Settings
from whisplay.skills.finding import skill_types
from whisplay.store import DataFile


@cache
def data_files() -> list[DataFile[Any]]:
    """Also of the skills that are off: what they hold is still the owner's."""
    modules = [f"whisplay.skills.{file.parent.name}.file" for file in SKILLS.glob("*/file.py")]
    return [
        each()
        for module in sorted(modules)
        for each in vars(import_module(module)).values()
        if isinstance(each, type) and each.__module__ == module and issubclass(each, DataFile)
    ]


def key_files(settings: Settings) -> dict[str, Path]:
    declared = (skill.key_files(settings) for skill in skill_types().values())
    return {name: path for files in declared for name, path in files.items()}
