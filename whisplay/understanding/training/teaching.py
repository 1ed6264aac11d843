"""What each model learns from the corpus: intents, where a second request begins, and slots."""

from collections import defaultdict
from collections.abc import Iterator
from random import Random

from whisplay.language.data import read
from whisplay.understanding import features
from whisplay.understanding.files import (
    TALK,
    UNCLEAR,
    UNSUPPORTED,
    files,
    is_a_request,
    lines,
)
from whisplay.understanding.sentence import Sentence
from whisplay.understanding.training.corpus import Corpus, tags_of
from whisplay.understanding.training.examples import Example, Piece
from whisplay.understanding.training.fitting import Row, classifier
from whisplay.understanding.weights import Weights, hashed

_ANOTHER_SKILLS, _MOST_IN_A_DRAFT = 0.4, 500_000
_PAIRS = 8000
_FEWEST_IN_A_PAIR = 2
_VALUES_OF_AN_OPEN_SLOT = 30
"""A slot with so many in the examples may hold any words, so it is taught with some hidden."""
_COPIES_WITH_HIDDEN_WORDS, _HIDDEN_SHARE, _HIDDEN = 4, 0.5, "\0"


def intent_rows(corpus: Corpus) -> list[Row]:
    """A line that a skill leaves is another skill's only if a model without it thinks so."""
    seen = [(line, features.for_intent(line.sentence, line.context)) for line in corpus.lines]
    rows = [Row(hashed(f), x.example.intents, x.weight) for x, f in seen if not x.example.left]
    draft = classifier(rows, _MOST_IN_A_DRAFT, epochs=2)
    for (example, _, _, weight), found in seen:
        if example.left:
            odds = {k: p for k, p in draft.odds(found).items() if k in example.intents}
            likely = [name for name, share in odds.items() if share >= _ANOTHER_SKILLS]
            no_skills = [name for name in odds if name.partition(".")[0] in (TALK, UNSUPPORTED)]
            rows.append(Row(hashed(found), {*likely, *no_skills}, weight))
    return rows


def seam_rows(corpus: Corpus) -> list[Row]:
    random, rows = Random(0), []
    requests = defaultdict(list)
    for example, named, _, _ in corpus.lines:
        sentence = corpus.sentences[named.text]  # Without the home's names, as pairs are.
        for seam in features.seams(sentence):
            weight = 2.0 if example.tagged_for else 1.0
            rows.append(Row(hashed(features.for_seam(sentence, *seam)), ["one"], weight))
        if _is_one_request(example, sentence):
            requests[example.intents[0].partition(".")[0]].append(example.text)
    skills = sorted(requests)
    shares = [len(requests[skill]) ** 0.5 for skill in skills]
    pairs = []
    for number in range(_PAIRS):
        one, other = random.choices(skills, shares, k=2)
        # Every other pair is of one skill: "add jam and remove the milk".
        first, second = (random.choice(requests[s]) for s in (one, [one, other][number % 2]))
        pairs.append((first, second))
    for file in files(corpus.language).values():
        halves = [line.split(" | ") for line in lines(read(file).get("pairs"))]
        pairs += [(first, second) for first, _ in halves for _, second in halves]
    for first, second in pairs:
        text, at = corpus.variations.two_in_a_breath(first, second, random)
        sentence = Sentence(text, corpus.language)
        for seam in features.seams(sentence):
            if seam[0] == sentence.span(0, at)[1]:
                rows.append(Row(hashed(features.for_seam(sentence, *seam)), ["two"]))
    return rows


def slot_rows(corpus: Corpus, model: Weights) -> dict[str, list[tuple[list[list[str]], list[str]]]]:
    """By skill. `model` says which intent a public line has."""
    tagged = {e.tagged_for for e in corpus.own if any(piece.slot for piece in e.pieces)}
    found = defaultdict(list)
    for example, sentence, context, _ in corpus.lines:
        intent = example.intents[0]
        if example.tagged_for not in tagged or intent == UNCLEAR:
            continue
        if len(example.intents) > 1:
            odds = model.odds(features.for_intent(sentence, context))
            intent = max(example.intents, key=odds.__getitem__)
        if example.answers or intent.startswith(f"{example.tagged_for}."):
            intent = f"?{example.answers}" if example.answers else intent.partition(".")[2]
            rows = features.for_slots(sentence, intent)
            found[example.tagged_for].append((rows, tags_of(example, sentence)))
    for example, rows, tags in _with_hidden_words(corpus):
        found[example.tagged_for].append((rows, tags))
    return found


def _with_hidden_words(corpus: Corpus) -> Iterator[tuple[Example, list[list[str]], list[str]]]:
    """Or a tagger would leave out of a slot each word that no example has."""
    values = defaultdict(set)
    for example in corpus.own:
        for piece in example.pieces:
            if piece.slot and "=" not in piece.slot and not _has_a_figure(piece, corpus.language):
                values[example.tagged_for, piece.slot].add(piece.text)
    for example in corpus.own:
        slots = {piece.slot for piece in example.pieces}
        slots = {s for s in slots if len(values[example.tagged_for, s]) >= _VALUES_OF_AN_OPEN_SLOT}
        intent = f"?{example.answers}" if example.answers else example.intents[0].split(".")[1]
        random = Random(example.text)
        for _ in range(_COPIES_WITH_HIDDEN_WORDS if slots else 0):
            varied, sentence, *_ = corpus.line(corpus.variations.reworded(example, random), random)
            tags = tags_of(varied, sentence)
            for at, tag in enumerate(tags):
                if tag[2:] in slots and random.random() < _HIDDEN_SHARE:
                    _hide(sentence, at)
            rows = features.for_slots(sentence, intent)
            yield example, [[f for f in row if _HIDDEN not in f] for row in rows], tags


def _has_a_figure(piece: Piece, language: str) -> bool:
    """A time or a number, which a grammar reads."""
    sentence = Sentence(piece.text, language)
    return sentence.outline() != sentence.words


def _hide(sentence: Sentence, at: int) -> None:
    sentence.words = [*sentence.words[:at], _HIDDEN, *sentence.words[at + 1 :]]
    sentence.edges[at] = [(_HIDDEN, at + 1)]
    sentence.found = [each for each in sentence.found if not each.start <= at < each.end]


def _is_one_request(example: Example, sentence: Sentence) -> bool:
    stands_alone = not (example.after or example.answers or any(features.seams(sentence)))
    asks = all(map(is_a_request, example.intents))
    return stands_alone and asks and len(sentence.words) >= _FEWEST_IN_A_PAIR
