"""Which font draws each character, so that none comes out as a box."""

import itertools
import re
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from whisplay.contracts import DeviceError
from whisplay.language import HAN

SYSTEM_FONTS = (
    Path("/usr/share/fonts/truetype/wqy/wqy-microhei.ttc"),
    Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"),
    Path("/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc"),
)
_PROBE_SIZE = 16
_IN_NO_FONT = "\U0010ffff"
# Emoji and their modifiers: a text font has few of them, and draws those poorly.
_EMOJI = re.compile("[\U0001f000-\U0001faff\ufe00-\ufe0f\u20e3\U000e0000-\U000e01ef]")
_HAN = re.compile(f"[{HAN}]")
_HAN_PROBES = "\u8bb0\u61b6"
"""One Simplified character and one Traditional."""
_NO_CHINESE = DeviceError(
    "The screen has no font for Chinese. Install one: sudo apt install fonts-wqy-microhei",
    brief="No Chinese font. Install fonts-wqy-microhei.",
)


class Fonts:
    """The owner's font, then the system's, then the one inside Pillow."""

    def __init__(self, custom: Path | None = None, system: Sequence[Path] = SYSTEM_FONTS) -> None:
        self.fault: DeviceError | None = None
        """The owner's font does not load, or Chinese was met with no font for it."""
        self._font = cache(_load)
        self._glyph = lru_cache(4096)(self._find)
        self.advance = lru_cache(8192)(self._advance)
        self.mask = lru_cache(48)(self._mask)
        self._paths: list[Path | None] = [*filter(self._loads, system), None]
        if custom and self._loads(custom):
            self._paths.insert(0, custom)
        elif custom:
            self.fault = DeviceError(
                f"CUSTOM_FONT_PATH is {custom}, which is not a font that can be read. "
                "Name a .ttf, .otf or .ttc file, or unset it.",
                brief="The font in CUSTOM_FONT_PATH cannot be read.",
            )

    @property
    def has_chinese(self) -> bool:
        return any(all(self._has(path, each) for each in _HAN_PROBES) for path in self._paths)

    def width(self, text: str, size: int) -> float:
        return sum(self.advance(character, size) for character in text)

    def _advance(self, character: str, size: int) -> float:
        path, drawn = self._glyph(character)
        return self._font(path, size).getlength(drawn)

    def _mask(self, text: str, size: int) -> Image.Image:
        """One line's ink. Its baseline is `size` from the top."""
        mask = Image.new("L", (round(self.width(text, size)) + 2, round(size * 1.35)))
        draw, left = ImageDraw.Draw(mask), 0.0
        for path, glyphs in itertools.groupby(map(self._glyph, text), lambda glyph: glyph[0]):
            run, font = "".join(drawn for _, drawn in glyphs), self._font(path, size)
            draw.text((left, size), run, 255, font, anchor="ls")
            left += font.getlength(run)
        return mask

    def _find(self, character: str) -> tuple[Path | None, str]:
        """The font to use, and what to draw with it."""
        kind = unicodedata.category(character)
        if character.isspace():
            return self._paths[0], " "
        if kind.startswith("C") or _EMOJI.match(character):
            return self._paths[0], ""
        plain = unicodedata.normalize("NFKD", character)[0]
        for drawn, path in itertools.product((character, plain), self._paths):
            if self._has(path, drawn):
                return path, drawn
        if _HAN.match(character) and not self.has_chinese:
            self.fault = self.fault or _NO_CHINESE
        return None, "?" if kind[0] in "LN" else ""

    def _has(self, path: Path | None, character: str) -> bool:
        # Pillow cannot be asked; but a font draws all that it lacks as the same box.
        font = self._font(path, _PROBE_SIZE)
        ink, box = (bytes(font.getmask(each)) for each in (character, _IN_NO_FONT))
        return ink != box

    def _loads(self, path: Path) -> bool:
        try:
            return path.is_file() and bool(self._font(path, _PROBE_SIZE))
        except OSError:
            return False


def _load(path: Path | None, size: int) -> ImageFont.FreeTypeFont:
    if path:
        return ImageFont.FreeTypeFont(path, size, layout_engine=ImageFont.Layout.BASIC)
    built_in = ImageFont.load_default(size)
    assert isinstance(built_in, ImageFont.FreeTypeFont), "Pillow's wheels all have FreeType"
    return built_in
