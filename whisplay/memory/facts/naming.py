"""What the default person, who has no key of their own, is called."""

import re
from collections.abc import Iterable

from whisplay.memory.model.records import Fact

_NAMING = re.compile(
    r"(?i:(?:my|the user['’]s) name(?: is|['’]s) |(?:i am|i['’]m) called |call me )"
    r"(\w[\w'’-]*(?: [A-Z][\w'’-]*){0,2})|(?:我的?名字[是叫]|我叫|叫我)(\w{1,12})"
)


def own_name(facts: Iterable[Fact]) -> str:
    """By the first of `facts` that tells it; empty if none does."""
    found = (_NAMING.match(fact.content) for fact in facts if not fact.given_by)
    return next((name[1] or name[2] for name in found if name), "")
