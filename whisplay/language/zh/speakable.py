"""Figures, signs, units, money and dates in Chinese words.

Numbers are written out, because espeak-ng reads 10500 as "ten thousand five hundred" word for
word, and a year as a quantity.
"""

import re

from whisplay.language import numbers
from whisplay.language.data import load
from whisplay.language.speakable.notation import (
    CLOCK,
    DASH,
    FRACTION,
    ISO_DATE,
    NEGATIVE,
    NUMBER,
    PHONE,
    SHORT_DATE,
    SUBTRACTION,
    Rules,
    any_of,
    month_and_day,
)

LINK = "链接"

UNITS, CURRENCIES, SIGNS = (load("zh", "units")[name] for name in ("units", "currencies", "signs"))

_DIGITS = [numbers.names(digit, "zh")[0] for digit in range(10)]
_PLACES = ((10**8, "亿"), (10**4, "万"), (1000, "千"), (100, "百"), (10, "十"))
_LONGEST_QUANTITY = 12
_UNIT = any_of(UNITS) + r"(?![\w²³])"
_CURRENCY = any_of(CURRENCIES)
_COUNTED = "个|只|次|天|周|年|岁|位|杯|勺|张|本|件|种|块|点|小时|分钟|秒|公里|米|千|万|亿|斤|倍"
_BEFORE_A_DATE = re.compile(
    r"(?:节|日期|生日|截止|截至|到期|[今明昨]天|(?:周|星期)[一二三四五六日天])"
    r"[是在于为到：:，（( ]*\Z"
)


def _digits(figures: str) -> str:
    return "".join(_DIGITS[int(figure)] for figure in figures)


def _quantity(number: int) -> str:
    for size, name in _PLACES:
        if number >= size:
            count, rest = divmod(number, size)
            gap = "零" if rest < size // 10 else ""
            lead = "两" if count == 2 and size >= 1000 else _quantity(count)
            return lead + name + (gap + _quantity(rest) if rest else "")
    return _DIGITS[number]


def _number(match: re.Match[str]) -> str:
    whole, *decimals = match[0].split(".")
    if len(whole) > _LONGEST_QUANTITY or whole.startswith("0"):
        said = _digits(whole)
    else:
        said = re.sub("^一十", "十", _quantity(int(whole)))
    return "点".join([said, *map(_digits, decimals)])


def _time(match: re.Match[str]) -> str:
    minutes = f"{match[2]}分" if int(match[2]) else ""
    seconds = f"{int(match[3])}秒" if int(match[3] or 0) else ""
    return f"{int(match[1])}点{minutes}{seconds}"


def _short_date(match: re.Match[str]) -> str:
    date = month_and_day(match[1], match[2])
    dated = _BEFORE_A_DATE.search(match.string[: match.start()])
    return f"{date[0]}月{date[1]}日" if date and dated else match[0]


RULES: Rules = [
    (ISO_DATE, lambda m: f"{m[1]}年{int(m[2])}月{int(m[3])}日"),
    (SHORT_DATE, _short_date),
    (r"(血压\D{0,8}\d+)/(?=\d)", r"\1，"),
    (r"(比分\D{0,3}\d+)[-–](?=\d)", r"\1比"),
    (r"(拨打?|致电|电话|热线|号码|房间号|验证码|密码|邮编|火警|匪警|报警|急救|尾号|取件码|分机|PIN码?)"
     r"([是为：: ]*)"
     r"(\d{3,}(?:[或、和]\d{3,})*)(?![\d-])",
     lambda m: m[1] + m[2] + re.sub(r"\d+", lambda figures: _digits(figures[0]), m[3])),
    (r"\b0(?=\d[月日号])", ""),
    (PHONE, lambda m: "，".join(_digits(group) for group in m[0].split("-"))),
    (SUBTRACTION, "减"),
    (rf"{_CURRENCY}({NUMBER}) ?{DASH} ?\1?({NUMBER})", r"\2到\1\3"),
    (rf"(\d(?:[%年月日点度元]|°[CF]?| ?{_UNIT})?)(?:{DASH}| {DASH} )(?=-?\d)", r"\1到"),
    (r"\b(?:1\d|20)\d\d(?= ?年|到\d{4} ?年)", lambda m: _digits(m[0])),
    (r"(\d\d?(?::\d\d)?) ?([apAP])\.?[mM]\b",
     lambda m: ("上午" if m[2] in "aA" else "下午") + m[1] + ("" if ":" in m[1] else "点")),
    (CLOCK, _time),
    (r"(?<=\d):(?=\d)", "比"),
    (rf"{NEGATIVE}(?={NUMBER}(?:到-?{NUMBER})? ?(?:°|度|摄氏度))", "零下"),
    (NEGATIVE, "负"),
    (r"[~～](?=[$€£¥]?\d)", "大约"),
    (rf"((?:{NUMBER}到)?{NUMBER}) ?%", r"百分之\1"),
    (rf"{_CURRENCY} ?({NUMBER})([万亿]*)元?",
     lambda m: m[2].removesuffix(".00") + m[3] + CURRENCIES[m[1]]),
    (rf"(?<=\d) ?{_UNIT}", lambda m: UNITS[m[1]]),
    (r"°[CF]?", lambda m: UNITS[m[0]]),
    (r"(?<=\d) (?=\d+/\d)", "又"),
    (FRACTION, r"\2分之\1"),
    (rf"/{_UNIT}", lambda m: f"每{UNITS[m[1]]}"),
    (r"/(?=小时|分钟|[秒天周月年人斤个次晚]|公斤|千克|平方)", "每"),
    (rf"\^(负?{NUMBER})", r"的\1次方"),
    (any_of(SIGNS), lambda m: SIGNS[m[1]]),
    (rf"(?<![\d.第之])2(?= ?(?:{_COUNTED}))(?!年级)", "两"),
    (r" ?(\d+(?:\.\d+)*) ?", r"\1"),
    (r"\d+(?:\.\d+)*", _number),
]  # fmt: skip
