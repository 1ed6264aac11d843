"""Which facts are about health. Losing one can do harm, so it errs towards yes."""

from whisplay.language.facts.tables import every_wording, wording_of
from whisplay.language.facts.wording import pattern

_HEALTH = pattern(
    r"gluten|lactose|dairy|seizure|pregnan|blood|migraine|disease|diagnos|medic(?:ine|ation|al)"
    r"|prescri|surgery|injection|cholesterol|depress|anxiety|thyroid|allerg|diabet",
    r"\b(?:pills?|tablets?|meds|doses?|heart|kidney|liver|halal|kosher|diet\w*|\d+ ?mg)\b",
    r"\b(?:can't|cannot|can not|mustn't|must not) take\b|\bshouldn't (?:eat|drink|have|take)\b",
    r"\b(?:(?:do|does)(?:n't| not)|never) (?:eat|drink)s?\b|\b(?:nut|egg|wheat|sugar)[- ]free\b",
    r"忌口|[药藥病癌症]|血[压糖型脂]|手术|心脏|吃素|素食|清真|不吃",
)
"""Looser signs than a language's `allergy` and `condition`."""
_LABEL = pattern(
    r"^the |\b(?:code|pin|password|combination|number|address|e-?mail|birthday|name|called)\b",
    r"\b(?:lives?|works?) (?:in|at|for|as)\b|密码|号码|地址|生日|名字|叫|住在",
)
_FOOD_OR_CARE = pattern(
    r"\b(?:eat|drink|cook|bak(?:e|ing)|food|meal|recipe|snack|breakfast|lunch|dinner|supper|dessert"
    r"|restaurant|takeaway|menu|hungry|ingredient|health|doctor|sick|ill\b|unwell|pain|symptom)",
    r"\bcan \w+ have\b",
    r"ache\b|[吃喝饭菜餐饿疼痛]|零食|食谱|健康|医|不舒服",
)


def is_about_health(content: str) -> bool:
    content = content.replace("’", "'")
    signs = (_HEALTH, *(table.condition for table in every_wording()))
    return names_allergy(content) or any(sign.search(content) for sign in signs)


def names_allergy(content: str) -> bool:
    """Be it only to deny one."""
    return any(table.allergy.search(content.replace("’", "'")) for table in every_wording())


def may_be_about_health(content: str) -> bool:
    """No list names every illness, so a fact about a person counts unless it is plainly another."""
    table = wording_of(content)
    plain = (
        _LABEL.search(content) or table.liking.match(content) or table.instruction.match(content)
    )
    return is_about_health(content) or not (plain or table.about_device.match(content))


def is_critical(content: str) -> bool:
    """Of all health facts, these are the last to be left out."""
    return names_allergy(content) or "epipen" in content.casefold().replace("-", "")


def bears_on_health(question: str) -> bool:
    return bool(_FOOD_OR_CARE.search(question)) or is_about_health(question)
