"""From a Status and its age: the LED, the backlight, and when the next frame is due. Pure."""

from dataclasses import dataclass, replace
from datetime import datetime

from whisplay.contracts import Phase, Status

Colour = tuple[int, int, int]

FRAME_SECONDS = 1 / 12
LINGER_SECONDS = 12
"""How long a finished turn stays on the screen."""
_LINGER_BEFORE_A_TIMER, _NEARLY_DUE = 2, 30
"""A reply gives way sooner to a timer that it would hide for most of what is left."""
DIM_AFTER = 30
DARK_AFTER = 600
_DIM_PERCENT = 20
_LINK_SECONDS = 120  # long enough to fetch a phone
_BLINK_EVERY, _BLINK_SECONDS = 3.7, 0.15

_LED: dict[Phase, Colour] = {
    "starting": (0x30, 0x30, 0x30),
    "idle": (0x00, 0x00, 0x55),
    "listening": (0x00, 0xFF, 0x00),
    "recognising": (0xFF, 0x68, 0x00),
    "thinking": (0xFF, 0x68, 0x00),
    "speaking": (0x00, 0xC8, 0xA3),
    "ringing": (0xFF, 0xC0, 0x00),
}
_TROUBLE = (0xFF, 0x00, 0x00)


@dataclass(frozen=True)
class Moment:
    now: datetime
    seconds: float
    """On the monotonic clock."""
    age: float
    """Seconds since the last news."""
    turn_age: float
    """Seconds since the last turn moved on."""

    @property
    def blinks(self) -> int:
        return int(self.age // _BLINK_EVERY)

    @property
    def blinking(self) -> bool:
        return self.age % _BLINK_EVERY >= _BLINK_EVERY - _BLINK_SECONDS


def turn_moved(old: Status, new: Status) -> bool:
    failed, marked = new.error not in ("", old.error), new.mark not in (None, old.mark)
    return old.phase != new.phase or failed or marked


def is_news(old: Status, new: Status) -> bool:
    """Whether the change is worth lighting the screen for."""
    return any(
        (
            turn_moved(old, new),
            new.link and new.link != old.link,
            new.progress and not old.progress,
            set(new.warnings) - set(old.warnings),
        )
    )


def current(status: Status, moment: Moment) -> Status:
    """`status` without a turn that is long over. Its error stays, among the warnings."""
    nearly_due = any(timer.due - moment.seconds < _NEARLY_DUE for timer in status.timers)
    linger = _LINGER_BEFORE_A_TIMER if nearly_due and not status.error else LINGER_SECONDS
    if status.phase != "idle" or moment.turn_age < linger:
        return status
    warnings = tuple(dict.fromkeys(filter(None, (*status.warnings, status.error))))
    return replace(status, heard="", reply="", mark=None, card=None, error="", warnings=warnings)


def is_dozing(status: Status, moment: Moment) -> bool:
    soon = any(timer.due - moment.seconds < 60 for timer in status.timers)
    wait = _LINK_SECONDS if status.link else DIM_AFTER
    return status.phase == "idle" and moment.age >= wait and not soon


def led(status: Status, moment: Moment) -> Colour:
    return _TROUBLE if current(status, moment).error else _LED[status.phase]


def backlight(status: Status, moment: Moment) -> int:
    if not is_dozing(status, moment):
        return 100
    needed = status.timers or status.warnings or status.progress
    return _DIM_PERCENT if needed or moment.age < DARK_AFTER else 0


def next_lights(status: Status, moment: Moment) -> float | None:
    """Seconds until the LED or backlight may change by themselves."""
    waits = [stage - moment.age for stage in (DIM_AFTER, _LINK_SECONDS, DARK_AFTER)]
    waits.append(LINGER_SECONDS - moment.turn_age)
    waits += [timer.due - 60 - moment.seconds for timer in status.timers]
    return min((wait for wait in waits if wait > 0), default=None)


def next_frame(status: Status, moment: Moment) -> float:
    """Seconds until the picture changes by itself."""
    if status.phase != "idle":
        return FRAME_SECONDS
    waits = [60 - moment.now.second - moment.now.microsecond / 1e6]
    waits += [(timer.due - moment.seconds) % 1 or 1 for timer in status.timers]
    if not is_dozing(status, moment):
        to_opening = _BLINK_EVERY - moment.age % _BLINK_EVERY
        waits.append(to_opening if moment.blinking else to_opening - _BLINK_SECONDS)
    return min(*waits, next_lights(status, moment) or 60)
