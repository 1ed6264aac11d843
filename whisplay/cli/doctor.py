"""`whisplay doctor`."""

import argparse
import sys
from collections.abc import Sequence
from dataclasses import asdict

from whisplay.cli.output import add_json, emit
from whisplay.cli.turns import until_stopped
from whisplay.contracts import Finding
from whisplay.printing import printable
from whisplay.settings import Settings


def declare(parser: argparse.ArgumentParser) -> None:
    add_json(parser)
    parser.set_defaults(handler=lambda *given: until_stopped(_doctor(*given), if_stopped=130))


async def _doctor(args: argparse.Namespace, settings: Settings) -> int:
    from whisplay.wiring.doctor import examine

    attended = sys.stdin is not None and sys.stdin.isatty() and sys.stderr.isatty()
    if attended:
        _tell("Trying each part ...")
    findings = await examine(settings, tell=_tell if attended else None)
    emit(args, [asdict(finding) for finding in findings], table(findings))
    return int(any(finding.state == "failed" for finding in findings))


def _tell(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def table(findings: Sequence[Finding]) -> str:
    width, lines = max(len(finding.part) for finding in findings), []
    for finding in findings:
        state = "FAILED" if finding.state == "failed" else finding.state
        lines.append(f"{state:8} {finding.part:{width}}  {finding.detail}")
        if finding.remedy:
            lines.append(f"{'':8} {'':{width}}  -> {finding.remedy}")
    return printable("\n".join(lines))
