"""Signs, units, money, dates and abbreviations in English words.

Plain numbers stay as figures, which every voice reads well.
"""

import re
from typing import NamedTuple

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
from whisplay.language.times import months, weekdays

LINK = "the link"


class Name(NamedTuple):
    one: str
    many: str


UNITS = {spelling: Name(*said) for spelling, said in load("en", "units")["units"].items()}
CURRENCIES = {sign: Name(*said) for sign, said in load("en", "units")["currencies"].items()}
SIGNS = load("en", "units")["signs"]

_MONTHS = months("en")
_MONTH = any_of(_MONTHS)
_SHORT_MONTHS = {month[:3]: month for month in _MONTHS if month != "May"} | {"Sept": "September"}
_DAY = f"(?:{'|'.join(weekdays('en'))})"
_SHORT_DAYS = {day[:3]: day for day in weekdays("en")[:5]}
_SHORT_DAYS |= {"Tues": _SHORT_DAYS["Tue"], "Thurs": _SHORT_DAYS["Thu"]}
_WEEKEND = {day[:3]: day for day in weekdays("en")[5:]}
_TITLES = {"Dr": "Doctor", "Mr": "Mister", "Mrs": "Missus", "Ms": "Miz", "Prof": "Professor"}
_TITLES |= {"Mt": "Mount", "Rev": "Reverend", "Capt": "Captain", "Lt": "Lieutenant"}
_TITLES |= {"Sgt": "Sergeant", "Gen": "General", "Col": "Colonel", "Sen": "Senator"}
_TITLES |= {"Gov": "Governor", "Pres": "President", "St": "Saint", "Ft": "Fort"}
_TITLES |= {"e.g": "for example", "i.e": "that is", "vs": "versus", "approx": "approximately"}
_TITLES |= {"E.g": "For example", "Approx": "Approximately"}
_SUFFIXES = {"etc": "et cetera", "Jr": "Junior", "Sr": "Senior", "Ave": "Avenue", "Rd": "Road"}
_SUFFIXES |= {"Blvd": "Boulevard", "Ltd": "Limited", "Ph.D": "PhD"}
_PARTS = {2: "half", 3: "third", 4: "quarter", 5: "fifth", 6: "sixth", 8: "eighth"}
_PARTS |= {16: "sixteenth"}
_SCALES = {"k": "thousand", "K": "thousand", "m": "million", "M": "million", "B": "billion"}
_SCALES |= {"bn": "billion", "T": "trillion"}
_SCALES |= {f" {word}": word for word in _SCALES.values()}
_SMALL_CHANGE = {"dollar": ("cent", "cents"), "euro": ("cent", "cents")}
_SMALL_CHANGE |= {"pound": ("penny", "pence")}

_UNIT = any_of(UNITS) + r"(?![\w²³'])"
_CURRENCY = any_of(CURRENCIES)
_SCALE = rf"(?:{any_of(_SCALES)}\b)?"
_PERIOD = "hour|day|night|week|month|year|minute|second|person|serving|gallon|liter|litre"
_SITES = "com|org|net|edu|gov|io|co|uk|cn|de|ai|app|dev|info"
# An abbreviation's dot, which would make the voice pause as if the sentence were over.
_DOT = r"(?:\.(?=\s+[\w(-]|[,;:]))?"
_BEFORE_A_DATE = re.compile(
    rf"\b(?:on|by|until|till|due|since|from|through|before|after|{_DAY},?) \(?\Z"
    r"|\b(?:date[ds]?|birthday|anniversary|christmas|holidays?|deadline|appointment|meeting"
    r"|today|tomorrow|(?:open|close|start|end|expire)s)\b",
    re.IGNORECASE,
)
_BEFORE_SECONDS = r"\b(?i:for|wait|every|about|takes?|after|within|another) "
_ROMAN = r"(?=[IVXL])(?:XL|L?X{0,3})(?:IX|IV|V?I{0,3})"
_RULERS = (
    "Henry|Edward|George|William|Charles|James|Richard|Elizabeth|Mary|Louis|Philip|Napoleon|Peter"
    "|Catherine|Alexander|Nicholas|Ivan|Frederick|Wilhelm|Ferdinand|Felipe|Paul|Benedict|Leo|Pius"
    "|Gregory|John|Ramesses|Ramses|Cleopatra|Darius|(?:King|Queen|Pope|Emperor|Tsar) [A-Z][a-z]+"
)
_NUMBERED = (
    "(?i:war|chapter|part|act|scene|volume|book|type|phase|stage|class|grade|level|bowl|episode)"
)
_CODE = (
    r"\b(?:PIN|ZIP|(?i:pin|code|passcode|password|combination|extension|postcode|ending(?: in)?"
    r"|(?:phone|emergency|account|order|tracking|booking) number))(?: [a-z' ]{1,24})?(?: is|:)? "
)


