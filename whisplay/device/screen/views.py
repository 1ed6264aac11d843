"""A Status and a Moment -> the picture on the screen."""

import math
import re
from dataclasses import replace

from PIL import Image

from whisplay.contracts import Mark, Progress, Status
from whisplay.device.lcd import WIDTH
from whisplay.device.pacing import Colour, Moment, current, is_dozing
from whisplay.device.screen import icons, palette
from whisplay.device.screen.canvas import MARGIN, MIDDLE, ROOM, Canvas, leading
from whisplay.device.screen.cards import draw_card
from whisplay.device.screen.face import face
from whisplay.device.screen.fonts import Fonts
from whisplay.device.screen.moods import Pose, pose
from whisplay.device.screen.palette import CARD, INK, SOFT, WHITE
from whisplay.device.screen.reading import draw_reply, is_short
from whisplay.language.data import FALLBACK
from whisplay.language.faults import translated
from whisplay.language.times import months, weekdays
from whisplay.language.wording import wording

_TOP, _BOTTOM = 32, 270  # under the status bar, and clear of the rounded corners
_CORNER = 20
_MOST_TIMERS = 3
_MARKS: dict[Mark, Colour] = {
    "remembered": palette.YELLOW,
    "recalled": palette.VIOLET,
    "forgotten": SOFT,
}


class Screen:
    def __init__(self, fonts: Fonts, emoji: str = "") -> None:
        self.fonts, self._emoji = fonts, emoji

    def draw(self, status: Status, moment: Moment) -> Image.Image:
        status = current(status, moment)
        canvas, posed = Canvas(self.fonts), pose(status, moment, self._emoji)
        clock = f"{moment.now:%H:%M}"
        resting = status.phase == "idle"
        code = icons.qr_code(status.link, 200) if status.link and resting else None
        if status.error:
            error = translated(status.error, status.language)
            _captioned(canvas, posed, error, WHITE, _footer(canvas, status, moment))
        elif code:
            _link(canvas, code, status.link)
        elif status.card and status.reply and status.phase != "ringing":
            spoken = status.position / len(status.reply)
            draw_card(canvas, status.card, spoken, _TOP, _footer(canvas, status, moment))
        elif status.reply and status.phase != "ringing":
            _conversation(canvas, posed, status, _footer(canvas, status, moment))
        elif resting:
            _home(canvas, posed, status, moment, _footer(canvas, status, moment))
            clock = clock if status.timers else ""  # the large one shows
        else:
            colour = WHITE if status.reply or status.heard else posed.colour
            _captioned(canvas, posed, _caption(status), colour, _footer(canvas, status, moment))
        _status_bar(canvas, status, clock)
        return canvas.image


def _caption(status: Status) -> str:
    if status.reply or status.heard:
        return status.reply or status.heard
    own = status.phase in ("starting", "listening", "ringing")
    return _label(status, status.phase if own else "thinking")


def _label(status: Status, name: str, **fields: object) -> str:
    return wording("screen", status.language or FALLBACK).say(name, **fields)


def _status_bar(canvas: Canvas, status: Status, clock: str) -> None:
    right = WIDTH - _CORNER + 2
    if status.battery is not None:
        canvas.put(icons.battery(status.battery), right, 10, "right")
        right -= 27
        if not status.person:  # a name needs the room
            canvas.text(f"{status.battery}%", 13, SOFT, right, 10, "right")
            right -= round(canvas.fonts.width(f"{status.battery}%", 13)) + 4
        right -= 3
    pictures = [] if status.wifi is None else [icons.wifi(status.wifi)]
    if status.warnings:
        pictures.append(icons.caution())
    for picture in pictures:
        canvas.put(picture, right, 10, "right")
        right -= picture.width + 4
    if clock:
        canvas.text(clock, 15, SOFT, _CORNER, 8, "left")
    if status.person:
        (name,) = canvas.fitted(
            status.person[:1].upper() + status.person[1:], 15, min(96, right - 70)
        )
        middle = min(MIDDLE, right - 2 - canvas.fonts.width(name, 15) / 2)
        canvas.text(name, 15, palette.BLUE, middle, 8)


