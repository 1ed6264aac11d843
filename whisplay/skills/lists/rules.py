"""From words to a request about a list."""

from dataclasses import replace

from whisplay.contracts import Heard, Reply, Step, StoreError
from whisplay.language import language_of
from whisplay.language.commands import command
from whisplay.language.items import ListWords, list_key, usual_lists
from whisplay.language.templates import Reading
from whisplay.skills.lists.household import Lists
from whisplay.skills.lists.requests import Request


def match(lists: Lists, heard: Heard) -> Step:
    return _understood(lists, heard, picked=False)


def guess(lists: Lists, heard: Heard) -> Step:
    return _understood(lists, heard, picked=True)


def _understood(lists: Lists, heard: Heard, *, picked: bool) -> Step:
    text, words = command(heard.text), ListWords(language_of(heard.text))
    cues = words.wording.cues(text)
    if not (picked or "about" in cues or "list" in words.wording.cues(heard.last_reply)):
        return None  # Templates with free slots are slow to rule out.
    try:
        request = Request(words, lists.waiting())
    except StoreError:
        request = Request(words, {}, damaged=True)
    request = replace(request, recent=words.named_in(heard.last_reply, request.known))
    named = words.named_in(text, request.known)
    if "other_kind" in cues and not named:
        return None
    if not picked and (step := _by_template(request, text)):
        return step
    if "elsewhere" in cues or not (picked or named or "my_list" in cues):
        return None
    return _loosely(replace(request, name=named), text, cues)


def _by_template(request: Request, text: str) -> Step:
    steps = (_step(request, each, text) for each in request.words.wording.readings(text))
    return next(filter(None, steps), None)


def _step(request: Request, reading: Reading, text: str) -> Step:
    words, slots = request.words, reading.slots
    intent, _, condition = reading.intent.partition("_")
    name = slots.get("usual") or list_key(slots.get("name", ""))
    # "The bestseller list" is not one of ours, unless something is being put on it.
    may_be_new = words.is_name(name) and (intent in ("add", "create") or "mine" in slots)
    if name and not (name in request.known or name in usual_lists() or may_be_new):
        return None
    items = words.items(slots["items"], text) if "items" in slots else ()
    if items is None or (condition == "next" and not request.recent):
        return None
    if condition == "next" and any(map(words.is_amount, items)):
        return None  # "Add two minutes" and "Add 5 and 7" have left the list behind.
    request = replace(request, intent=intent, name=name, items=items)
    return request.step() if condition != "known" or request.holders() else None


def _loosely(request: Request, text: str, cues: set[str]) -> Step:
    """No template fits. A list may be read, but none is changed without a question."""
    words = request.words
    if "negated" in cues:
        return None
    if order := words.from_its_verb(text):
        for reading in words.wording.readings(order):
            if step := _step(replace(request, confirms=True), reading, order):
                return step
    if wanted := words.wanted(text):
        return replace(request, intent="add", name="shopping", items=wanted, confirms=True).step()
    if "list" not in cues:
        return None
    if words.only_asks_to_read(text):
        return replace(request, intent="names" if "several" in cues else "read").step()
    changes = [] if "asks" in cues else [c for c in ("add", "remove", "create") if c in cues]
    if changes == ["create"] and request.name in request.known:
        return Reply(words.say("unclear"), unsure=True)  # "Make my list shorter" starts none.
    # With no "from" or "off", it is a whole list that should go, and we do not know which.
    if len(changes) == 1 and (changes != ["remove"] or "out_of" in cues):
        step = replace(request, intent=changes[0]).step()
        if isinstance(step, Reply):
            return replace(step, text=words.say("missed") + step.text)
        return step
    if changes or not cues & {"asks", "reads"}:
        return Reply(words.say("unclear"), unsure=True)
    if "several" in cues:
        return Reply(words.say("name_them"), replace(request, intent="names").read(), unsure=True)
    return replace(request, intent="read", confirms=True).step()
