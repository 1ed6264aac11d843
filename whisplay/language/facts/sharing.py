"""Wording that matters once a fact is shared: what is about the device, and who "I" is."""

from whisplay.language.patterns import Patterns
from whisplay.language.sentences import sentences

_words = Patterns("sharing")


def is_about_device(content: str) -> bool:
    """Where it is or what it is called, and nothing more. In doubt a fact stays its teller's."""
    content = content.replace("’", "'")
    found = _words("about_device").match(content)
    if not found or len(sentences(content)) > 1:
        return False
    return not (speaks_of_self(content[found.end() :]) or _words.found("goes_on", content))


def speaks_of_self(content: str) -> bool:
    return _words.found("speaker", content)


def told_by(name: str, content: str) -> str:
    """For another listener: "I'm allergic to nuts" is "Ana is allergic to nuts"."""
    # The name goes in last, so that it is never read as a pattern or a word.
    return _words.rewritten("third_person", content.replace("’", "'")).replace("<NAME>", name)
