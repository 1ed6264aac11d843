"""The screen, as pictures."""

import itertools
from dataclasses import replace
from datetime import datetime
from typing import get_args

import numpy as np
import pytest
import segno
from hypothesis import given
from hypothesis import strategies as st

from tests.needs import lacking
from whisplay.contracts import Card, Countdown, Mark, Phase, Progress, Status
from whisplay.device.pacing import Moment
from whisplay.device.screen import gallery
from whisplay.device.screen.fonts import SYSTEM_FONTS, Fonts
from whisplay.device.screen.reading import scroll
from whisplay.device.screen.views import Screen, countdown
from whisplay.device.screen.wrapping import without_markdown, wrap

MOMENT = Moment(datetime(2026, 3, 14, 12), 0, 0, 0)
CHINESE, LATIN = SYSTEM_FONTS[:2]
TEXT = st.text(st.sampled_from("ab W\n记憶，。“(*😀") | st.characters(), max_size=120)


@pytest.fixture(scope="module")
def screen():
    for font, package in ((CHINESE, "fonts-wqy-microhei"), (LATIN, "fonts-dejavu-core")):
        if not font.exists():
            lacking(package)
    return Screen(Fonts())


def test_every_state_looks_different_and_keeps_out_of_the_corners(screen):
    pictures = [gallery.picture(screen, name) for name in gallery.STATES]
    assert len({picture.tobytes() for picture in pictures}) == len(pictures)
    y, x = np.mgrid[:280, :240]
    hidden = np.hypot(x - x.clip(20, 219), y - y.clip(20, 259)) > 19
    assert not any(np.asarray(picture)[hidden].any() for picture in pictures)


@pytest.mark.parametrize(
    ("status", "field", "values"),
    [
        (Status("listening"), "level", [0, 0.5, 1]),
        (Status("thinking"), "heard", ["", "one", "two"]),
        (Status("speaking", reply="One two three"), "position", [0, 4, 13]),
        (Status("speaking", reply="Done."), "mark", [None, *get_args(Mark)]),
        (Status("speaking", reply="Done."), "warnings", [(), ("a",)]),
        (Status("starting"), "error", ["", "a", "b"]),
        (Status("thinking"), "progress", [None, *(Progress("a", 1, n) for n in (0, 2, 4))]),
        (Status("idle"), "warnings", [(), ("a",), ("b",)]),
        (Status("idle"), "person", ["", "mia"]),
        (Status("idle"), "battery", [None, 0, 50, 100]),
        (Status("idle"), "wifi", [None, 0, 10, 40, 90]),
        (Status("idle"), "timers", [(), (Countdown("a", 5),), (Countdown("a", 6),)]),
    ],
)
def test_each_part_of_the_status_shows(screen, status, field, values):
    pictures = {screen.draw(replace(status, **{field: v}), MOMENT).tobytes() for v in values}
    assert len(pictures) == len(values)


@given(
    st.builds(
        Status,
        phase=st.sampled_from(get_args(Phase)),
        level=st.floats(-1, 2),
        heard=TEXT,
        reply=TEXT,
        position=st.integers(-1, 200),
        mark=st.sampled_from([None, *get_args(Mark)]),
        error=st.just("") | TEXT,
        warnings=st.lists(TEXT, max_size=2).map(tuple),
        progress=st.none() | st.builds(Progress, TEXT, st.integers(-1, 9), st.integers(0, 5)),
        person=TEXT,
        timers=st.lists(st.builds(Countdown, TEXT, st.floats(-9, 1e7)), max_size=5).map(tuple),
        battery=st.none() | st.integers(-1, 101),
        link=st.sampled_from(["", "http://a.example/", "x" * 9000]) | TEXT,
    ),
    st.floats(0, 40),
)
def test_any_status_can_be_drawn(screen, status, age):
    assert screen.draw(status, replace(MOMENT, age=age, turn_age=age)).size == (240, 280)


@given(TEXT, st.integers(1, 30))
def test_wrapping_loses_nothing_and_nothing_sticks_out(text, room):
    lines = wrap(text, room, len)
    assert "".join("".join(line.text for line in lines).split()) == "".join(text.split())
    assert all(0 < len(line.text) <= room for line in lines)
    assert all(text.startswith(line.text, line.start) for line in lines)


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("one two three", ["one", "two", "three"]),
        ("記憶體設定，你好 OK", ["記憶體設", "定，你好", "OK"]),
        ("他对我说“你好”", ["他对我说", "“你好”"]),
        ("我喜欢jazz音乐", ["我喜欢", "jazz音", "乐"]),
        ("abcdefg", ["abcde", "fg"]),
    ],
)
def test_lines_break_between_words_and_keep_punctuation_in_its_place(text, lines):
    assert [line.text for line in wrap(text, 5, len)] == lines


