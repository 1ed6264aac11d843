"""What in an utterance is worth keeping, and what kind of fact it is."""

import functools
from collections.abc import Sequence

from whisplay.contracts import Kind
from whisplay.language import remembering
from whisplay.language.facts.tables import wording_of
from whisplay.language.politeness import without_politeness
from whisplay.language.searching import secrets
from whisplay.language.sentences import as_sentence, is_question, sentences
from whisplay.memory.model.records import Fact
from whisplay.understanding.files import FACT, UNSUPPORTED
from whisplay.understanding.parser import SURE, Reading

_LONGEST = 400
"""Characters. A longer sentence is a story, not a fact, unless it follows "remember"."""

_LIKELY, _POSSIBLE = 0.45, 0.1
_DICTATED = f"{UNSUPPORTED}.messages"
"""What is said for someone else is not told to the assistant."""


def lasts(clause: str) -> bool:
    least = _POSSIBLE if wording_of(clause).liking.match(clause) else _LIKELY
    return _odds(clause)[FACT] >= least


def asked_to_keep(said: str) -> list[str]:
    """What follows each "remember"."""
    whole = remembering.to_keep(said)
    statements = [whole] if whole else map(remembering.to_keep, sentences(said))
    return [as_sentence(remembering.closed(each)) for each in statements if each]


def told_in_passing(said: str) -> list[str]:
    if wording_of(said).joke.search(said) or is_play([said]):
        return []
    bare = _bare_sentences(said)
    if len(bare) == 1 and wording_of(bare[0]).lone_instruction.fullmatch(bare[0]):
        return [as_sentence(bare[0])]
    plain = (sentence for sentence in bare if remembering.to_keep(sentence) is None)
    dictated = _odds(said).get(_DICTATED, 0) >= SURE
    return [as_sentence(kept) for sentence in plain for kept in _lasting(sentence, dictated)]


def is_play(said: Sequence[str]) -> bool:
    """Whether, after these utterances, the speaker is pretending."""
    for text in reversed(said):
        if wording_of(text).play.search(text) or wording_of(text).play_over.search(text):
            return not wording_of(text).play_over.search(text)
    return False


def infer(said: str) -> list[str]:
    """The lasting statements in what a user said, in the user's words."""
    return [*asked_to_keep(said), *told_in_passing(said)]


def only_tells(said: str, found: Sequence[str]) -> bool:
    """Whether all of it is kept and nothing is asked, so that a confirmation is a whole reply."""
    kept = " ".join(found).casefold()
    bare = _bare_sentences(said)
    if len(bare) == 1 and kept:
        table = wording_of(bare[0])
        if table.request.fullmatch(bare[0]) or asked_to_keep(said):
            return True
    clauses = (part for text in bare for part in wording_of(text).clause_break.split(text))
    return bool(kept) and all(without_politeness(clause).casefold() in kept for clause in clauses)


def may_need_a_reply(said: str) -> bool:
    """It may deny an allergy, or tell what the whole home would want to know."""
    said = said.replace("’", "'")
    table = wording_of(said)
    of_home = table.about_home.search(said) and remembering.is_whole(said) and not is_question(said)
    return bool(of_home or table.allergy.search(said) or table.tolerance.search(said))


def may_last(sentence: str) -> bool:
    """A looser test than `infer`: the speaker tells of themselves, and not just for now."""
    sentence = without_politeness(sentence)
    table = wording_of(sentence)
    return bool(table.own.match(sentence)) and len(sentence) <= _LONGEST and _is_firm(sentence)


def kind_of(content: str) -> Kind:
    content = content.replace("’", "'")[:_LONGEST]
    table = wording_of(content)
    rules = (table.instruction, table.liking, table.about_replies, table.duty)
    if any(rule.search(content) for rule in rules):
        return "preference"
    return "context" if table.about_device.match(content) else "fact"


def is_standing(fact: Fact) -> bool:
    """Whether it governs every reply, unlike a taste, which matters when its subject comes up."""
    return fact.kind == "preference" and not _is_a_taste(fact.content)


@functools.lru_cache(maxsize=16_384)
def _is_a_taste(content: str) -> bool:
    table = wording_of(content)
    return bool(table.liking.match(content)) and not table.about_replies.search(content)


def _odds(words: str) -> dict[str, float]:
    """By the parser's classifier, which any thread may use, unlike its taggers."""
    return Reading(words).odds


def _bare_sentences(said: str) -> list[str]:
    return [text for one in sentences(said) if (text := without_politeness(one))]


def _lasting(sentence: str, dictated: bool) -> list[str]:
    table = wording_of(sentence)
    if len(sentence) > _LONGEST:
        return []
    if table.instruction.match(sentence):
        return [] if is_question(sentence) else [sentence]
    if request := table.request.fullmatch(sentence):
        return [request["order"]]
    clauses = [without_politeness(clause) for clause in table.clause_break.split(sentence)]
    if table.unreal.search(clauses[0]) or (is_question(clauses[0]) and len(clauses) > 1):
        return _allergy_in(sentence)
    return [
        clause
        for clause in clauses
        if clause and _is_firm(clause) and (_is_vital(clause) or (not dictated and lasts(clause)))
    ] or _allergy_in(sentence)


def _is_vital(clause: str) -> bool:
    """Kept whatever the classifier makes of it."""
    return bool(wording_of(clause).vital.match(clause)) or secrets.tells_a_code(clause)


def _allergy_in(sentence: str) -> list[str]:
    """An allergy that is missed costs more than one kept in error, so it is looked for harder."""
    table = wording_of(sentence)
    found = table.own_allergy.search(sentence)
    if not found or table.supposed.search(sentence):
        return []
    lead = table.clause_break.split(sentence[: found.end()])[-1]
    return [] if is_question(lead) else [found[0]]


def _is_firm(clause: str) -> bool:
    table = wording_of(clause)
    return not (is_question(clause) or table.unreal.search(clause) or table.passing.search(clause))
