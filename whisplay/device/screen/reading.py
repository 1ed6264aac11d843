"""The reply, lit and scrolled as far as it has been spoken."""

from bisect import bisect_right
from functools import cache

from PIL import Image

from whisplay.device.lcd import WIDTH
from whisplay.device.screen.canvas import MARGIN, ROOM, Canvas, leading, lines_of
from whisplay.device.screen.palette import BLACK, FAINT, WHITE
from whisplay.device.screen.wrapping import WrappedLine, without_markdown

_SIZE = 20
_FADE = 18


def scroll(lines: list[WrappedLine], position: int, pitch: int, height: int) -> int:
    """Pixels scrolled: it glides, and holds the line being spoken near the middle."""
    row = max(0, bisect_right(lines, position, key=lambda line: line.start) - 1)
    along = min(1, max(0, position - lines[row].start) / len(lines[row].text))
    return max(0, min(round((row + along) * pitch - height / 2), len(lines) * pitch - height))


def is_short(canvas: Canvas, reply: str) -> bool:
    return len(lines_of(canvas.fonts, without_markdown(reply), _SIZE, ROOM)) <= 2


def draw_reply(canvas: Canvas, reply: str, position: int, top: int, bottom: int) -> None:
    """A short reply is centred."""
    height, pitch, centred = bottom - top, leading(_SIZE), is_short(canvas, reply)
    lines = lines_of(canvas.fonts, without_markdown(reply), _SIZE, ROOM)
    if not lines:
        return
    page, offset = Canvas(canvas.fonts, height), scroll(lines, position, pitch, height)
    for row in range(offset // pitch, min(len(lines), (offset + height) // pitch + 1)):
        line, y = lines[row], row * pitch - offset
        said = _said(line, position)
        ink = canvas.fonts.mask(line.text, _SIZE)
        x = (WIDTH - ink.width) // 2 if centred else MARGIN
        split = ink.width if said == line.text else round(canvas.fonts.width(said, _SIZE))
        for colour, left, right in ((WHITE, 0, split), (FAINT, split, ink.width)):
            page.image.paste(colour, (x + left, y), ink.crop((left, 0, right, ink.height)))
    if offset:
        page.image.paste(BLACK, (0, 0), _fade().transpose(Image.Transpose.FLIP_TOP_BOTTOM))
    if offset + height < len(lines) * pitch:
        page.image.paste(BLACK, (0, height - _FADE), _fade())
    canvas.image.paste(page.image, (0, top))


def _said(line: WrappedLine, position: int) -> str:
    """A Latin word lights up whole."""
    end = max(0, position - line.start)
    while 0 < end < len(line.text) and line.text[end - 1] != " " and line.text[end] < "\u2e80":
        end += 1
    return line.text[:end]


@cache
def _fade() -> Image.Image:
    return Image.linear_gradient("L").resize((WIDTH, _FADE))
