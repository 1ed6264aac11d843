"""Pictures of every state: `python -m whisplay.device.screen.gallery FILE.png [--all]`."""

import argparse
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from PIL import Image, ImageDraw

from whisplay.contracts import Card, Countdown, Progress, Status
from whisplay.device.lcd import HEIGHT, WIDTH
from whisplay.device.pacing import Moment
from whisplay.device.screen.fonts import Fonts
from whisplay.device.screen.views import Screen

_IDLE = Status("idle", battery=82, wifi=75)
_SPEAKING = replace(_IDLE, phase="speaking")
_ASKED = "What can I cook for Mia tonight?"
_REPLY = "Mia is allergic to peanuts, so skip the satay. How about a lemon risotto?"
_STORY = "Once there was a **fox** 🦊 who kept a lighthouse. " + "Each night she lit the lamp. " * 8
_TIMERS = (Countdown("pasta", 272), Countdown("", 1500), Countdown("laundry, second load", 4000))
_NO_MICROPHONE = "The microphone (whisplaysound) is not working."
_LIST = Card("Shopping", ("milk", "eggs", "two tins of chopped tomatoes", "豆腐"))
_LONG_LIST = Card("Shopping", _LIST.lines * 5)

STATES: dict[str, tuple[Status, float]] = {
    "idle": (_IDLE, 0),
    "listening": (replace(_IDLE, phase="listening", level=0.8), 0.2),
    "thinking": (replace(_IDLE, phase="thinking", heard=_ASKED), 0.5),
    "recalled": (replace(_SPEAKING, heard=_ASKED, reply=_REPLY, position=40, mark="recalled"), 0),
    "trouble": (replace(_IDLE, error="I can't reach the language model.", wifi=0), 0),
    "dozing": (_IDLE, 60),
    "starting": (Status(progress=Progress("Whisper tiny", 42, 100)), 0.3),
    "person": (replace(_IDLE, phase="listening", person="mia"), 0),
    "remembered": (
        replace(
            _SPEAKING,
            heard="记住我对花生过敏",
            reply="好的，我记住了。",
            position=4,
            mark="remembered",
        ),
        0,
    ),
    "brief": (
        replace(_SPEAKING, heard=_ASKED, reply="A lemon risotto would suit her well.", position=9),
        0,
    ),
    "forgotten": (replace(_IDLE, heard="Forget the code", reply="Done.", mark="forgotten"), 0),
    "scrolling": (replace(_SPEAKING, heard="Tell me a story", reply=_STORY, position=130), 0),
    "chinese": (replace(_SPEAKING, reply="記憶體設定，你好 OK" * 5, position=24), 0),
    "card": (replace(_SPEAKING, reply=_REPLY, card=_LIST), 0),
    "long card": (replace(_SPEAKING, reply=_REPLY, position=40, card=_LONG_LIST), 0),
    "timer": (replace(_IDLE, timers=_TIMERS[:1]), 4),
    "timers": (replace(_IDLE, timers=(*_TIMERS, Countdown("bread", 9000)), battery=9), 0),
    "ringing": (replace(_IDLE, phase="ringing", reply="Your pasta timer is done."), 0),
    "warning": (replace(_IDLE, warnings=(_NO_MICROPHONE, "The disk is full.")), 0),
    "link": (replace(_IDLE, link="http://whisplay.local:17880/#example"), 0),
    "crowded": (
        replace(_IDLE, timers=_TIMERS, warnings=(_NO_MICROPHONE,), person="Alexandria Jones"),
        0,
    ),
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
