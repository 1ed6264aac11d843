"""From words to a sum or a conversion. Every word must be accounted for.

A sum nests, and the template matcher drops its signs, so the wording is a list of rewrites that
turn words into notation. The answer says the question back, so a mishearing shows.
"""

import re
from contextlib import suppress
from functools import cache
from typing import Any

from whisplay.contracts import Heard, Perform, Reply, Step
from whisplay.language import language_of, numbers
from whisplay.language.commands import command
from whisplay.language.data import expand
from whisplay.language.templates import Wording, wording
from whisplay.skills.sums import units
from whisplay.skills.sums.arithmetic import Malformed, NoAnswer, evaluate, rounded
from whisplay.skills.sums.tools import Answer, Calculate, Convert

_AMOUNT = r"\d+(?:\.\d+)?|\((?:\d+\+)?\d+/\d+\)"
_NOTATION = re.compile(r"(?:[\d\s.+*/^%!()-]|sqrt|cbrt|pi)+")
_OPERATION = re.compile(r"[\d)%!i] *[-+*/^]|rt|!")
_PART = re.compile(rf"(?P<N>-? ?(?:{_AMOUNT}))|<(?P<U>\w+)>|\[(?P<F>\w+)\]|(?P<H>@)|(?P<other>\S)")


def match(heard: Heard) -> Step:
    words = wording("sums", language_of(heard.text))
    found = _understood(command(heard.text).lower(), words)
    return found[1] if found else None


def guess(heard: Heard) -> Step:
    """The end of the sentence may be a sum, but the words before it could change it: so it asks."""
    words, said = wording("sums", "en"), command(heard.text).lower().split()
    cues = words.cues(heard.text)
    if "beyond" in cues:
        return None
    for start in range(1, min(len(said) - 2, 9)):
        if found := _understood(" ".join(said[start:]), words):
            skipped, rest = (" ".join(part) for part in (said[:start], said[start:]))
            if _has_a_number(skipped) and not _has_a_number(rest):
                return None  # "Ten kilos in pounds and ounces" is not about one pound.
            return Reply(words.say("mean", question=found[0]), found[1], unsure=True)
    if "sum" in cues and not _has_a_number(heard.text):
        return Reply(words.say("which"), unsure=True)
    return None


def _has_a_number(text: str) -> bool:
    return bool(re.search(r"\d", numbers.in_figures(text, "en")))


def _understood(text: str, words: Wording) -> tuple[str, Perform[Answer]] | None:
    """The question as it will be said back, and how to answer it."""
    text = _rewritten(_rewritten(text, words, "before"), words, "units")
    text = _rewritten(numbers.in_figures(text, words.language), words, "amounts")
    with suppress(Malformed):
        return _conversion(text, words) if "<" in text else _sum(text, words)
    return None


def _sum(text: str, words: Wording) -> tuple[str, Perform[Answer]] | None:
    sum_ = " ".join(_rewritten(text, words, "notation").split())
    if not (_NOTATION.fullmatch(sum_) and _OPERATION.search(re.sub(_AMOUNT, "0", sum_))):
        return None
    with suppress(NoAnswer):
        evaluate(sum_)
    question = " ".join(_rewritten(sum_, words, "said").split())
    return question, Perform(Calculate(sum_), lambda answer: _reply(question, answer, words))


def _conversion(text: str, words: Wording) -> tuple[str, Perform[Answer]] | None:
    parts = [
        (m.lastgroup, m[m.lastgroup or 0])
        for m in _PART.finditer(_rewritten(text, words, "measures"))
    ]
    foods = {said for kind, said in parts if kind == "F"}
    shape = "".join(kind or "" for kind, _ in parts if kind != "F")
    said = [said for kind, said in parts if kind in ("N", "U")]
    # N is an amount, U a unit, and H is "how many".
    if re.fullmatch("(NU){1,2}H?U|UH?U", shape):
        *given, to = said
    elif re.fullmatch("H?U(NU){1,2}|HUU", shape):
        to, *given = said
    else:
        return None
    food, given = foods.pop() if foods else "", given if len(given) > 1 else ["1", *given]
    named, target = [units.unit(key) for key in given[1::2]], units.unit(to)
    source = named[-1]
    if foods or source == target or (len(named) > 1 and named[0].size <= source.size):
        return None
    try:
        amount = evaluate(given[-2])
        if len(named) > 1:
            amount += units.convert(evaluate(given[0]), named[0], source)
    except NoAnswer:
        return None
    source, target = units.beside(source, target, food), units.beside(target, source, food)
    if source.kind != target.kind and "time" in (source.kind, target.kind):
        return None
    figure = _rewritten(given[0], words, "said") if len(named) == 1 else rounded(amount, 4, 6)[0]
    question = _measure(" ".join(figure.split()), source.key, words)
    if food:
        question = words.say("of", measure=question, food=words.data["foods"][food][1])
    action = Convert(float(amount), source.key, target.key, food)
    asked = words.say("in", measure=question, unit=words.data["units"][target.key][-1])
    return asked, Perform(action, lambda answer: _reply(question, answer, words, target.key))


def _measure(figure: str, unit: str, words: Wording) -> str:
    names = words.data["units"][unit][1:]
    single = re.fullmatch(r"1|\d+/\d+", figure)
    return words.say("measure", figure=figure, unit=names[0 if single else -1])


def _reply(question: str, answer: Answer, words: Wording, unit: str = "") -> Reply:
    if answer.why_not:
        return Reply(answer.why_not)
    value = _measure(answer.value, unit, words) if unit else answer.value
    line = words.say("is" if answer.exact else "about", question=question, value=value)
    return Reply(line[0].upper() + line[1:])


def _rewritten(text: str, words: Wording, stage: str) -> str:
    for pattern, replacement in _rewrites(words.language, stage):
        text = pattern.sub(replacement, text)
    return text


@cache
def _rewrites(language: str, stage: str) -> list[tuple[re.Pattern[str], Any]]:
    data = wording("sums", language).data
    if stage != "units":
        pieces = {"n": _AMOUNT} | data["pieces"]
        return [(re.compile(expand(a, pieces)), b) for a, b in data["rewrites"][stage]]
    # In one pass, and in the file's order, so that "miles per hour" is not also "miles".
    names = {f"<{key}>": names[0] for key, names in data["units"].items()}
    names |= {f"[{key}]": names[0] for key, names in data["foods"].items()}
    marks, choice = list(names), "|".join(f"({name})" for name in names.values())
    return [
        (
            re.compile(data["unit_edges"].replace("NAME", choice)),
            lambda m: f" {marks[m.lastindex - 1]} ",
        )
    ]
