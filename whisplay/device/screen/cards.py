"""A card in place of the reply: a title and short lines, to be taken in at a glance."""

from whisplay.contracts import Card
from whisplay.device.screen import icons
from whisplay.device.screen.canvas import MARGIN, MIDDLE, ROOM, Canvas, leading
from whisplay.device.screen.palette import CARD, SOFT, TEAL, WHITE

_TITLE, _SIZES, _COUNT = 20, (22, 20, 18, 16), 13
_PADDING, _HANG = 12, 10


def draw_card(canvas: Canvas, card: Card, spoken: float, top: int, bottom: int) -> None:
    """In the largest type that holds it. Pages turn with the share of the reply that is spoken."""
    left, room = MARGIN + _PADDING, ROOM - 2 * _PADDING
    canvas.put(icons.card(ROOM, bottom - top, CARD), MIDDLE, top)
    canvas.text(canvas.fitted(card.title, _TITLE, room)[0], _TITLE, TEAL, left, top + 8, "left")
    top, bottom = top + leading(_TITLE) + 12, bottom - 6
    for size in _SIZES:
        rows = [
            (_HANG if number else 0, row)
            for line in card.lines
            for number, row in enumerate(canvas.fitted(line, size, room - _HANG, 4))
        ]
        if len(rows) * leading(size) <= bottom - top:
            break
    else:
        most = max(1, (bottom - top - _COUNT) // leading(size))
        pages = -(-len(rows) // most)
        page = min(pages - 1, int(spoken * pages))
        rows = rows[page * most :][:most]
        canvas.text(f"{page + 1}/{pages}", _COUNT, SOFT, left + room, bottom - 16, "right")
    for number, (indent, row) in enumerate(rows):
        canvas.text(row, size, WHITE, left + indent, top + number * leading(size), "left")
