"""Takes markdown, emoji, web addresses and code out of one sentence."""

import html
import re

from whisplay.language.speakable.notation import Rules, rewrite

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
_GESTURE = (
    r"(?:(?i:(?:[a-z]+ly )?(?:chuckle|laugh|giggle|smile|grin|smirk|wink|nod|sigh|shrug|gasp|groan"
    r"|cough|pause|whisper|blush|beam|wave|yawn|hum|lean|tilt|clap|bow|frown|snort)s"
    r"|chuckling|laughing|laughter|smiling|sigh|ahem|clears? throat"
    r"|(?:rolls|raises|adjusts|takes) )"
    r"\b[A-Za-z ,']{0,40}"
    r"|[轻微大偷苦]?笑[着了声]?|叹了?口?气|点点?头|眨眨?眼|清了?清嗓子|停顿|咳嗽)"
)

_BEFORE_ADDRESSES: Rules = [
    # A stage direction stands apart. Within a clause, "she *smiles* a lot" is emphasis.
    (
        rf"(^\s*|(?<=[,.!?:;，。！？—])\s*)(?:\*{_GESTURE}(?:\*|$)|[(\[（]{_GESTURE}(?:[)\]）]|$))",
        " ",
    ),
    (rf"^\s*(?:{FENCE})[\s\S]*", ""),
    (r"<\|\w+\|>", " "),  # a model's own markers
    (r"(?<!\S)(?:[:;]-?[()DP]|:[a-z_]{3,}:)(?![^\s.,!?])", " "),  # emoji in letters
    (r"&(?:[a-z]{2,6}|#\d{1,5});", lambda m: html.unescape(m[0])),
    (r"\]\((?:[^()]|\([^()]*\)?)*\)?", "]"),  # a link's target
    (r"^\s*\[[^\]]+\]:\s*https?:.*", ""),
]
_AFTER_ADDRESSES: Rules = [
    (rf"({_SITE})/[!-~]*[\w/]", r"\1"),
    (r"\b([a-z]{2,})\.(ly|be|gl|me|gg|tv)/[!-~]*[\w/]", r"\1 dot \2"),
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
    text = rewrite(written, _BEFORE_ADDRESSES)
    text = _ADDRESS.sub(lambda m: f" {link}{m[0][len(m[0].rstrip('.,;:!?)')) :]} ", text)
    return rewrite(text, _AFTER_ADDRESSES)
