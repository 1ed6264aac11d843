"""One frame being drawn: pictures and text, placed by their top edge."""

from functools import lru_cache, partial
from typing import Literal

from PIL import Image

from whisplay.device.lcd import HEIGHT, WIDTH
from whisplay.device.pacing import Colour
from whisplay.device.screen.fonts import Fonts
from whisplay.device.screen.wrapping import WrappedLine, wrap

MARGIN = 14
ROOM = WIDTH - 2 * MARGIN
MIDDLE = WIDTH // 2

Align = Literal["left", "centre", "right"]
_SHARE = {"left": 0, "centre": 0.5, "right": 1}


@lru_cache(maxsize=16)
def lines_of(fonts: Fonts, text: str, size: int, room: int) -> list[WrappedLine]:
    return wrap(text, room, partial(fonts.width, size=size))


def leading(size: int) -> int:
    return round(size * 1.32)


class Canvas:
    def __init__(self, fonts: Fonts, height: int = HEIGHT) -> None:
        self.fonts = fonts
        self.image = Image.new("RGB", (WIDTH, height))

    def put(self, picture: Image.Image, x: float, top: int, align: Align = "centre") -> None:
        self.image.paste(picture, (round(x - picture.width * _SHARE[align]), top), picture)

    def text(
        self, text: str, size: int, colour: Colour, x: float, top: int, align: Align = "centre"
    ) -> None:
        ink = self.fonts.mask(text, size)
        self.image.paste(colour, (round(x - ink.width * _SHARE[align]), top), ink)

    def fitted(self, text: str, size: int, room: int, most: int = 1) -> list[str]:
        """At most `most` lines, the last ending in an ellipsis if there was more."""
        lines = [line.text for line in lines_of(self.fonts, text, size, room)]
        if len(lines) <= most:
            return lines or [""]
        last = lines[most - 1]
        while last and self.fonts.width(last + "...", size) > room:
            last = last[:-1]
        return [*lines[: most - 1], last.rstrip(" ,.，。") + "..."]

    def paragraph(self, text: str, colour: Colour, top: int, bottom: int, largest: int) -> None:
        """Centred between `top` and `bottom`, in the largest type that holds it all."""
        for size in range(largest, 13, -2):
            most = max(1, (bottom - top) // leading(size))
            if len(lines_of(self.fonts, text, size, ROOM)) <= most:
                break
        lines = self.fitted(text, size, ROOM, most)
        top += (bottom - top - len(lines) * leading(size)) // 2
        for row, line in enumerate(lines):
            self.text(line, size, colour, MIDDLE, top + row * leading(size))
