"""`whisplay ask`: one turn with no hardware."""

import argparse
import gc
import logging
from dataclasses import replace
from pathlib import Path

from whisplay.cli import files
from whisplay.cli.output import ProgressBars, add_json
from whisplay.cli.turns import print_turn, until_stopped
from whisplay.contracts import Audio, TurnReport, UsageError, WhisplayError
from whisplay.settings import Settings

_LONGEST_RECORDING = 600


def declare(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("text", nargs="*", metavar="TEXT", help="what to say")
    parser.add_argument("--audio", type=Path, metavar="IN.wav", help="a recording, in its place")
    parser.add_argument("--out", type=Path, metavar="OUT.wav", help="write the spoken reply here")
    parser.add_argument("--person", metavar="P", help="whose memory to use")
    parser.add_argument("--session", metavar="ID", help="continue this conversation, or start it")
    add_json(parser)
    parser.set_defaults(handler=_handle)


def _handle(args: argparse.Namespace, settings: Settings) -> int:
    if bool(" ".join(args.text).strip()) == bool(args.audio):
        raise UsageError('Give either words (whisplay ask "Hello") or --audio IN.wav.')
    if args.out and (args.out.is_dir() or not args.out.parent.is_dir()):
        raise UsageError(f"--out {args.out} must name a file in a folder that exists.")
    if args.out:
        files.refuse_own(args.out, settings)
    return until_stopped(_ask(args, settings), if_stopped=130)


async def _ask(args: argparse.Namespace, settings: Settings) -> int:
    gc.disable()  # Importing makes little garbage, and looking for it takes a tenth of the start.
    from whisplay.app import conversation
    from whisplay.device.virtual import Tape
    from whisplay.sound import read_audio

    gc.freeze()
    gc.enable()
    tape = Tape()
    speaker = tape if args.out else None
    async with conversation(
        settings, ProgressBars(), speaker=speaker, person=args.person, summarise=False
    ) as app:
        assistant = app.assistant
        assistant.start_session(session_id=args.session)
        try:
            words = read_audio(args.audio, _LONGEST_RECORDING) if args.audio else None
        except WhisplayError as error:
            report = await assistant.refuse(error)
        else:
            report = await assistant.ask(words or " ".join(args.text))
        if args.out:
            report = _write(args.out, tape.sounds, report)
        print_turn(args, report)
        if not args.session:
            assistant.end_session()
    return 1 if report.error else 0


def _write(path: Path, sounds: list[Audio], report: TurnReport) -> TurnReport:
    from whisplay.sound import join, to_wav

    try:
        files.write(path, to_wav(join(sounds)))
    except WhisplayError as error:
        report = replace(report, error=str(error))
        logging.getLogger(__name__).error("%s", report.error)
    return report