def test_markdown_is_hidden_but_a_sum_keeps_its_star():
    text = "## Tip **now** 2 * 3, 4*5"
    assert len(without_markdown(text)) == len(text)
    assert without_markdown(text).replace("\u200b", "") == "Tip now 2 * 3, 4*5"


def test_the_line_being_spoken_is_always_in_view_and_the_text_never_jumps():
    text = "Each night she lit the lamp. " * 20
    lines = wrap(text, 20, len)
    offsets = [scroll(lines, position, 26, 130) for position in range(len(text))]
    assert all(0 <= b - a <= 3 for a, b in itertools.pairwise(offsets))
    assert all(0 <= row * 26 - offsets[line.start] <= 104 for row, line in enumerate(lines))


def test_traditional_chinese_and_rare_signs_each_get_a_glyph_of_their_own(screen):
    signs = "記憶體設定记忆，éßЖ≈→½°?"
    assert len({screen.fonts.mask(sign, 20).tobytes() for sign in signs}) == len(signs)
    assert screen.fonts.fault is None


@pytest.mark.parametrize("system", [SYSTEM_FONTS, ()])
def test_emoji_are_left_out(system):
    fonts = Fonts(system=system)
    assert (
        fonts.mask("a🦊👩🏽‍🚀🇬🇧\ufe0f\U0010fffdb", 20).tobytes() == fonts.mask("ab", 20).tobytes()
    )


def test_with_no_fonts_latin_still_shows_and_chinese_is_reported():
    fonts = Fonts(system=())
    assert fonts.mask("Hello", 20).getbbox() and fonts.fault is None
    assert fonts.mask("記", 20).tobytes() == fonts.mask("?", 20).tobytes()
    assert "apt install fonts-wqy-microhei" in str(fonts.fault)


def test_the_owners_font_comes_first_and_a_bad_one_is_reported(screen, tmp_path):
    own = Fonts(LATIN)
    assert own.mask("Hello", 20).tobytes() != screen.fonts.mask("Hello", 20).tobytes()
    assert own.mask("記", 20).tobytes() == screen.fonts.mask("記", 20).tobytes()
    (tmp_path / "bad.ttf").write_text("not a font")
    for path in (tmp_path / "bad.ttf", tmp_path / "none.ttf", tmp_path):
        assert "CUSTOM_FONT_PATH" in str(Fonts(path).fault)


def test_the_owners_emoji_sets_the_resting_face(screen):
    faces = [Screen(screen.fonts, e).draw(Status("idle"), MOMENT).tobytes() for e in "😄😍😴🚀"]
    assert len(set(faces)) == 4
    assert faces[-1] == screen.draw(Status("idle"), MOMENT).tobytes()


def test_the_qr_code_on_the_screen_is_the_links(screen):
    link = "http://192.0.2.7:17880/#" + "k" * 43
    card = np.asarray(screen.draw(Status("idle", link=link), MOMENT))[46:226, 30:210, 0] < 128
    rows, columns = np.nonzero(card)
    code = card[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
    modules = np.array(segno.make_qr(link, error="L").matrix, bool)
    scale = len(code) // len(modules)
    assert scale >= 4 and np.array_equal(code, modules.repeat(scale, 0).repeat(scale, 1))


def test_a_countdown_reaches_zero_only_when_it_is_due():
    assert [countdown(s) for s in (-1, 0.2, 59.5, 3600)] == ["0:00", "0:01", "1:00", "1:00:00"]


@pytest.mark.parametrize(("hours", "shown"), [(23, "23:00:00"), (30, "30 h"), (11_111, "462 d")])
def test_a_far_countdown_leaves_room_for_its_name(hours, shown):
    assert countdown(hours * 3600) == shown


def test_a_link_shows_only_its_words_and_keeps_its_length():
    text = "See [the map](https://example.com/a), ~~not~~ a[1](b)."
    assert len(without_markdown(text)) == len(text)
    assert without_markdown(text).replace("\u200b", "") == "See the map, not a[1](b)."


def test_a_long_card_turns_its_pages_with_the_voice_and_goes_with_the_turn(screen):
    card = Card("Shopping", tuple(f"thing {number}" for number in range(20)))
    status = Status("speaking", reply="x" * 90, card=card)
    pages = {screen.draw(replace(status, position=at), MOMENT).tobytes() for at in range(0, 91, 10)}
    assert len(pages) == 3
    later = replace(MOMENT, turn_age=13)
    assert screen.draw(replace(status, phase="idle"), later) == screen.draw(Status("idle"), later)
