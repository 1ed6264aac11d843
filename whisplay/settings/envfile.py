"""Reads a .env file, however its editor saved it, and writes values into one.

`dotenv_values` only logs a bad line and forgets the layout, so this uses the parser under it.
"""

import errno
import io
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

import webencodings
from dotenv.parser import parse_stream

from whisplay import disk
from whisplay.contracts import UsageError

MAX_BYTES = 1_000_000
# Some editors turn the quotes around a value into curly ones.
_CURLY_QUOTED = re.compile(r"(?m)^([\w \t]+=[ \t]*)[“„‘]([^\"\n]*)[”“’]([ \t]+#.*|[ \t]*)$")
_ONLY_A_COMMENT = re.compile(r"[^=]*=[ \t]+#")
_COMMENT_AFTER_VALUE = re.compile(
    r"""[^=]*=(?:[ \t]*(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|.*?(?=[ \t]+#))([ \t]*#.*)"""
)
_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "\n": "\\n", "\r": "\\r"})


@dataclass
class EnvFile:
    values: dict[str, str] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)


def read_env_file(path: Path) -> EnvFile:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        return EnvFile(problems=[f"{path} cannot be read: {error.strerror}."])
    if len(data) > MAX_BYTES:
        return EnvFile(problems=[f"{path} is over 1 MB, so it is not a settings file."])
    # Bytes that are not UTF-8 do no harm in a comment, so they are refused only in a setting.
    return parse_env(webencodings.decode(data, "utf-8", "replace")[0], str(path))


def parse_env(text: str, where: str) -> EnvFile:
    """A problem cites its line by number alone, since the line may hold a key."""
    found = EnvFile()
    text = re.sub("(?m)^\ufeff", "", re.sub("\r+\n?", "\n", text)).rstrip("\x1a")
    text = _CURLY_QUOTED.sub(r'\1"\2"', text)
    for binding in parse_stream(io.StringIO(text)):
        written = binding.original.string
        blank_lines = written[: len(written) - len(written.lstrip())].count("\n")
        place = f"{where}, line {binding.original.line + blank_lines}"
        if binding.key is None and not binding.error:
            continue
        if binding.key is None or binding.value is None:
            found.problems.append(f"{place}: write NAME=value, and close any quote.")
        elif re.search("[\ufffd\0]", binding.key + binding.value):
            found.problems.append(f"{place}: this is not UTF-8. Save the file as UTF-8.")
        elif _ONLY_A_COMMENT.match(written):
            found.values[binding.key] = ""
        else:
            found.values[binding.key] = binding.value
    return found


def with_values(text: str, values: Mapping[str, str]) -> str:
    """Each name is set where `text` sets it, or else at the end."""
    pieces, unplaced = [], dict(values)
    for binding in parse_stream(io.StringIO(text)):
        written = binding.original.string
        if binding.key and binding.key in values:
            blank_lines = written[: len(written) - len(written.lstrip())]
            found = _COMMENT_AFTER_VALUE.match(written)
            comment = re.sub("^#", " #", found[1]) if found else ""
            written = blank_lines + _line(binding.key, values[binding.key], comment)
            unplaced.pop(binding.key, None)
        pieces.append(written)
    kept = "".join(pieces)
    if not unplaced:
        return kept
    return kept.rstrip("\n") + "\n\n" + "".join(_line(*pair) for pair in unplaced.items())


def _line(name: str, value: str, comment: str = "") -> str:
    plain = all(character.isalnum() or character in "_-./:,@+" for character in value)
    written = value if plain and (value or not comment) else f'"{value.translate(_ESCAPES)}"'
    return f"{name}={written}{comment}\n"


def save(path: Path, text: str) -> None:
    """For its owner's eyes only. Whole or not at all, where its folder can be written."""
    try:
        try:
            _replace(path.resolve(), text)
        except OSError as error:
            # The service's sandbox, like a container's mount, opens the file but not its folder.
            if error.errno not in (errno.EROFS, errno.EACCES, errno.EBUSY):
                raise
            _overwrite(path, text.encode())
    except OSError as error:
        sandbox = " Restart the service; if that does not help, run scripts/install again."
        remedy = sandbox if error.errno == errno.EROFS else ""
        raise UsageError(f"{path} cannot be written: {error.strerror}.{remedy}") from error


def _replace(path: Path, text: str) -> None:
    with disk.locked(path.parent):
        disk.replace_file(path, [text.encode()])


def _overwrite(path: Path, content: bytes) -> None:
    with open(path, "r+b", opener=lambda name, flags: os.open(name, flags | os.O_CREAT)) as file:
        os.fchmod(file.fileno(), 0o600)
        # Blank lines take the room first, so that a full disk leaves the old settings whole.
        file.write(b"\n" * (len(content) - file.seek(0, os.SEEK_END)))
        file.seek(0)
        file.write(content)
        file.truncate()
        os.fsync(file.fileno())
