"""A board whose screen and lights also go to the open tabs."""

from __future__ import annotations

import io
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from whisplay.contracts import Board
from whisplay.tasks import from_any_thread
from whisplay.web.active_tab import ActiveTab
from whisplay.web.viewers import Audience, event

if TYPE_CHECKING:
    from PIL.Image import Image


class MirroredBoard:
    def __init__(self, board: Board, audience: Audience, active: ActiveTab) -> None:
        self._board, self._audience, self._active = board, audience, active
        self._on_loop = from_any_thread()

    @property
    def watched(self) -> bool:
        return self._board.watched or bool(self._audience.viewers)

    def on_viewer(self, redraw: Callable[[], None]) -> None:
        self._board.on_viewer(redraw)
        self._audience.on_arrival.append(redraw)

    def open(self, on_button: Callable[[bool], None]) -> None:
        def button(pressed: bool) -> None:
            self._on_loop(partial(self._active.device_button, pressed))
            on_button(pressed)

        self._board.open(button)

    def show(self, image: Image) -> None:
        if self._board.watched:
            self._board.show(image)
        if self._audience.viewers:
            # Here on the display's thread, which slows its pace when frames cost too much.
            png = io.BytesIO()
            image.save(png, "PNG", compress_level=1)
            self._show("frame", png.getvalue())

    def set_led(self, colour: tuple[int, int, int]) -> None:
        self._board.set_led(colour)
        self._show("led", event("led", {"colour": colour}))

    def set_backlight(self, percent: int) -> None:
        self._board.set_backlight(percent)
        self._show("backlight", event("backlight", {"percent": percent}))

    def close(self) -> None:
        self._board.close()

    def _show(self, topic: str, message: str | bytes) -> None:
        self._on_loop(partial(self._audience.show, topic, message))
