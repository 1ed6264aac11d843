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
    for spelling, plain in _respellings():
        text = spelling.sub(plain, text)
    text = plain_order(text)
    return re.sub(r"(?<=[^\x00-\x7f]) | (?=[\u3000-\u9fff])", _han_gap, text)


@cache
def _respellings() -> list[tuple[re.Pattern[str], str]]:
    tables = (load(language, "commands").get("respelt", {}) for language in languages())
    return [(re.compile(said, re.I), plain) for table in tables for said, plain in table.items()]


def _han_gap(space: re.Match[str]) -> str:
    """Recognisers put spaces around figures in Chinese; the one after "café" must stay."""
    around = space.string[space.start() - 1 : space.end() + 1]
    return "" if re.search("[\u3000-\u9fff，]", around) else " "
