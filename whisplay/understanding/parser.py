"""From words to parses: the open question's answer, then the templates, then the model."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher
from functools import cached_property

from whisplay.contracts import Parse
from whisplay.language import language_of, same_script
from whisplay.language.commands import respelt
from whisplay.language.politeness import plain_order
from whisplay.understanding import features, templates, weights
from whisplay.understanding.files import (
    ANSWER,
    SMALL_TALK,
    TALK,
    UNCLEAR,
    UNSUPPORTED,
    files,
    is_a_request,
)
from whisplay.understanding.names import home_names
from whisplay.understanding.sentence import LONGEST, Sentence
from whisplay.understanding.tokens import words_of

SURE = 0.65
"""The least probability of an intent that may change something without a question."""
_LIKELY = 0.5
"""The least probability of a skill, over all its intents, for it to get the words at all."""
_RUNNER_UP, _SURE_RUNNER_UP = 0.15, 0.35
_PERHAPS_TWO = 0.03
"""From this probability of a seam, halves that are surely for two skills are two requests."""
_SLOTS_SURE = 0.3
_MOST_REQUESTS = 4
_BETWEEN_REQUESTS = " \t\r\n,.;:!?…—–-，。；：！？、"
_MOST_IN_A_BARE_ANSWER = 2
"""Tokens. After a question, "beach" is its answer, though it may be looked up too."""


@dataclass(frozen=True)
class Situation:
    """What the parser knows besides the words."""

    last_intent: str = ""
    asked_slot: str = ""
    """What the turn before asked for."""
    names: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """In the home, by kind."""
    language: str = ""
    precedence: Mapping[str, int] = field(default_factory=dict)
    """By skill, for templates that fit alike."""


def language_of_turn(text: str, before: str = "") -> str:
    """Of those that share its script, the one whose model knows most of its words."""
    alike = same_script(language_of(text, otherwise=before))

    def known(language: str) -> tuple[int, bool]:
        words = words_of(text[:LONGEST], language)
        return len(weights.classifier("intents", language).known(words)), language == before

    return max(alike, key=known) if len(alike) > 1 else alike[0]


def warm(language: str) -> None:
    templates.templates(language)
    Sentence("1", language)
    for name in ("intents", "seams"):
        weights.classifier(name, language)
    for skill in files(language):
        weights.tagger(skill, language)


class Reading:
    """One request."""

    def __init__(self, text: str, situation: Situation | None = None) -> None:
        self._situation = situation = situation or Situation()
        self.text, language = text, situation.language or language_of_turn(text)
        self.sentence = Sentence(respelt(text, language), language)
        names = tuple((kind, name) for kind, each in situation.names.items() for name in each)
        if names:
            self.sentence.add(home_names(names, language).find(self.sentence.words))

    @cached_property
    def odds(self) -> dict[str, float]:
        """Of each intent by the model, the likeliest first."""
        model, last = (
            weights.classifier("intents", self.sentence.language),
            self._situation.last_intent,
        )

        def after(asked_slot: str) -> dict[str, float]:
            return model.odds(
                features.for_intent(self.sentence, features.context_of(last, asked_slot))
            )

        odds = after(self._situation.asked_slot)
        # What does not answer a question may still go on from the turn that asked it.
        return after("") if self._situation.asked_slot and next(iter(odds)) == UNCLEAR else odds

    @cached_property
    def likeliest(self) -> Parse:
        """By the model, however unsure, and without its slots."""
        name, odds = next(iter(self.odds.items()))
        return self._parse(name, sure=odds >= SURE)

    def parses(self) -> Iterator[Parse]:
        """The best first. A skill passes over one that the state of the home rules out."""
        if not self.sentence.words:
            return
        asked = self._situation.asked_slot
        answers_first = asked and self.odds.get(ANSWER, 0) > 0.5
        if answers_first:
            yield self.as_answer()
        tried = set()
        ranks = self._situation.precedence
        for template, spans in sorted(
            templates.matches(self.sentence),
            key=lambda found: (templates.free_words(found[1]), -ranks.get(found[0].skill, 0)),
        ):
            if (name := f"{template.skill}.{template.intent}") not in tried:
                tried.add(name)
                slots = tuple(self.sentence.slot(*span[:3]) for span in spans)
                yield replace(self._parse(name), slots=slots, by_template=True)
        best = self.likeliest
        bare = best.name == f"{TALK}.general" and len(self.sentence.words) <= _MOST_IN_A_BARE_ANSWER
        if asked and not answers_first and (not best.sure or best.name == UNCLEAR or bare):
            yield self.as_answer()
        yield from self._by_model(tried)

    def as_answer(self) -> Parse:
        """To the open question. With no slot tagged, all the words fill the one asked for."""
        skill, asked = self._situation.last_intent.partition(".")[0], self._situation.asked_slot
        if not (self.sentence.words and plain_order(self.text)):  # Only "um" or "please".
            return self._parse(ANSWER)
        parse = self._tagged(self._parse(ANSWER), skill, f"?{asked}")
        if not parse.slots:
            parse = replace(parse, slots=(self.sentence.slot(asked, *self.sentence.core),))
        return replace(parse, sure=True)

    def requests(self) -> list["Reading"]:
        """Itself, or each of the requests that it makes in one breath."""
        found, rest = list[Reading](), self
        while len(found) + 1 < _MOST_REQUESTS and (halves := rest._halves()):
            found.append(halves[0])
            rest = halves[1]
        skills = {each._request.skill for each in (*found, rest)} if found else set()
        return [*found, rest] if skills - {TALK, UNSUPPORTED} else [self]

    def _halves(self) -> tuple["Reading", "Reading"] | None:
        sentence = self.sentence
        for end, start in () if sentence.is_cut else features.seams(sentence):
            seams = weights.classifier("seams", sentence.language)
            if (odds := seams.odds(features.for_seam(sentence, end, start))["two"]) < _PERHAPS_TWO:
                continue
            head = self.text[: self._as_said(sentence.starts[end])]
            first = Reading(head.rstrip(_BETWEEN_REQUESTS), self._situation)
            rest = self.text[self._as_said(sentence.starts[start]) :]
            second = Reading(rest, replace(self._situation, last_intent="", asked_slot=""))
            if odds < 0.5:
                are_two = len({first._sure_skill(), second._sure_skill(), ""}) == 3
            else:
                # After "and", small talk is asked for: "and tell me a joke".
                goes_on = start > end and second.likeliest.name == SMALL_TALK
                asks = goes_on or second._is_a_request() or second._halves()
                are_two = bool(asks) and first._is_a_request() and not self._may_own(second)
            if are_two:
                return first, second
        return None

    def _as_said(self, place: int) -> int:
        """Where a place in the respelt sentence is in `text`, which still has its quotes."""
        if self.text == self.sentence.text:
            return place
        edits = SequenceMatcher(None, self.sentence.text, self.text, autojunk=False).get_opcodes()
        return next(min(at + place - start, to) for _, start, end, at, to in edits if place < end)

    def _sure_skill(self) -> str:
        parse = self._request
        return parse.skill if parse.sure and parse.skill not in (TALK, UNSUPPORTED) else ""

    def _may_own(self, rest: "Reading") -> bool:
        """A template fits all of the words, and their `rest` has no clear meaning by itself."""
        unclear = not (next(rest.parses(), None) or rest.likeliest.sure or rest._halves())
        return unclear and bool(templates.matches(self.sentence))

    @cached_property
    def _request(self) -> Parse:
        return next(self.parses(), None) or self.likeliest

    def _is_a_request(self) -> bool:
        asks = (odds for name, odds in self.odds.items() if is_a_request(name))
        return self._request.by_template or sum(asks) >= _LIKELY

    def _by_model(self, tried: set[str]) -> Iterator[Parse]:
        """Each intent that is passed over leaves its share to the rest."""
        odds = dict(self.odds)
        while odds and (share := odds[name := next(iter(odds))]) >= _RUNNER_UP:
            skill, whole = name.partition(".")[0], sum(odds.values())
            if skill in (TALK, UNSUPPORTED) or self.sentence.is_cut:
                return
            if (
                sum(each for key, each in odds.items() if key.startswith(f"{skill}."))
                < _LIKELY * whole
            ):
                return
            if name not in tried:
                sure = share >= max(SURE * whole, _SURE_RUNNER_UP)
                parse = self._parse(name, sure=sure)
                yield self._tagged(parse, skill, parse.intent)
            del odds[name]

    def _tagged(self, parse: Parse, skill: str, intent: str) -> Parse:
        if not (self.sentence.words and (tagger := weights.tagger(skill, parse.language))):
            return parse
        spans, odds = tagger.tag(features.for_slots(self.sentence, intent))
        slots = tuple(self.sentence.slot(*span) for span in spans)
        return replace(parse, slots=slots, sure=parse.sure and odds >= _SLOTS_SURE)

    def _parse(self, name: str, *, sure: bool = True) -> Parse:
        sentence = self.sentence
        skill, _, intent = name.partition(".")
        words = sentence.language, sentence.text, sentence.said(*sentence.core)
        return Parse(skill, intent, *words, (), sentence.entities(), sure)
