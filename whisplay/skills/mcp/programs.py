"""Where a server's program is found. The service reads no shell profile, so its PATH is bare."""

import os
import re
import shutil
import sys
from pathlib import Path

from whisplay.skills.mcp.config import ServerEntry

_SERVICE_PATH = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"
_IN_HOME = (".local/bin", ".cargo/bin", ".volta/bin", ".local/share/fnm/aliases/default/bin")


def environment(entry: ServerEntry) -> dict[str, str]:
    """Nothing else of ours, as that holds keys."""
    home = {"HOME": os.environ["HOME"]} if "HOME" in os.environ else {}
    return {**home, "PATH": _path(entry, os.environ.get("PATH", _SERVICE_PATH)), **entry.env}


def hidden_from_service(entry: ServerEntry) -> str | None:
    """The program's whole path, if only this shell's PATH leads to it."""
    if not entry.command or "PATH" in entry.env:
        return None
    program = entry.command[0]
    return (
        None if shutil.which(program, path=_path(entry, _SERVICE_PATH)) else shutil.which(program)
    )


def _path(entry: ServerEntry, inherited: str) -> str:
    program, home = Path(entry.command[0]), Path.home()
    beside = [program.parent] if program.is_absolute() else []  # npx needs the node beside it.
    nodes = sorted(home.glob(".nvm/versions/node/*/bin"), key=_version, reverse=True)
    usual = [*(home / folder for folder in _IN_HOME), *nodes[:1], Path(sys.executable).parent]
    return os.pathsep.join(map(str, [*beside, inherited, *usual]))


def _version(folder: Path) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", folder.parent.name)]
