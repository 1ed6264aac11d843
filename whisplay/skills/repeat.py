"""Says the last reply again, word for word."""

from whisplay.contracts import Heard, Reply, Step
from whisplay.language.phrases.commands import command
from whisplay.language.phrases.repeat import TABLES


def match(heard: Heard) -> Step:
    words = command(heard.text)
    for table in TABLES.values():
        if table.asked.match(words) is not None:
            return Reply(heard.last_reply or table.nothing, private=True)
    return None
