"""Wording for lengths of time, times of day and dates, both heard and said."""

from collections.abc import Mapping
from dataclasses import dataclass

from whisplay.language import Language
from whisplay.language.phrases.numbers import CHINESE, DIGIT, ENGLISH, TEN_TO_99

SPAN = "[\ue000-\ue3ff]"
"""In a form, a length of time that `skills.when` has marked."""
MOMENT = "[\ue400-\ue7ff]"
"""The same for a time of day, a day or a delay."""


@dataclass(frozen=True)
class Heard:
    """Patterns. The keys of the mappings are patterns too."""

    amount: str
    """Some of one unit. Groups: count, share, unit, and extra for a share after the unit."""
    between_amounts: str
    remainder: str
    """A last number with no unit, as in "one hour thirty"."""
    delay: str
    """Turns a {span} into a moment."""
    shares: Mapping[str, float]
    units: Mapping[str, int]
    times: tuple[str, ...]
    """Groups: hour, minute, before, and am or pm."""
    bare_time: str
    """A time only because of the word before it."""
    named_numbers: Mapping[str, int]
    """Hours and minutes that have names."""
    ordinals: tuple[str, ...]
    """The days of a month, where they are not plain numbers."""
    date: tuple[str, ...]
    """Groups: day, and month if one was said."""
    weekday: str
    """Groups: weekday, and next for one in the week after this."""
    weekdays: tuple[str, ...]
    days: Mapping[str, int]
    """How many days ahead."""
    parts: Mapping[str, int]
    """Parts of the day, and the hour that stands for each."""


@dataclass(frozen=True)
class Said:
    units: Mapping[int, tuple[str, str]]
    """One and many, by the seconds in the unit."""
    gap: str
    last_gap: str
    halves: Mapping[int, str]
    """What marks a time, by the first hour that it applies to."""
    on_the_hour: str
    time: str
    weekdays: tuple[str, ...]
    months: tuple[str, ...]
    today: str
    tomorrow: str
    later: str


_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July", "August", "September"),
    *("October", "November", "December"),
)
_MONTH = f"(?P<month>{'|'.join(_MONTHS)})"
_FIRST_NINE = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
_ORDINALS = (
    *_FIRST_NINE,
    *("tenth", "eleventh", "twelfth", "thirteenth", "fourteenth", "fifteenth", "sixteenth"),
    *("seventeenth", "eighteenth", "nineteenth", "twentieth"),
    *(f"twenty[ -]{ordinal}" for ordinal in _FIRST_NINE),
    *("thirtieth", "thirty[ -]first"),
)
_DAY = rf"(?P<day>[0-3]?\d|{'|'.join(_ORDINALS)})"
_HOUR = rf"\b(?P<hour>2[0-4]|[01]?\d|{DIGIT}|ten|eleven|twelve|noon|midday|midnight)"
_MINUTE = rf"(?:[:. -]?(?P<minute>[0-5]\d|(?:oh|o|zero)[ -]{DIGIT}|{TEN_TO_99}))"
_HALF = r"(?: ?(?:(?P<am>a)|(?P<pm>p))\.? ?m\b\.?)"
_HAN_HOUR = (
    r"(?<![\d.])(?P<hour>2[0-4]|[01]?\d|二?十[一二三四五六七八九]?|[零一二两三四五六七八九])"
)

