"""A command without what surrounds it."""

import re
from functools import cache

from whisplay.language.data import languages, load
from whisplay.language.politeness import plain_order

_LONGEST_COMMAND = 300
# Only the characters that the commands use. Some recognisers write Traditional ones.
_SIMPLIFIED = str.maketrans(
    "個鐘時計設鬧點後幫請還幾現麼號聲調說兩頭鐘長刪關閉復複剛聽週禮靜來開間嗎為這訂給應該："
    "０１２３４５６７８９％",
    "个钟时计设闹点后帮请还几现么号声调说两头钟长删关闭复复刚听周礼静来开间吗为这订给应该:"
    "0123456789%",
)


def command(text: str) -> str:
    """`text` without politeness, so that "Could you ... for me?" is a plain order."""
    if len(text) > _LONGEST_COMMAND:
        return ""
    text = text.translate(_SIMPLIFIED)
    for language in languages():
        text = respelt(text, language)
    return plain_order(text)


def respelt(text: str, language: str) -> str:
    """With what recognisers and typists write in odd ways written plainly."""
    head = text[:_LONGEST_COMMAND]
    for spelling, plain in _respellings(language):
        head = spelling.sub(plain, head)
    return (
        re.sub(r"(?<=[^\x00-\x7f]) | (?=[\u3000-\u9fff])", _han_gap, head) + text[_LONGEST_COMMAND:]
    )


@cache
def _respellings(language: str) -> list[tuple[re.Pattern[str], str]]:
    table = load(language, "commands").get("respelt", {})
    return [(re.compile(said, re.I), plain) for said, plain in table.items()]


def _han_gap(space: re.Match[str]) -> str:
    """Recognisers put spaces around figures in Chinese; the one after "café" must stay."""
    around = space.string[max(0, space.start() - 1) : space.end() + 1]
    return "" if re.search("[\u3000-\u9fff，]", around) else " "
