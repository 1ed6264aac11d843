"""`whisplay voices`: teach it a voice from recordings, list the voices, and erase one."""

from __future__ import annotations

import argparse
import asyncio
import logging
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING

from whisplay.cli.output import ProgressBars, add_json, emit
from whisplay.contracts import UsageError, WhisplayError
from whisplay.settings import Settings

if TYPE_CHECKING:
    from whisplay.skills.voices.household import Voices

log = logging.getLogger(__name__)

_LONGEST_RECORDING = 120


def declare(parser: argparse.ArgumentParser) -> None:
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    add = commands.add_parser("add", help="learn a person's voice, in place of any earlier print")
    listing = commands.add_parser("list", help="show whose voices are known")
    remove = commands.add_parser("remove", help="erase a person's voice print")
    for each in (add, remove):
        each.add_argument("name", metavar="NAME", help='a person, or "default"')
    add.add_argument("file", nargs="+", type=Path, metavar="FILE", help="about four sentences")
    for each, run in ((add, _add), (listing, _list), (remove, _remove)):
        add_json(each)
        each.set_defaults(handler=_handler(run))


def _handler(
    run: Callable[[argparse.Namespace, Settings, Voices], Awaitable[None]],
) -> Callable[[argparse.Namespace, Settings], int]:
    async def handle(args: argparse.Namespace, settings: Settings) -> int:
        from whisplay.engines.models.cache import ModelCache
        from whisplay.skills.voices.skill import make_voices

        known = make_voices(settings, ModelCache(settings.model_dir, ProgressBars()))
        try:
            await run(args, settings, known)
        finally:
            await known.encoder.close()
        return 0

    return lambda args, settings: asyncio.run(handle(args, settings))


async def _add(args: argparse.Namespace, settings: Settings, voices: Voices) -> None:
    from whisplay.sound import read_audio
    from whisplay.wiring.memory import person_for

    if not args.name.strip():
        raise UsageError('The name is empty. Give a person, or "default".')
    person, owner = person_for(settings, args.name), person_for(settings, None)
    samples = [await voices.sample(read_audio(f, _LONGEST_RECORDING), str(f)) for f in args.file]
    enrolled = await voices.enrol(person, samples)
    name, alike = person or "default", [other or "default" for other in enrolled.alike]
    data = {"person": name, "seconds": enrolled.seconds, "alike": alike}
    emit(args, data, f"Learned the voice of {name} from {enrolled.seconds} s of speech.")
    if enrolled.replaced_another:
        log.warning("It is unlike the print that %s had, which it replaces.", name)
    if alike:
        log.warning("It is very like the voice of %s, so they may be mixed up.", ", ".join(alike))
    if owner not in await voices.people():
        log.info("This device's own person (%s) is a guest until enrolled.", owner or "default")


async def _list(args: argparse.Namespace, settings: Settings, voices: Voices) -> None:
    rows = [{"person": who or "default", "turns": n} for who, n in (await voices.people()).items()]
    lines = (f"{row['person']}  (improved by {row['turns']} turns)" for row in rows)
    emit(args, rows, "\n".join(lines) or "No voices. Add one: whisplay voices add NAME FILE...")


async def _remove(args: argparse.Namespace, settings: Settings, voices: Voices) -> None:
    from whisplay.wiring.memory import person_for

    person = person_for(settings, args.name)
    name = person or "default"
    if not await voices.remove(person):
        raise WhisplayError(f"There is no voice print for {name}. See: whisplay voices list")
    emit(args, {"person": name}, f"Erased the voice print of {name}.")