HEARD: Mapping[Language, Heard] = {
    "en": Heard(
        amount=(
            r"(?=½|\b\w)(?!week|day|hour|hr|min|sec|more|extra)"  # a unit alone is no amount
            rf"(?:(?P<count>{ENGLISH}|\ban?\b(?! second\b))(?: and | |-and-)?)??"
            r"(?P<share>\b(?:(?:a[ -]|one )?half(?: of)?(?:[ -]an?)?|a couple(?: of)?|1/2"
            r"|(?:a |one |three[ -])?quarters?(?: of)?(?: an?)?)|½)?(?<=\w)(?: more| extra)?[ -]?"
            r"(?P<unit>(?:(?<=\d)|\b)(?:week|day|hour|hr|minute|min|second|sec)s?|(?<=\d)[hms])\b"
            r"(?: and (?P<extra>a half|a quarter)\b(?! of))?"
        ),
        between_amounts=",? (?:and )?",
        remainder=rf" (?:and )?(?P<rest>[0-5]\d|{TEN_TO_99})\b",
        delay=r"\b(?:in|after) (?:about |another |exactly )?{span}(?:'? time| from now)?"
        r"|{span} (?:from now|later)",
        shares={"couple": 2, "three": 0.75, "quarter": 0.25, "half|1/2|½": 0.5},
        units={"w": 604800, "d": 86400, "h": 3600, "m": 60, "s": 1},
        times=(
            rf"\b(?:a )?(?P<minute>half|quarter|{ENGLISH})(?: minutes?)?"
            rf" (?:past|after|(?P<before>to|till|before)) {_HOUR}(?: o'?clock)?{_HALF}?(?!\w)",
            rf"{_HOUR}{_MINUTE}?(?: o'?clock)?{_HALF}",
            rf"{_HOUR}(?::(?P<minute>[0-5]\d)| ?o'? ?clock)\b",
            r"\b(?:(?:12|twelve) )?(?P<hour>noon|midday|midnight)\b",
        ),
        bare_time=r"(?:^|(?<=\bat )|(?<=\bfor )|(?<=\bby )|(?<=\baround )|(?<=\babout ))"
        rf"{_HOUR}{_MINUTE}?\b(?![.:]\d)",
        named_numbers={"noon|midday": 12, "midnight": 24, "half": 30, "quarter": 15},
        ordinals=_ORDINALS,
        date=(
            rf"\b{_MONTH} (?:the )?{_DAY}(?:st|nd|rd|th)?\b",
            rf"\b(?:the )?{_DAY}(?:st|nd|rd|th)? (?:of )?{_MONTH}\b",
            rf"(?<=\bon )the {_DAY}(?:st|nd|rd|th)?(?=$|,| (?:at|to|about|that|remind)\b)",
        ),
        weekday=rf"\b(?:this |next )?(?P<weekday>{'|'.join(_WEEKDAYS)})\b(?!')",
        weekdays=_WEEKDAYS,
        days={r"\b(?:the )?day after tomorrow\b": 2, r"\btomorrow\b": 1, r"\btoday\b": 0},
        parts={
            r"\b(?:this |in the |(?<!good ))morning\b": 9,
            r"\b(?:this |in the )?afternoon\b": 15,
            r"\b(?:this |in the )?evening\b": 19,
            r"\b(?:to|(?<!good ))night\b": 20,
        },
    ),
    "zh": Heard(
        amount=rf"(?=半|{CHINESE})(?P<count>{CHINESE})?个?(?P<share>半)?个?"
        r"(?P<unit>小时|钟头|刻钟|分钟?|秒钟?|天)(?P<extra>半)?",
        between_amounts="[零又]?",
        remainder=r"(?P<rest>[0-5]\d|[二三四五]?十[一二三四五六七八九]?)",
        delay=r"再?过{span}(?:[之以]?后)?|{span}[之以]?后",
        shares={"半": 0.5},
        units={"天": 86400, "小时|钟头": 3600, "刻": 900, "分": 60, "秒": 1},
        times=(
            rf"{_HAN_HOUR}(?:[点:]|(?<!小)时)(?:钟|整|(?P<before>差)?"
            rf"(?P<minute>半|一刻|三刻|{CHINESE})(?:分钟?)?)?",
        ),
        bare_time=r"(?<![\d.])(?P<hour>2[0-3]|[01]?\d)\.(?P<minute>[0-5]\d)",
        named_numbers={"半": 30, "一刻": 15, "三刻": 45},
        ordinals=(),
        date=(
            rf"(?P<month>{CHINESE})月(?P<day>{CHINESE})[日号]",
            rf"^(?P<day>{CHINESE})[日号]",
        ),
        weekday=r"(?:(?P<next>下)|[这本])?个?(?:周|星期|礼拜)(?P<weekday>[一二三四五六日天])",
        weekdays=(*"一二三四五六", "[日天]"),
        days={"大后天": 3, "后天": 2, "明[天日]|明(?=[早晚])": 1, "今[天日]|今(?=[早晚])": 0},
        parts={
            "凌晨": 5,
            "早[上晨]?|清晨|上午": 9,
            "中午": 12,
            "下午": 15,
            "傍晚": 18,
            "晚上?|夜里|半夜": 20,
        },
    ),
}

SAID: Mapping[Language, Said] = {
    "en": Said(
        units={
            86400: ("1 day", "{} days"),
            3600: ("1 hour", "{} hours"),
            60: ("1 minute", "{} minutes"),
            1: ("1 second", "{} seconds"),
        },
        gap=", ",
        last_gap=" and ",
        halves={0: "AM", 12: "PM"},
        on_the_hour="{hour} {half}",
        time="{hour}:{minute:02} {half}",
        weekdays=_WEEKDAYS,
        months=_MONTHS,
        today="{time}",
        tomorrow="{time} tomorrow",
        later="{time} on {weekday}, {month} {day}",
    ),
    "zh": Said(
        units={
            86400: ("1天", "{}天"),
            3600: ("1小时", "{}小时"),
            60: ("1分钟", "{}分钟"),
            1: ("1秒", "{}秒"),
        },
        gap="",
        last_gap="",
        halves={0: "凌晨", 6: "上午", 12: "中午", 13: "下午", 18: "晚上"},
        on_the_hour="{half}{hour}点",
        time="{half}{hour}点{minute:02}分",
        weekdays=tuple(f"星期{day}" for day in "一二三四五六日"),
        months=tuple(f"{month}月" for month in range(1, 13)),
        today="{time}",
        tomorrow="明天{time}",
        later="{month}{day}日{weekday}{time}",
    ),
}
