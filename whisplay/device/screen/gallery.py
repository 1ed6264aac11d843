"""Pictures of every state: `python -m whisplay.device.screen.gallery FILE.png [--all]`."""

import argparse
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw

from whisplay.contracts import Card, Countdown, Progress, Status
from whisplay.device.lcd import HEIGHT, WIDTH
from whisplay.device.pacing import Moment
from whisplay.device.screen.fonts import Fonts
from whisplay.device.screen.views import Screen
from whisplay.language.data import read


def _status(
    timers: Sequence[Any] = (), card: Any = None, progress: Any = None, **fields: Any
) -> Status:
    fields["card"] = card and Card(card[0], tuple(card[1]))
    fields["progress"] = progress and Progress(*progress)
    usual = Status("idle", battery=82, wifi=75, timers=tuple(Countdown(*each) for each in timers))
    return replace(usual, **fields)


STATES = {
    name: (_status(**state.get("status", {})), state.get("age", 0))
    for name, state in read(Path(__file__).with_suffix(".yaml")).items()
}
"""Each state, and its age in seconds."""

_STRIP = ("idle", "listening", "thinking", "recalled", "trouble")
_BEZEL, _GAP, _ACROSS = 5, 12, 6


def picture(screen: Screen, name: str) -> Image.Image:
    status, age = STATES[name]
    return screen.draw(status, Moment(datetime(2026, 3, 14, 18, 25), 0, age, age))


def sheet(names: Sequence[str]) -> Image.Image:
    screen = Screen(Fonts())
    across, down = WIDTH + 2 * _BEZEL + _GAP, HEIGHT + 2 * _BEZEL + _GAP
    rows = -(-len(names) // _ACROSS)
    page = Image.new("RGBA", (across * min(_ACROSS, len(names)) - _GAP, down * rows - _GAP))
    bezel, glass = _rounded(_BEZEL), _rounded(0)
    for index, name in enumerate(names):
        x, y = index % _ACROSS * across, index // _ACROSS * down
        page.paste((58, 62, 76, 255), (x, y), bezel)
        page.paste(picture(screen, name), (x + _BEZEL, y + _BEZEL), glass)
    return page


def _rounded(border: int) -> Image.Image:
    mask = Image.new("L", (4 * (WIDTH + 2 * border), 4 * (HEIGHT + 2 * border)))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *mask.size), 4 * (20 + border), 255)
    return mask.reduce(4)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Draw the screen's states side by side.")
    parser.add_argument("file", type=Path)
    parser.add_argument("--all", action="store_true", help="every state, not the README's five")
    args = parser.parse_args()
    sheet(list(STATES) if args.all else _STRIP).save(args.file, "PNG", optimize=True)
