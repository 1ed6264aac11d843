"""The sentences that start the owner's automations, which no parser could have learned."""

import re
from collections.abc import Sequence
from contextlib import suppress

from hassil import Sentence, WildcardSlotList, is_match, parse_sentence


class Triggers:
    def __init__(self, templates: Sequence[str] = ()) -> None:
        self._sentences: list[Sentence] = []
        for template in templates:
            with suppress(Exception):  # hassil has no one class for a template that it rejects.
                self._sentences.append(parse_sentence(template, keep_text=True))

    def fit(self, *texts: str) -> bool:
        return any(_fits(sentence, text) for sentence in self._sentences for text in texts)


def _fits(sentence: Sentence, text: str) -> bool:
    lists = {name: WildcardSlotList(name) for name in re.findall(r"{(\w+)", sentence.text or "")}
    with suppress(Exception):  # As above.
        return is_match(text, sentence, slot_lists={**lists}) is not None
    return False
