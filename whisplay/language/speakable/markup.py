"""Takes markdown, emoji, web addresses and code out of one sentence."""

import html
import re
from functools import cache

from whisplay.language.data import FALLBACK, load
from whisplay.language.speakable.notation import Rules, patterns, rewrite

FENCE = r"`{3,}|~{3,}"
EMOJI = (
    "\U0001f000-\U0001faff\U000e0020-\U000e007f\u2300-\u23ff\u25a0-\u27bf\u2b00-\u2bff"
    "\u200d\u20e3\ufe0e\ufe0f©®™ℹ"
)
"""As the inside of a regular expression's character class."""

_ADDRESS = re.compile(r"<?(?:(?<![a-z])(?:https?|ftp|file)://|\bwww\.)[!-~]*", re.I | re.ASCII)
_SITE = r"\.(?:com|org|net|edu|gov|io|co|uk|cn|de|ai|app|dev|info)\b"
_HTML = "a|b|i|u|p|br|hr|em|strong|code|pre|span|div|ul|ol|li|sub|sup|h[1-6]|table|tr|td|th"
_TEX = {"times": "×", "cdot": "×", "div": "÷", "pm": "±", "approx": "≈", "sqrt": "√", "pi": "π"}


def _short_link(link: re.Match[str]) -> str:
    return f"{link[1]} {load(FALLBACK, 'speakable')['dot']} {link[2]}"


_BEFORE_ADDRESSES: Rules = [
    (rf"^\s*(?:{FENCE})[\s\S]*", ""),
    (r"<\|\w+\|>", " "),  # a model's own markers
    (r"(?<!\S)(?:[:;]-?[()DP]|:[a-z_]{3,}:)(?![^\s.,!?])", " "),  # emoji in letters
    (r"&(?:[a-z]{2,6}|#\d{1,5});", lambda m: html.unescape(m[0])),
    (r"\]\((?:[^()]|\([^()]*\)?)*\)?", "]"),  # a link's target
    (r"^\s*\[[^\]]+\]:\s*https?:.*", ""),
]
_AFTER_ADDRESSES: Rules = [
    (rf"({_SITE})/[!-~]*[\w/]", r"\1"),
    (
        r"\b([a-z]{2,})\.(ly|be|gl|me|gg|tv)/[!-~]*[\w/]",
        _short_link,
    ),
    (r"\[\^?\d+\]|\[[ xX]\]|!(?=\[)", ""),  # citations, tick boxes and pictures
    (rf"</?(?:{_HTML})(?: +[\w-]+=[^<>]*)? ?/?>", " "),
    (r"(?<!\w)<([A-Za-z][\w+@.-]*)>", r"\1"),  # a key's name, or an e-mail address
    (r"^(?:\s*(?:#{1,6}(?=\s|$)|>(?!\s?\d)|[-+*•](?=\s)))+", ""),
    (r"^[\s|:=*_-]+$", ""),  # rules, and the line under a table's head
    (r"^([\s*_]*\d{1,2})[.)](?=[\s*]+\S)", r"\1,"),
    (r"\\frac\{([^{}]*[a-z][^{}]*)\}\{([^{}]*)\}", r" \1 ÷ \2 "),
    (r"\\frac\{([^{}]*)\}\{([^{}]*)\}", r" \1/\2 "),
    (r"\\([a-z]+)", lambda m: _TEX.get(m[1], " ")),
    (r"\$\$|\$(?=[A-Za-z])|(?<=[a-z])\$|\\[()]", " "),
    (r"(?<=\d)(?: \* |\*)(?=\d)", " × "),
    (r"~~|[*`\[\]{}\\]", ""),
    (rf"[_{EMOJI}•\x00-\x08\x0e-\x1f\u200b\ufeff\ud800-\udfff]", " "),
    (r"\s*\|\s*", ", "),
]


def plain(written: str, link: str) -> str:
    """`link` is said in place of a web address."""
    text = rewrite(written, [(_stage_direction(), " "), *_BEFORE_ADDRESSES])
    text = _ADDRESS.sub(lambda m: f" {link}{m[0][len(m[0].rstrip('.,;:!?)')) :]} ", text)
    return rewrite(text, _AFTER_ADDRESSES)


@cache
def _stage_direction() -> str:
    """It stands apart. Within a clause, "she *smiles* a lot" is emphasis."""
    gesture = patterns.source("gesture")
    return rf"(^\s*|(?<=[,.!?:;，。！？—])\s*)(?:\*{gesture}(?:\*|$)|[(\[（]{gesture}(?:[)\]）]|$))"
