"""A reply that one language lacks is a KeyError in the middle of a turn."""

from string import Formatter

import pytest

from whisplay.language.data import FOLDER, languages, load

FILES = sorted(str(f.relative_to(FOLDER / "en"))[:-5] for f in (FOLDER / "en").rglob("*.yaml"))


def placeholders(replies):
    if isinstance(replies, dict):
        return {name: placeholders(reply) for name, reply in replies.items()}
    return {field for _, field, _, _ in Formatter().parse(replies) if field is not None}


@pytest.mark.parametrize("language", sorted({*languages()} - {"en"}))
@pytest.mark.parametrize("file", [name for name in FILES if "replies" in load("en", name)])
def test_every_language_has_every_reply_with_the_same_placeholders(language, file):
    english, other = (placeholders(load(each, file)["replies"]) for each in ("en", language))
    assert other == english
