"""What the models see of a sentence. Training and parsing share it, so a change needs a retrain."""

from collections.abc import Iterator, Sequence
from functools import cache

from whisplay.language.data import load
from whisplay.language.times import TIME_KINDS
from whisplay.understanding.sentence import Sentence
from whisplay.understanding.tokens import words_of

_LONGEST_FOLLOW_UP = 12
_FEWEST_IN_A_REQUEST = 2
"""Tokens."""


def context_of(last_intent: str = "", asked_slot: str = "") -> tuple[str, ...]:
    """The turn before, broadly and then exactly."""
    if asked_slot:
        return "?", f"?{asked_slot}"
    return (last_intent.partition(".")[0], last_intent) if last_intent else ()


def for_intent(sentence: Sentence, context: Sequence[str]) -> set[str]:
    edges, (start, end) = sentence.edges, sentence.core
    count = len(edges)
    singles = {label for each in edges for label, _ in each}
    opening = [*_runs(sentence, 0), *_runs(sentence, start)]
    found = {"", f"count={min(end - start, 12)}", f"whole={' '.join(sentence.outline())}"}
    found |= {f"^{run}" for run, _ in opening}
    for at in range(count):
        for run, after in _runs(sentence, at):
            found.add(run)
            if after in (end, count):
                found.add(f"{run}$")
        for label, after in edges[at]:
            if after + 1 < count:
                found.update(f"{label} _ {far}" for far, _ in edges[after + 1])
    # A word by itself says most, so it counts three times.
    found |= {f"{copy}:{label}" for label in singles for copy in "12"}
    for word in (f"<{word}>" for word in sentence.words if len(word) > 3):
        found.update(f"~{word[at : at + 4]}" for at in range(len(word) - 3))
    if start < count:
        found |= {f"{edges[start][0][0]}..{label}" for label in singles}
    found |= {f"after {each}" for each in context}
    if context and count <= _LONGEST_FOLLOW_UP:
        found |= {f"after {context[0]}: {label}" for label in singles}
        found |= {f"after {each}: ^{run}" for each in context for run, _ in opening}
        found |= {f"after {each}: count={min(count, 5)}" for each in context}
    return found


def for_slots(sentence: Sentence, intent: str) -> list[list[str]]:
    """For each token."""
    words = ["^", "^", *(edges[0][0] for edges in sentence.edges), "$", "$"]
    kinds: list[list[str]] = [[] for _ in words]
    for found in sentence.found:
        for at in range(found.start, found.end):
            kinds[at + 2].append(("B-" if at == found.start else "I-") + found.kind)
    rows = []
    for at in range(len(sentence.words)):
        far_back, before, word, after, far_on = words[at : at + 5]
        left, right = sentence.words[:at], sentence.words[at + 1 :]
        row = [
            *(f"intent={intent}", f"w={word}", f"-={word[-3:]}", f"w,i={word} {intent}"),
            *(f"b={before}", f"a={after}", f"bb={far_back}", f"aa={far_on}"),
            *(f"b,i={before} {intent}", f"a,i={after} {intent}", f"b,w={before} {word}"),
            *(f"w,a={word} {after}", f"bb,b={far_back} {before}", f"a,aa={after} {far_on}"),
            *(f"left={each}" for each in left[-8:-2]),
            *(f"right={each}" for each in right[2:6]),
            *(f"k={kind}" for kind in kinds[at + 2]),
            *(f"k,b={kind} {before}" for kind in kinds[at + 2]),
            *(f"k,a={kind} {after}" for kind in kinds[at + 2]),
            *(f"k,i={kind} {intent}" for kind in kinds[at + 2]),
            *(f"kb={kind}" for kind in kinds[at + 1]),
            *(f"ka={kind}" for kind in kinds[at + 3]),
            *(f"b,ka={before} {kind}" for kind in kinds[at + 3]),
            *(f"w,kaa={word} {kind}" for kind in kinds[at + 4]),
        ]
        marks = {
            "polite": not sentence.core[0] <= at < sentence.core[1],
            "capital": at > 0 and sentence.text[sentence.starts[at]].isupper(),
            "break_before": sentence.breaks_before(at),
            "break_after": sentence.breaks_before(at + 1),
            "attached": at > 0 and sentence.text[sentence.starts[at] - 1] != " ",
        }
        rows.append(row + [name for name, holds in marks.items() if holds])
    return rows


def seams(sentence: Sentence) -> Iterator[tuple[int, int]]:
    """Where one request may end, and where a second would then begin."""
    words, begins = tuple(sentence.words), 0
    times = [found for found in sentence.found if found.kind in TIME_KINDS]
    for end in range(1, len(words)):
        # The "and" of "Mondays and Fridays" joins no requests.
        if end <= begins or any(f.start < end < f.end for f in times):
            continue
        start = end
        while joiner := next(
            (j for j in _joiners(sentence.language) if words[start : start + len(j)] == j), None
        ):
            start += len(joiner)
        room = end > sentence.core[0] and sentence.core[1] - start >= _FEWEST_IN_A_REQUEST
        if room and (start > end or sentence.breaks_before(end)):
            begins = start
            yield end, start


def for_seam(sentence: Sentence, end: int, start: int) -> set[str]:
    joiner = " ".join(sentence.words[end:start])
    found = {
        "",
        f"joiner={joiner}",
        f"left={min(end, 6)}",
        f"right={min(len(sentence.words) - start, 6)}",
    }
    found |= {f"first={run}" for run, _ in _runs(sentence, sentence.core[0])}
    for run, _ in _runs(sentence, start):
        found |= {f"second={run}", f"{joiner}|{run}"}
    for at, edges in enumerate(sentence.edges):
        for run, after in _runs(sentence, at) if at < end else edges:
            if after == end:
                found.add(f"last={run}")
        found |= {f"{at < end}:{label}" for label, _ in edges}
    return found


def _runs(sentence: Sentence, at: int) -> Iterator[tuple[str, int]]:
    """Each one, two and three words or kinds from there, and the token after them."""
    edges = [*sentence.edges[at:], [], []]
    for first, second_at in edges[0]:
        yield first, second_at
        for second, third_at in edges[second_at - at]:
            yield f"{first} {second}", third_at
            for third, after in edges[third_at - at]:
                yield f"{first} {second} {third}", after


@cache
def _joiners(language: str) -> list[tuple[str, ...]]:
    return [words_of(each, language) for each in load(language, "commands")["joiners"]]