def _footer(canvas: Canvas, status: Status, moment: Moment) -> int:
    """Stacks what is due from the bottom up, and returns where the free space ends."""
    bottom = _BOTTOM
    if status.progress:
        label = translated(status.progress.label, status.language)
        bottom = _progress(canvas, replace(status.progress, label=label), moment, bottom)
    elif status.warnings and not (status.error or status.reply or status.heard):
        bottom = _warning(canvas, status, moment, bottom)
    if status.mark:
        bottom = _mark(canvas, status.mark, _label(status, status.mark), bottom)
    return bottom


def _captioned(canvas: Canvas, posed: Pose, text: str, colour: Colour, bottom: int) -> None:
    long = canvas.fonts.width(text, 20) > 2.5 * ROOM
    height = min(96 if long else 144, bottom - _TOP - 48)
    canvas.put(face(posed, height), MIDDLE, _TOP + 4)
    canvas.paragraph(text, colour, _TOP + height + 8, bottom, 22)


def _conversation(canvas: Canvas, posed: Pose, status: Status, bottom: int) -> None:
    position = len(status.reply) if _is_over(status) else status.position
    if is_short(canvas, status.reply):
        heard = canvas.fitted(status.heard, 14, ROOM, 2)
        height = min(144, bottom - _TOP - 66 - len(heard) * leading(14))
        canvas.put(face(posed, height), MIDDLE, _TOP + 2)
        top = _TOP + height + 8
        for line in heard:
            canvas.text(line, 14, SOFT, MIDDLE, top)
            top += leading(14)
        draw_reply(canvas, status.reply, position, top + 4, bottom)
        return
    canvas.put(face(posed, 72), 46 if status.heard else MIDDLE, _TOP - 2)
    lines = canvas.fitted(status.heard, 14, WIDTH - MARGIN - 90, 3)
    top = _TOP + 40 - len(lines) * leading(14) // 2
    for row, line in enumerate(lines):
        canvas.text(line, 14, SOFT, 90, top + row * leading(14), "left")
    draw_reply(canvas, status.reply, position, _TOP + 78, bottom)


def _is_over(status: Status) -> bool:
    """A reply that was cut off stays where it stopped; one that was never voiced is all lit."""
    return status.phase == "idle" and not status.position


