"""`whisplay explain`: what would happen to some words before any language model sees them."""

import argparse
import json
from typing import Any

from whisplay.cli.output import add_json, emit
from whisplay.cli.turns import until_stopped
from whisplay.contracts import UsageError
from whisplay.settings.sections import Settings


def declare(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("text", nargs="+", metavar="TEXT", help="or - for a line at a time")
    parser.add_argument("--person", metavar="P", help="whose memory to use")
    add_json(parser)
    parser.set_defaults(handler=lambda *given: until_stopped(_explain(*given), if_stopped=130))


async def _explain(args: argparse.Namespace, settings: Settings) -> int:
    from whisplay.assistant.options import MAX_UTTERANCE_CHARS
    from whisplay.device.terminal import typed_lines
    from whisplay.wiring.explaining import explainer

    async with explainer(settings, args.person) as explain:

        async def show(text: str) -> None:
            if len(text) > MAX_UTTERANCE_CHARS:
                raise UsageError(f"One turn takes {MAX_UTTERANCE_CHARS} characters at most.")
            plan = await explain(text.strip())
            emit(args, plan, _line(plan))

        if args.text == ["-"]:
            async for line in typed_lines():
                await show(line)
        else:
            await show(" ".join(args.text))
    return 0


def _line(plan: dict[str, Any]) -> str:
    line = f"The skill {plan['skill']} takes it" if plan["skill"] else "The model gets it"
    if plan["tool"]:
        line += f": {plan['tool']} {json.dumps(plan['arguments'], ensure_ascii=False)}"
    return f"{line}." + "".join(f" Kept: {fact}" for fact in plan["keeps"])