def _roman(numeral: str) -> int:
    values = [{"I": 1, "V": 5, "X": 10, "L": 50}[letter] for letter in numeral]
    return sum(-a if a < b else a for a, b in zip(values, [*values[1:], 0], strict=True))


def _ruler(match: re.Match[str]) -> str:
    """In "tell Henry I said so", the I is no numeral."""
    pronoun = match[2] == "I" and re.match(
        r"'[^s]| (?!of |reigned|ruled|became|is |and )", match.string[match.end() :]
    )
    titled = re.search(r"\b(?:King|Queen|Pope|Emperor|Tsar) ", match.string[: match.end()])
    return (
        match[0] if pronoun and not titled else f"{match[1]} the {_ordinal(str(_roman(match[2])))}"
    )


def _digits(match: re.Match[str]) -> str:
    return match[1] + re.sub(r"(?<=\d)(?=\d)", " ", match[2])


def _letter_m(match: re.Match[str]) -> str:
    """Meters, minutes or millions. If the words around do not tell, the letter is said."""
    before, rest = match.string[: match.start()], match.string[match.end() :]
    size = (
        r"\b(?:tall|high|long|wide|deep|away|thick|above|below|apart|height"
        r"|length|depth|width|distance|race|sprint|r[au]ns?|sw[ia]ms?|stands|measures)\b"
    )
    time = (
        r"(?i)\b(?:bake|cook|boil|simmer|roast|fry|steam|rest|chill|steep|wait|timer"
        r"|takes?|every|ready|done|back)\b"
    )
    if re.match(rf" (?:in )?{size}", rest):
        return match[0]
    if re.match(r" (?:people|(?!as\b|is\b|was\b|has\b|plus|less|across|towards)[a-z]+s)\b", rest):
        return f"{match[1]} million"
    if re.search(time, before) or re.match(r" (?:ago|later?|early|\d+s)\b", rest):
        return f"{match[1]} min"
    return match[0] if match[2] or re.search(size, before) else f"{match[1]} M"


def _ordinal(figures: str) -> str:
    number = int(figures)
    suffix = "th" if 11 <= number <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{suffix}"


def _year(figures: str) -> str:
    century, rest = figures[:2], figures[2:]
    if century == "20" and rest < "10":
        return figures
    if rest == "00":
        return f"{century} hundred"
    return f"{century} oh {rest[1]}" if rest < "10" else f"{century} {rest}"


def _date(first: str, second: str) -> str | None:
    if not (date := month_and_day(first, second)):
        return None
    month, day = date
    # Countries differ on which is the month in 3/4, so it is left for the listener to tell.
    return f"{first}, {second}" if month != day <= 12 else f"{_MONTHS[month - 1]} {day}"


def _short_date(match: re.Match[str]) -> str:
    """Only the words around it tell a date from a fraction or a score."""
    before, rest = match.string[: match.start()], match.string[match.end() :]
    measures = int(match[2]) in _PARTS and int(match[1]) < int(match[2])
    if measures:
        dated = re.search(rf"\b(?:[Oo]n|due|{_DAY},?) \Z", before) and not re.match(r" ?\w", rest)
    else:
        dated = _BEFORE_A_DATE.search(before) and not rest.startswith(" of ")
    return (_date(match[1], match[2]) if dated and match[0] != "24/7" else None) or match[0]


def _time(match: re.Match[str]) -> str:
    hour, minute, second, half = int(match[1]), int(match[2]), int(match[3] or 0), match[4] or ""
    if minute:
        minutes = f" oh {minute}" if minute < 10 else f" {minute}"
    else:
        minutes = "" if half else " o'clock" if 1 <= hour <= 12 else " hundred"
    return f"{hour}{minutes}{half}" + (f" and {second} seconds" if second else "")


def _money(match: re.Match[str]) -> str:
    name, amount, scale = CURRENCIES[match[1]], match[2], match[3]
    if scale:
        return f"{amount} {_SCALES[scale]} {name.many}"
    whole, _, cents = amount.partition(".")
    if len(cents) != 2 or name.one not in _SMALL_CHANGE:
        return f"{amount} {name.one if amount == '1' else name.many} "
    large = f"{whole} {name.one if whole == '1' else name.many} "
    small = f"{int(cents)} {_SMALL_CHANGE[name.one][cents != '01']} "
    return large if cents == "00" else small if whole == "0" else f"{large}and {small}"