def _home(canvas: Canvas, posed: Pose, status: Status, moment: Moment, bottom: int) -> None:
    if status.timers:
        bottom = _timers(canvas, status, moment, bottom)
    elif bottom == _BOTTOM:
        fresh = not is_dozing(status, moment) and moment.blinks % 4 < 2
        canvas.text(
            _label(status, "hint") if fresh else _date(status, moment),
            15,
            SOFT,
            MIDDLE,
            bottom - 24,
        )
        bottom -= 22
    if not status.timers:
        canvas.text(f"{moment.now:%H:%M}", 52, WHITE, MIDDLE, bottom - 66)
        bottom -= 62
    height = min(144, bottom - _TOP - 4)
    if height >= 40:
        canvas.put(face(posed, height), MIDDLE, (_TOP + bottom - height) // 2)


def _date(status: Status, moment: Moment) -> str:
    now, language = moment.now, status.language or FALLBACK
    weekday, month = weekdays(language)[now.weekday()], months(language)[now.month - 1]
    return _label(status, "date", weekday=weekday, day=now.day, month=month)


def _timers(canvas: Canvas, status: Status, moment: Moment, bottom: int) -> int:
    most = _MOST_TIMERS if bottom == _BOTTOM else 2
    timers = sorted(status.timers, key=lambda timer: timer.due)
    if len(timers) > most:
        bottom -= 18
        canvas.text(_label(status, "more", count=len(timers) - most), 14, SOFT, MIDDLE, bottom)
    height, size = (56, 34) if len(timers) == 1 else (38, 24)
    for timer in reversed(timers[:most]):
        bottom -= height + 4
        left = countdown(timer.due - moment.seconds, status.language or FALLBACK)
        room = ROOM - 32 - round(canvas.fonts.width(left, size))
        canvas.put(icons.card(ROOM, height, CARD), MIDDLE, bottom)
        (name,) = canvas.fitted(timer.name or _label(status, "timer"), 16, room)
        canvas.text(name, 16, SOFT, MARGIN + 12, bottom + height // 2 - 11, "left")
        top = bottom + height // 2 - round(size * 0.65)
        canvas.text(left, size, palette.YELLOW, WIDTH - MARGIN - 10, top, "right")
    return bottom


def countdown(seconds: float, language: str = FALLBACK) -> str:
    minutes, second = divmod(max(0, math.ceil(seconds)), 60)
    hours, minute = divmod(minutes, 60)
    if hours >= 24:
        unit, count = ("days", hours // 24) if hours >= 48 else ("hours", hours)
        return wording("screen", language).say(unit, count=count)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def _link(canvas: Canvas, code: Image.Image, link: str) -> None:
    canvas.put(icons.card(204, 204, WHITE), MIDDLE, _TOP + 2)
    canvas.put(code, MIDDLE, _TOP + 104 - code.height // 2)
    # What follows the host may be a key, and is too long to type anyway.
    host = re.split(r"[/?#]", link.split("://")[-1])[0]
    canvas.paragraph(host, WHITE, _TOP + 210, _BOTTOM, 18)


def _progress(canvas: Canvas, progress: Progress, moment: Moment, bottom: int) -> int:
    left, room = MARGIN + 6, ROOM - 12
    canvas.put(icons.card(room, 10, CARD), left, bottom - 18, "left")
    if progress.total > 0:
        share = min(1, max(0, progress.done / progress.total))
        start, width = 0, max(10, round(room * share))
        canvas.text(f"{int(share * 100)}%", 15, WHITE, left + room, bottom - 42, "right")
    else:
        start, width = round((room - 48) * (1 + math.sin(moment.age * 3)) / 2), 48
    canvas.put(icons.card(width, 10, palette.VIOLET), left + start, bottom - 18, "left")
    size = 15 if canvas.fonts.width(progress.label, 15) <= room - 42 else 13
    (label,) = canvas.fitted(progress.label, size, room - 42)
    canvas.text(label, size, SOFT, left, bottom - 27 - size, "left")
    return bottom - 44


def _warning(canvas: Canvas, status: Status, moment: Moment, bottom: int) -> int:
    """Several take turns: at each blink, and on a dozing screen at each minute."""
    warnings = status.warnings
    index = (moment.now.minute if is_dozing(status, moment) else moment.blinks) % len(warnings)
    count = f"{index + 1}/{len(warnings)}  " if len(warnings) > 1 else ""
    lines = canvas.fitted(count + translated(warnings[index], status.language), 15, ROOM - 16, 3)
    height = len(lines) * leading(15) + 12
    top = bottom - height
    canvas.put(
        icons.card(ROOM, height, palette.mix(palette.ORANGE, palette.BLACK, 0.82)), MIDDLE, top
    )
    for row, line in enumerate(lines):
        canvas.text(line, 15, palette.ORANGE, MIDDLE, top + 5 + row * leading(15))
    return top - 2


def _mark(canvas: Canvas, mark: Mark, label: str, bottom: int) -> int:
    width, top = round(canvas.fonts.width(label, 15)) + 44, bottom - 26
    left = MIDDLE - width // 2
    canvas.put(icons.card(width, 26, _MARKS[mark]), left, top, "left")
    canvas.put(icons.mark(mark), left + 10, top + 5, "left")
    canvas.text(label, 15, INK, left + 30, top + 3, "left")
    return top - 4
