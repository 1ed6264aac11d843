"""The board as an app of PiSugar's whisplay-daemon, which owns the pins."""

from __future__ import annotations

import logging
import os
import socket
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

from whisplay.contracts import DeviceError
from whisplay.device.lcd import HEIGHT, WIDTH, rgb565
from whisplay.device.vendor_link import (
    APP_ID,
    DEADLINE,
    Refused,
    payload_of,
    request,
    subscribe,
    take_seat,
)

if TYPE_CHECKING:
    from PIL.Image import Image

log = logging.getLogger(__name__)

_RETRY_SECONDS = 0.5


@dataclass(frozen=True)
class _Focus:
    token: str
    buffer: BinaryIO
    stride: int


class VendorBoard:
    """`launch` is the command line and folder with which the daemon's menu starts us.

    With no `on_exit`, a request to leave only hands the screen back, until the menu returns it.
    """

    def __init__(
        self,
        path: Path,
        launch: tuple[str, Path],
        on_exit: Callable[[], None] | None,
        *,
        patience: float = 5.0,
    ) -> None:
        self._path, self._launch, self._on_exit = path, launch, on_exit
        self._patience = patience
        self._redraw: Callable[[], None] = lambda: None
        self._on_button: Callable[[bool], None] = lambda _: None
        self._lock = threading.RLock()
        self._closing = threading.Event()
        self._links: list[socket.socket] = []
        self._thread: threading.Thread | None = None
        self._focus: _Focus | None = None
        self._lights: dict[str, dict[str, int]] = {}
        self._pressed = self._sent_away = False
        self._seat: socket.socket | None = None

    @property
    def watched(self) -> bool:
        return self._focus is not None

    def on_viewer(self, redraw: Callable[[], None]) -> None:
        self._redraw = redraw

    def open(self, on_button: Callable[[bool], None]) -> None:
        """Waits a little for the daemon, which may be starting too."""
        self._on_button = on_button
        self._seat = take_seat(self._path)
        if not self._seat:
            raise DeviceError(
                "Another Whisplay is already whisplay-daemon's app. Stop that one first: "
                "sudo systemctl stop whisplay, or four clicks if the menu started it.",
                brief="Whisplay is already running.",
            )
        give_up = time.monotonic() + self._patience
        while not self._thread:
            try:
                events = self._join()
            except OSError as error:
                if time.monotonic() >= give_up:
                    self.close()
                    raise DeviceError(
                        f"whisplay-daemon cannot be used at {self._path}: {error}. Start it (sudo "
                        "systemctl start whisplay-daemon), or set WHISPLAY_BOARD=hat.",
                        brief="The HAT's daemon does not answer.",
                    ) from error
                time.sleep(_RETRY_SECONDS)
            else:
                self._thread = threading.Thread(
                    target=self._follow, args=(events,), name="vendor daemon", daemon=True
                )
                self._thread.start()

    def show(self, image: Image) -> None:
        pixels = rgb565(image)
        with self._lock:
            if focus := self._focus:
                frame = b"".join(row.tobytes().ljust(focus.stride, b"\0") for row in pixels)
                # The daemon's map sees a write. A map of ours would crash us if the file shrank.
                os.pwrite(focus.buffer.fileno(), frame, 0)

    def set_led(self, colour: tuple[int, int, int]) -> None:
        self._set_light("led.set", dict(zip("rgb", colour, strict=True)))

    def set_backlight(self, percent: int) -> None:
        self._set_light("backlight.set", {"brightness": percent})

    def close(self) -> None:
        self._closing.set()
        self._hand_back()
        self._hang_up()
        if self._thread:
            self._thread.join(DEADLINE)
        if self._seat:
            self._seat.close()

    def _hang_up(self) -> None:
        with self._lock:
            links, self._links = self._links, []
        for link in links:
            with link, suppress(OSError):
                link.shutdown(socket.SHUT_RDWR)

    def _hand_back(self) -> None:
        with self._lock, suppress(OSError):
            if focus := self._focus:
                self._drop_focus()
                # The daemon's menu comes next.
                request(self._path, "led.set", dict.fromkeys("rgb", 0))
                request(self._path, "backlight.set", {"brightness": 100})
                self._ask("app.focus.release", session_token=focus.token)

    def _ask(self, command: str, **payload: object) -> Mapping[str, Any]:
        return request(self._path, command, {"app_id": APP_ID, **payload})

    def _set_light(self, command: str, payload: dict[str, int]) -> None:
        # A lost daemon is noticed by `_follow`, and the lights are set again on its return.
        with self._lock, suppress(OSError):
            self._lights[command] = payload
            if self._focus:
                request(self._path, command, payload)

    def _join(self) -> Iterator[Mapping[str, Any]]:
        self._hang_up()
        command, folder = self._launch
        self._ask(
            "app.register",
            display_name="Whisplay",
            icon="W",
            launch_command=command,
            cwd=str(folder),
            persist=True,
            exit_gesture="quad_click",  # a long press is how one talks
        )
        # The menu returns the screen to a running app only if it has subscribed by name.
        link, repeats = subscribe(self._path, APP_ID)
        self._links.append(link)
        threading.Thread(target=_discard, args=(repeats,), name="vendor menu", daemon=True).start()
        link, events = subscribe(self._path, None)
        self._links.append(link)
        self._take_focus()
        return events

    def _follow(self, events: Iterator[Mapping[str, Any]]) -> None:
        while True:
            previous = None
            with suppress(OSError):
                for event in events:
                    ours = payload_of(event).get("app_id", APP_ID) == APP_ID
                    if ours:
                        self._handle(event, previous)
                    previous = event.get("event") if ours else None
            self._drop_focus()
            self._hang_up()
            if self._closing.is_set():
                return
            log.warning("whisplay-daemon has gone, and the screen and button with it. Waiting.")
            while True:
                if self._closing.wait(_RETRY_SECONDS):
                    return
                with suppress(OSError):
                    events = self._join()
                    break
            log.info("whisplay-daemon is back.")

    def _handle(self, event: Mapping[str, Any], previous: object) -> None:
        match event.get("event"):
            case "button_pressed" | "button_released" as name:
                self._set_button(name == "button_pressed")
            case "app_focus_revoked":
                self._drop_focus()
            case "app_foreground_acquired":
                # Our own request causes this event too, so asking again would never end.
                token = payload_of(event).get("session_token")
                if not self._focus or token not in (None, self._focus.token):
                    self._take_focus(token)
            case "desktop_entered" | "screen_unlocked" if previous != "app_focus_revoked":
                if not (self._focus or self._sent_away):
                    self._take_focus()  # the app that had the screen has left
            case "app_exit_requested" if self._on_exit:
                log.info("whisplay-daemon asked Whisplay to stop.")
                self._on_exit()
            case "app_exit_requested":
                self._sent_away = True
                self._hand_back()

    def _take_focus(self, token: str | None = None) -> None:
        with self._lock:
            self._drop_focus()
            if self._closing.is_set():
                return
            try:
                token = token or str(self._ask("app.focus.acquire")["session_token"])
                offer = self._ask("framebuffer.acquire", session_token=token)
                stride = int(offer["stride"])
                if (offer["width"], offer["height"]) != (WIDTH, HEIGHT) or stride < 2 * WIDTH:
                    raise Refused(f"its screen is not {WIDTH} x {HEIGHT}")
                self._focus = _Focus(token, Path(offer["buffer_handle"]).open("r+b"), stride)  # noqa: SIM115
            except (OSError, KeyError, TypeError, ValueError) as error:
                log.warning("whisplay-daemon did not hand over the screen: %s", error)
                return
            self._sent_away = False
            for command, payload in list(self._lights.items()):
                self._set_light(command, payload)
        self._redraw()

    def _drop_focus(self) -> None:
        with self._lock:
            focus, self._focus = self._focus, None
            if focus:
                focus.buffer.close()
                self._set_button(False)  # its release would go to another app

    def _set_button(self, pressed: bool) -> None:
        if pressed != self._pressed:
            self._pressed = pressed
            self._on_button(pressed)


def _discard(events: Iterator[object]) -> None:
    """The daemon would hang on a subscriber that does not read."""
    with suppress(OSError):
        for _ in events:
            pass