def _fraction(match: re.Match[str]) -> str:
    whole, top, bottom = match[1], match[2], match[3]
    part = _PARTS.get(int(bottom)) if len(top) == 1 and len(bottom) <= 2 else None
    lead = f"{whole} and " if whole else ""
    if not part or int(top) >= int(bottom):
        link = "out of" if bottom in ("5", "10", "100") else "over"
        return f"{whole or ''} {top} {link} {bottom}"
    if top != "1":
        return f"{lead}{numbers.names(int(top), 'en')[0]} {part}s"
    return f"{lead}{'a' if whole and part != 'eighth' else 'one'} {part}"


def _measure(match: re.Match[str]) -> str:
    amount, name = match[1], UNITS[match[3]]
    single = amount == "1" or "/" in amount or match[2] == "-"
    return f"{amount} {name.one if single else name.many}"


RULES: Rules = [
    # Numerals and figures that are no quantity
    (rf"\b({_RULERS}) ({_ROMAN})(?<=[IVXL])\b(?!-)", _ruler),
    (rf"\b({_NUMBERED}) (?!(?<=[a-z] )I(?:'| [a-z])(?<!War I [a-z])|X?L\b)({_ROMAN})\b",
     lambda m: f"{m[1]} {_roman(m[2])}" if m[2] else m[0]),
    (r"\b([A-Z][a-z]+) (I{2,3}|VI{1,3}|XI{1,3})\b", lambda m: f"{m[1]} {_roman(m[2])}"),
    (rf"({_CODE})(\d{{3,10}})\b(?![-%°]|[.,]\d| (?:[a-z]+s|long)\b)", _digits),
    (r"(\b(?i:call|dial|ring|phone|text)(?:ing)? (?:[a-z ]{1,24} (?:on|at) )?)"
     r"(\d{3,6}(?:(?:,| or) \d{3,6})*)\b(?![-%°]|[.,]\d| (?:people|times))", _digits),
    # Abbreviations
    (rf"(?<=\d) ?([apAP])(?:\.[mM]\b{_DOT}|[mM]\b)", lambda m: f" {m[1].upper()}M"),
    (rf"(\S (?:[A-Z][a-z]+|\d+(?:st|nd|rd|th))) St\b{_DOT}", r"\1 Street"),
    (rf"\b{any_of(_TITLES)}\.", lambda m: f"{_TITLES[m[1]]} "),
    (r"\b(Dr|Mrs?|vs)(?= [A-Z])", lambda m: _TITLES[m[1]]),
    (rf"\b{any_of(_SUFFIXES)}\b{_DOT}", lambda m: _SUFFIXES[m[1]]),
    (r"(?<=[a-z] )No\. ?(?=\d)|#(?=\d)", "number "),
    (r"(?<=\b[A-G])#", " sharp"),
    (r"\b(fl|sq)\.? (oz|ft)\b", r"\1\2"),
    (r"\bw/o\b", "without"),
    (r"\bw/(?= )", "with"),
    (rf"(?<=\w)\.(?=(?:{_SITES})\b|[\w.]+@)|(?<=[a-z]{{2}})\.(?=[a-z]{{2}})", " dot "),
    (r"\b([A-Z])\.(?=[A-Z]\b)", r"\1-"),
    (r"\b([A-Z]|Inc|Corp|Co)\.(?= +\w)", r"\1"),
    # Dates and times
    (ISO_DATE, lambda m: f"{_MONTHS[int(m[2]) - 1]} {int(m[3])}, {m[1]}"),
    (r"\b(\d\d?)/(\d\d?)/(\d{4}|\d\d)\b",
     lambda m: f"{_date(m[1], m[2]) or f'{m[1]}, {m[2]}'}, {m[3]}"),
    (SHORT_DATE, _short_date),
    (rf"\b{any_of(_SHORT_MONTHS)}\.?(?= \d)", lambda m: _SHORT_MONTHS[m[1]]),
    (rf"(?<=\d ){any_of(_SHORT_MONTHS)}\b{_DOT}", lambda m: _SHORT_MONTHS[m[1]]),
    (rf"\b{any_of(_SHORT_DAYS)}\b{_DOT}", lambda m: _SHORT_DAYS[m[1]]),
    (r"(?<=day[-–])(Sat|Sun)\b", lambda m: _WEEKEND[m[1]]),
    (rf"({_DAY}|{_MONTH}) ?[-–] ?(?={_DAY}|{_MONTH})", r"\1 to "),
    (PHONE, lambda m: ", ".join(" ".join(group) for group in m[0].split("-"))),
    (r"\b(1[1-9]\d\d|20\d\d)[-–](1[1-9]\d\d|20\d\d)\b",
     lambda m: f"{_year(m[1])} to {_year(m[2])}"),
    (rf"(\b(?:[Ii]n|[Ss]ince|until|year|{_MONTH}(?: \d\d?(?:st|nd|rd|th)?,)?) )"
     r"(1[1-9]\d\d|20\d\d)\b(?! ?[%°])", lambda m: m[1] + _year(m[3])),
    (r"\b(1[1-9]|20)([1-9]0)'?s\b", r"\1 \2s"),
    (rf"({_BEFORE_SECONDS}(?:\d+[-–])?\d{{1,3}})s\b", r"\1 sec"),
    (r"\b([2-9])0'?s\b",
     lambda m: numbers.names(int(m[1]) * 10, "en")[0][:-1] + "ies"),
    (rf"\b{_MONTH} ([12]\d|3[01]|[1-9])\b(?![:%°]| (?:\d|oh|hundred))",
     lambda m: f"{m[1]} {_ordinal(m[2])}"),
    (rf"({_DAY},? )(?P<day>[12]\d|3[01]|[1-9]) (?={_MONTH}\b)",
     lambda m: f"{m[1]}the {_ordinal(m['day'])} of "),
    # Ranges and signs
    (SUBTRACTION, " minus "),
    (r"\b(\d+)-(\d/\d+)\b", r"\1 \2"),
    (rf"{_CURRENCY}({NUMBER}) ?{DASH} ?\1?({NUMBER}){_SCALE}", r"\2 to \1\3\4"),
    (rf"(\d(?:%|°[CF]?| [AP]M|st|nd|rd|th| ?{_UNIT})?)(?:{DASH}| {DASH} )(?=-?\d)", r"\1 to "),
    (NEGATIVE, " minus "),
    (r"[~～] ?(?=[$€£¥]?\d)", " about "),
    (rf"{CLOCK}( [AP]M)?", _time),
    (r"(?<=\d):(?=\d)", " to "),
    # Money, measures and fractions
    (rf"{_CURRENCY} ?({NUMBER}){_SCALE}", _money),
    (rf"({NUMBER}) ?{_CURRENCY}", lambda m: f"{m[1]} {CURRENCIES[m[2]].many}"),
    (rf"(?<![\w./])({NUMBER})( ?)m(?![\w²³'/])", _letter_m),
    (r"""\b(\d)' ?(\d\d?)(?:"|''|”)""", r"\1 foot \2"),
    (r"(?<=\d) × (?=\d+(?:[ -]?(?:in\b|inch|cm|\")| pan| dish))", " by "),
    (rf'(?<![\w.])({NUMBER}|\d/\d+) ?in(?=\.){_DOT}',
     lambda m: f"{m[1]} {'inch' if m[1] == '1' or '/' in m[1] else 'inches'}"),
    (r'^([^"]*\d)"', r"\1 inch"),
    (rf"(?<=\d) c(?=\.){_DOT}", " cup"),
    (r"\b24/7\b", "24 7"),
    (r"(?<=\d)x\b", " times"),
    (r"(?<=°[CF]) ?/ ?(?=\d)", " or "),
    (r"(?<=\d) ?m/s²", " meters per second squared"),
    (r"(?<![\d/.])1/10(?= (?:of|mile|inch|second)\b)", "one tenth"),
    (r"(?<=\d)° ?([NSEW])\b",
     lambda m: "° " + {"N": "north", "S": "south", "E": "east", "W": "west"}[m[1]]),
    (rf"(?<![\w.])((?:\d+ )?\d/\d+|{NUMBER})([ -]?){_UNIT}{_DOT}", _measure),
    (r"(\b\d+ \d/\d+) (\w+(?:meter|gram|liter|spoon)|pound|ounce|mile|hour|meter|liter)\b",
     r"\1 \2s"),
    (rf"(?<=[a-z ])/ ?{_UNIT}", lambda m: f" per {UNITS[m[1]].one}"),
    (rf" ?/ ?(?=(?:{_PERIOD})\b)", " per "),
    (r"°[CF]?", lambda m: f" {UNITS[m[0]].many} "),
    (rf"(?:\b(\d+) )?{FRACTION}", _fraction),
    (r"(?<=\d)/(?=(?:5|10|100)\b)", " out of "),
    (r"(?<=\d) ?/ ?(?=\d)", " divided by "),
    (r"\^(?= ?(?:minus|\w))", " to the power of "),
    (any_of(SIGNS), lambda m: f" {SIGNS[m[1]]} "),
    (r"(?<![^\s~])(?:/[\w.-]+){2,}", lambda m: m[0].replace("/", " slash ")),
    (r"\band/or\b", "and or"),
    (r"(?<=[a-z]{2})/(?=[a-z]{2})", " or "),
]  # fmt: skip
