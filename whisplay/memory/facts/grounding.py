"""Checks on what a model wrote about a conversation, against what was said in it."""

import re
from collections.abc import Sequence

from whisplay.language.facts.tables import wording_of
from whisplay.language.searching.terms import terms
from whisplay.language.sentences import as_sentence, is_question, sentences
from whisplay.memory.facts.keeping import infer, may_last
from whisplay.memory.facts.replacing import gist, is_denial

_GLUE = frozenset(terms("named called name owns got s 叫 名字 养"))
_REPORTING = frozenset(
    terms(
        "assistant asked discussed discussion talked conversation chat mentioned explained said "
        "told wanted know suggested recommended answered replied advice question provided summary "
        "助手 询问 讨论 聊天 对话 建议 回答 提到 关于"
    )
)
_OF_THE_USER = re.compile(
    r"^(?:(?:(?:the )?user|they|their|s?he|his|her)\b"
    r"(?!.*\b(?:ask|discuss|talk|want|assistant|told|advi[cs]))|i\b|my\b"
    r"|(?:用户|我|他|她)(?!.*(?:问|讨论|聊|想|助手)))",
    re.IGNORECASE,
)
_ECHO = re.compile(
    r"^(?:user|assistant|sure|here is|here's)\b[:,! ](?<!user )(?<!assistant )|[{}]|```|80 words"
    r"|\bjson\b|a few words|as an ai|i'm sorry|[?？]$"
    r'|"(?:facts|title|summary)"|\b(?:a|the|this)(?: [\w-]+){0,3} summary\b|lasting things'
    r"|later conversation|conversation is data",
    re.IGNORECASE,
)
_RESTS_ON = 0.6
"""The share of a statement about the user that must be in the user's own words."""
_ON_TOPIC = 0.34
"""The share of any other sentence that must be in the conversation."""


def grounded(fact: str, said: str) -> str | None:
    """What to keep of a model's `fact`, given one utterance: its wording, the user's, or nothing.

    What the rules kept is a fact already or has been removed since, and must not come back.
    """
    wanted = set(terms(fact)) - _GLUE
    if not wanted or wording_of(fact).passing.search(fact):
        return None
    for sentence in sentences(said):
        table, heard = wording_of(sentence), set(terms(sentence))
        if len(wanted & heard) < _RESTS_ON * len(wanted) or is_question(sentence):
            continue
        if table.unreal.search(sentence) or any(wanted & set(terms(k)) for k in infer(sentence)):
            continue
        same_people = _same_people(fact, sentence)
        first_hand = re.search(r"\b(?:i|my|we|our)\b|我", sentence, re.IGNORECASE)
        faithful = wanted <= heard and same_people and is_denial(fact) == is_denial(sentence)
        if gist(fact) == gist(sentence) or (faithful and first_hand and len(wanted) > 1):
            return fact
        if may_last(sentence):
            return as_sentence(sentence)
    return None


def supported(text: str, user: Sequence[str], assistant: Sequence[str]) -> list[str]:
    """The sentences of a title or summary that the conversation bears out, each once."""
    own = {term for said in user for term in terms(said)}
    spoken = own | {term for said in assistant for term in terms(said)}
    kept: dict[str, str] = {}
    for sentence in sentences(text):
        found = terms(sentence)
        words = set(found) - _REPORTING
        loops = len(found) > 8 and len(set(found)) < len(found) / 2
        if not words or loops or _ECHO.search(sentence):
            continue
        if any(word.isdigit() for word in words - spoken):
            continue
        if _OF_THE_USER.match(sentence):
            holds = len(words & own) >= _RESTS_ON * len(words) and not _distorts(sentence, user)
        else:
            holds = len(words & spoken) >= _ON_TOPIC * len(words)
        if holds:
            kept.setdefault(gist(sentence), sentence)
    return list(kept.values())


def _distorts(statement: str, user: Sequence[str]) -> bool:
    words = set(terms(statement))
    said = (sentence for text in user for sentence in sentences(text))
    source = max(said, key=lambda sentence: len(words & set(terms(sentence))), default="")
    if statement.lower().startswith(("the user ", "用户")) and not _same_people(statement, source):
        return True
    return is_question(source) or is_denial(source) != is_denial(statement)


def _same_people(statement: str, source: str) -> bool:
    return all(
        who.lower() in statement.lower() for who in wording_of(source).others.findall(source)
    )
