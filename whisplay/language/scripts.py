"""The language to read a text in, going by its script; and one way to write each script."""

import unicodedata
from collections import Counter
from collections.abc import Callable
from functools import cache

from whisplay.language import language_of
from whisplay.language.data import FOLDER, load, read


def reading_language(text: str) -> str:
    """A two-letter code. All Latin script counts as English."""
    table = read(FOLDER / "scripts.yaml")
    known = table["languages"]
    scripts = Counter(unicodedata.name(c, "?").split()[0] for c in text if c.isalpha())
    others = Counter[str](known[script] for script in scripts.elements() if script in known)
    for language, count in others.most_common(1):
        if count > scripts["LATIN"] and (language in table["mixed"] or count > scripts["CJK"]):
            return language
    return language_of(text)


@cache
def to_one_script(language: str) -> Callable[[str], str]:
    """Such as from Traditional characters to Simplified."""
    if not (conversion := load(language, "commands").get("script")):
        return str
    from opencc import OpenCC

    convert: Callable[[str], str] = OpenCC(conversion).convert
    return convert
