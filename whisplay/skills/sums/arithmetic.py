"""Works out a written sum in fractions. Every step is bounded, so none can take long."""

import math
import re
from decimal import Decimal, localcontext
from fractions import Fraction

from whisplay.contracts import UsageError

_LONGEST = 300
_LARGEST_POWER = 100
_FINEST = 10**200
_PI = Fraction("3.14159265358979323846264338327950288419716939937510")
_TOKEN = re.compile(r"\d+\.?\d*|\.\d+|sqrt|cbrt|pi|\S", re.ASCII)
_SPELLINGS = {"**": "^", "×": "*", "÷": "/", "−": "-", "√": "sqrt", "π": "pi"}


class Malformed(UsageError):
    def __init__(self) -> None:
        super().__init__("Write the sum with figures, + - * / ^ % ! sqrt cbrt pi and brackets.")


class NoAnswer(Exception):
    """The argument names the reason."""


def evaluate(expression: str) -> Fraction:
    """Exact, but for pi and roots. "50 + 10%" is 55, and "20% + 30%" is a half."""
    if len(expression) > _LONGEST:
        raise Malformed
    for spelling, plain in _SPELLINGS.items():
        expression = expression.replace(spelling, plain)
    tokens = _TOKEN.findall(re.sub(r"(?<=\d),(?=\d{3}\b)", "", expression))
    if tokens.count("(") > 30:
        raise Malformed
    try:
        value = (parser := _Parser(tokens)).sum()
    except ZeroDivisionError:
        raise NoAnswer("by_zero") from None
    if parser.left:
        raise Malformed
    return round(value, 30) if parser.rough else value


class _Parser:
    def __init__(self, tokens: list[str]) -> None:
        self.left, self.rough, self._last = tokens[::-1], False, ""

    def sum(self) -> Fraction:
        value, in_percent = self._term()
        while sign := self._take("+", "-"):
            term, is_percent = self._term()
            if is_percent and not in_percent:
                term *= value
            in_percent = in_percent and is_percent
            value = _bounded(value + term if sign == "+" else value - term)
        return value

    def _term(self) -> tuple[Fraction, bool]:
        """With whether it is a percentage and nothing more."""
        length, term = len(self.left), self._product()
        return term, self._last == "%" and length - len(self.left) == 2

    def _product(self) -> Fraction:
        value = self._signed()
        while sign := self._take("*", "/"):
            value = _bounded(value * self._signed() if sign == "*" else value / self._signed())
        return value

    def _signed(self) -> Fraction:
        if self._take("-"):
            return -self._signed()
        value = self._operand()
        while mark := self._take("%", "!"):
            value = value / 100 if mark == "%" else _factorial(value)
        return self._power(value, self._signed()) if self._take("^") else value

    def _operand(self) -> Fraction:
        if root := self._take("sqrt", "cbrt"):
            inside = -self._operand() if self._take("-") else self._operand()
            return self._power(inside, Fraction(1, 2 if root == "sqrt" else 3))
        if self._take("pi"):
            return _PI
        if self._take("("):
            value = self.sum()
            if self._take(")"):
                return value
        elif self.left and re.match(r"\.?[0-9]", self.left[-1]):
            return _bounded(Fraction(self._take(self.left[-1])))
        raise Malformed

    def _power(self, base: Fraction, exponent: Fraction) -> Fraction:
        if not base:
            return Fraction(0) ** (exponent > 0 or -(exponent < 0))
        if base < 0 and exponent.denominator % 2 == 0:
            raise NoAnswer("not_real")
        size = exponent * (math.log10(abs(base.numerator)) - math.log10(base.denominator))
        if abs(size) > _LARGEST_POWER or abs(exponent) > 10**9:
            raise NoAnswer("too_big" if size >= 0 else "too_small")
        if exponent.denominator == 1 and abs(exponent) <= 400:
            return _bounded(base**exponent.numerator)
        self.rough = True
        with localcontext(prec=60):
            value = Fraction(_decimal(abs(base)) ** _decimal(exponent))
        return -value if base < 0 and exponent.numerator % 2 else value

    def _take(self, *wanted: str) -> str:
        if not (self.left and self.left[-1] in wanted):
            return ""
        self._last = self.left.pop()
        return self._last


def rounded(value: Fraction, figures: int, places: int) -> tuple[str, bool]:
    """As it is said, and whether that is exact.

    What ends within `places` decimals is said whole. The rest keeps that many `figures`, or all
    of its whole part.
    """
    with localcontext(prec=60, rounding="ROUND_HALF_UP"):
        number = _decimal(value)
        if value and not -7 < (size := number.adjusted()) < 15:
            lead = Decimal(f"{number:.3e}")
            size, exact = lead.adjusted(), lead == value
            return f"{lead.scaleb(-size).normalize():f} × 10^{size}", exact
        if (value * 10**places).denominator > 1:
            kept = max(figures - 1 - number.adjusted(), min(2, places - 2))
            number = number.quantize(Decimal(10) ** -kept)
        return f"{number.normalize():{',' if abs(value) >= 10_000 else ''}f}", number == value


def _decimal(value: Fraction) -> Decimal:
    return Decimal(value.numerator) / value.denominator


def _bounded(value: Fraction) -> Fraction:
    if abs(value) > 10**_LARGEST_POWER:
        raise NoAnswer("too_big")
    if 0 < abs(value) < Fraction(1, 10**_LARGEST_POWER):
        raise NoAnswer("too_small")
    return value if value.denominator <= _FINEST else round(value, 200)


def _factorial(value: Fraction) -> Fraction:
    if value < 0 or value.denominator > 1:
        raise NoAnswer("not_real")
    return _bounded(Fraction(math.factorial(min(value.numerator, 100))))
