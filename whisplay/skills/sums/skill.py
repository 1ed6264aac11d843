"""From a request to a sum or a conversion. The answer says the question back, so a slip shows."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction

from whisplay.contracts import Heard, Perform, Reply, Step, Tool
from whisplay.language import arithmetic, times
from whisplay.language.arithmetic import LAST_ANSWER
from whisplay.skills.base import Skill, Surroundings
from whisplay.skills.request import Request
from whisplay.skills.sums import units
from whisplay.skills.sums.arithmetic import Malformed, NoAnswer, evaluate, rounded
from whisplay.skills.sums.measures import Conversion, Measure, conversion, rate
from whisplay.skills.sums.tools import Answer, Calculate, Convert, sum_tools
from whisplay.understanding.tokens import TOKEN, folded

_LONGEST = 300
_LONGEST_GARBLED = 7
"""Tokens. Longer words that hold numbers and no sum are a problem for the model."""
_PARTS = (2, 3, 4, 6, 8, 12, 16)
"""What a cook divides a measure into."""
_SLACK = 4
"""Tokens by which the tagger may miss either end of a sum."""


@dataclass(frozen=True)
class _Result:
    """The last answer, which the next request may go on from."""

    value: Fraction
    said: str
    unit: str = ""
    converted: Conversion | None = None


class SumsSkill(Skill):
    open_to_guests = True

    def __init__(self, around: Surroundings) -> None:
        super().__init__(around)
        self._tools = sum_tools()

    def tools(self, heard: Heard) -> Sequence[Tool]:
        return self._tools

    def on_calculate(self, request: Request) -> Step:
        if request.entities("beyond_sums") or len(request.parse.text) > _LONGEST:
            return None
        for words, whole in _stretches(request):
            for going_on in (False, True) if request.topic else (False,):
                if sum_ := arithmetic.notation(words, request.language, going_on=going_on):
                    with suppress(Malformed):
                        return _calculating(request, sum_, whole)
        if request.entities("unit"):
            return self.on_convert(request)
        if request.parse.by_template:  # It only looks like a sum, as "9/11" does.
            return None
        if (
            request.entities("number")
            and len(TOKEN.findall(request.parse.plain)) > _LONGEST_GARBLED
        ):
            return None
        blank = replace(request, parse=replace(request.parse, text="", slots=(), entities=()))
        return blank.ask("sum", request.say("which"), unsure=True)

    def on_convert(self, request: Request) -> Step:
        if request.entities("currency") or len(request.parse.text) > _LONGEST:
            return None
        with suppress(Malformed, NoAnswer):
            if asked := conversion(request, request.topic and request.topic.converted):
                return _converting(request, asked)
        return None

    def on_scale(self, request: Request) -> Step:
        with suppress(Malformed, NoAnswer):
            if len(request.parse.text) <= _LONGEST and (asked := rate(request)):
                return _scaling(request, asked)
        return None


def _stretches(request: Request) -> Iterator[tuple[str, bool]]:
    """The tagged sum and its near neighbours, longest first, and whether nothing is left over."""
    text, numbers = folded(request.parse.text, request.language), request.entities("number")
    if not (marked := request.slots("sum") or numbers):
        return
    tokens = list(TOKEN.finditer(text))
    first = sum(token.end() <= marked[0].start for token in tokens)
    last = sum(token.start() < marked[-1].end for token in tokens) - 1
    starts = [token.start() for token in tokens[max(0, first - _SLACK) : first + _SLACK]]
    ends = [token.end() for token in tokens[max(0, last - _SLACK) : last + _SLACK + 1]]
    # These signs are no tokens.
    starts += [len(text[:at].rstrip(signs)) for at in starts for signs in ("(-", "(-.")]
    ends += [len(text) - len(text[at:].lstrip(")")) for at in ends]
    spans = {(start, end) for start in starts for end in ends if start < end}
    for start, end in sorted(spans, key=lambda span: (span[0] - span[1], span)):
        whole = all(start < each.end and each.start < end for each in numbers)
        inside = start <= marked[0].start and marked[-1].end <= end
        if whole or inside:
            rest = f"{text[:start]} {text[end:]}"
            yield (
                text[start:end],
                whole and not arithmetic.names_an_operation(rest, request.language),
            )


def _calculating(request: Request, sum_: str, whole: bool) -> Step:
    question, last = arithmetic.in_words(sum_, request.language), None
    scaled, named = arithmetic.scaled(sum_), [each.value for each in request.entities("unit")]
    unit = (
        named[0] if scaled and len(named) == 1 and named[0] in request.words.data["units"] else ""
    )
    if unit:
        figure = arithmetic.in_words(scaled, request.language)
        measure = _measure(request, figure, unit)
        before, _, after = question.rpartition(figure)
        question = before + measure + after
    if LAST_ANSWER in sum_:
        last = request.topic
        question = question.replace(LAST_ANSWER, last.said)
        sum_ = sum_.replace(LAST_ANSWER, f"({last.value})")
    with suppress(NoAnswer):
        evaluate(sum_)

    def done(answer: Answer) -> Reply:
        if answer.why_not:
            return Reply(answer.why_not)
        result = _Result(evaluate(sum_), answer.value)
        said, exact = answer.value, answer.exact
        if "/" in scaled and result.value.denominator in _PARTS and result.value > 0:
            wholes, part = divmod(result.value, 1)
            said, exact = f"{wholes} {part}" if wholes else str(part), True
        if unit:
            said = _measure(request, said, unit)
            given = Measure(result.value, unit, request.value("ingredient") or "")
            result = replace(result, unit=unit, converted=Conversion(given, (unit,)))
        elif last and last.unit and last.converted:
            given = Measure(result.value, last.unit, last.converted.given.food)
            result = replace(result, unit=last.unit, converted=Conversion(given, (last.unit,)))
            said = _measure(request, said, last.unit)
        elif arithmetic.adds_percentages(sum_):
            said = f"{rounded(result.value * 100, 4, 6)[0]}%"
            result = replace(result, said=said)
        return _reply(request, question, said, exact, result)

    return _unless_unsure(request, Perform(Calculate(sum_), done), question, whole)


def _converting(request: Request, asked: Conversion) -> Step:
    amount, food = asked.given.amount, asked.given.food
    named, wanted = units.unit(asked.given.unit), units.unit(asked.to[-1])
    source, target = units.beside(named, wanted, food), units.beside(wanted, named, food)
    larger = units.beside(units.unit(asked.to[0]), named, food)
    if source == larger == target or (source.kind == "time") != (target.kind == "time"):
        return None
    if larger != target and (larger.kind != target.kind or larger.size % target.size):
        return None
    parts = asked.given.parts or ((amount, source.key),)
    question = request.words.joined(*(_measure(request, _figure(n), unit) for n, unit in parts))
    if food in request.words.data["ingredients"]:
        question = request.say("of", measure=question, food=request.words.data["ingredients"][food])

    def done(answer: Answer) -> Reply:
        if answer.why_not:
            return Reply(answer.why_not, topic=_Result(amount, question, "", asked))
        value, said = evaluate(answer.value), _measure(request, answer.value, target.key)
        result = _Result(value, answer.value, target.key, asked)
        if larger == target:
            return _reply(request, question, said, answer.exact, result)
        total = units.convert(amount, source, target, food)
        wholes, rest = divmod(round(total, 1), larger.size / target.size)
        first = _measure(request, str(wholes), larger.key) if wholes else ""
        second = _measure(request, rounded(rest, 4, 2)[0], target.key) if rest or not first else ""
        said = request.words.joined(first, second)
        return _reply(request, question, said, answer.exact and total == round(total, 1), result)

    step = Perform(Convert(float(amount), source.key, target.key, food), done)
    meant = request.say("in", measure=question, unit=request.words.data["units"][target.key][-1])
    return _unless_unsure(request, step, meant, asked.whole)


def _scaling(request: Request, asked: dict[str, Measure]) -> Step:
    size = {slot: each.amount * units.unit(each.unit).size for slot, each in asked.items()}
    if min(size.values()) <= 0:
        return None
    seconds = size["time"] * size["given"] / size["per"] + size.get("extra", 0)
    said = {slot: _measure(request, _figure(m.amount), m.unit) for slot, m in asked.items()}
    question = request.say("rate_and_extra" if "extra" in asked else "rate", **said)
    span = times.say_span(whole := round(seconds / 60) * 60 or round(seconds), request.language)
    result = _Result(seconds / 60, _figure(seconds / 60))
    return _reply(request, question, span, whole == seconds, result)


def _unless_unsure(request: Request, step: Perform[Answer], question: str, whole: bool) -> Step:
    """A number that was said and not used may have changed the question."""
    return step if whole else Reply(request.say("mean", question=question), step, unsure=True)


def _figure(amount: Fraction) -> str:
    is_a_part = 0 < amount < 1 and amount.denominator in (2, 3, 4, 8)
    return str(amount) if is_a_part else rounded(amount, 4, 6)[0]


def _measure(request: Request, figure: str, unit: str) -> str:
    is_one = figure == "1" or ("/" in figure and " " not in figure)
    name = request.words.data["units"][unit][0 if is_one else -1]
    return request.say("gas" if unit == units.GAS else "measure", figure=figure, unit=name)


def _reply(request: Request, question: str, value: str, exact: bool, result: _Result) -> Reply:
    line = request.say("is" if exact else "about", question=question, value=value)
    return Reply(line[0].upper() + line[1:], topic=result)
