"""Which allergies a question may bear on. No rule knows what is in a dish, so it errs to all."""

from collections.abc import Iterable

from whisplay.language.facts.patterns import pattern
from whisplay.language.facts.tables import wording_of
from whisplay.language.searching.terms import terms
from whisplay.language.sentences import question_in

_ASKER = pattern(r"\b(?:i|(?<!tell )me|we|us|my|our)\b|我|咱")
_SEEKING = pattern(
    r"\b(?:can|could|may|should|shall|what|any|suggest|recommend|give me|going to|about to|want to"
    r"|like to|i'll|how about|if i)\b",
    r"[能可想要]以?[吃喝]|推荐",
)
_EATING = pattern(
    r"\b(?:eat|eating|drink|drinking|snacks?|taste|cook|bake|recipes?|ingredients?|dinner|lunch"
    r"|breakfast|dessert|foods?|meals?|menu|dish)\b",
    r"\b(?:can|could|may|should|shall|if|to) (?:\w+ ){0,3}(?:have|try|order|grab)\b(?! (?:to|been"
    r"|you|your|it again|again|(?:an?|the|some|another) (?:joke|story|time|timer|weather|news|hint"
    r"|word|look|minute|moment|nap|summary|list|quiz|riddle|help|advice|forecast|taxi|go))\b)",
    r"[吃喝尝]|食谱|菜谱|[早午晚][饭餐]|点(?:外卖|[一个份杯])|来一?[杯份碗]",
)
_SUITS = pattern(
    r"\b(?:fine|safe|ok|okay|all ?right|good|bad|suitable|dangerous|risky|harmful)\b.* for "
    r"(?:me|us|my \w+)\b(?! to (?!eat|drink|have|take))",
    r"\b(?:safe|ok|okay|fine) to (?:eat|drink|have)\b|\b(?:hurt me|make me (?:sick|ill))\b",
    r"^\W*(?:is|are) (?!(?:it|that|this|you|we|they|he|she|everything|everyone|my|the)\b)"
    r"(?:[\w-]+ ){1,3}(?:safe|ok|okay|fine|all ?right)\W*$",
    r"\b(?:am i|is \w+) allergic\b|\bmy allerg|\b(?:i|we) (?:have any allerg|avoid\b)",
    r"适合我|对我.*(?:安全|没问题|有害|好)|[能可]以?[吃喝]|我.*过敏",
)
_JUDGING = pattern(
    r"\b(?:fine|safe|ok|okay|healthy|good|bad|contains?|in (?:it|this|that))\b|安全|没事|可以|含"
)
_NO_ADVICE = pattern(
    r"^\W*(?:what time|when (?:is|do)|(?:what )?did i)\b|几点|什么时候",
    r"\bwhat(?:'s| is) my favou?rite\b|\b(?:what|which) (?:\w+ )?do i like\b|我最?喜欢.*什么",
)
_TAKING = pattern(r"\b(?:can|could|may|should) (?:\w+ ){1,2}take\b(?! (?:the|a|my) )|药")
_MEDICINE = pattern(r"cillin|aspirin|ibuprofen|codeine|antibiotic|sulfa|霉素|头孢|药")
_NOT_FOOD = pattern(
    r"\b(?:pollen|dust|cats|dogs|(?:cat|dog) (?:hair|allergy)|bees?|wasps?|mou?ld|grass|nickel)\b",
    r"花粉|灰尘|尘螨|[猫狗]毛?",
)
_DENIED = pattern(r"(?:\bnot|n't|\bno longer|\bno) (?:\w+ ){0,2}(?:allerg|intoler)|不过敏|不再")
_LABELS = frozenset(terms("allergic allergy intolerant intolerance eat drink 对过敏 不耐受 吃 喝"))


def bearing_on(question: str, facts: Iterable[str]) -> list[str]:
    """The allergies and intolerances among `facts` that whoever asks should hear first."""
    if _NO_ADVICE.search(question):
        return []
    return [
        fact
        for fact in facts
        if wording_of(fact).allergy.search(fact) and not _DENIED.search(fact)
        if _bears(question, fact)
    ]


def _bears(question: str, allergy: str) -> bool:
    cause = set(terms(wording_of(allergy).others.sub(" ", allergy))) - _LABELS
    # One Chinese character in common (花 in 花生 and 花园) means little, unless it is the name.
    telling = {term for term in cause if len(term) > 1 and not term.startswith("对")} or cause
    named = not telling.isdisjoint(terms(question))
    asker, eating = bool(_ASKER.search(question)), bool(_EATING.search(question))
    seeking = question_in(question) is not None or bool(_SEEKING.search(question))
    if named and (_SUITS.search(question) or _JUDGING.search(question) or asker or eating):
        return True
    if _MEDICINE.search(allergy):
        return asker and seeking and bool(_TAKING.search(question) or _MEDICINE.search(question))
    if _NOT_FOOD.search(allergy) and " and " not in allergy and "和" not in allergy:
        return False
    return bool(_SUITS.search(question)) or (eating and asker and seeking)
