"""The language to read a text in, going by its script."""

import unicodedata
from collections import Counter

from whisplay.language import language_of

_LANGUAGES = {
    "ARABIC": "ar",
    "ARMENIAN": "hy",
    "BENGALI": "bn",
    "CYRILLIC": "ru",
    "DEVANAGARI": "hi",
    "GEORGIAN": "ka",
    "GREEK": "el",
    "HANGUL": "ko",
    "HEBREW": "he",
    "HIRAGANA": "ja",
    "KATAKANA": "ja",
    "TAMIL": "ta",
    "TELUGU": "te",
    "THAI": "th",
}


def reading_language(text: str) -> str:
    """A two-letter code. All Latin script counts as English."""
    scripts = Counter(unicodedata.name(c, "?").split()[0] for c in text if c.isalpha())
    others = Counter(_LANGUAGES[script] for script in scripts.elements() if script in _LANGUAGES)
    for language, count in others.most_common(1):
        # Japanese mixes its own letters with Chinese characters.
        if count > scripts["LATIN"] and (language == "ja" or count > scripts["CJK"]):
            return language
    return language_of(text)
