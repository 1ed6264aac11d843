"""Wording for the time and the date."""

from collections.abc import Mapping
from dataclasses import dataclass

from whisplay.language import Language
from whisplay.language.phrases.commands import Forms, forms


@dataclass(frozen=True)
class Question:
    asked: Forms
    answer: str
    days_ahead: int = 0


_TELL = r"(?:(?:do you (?:happen to )?know|tell me|remind me|i(?: want| need|'d like) to know) )"
_THE = r"(?:what(?:'s|s| is)|tell me|give me|say|check|do you (?:have|know)|(?:have you )?got)"
_NOW = r"(?: (?:currently|exactly|at the moment|here|again|today))?"
_HAN_ASK = "(?:告诉我|你?知道)?"
_HAN_DATE = "是?(?:几月几[号日]|几号|多少号|(?:星期|周|礼拜)几|什么日期|的?日期(?:是什么|是多少)?)"
_HAN_DATES = f"{_HAN_DATE}(?:[，,]?{_HAN_DATE})?[了吗]?"


def _english(what: str, *others: str) -> Forms:
    return forms(
        rf"{_TELL}?what (?:{what}) (?:is it|it is|are we in|is this){_NOW}",
        rf"(?:{_THE} (?:the|today's)|the|current|today's) (?:current |exact )?(?:{what}){_NOW}",
        rf"{_TELL}what (?:the|today's) (?:{what}) is{_NOW}",
        *others,
    )


_DAY = "(?:date|day(?: of the (?:week|month))?|day and date)"

TABLES: Mapping[Language, tuple[Question, ...]] = {
    "en": (
        Question(_english("time", "time(?: check)?|how late is it"), "It's {time}."),
        Question(
            _english(_DAY, rf"(?:what|which) {_DAY} is (?:today|it)|what(?:'s| is) today|date"),
            "It's {weekday}, {month} {day}, {year}.",
        ),
        Question(
            _english("(?:date|day) and (?:the )?time|time and (?:the )?(?:date|day)"),
            "It's {time} on {weekday}, {month} {day}.",
        ),
        Question(_english("year"), "It's {year}."),
        Question(_english("month"), "It's {month}."),
        Question(
            forms(
                rf"what(?: {_DAY} (?:is it|is|will it be)|(?:'s| is) the {_DAY}) tomorrow",
                r"what(?:'s| is) tomorrow's date",
            ),
            "Tomorrow is {weekday}, {month} {day}.",
            1,
        ),
        Question(
            forms(rf"what (?:{_DAY} was(?: it)? yesterday|was yesterday's date)"),
            "Yesterday was {weekday}, {month} {day}.",
            -1,
        ),
    ),
    "zh": (
        Question(
            forms(
                rf"{_HAN_ASK}(?:现在)?是?几点(?:钟|几分)?了?吗?",
                rf"{_HAN_ASK}(?:现在|当前)的?(?:是?什么时[间候]|时间(?:是多少|是几点)?)了?吗?",
                "报一?下?时间?",
            ),
            "现在是{time}。",
        ),
        Question(
            forms(f"{_HAN_ASK}(?:今天|今儿|现在){_HAN_DATES}"),
            "今天是{year}年{month}{day}日，{weekday}。",
        ),
        Question(forms("(?:今年|现在)是?(?:哪一?年|几几年)"), "今年是{year}年。"),
        Question(forms("现在是?几月份?了?"), "现在是{month}。"),
        Question(forms(f"{_HAN_ASK}明天{_HAN_DATES}"), "明天是{month}{day}日，{weekday}。", 1),
        Question(forms(f"{_HAN_ASK}昨天{_HAN_DATES}"), "昨天是{month}{day}日，{weekday}。", -1),
    ),
}
