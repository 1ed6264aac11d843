"""Which facts are about health. Losing one can do harm, so it errs towards yes."""

from whisplay.language.facts.tables import wording_of
from whisplay.language.facts.wording import pattern

_HEALTH = pattern(
    r"allerg|anaphyla|intoleran|co?eliac|gluten|lactose|dairy|epi-?pen|inhaler|insulin|diabet|asthma"
    r"|epilep|seizure|pregnan|blood|pacemaker|migraine|cancer|dementia|arthritis|disease|diagnos"
    r"|medic(?:ine|ation|al)|prescri|surgery|injection|cholesterol|depress|anxiety|autis|\badhd\b",
    r"\b(?:pills?|tablets?|meds|doses?|heart|kidney|liver|vegan|vegetarian|halal|kosher|\d+ ?mg)\b",
    r"\w(?:cillin|statin|pril|olol|azole|formin|profen|aline|oxetine|farin|spirin|oxine|dipine)\b",
    r"\b(?:can't|cannot|can not|mustn't|must not|shouldn't) (?:eat|drink|have|take)\b",
    r"过敏|過敏|不耐受|不能[吃喝]|[吃喝]不了|忌口|[药藥病癌症]|哮喘|癫痫|血[压糖型脂]|怀孕|胰岛素|手术"
    r"|心脏|吃素|素食|清真|不吃",
    r"\b(?:diet|pesc[ae]tarian|eczema|hay ?fever|wheelchair|hearing aid|thyroid|hypertension)",
    r"\b(?:(?:do|does)(?:n't| not)|never) (?:eat|drink)s?\b|\b(?:nut|egg|wheat|sugar)[- ]free\b",
)
_LABEL = pattern(
    r"^the |\b(?:code|pin|password|combination|number|address|e-?mail|birthday|name|called)\b",
    r"\b(?:lives?|works?) (?:in|at|for|as)\b|密码|号码|地址|生日|名字|叫|住在",
)
_CRITICAL = pattern(r"allerg|anaphyla|intoleran|co?eliac|epi-?pen|过敏|過敏|不耐受")
_FOOD_OR_CARE = pattern(
    r"\b(?:eat|drink|cook|bak(?:e|ing)|food|meal|recipe|snack|breakfast|lunch|dinner|supper|dessert"
    r"|restaurant|takeaway|menu|hungry|ingredient|health|doctor|sick|ill\b|unwell|pain|symptom)",
    r"\bcan \w+ have\b",
    r"ache\b|[吃喝饭菜餐饿疼痛]|零食|食谱|健康|医|不舒服",
)


def is_about_health(content: str) -> bool:
    return bool(_HEALTH.search(content.replace("’", "'")))


def may_be_about_health(content: str) -> bool:
    """No list names every illness, so a fact about a person counts unless it is plainly another."""
    table = wording_of(content)
    plain = (
        _LABEL.search(content) or table.liking.match(content) or table.instruction.match(content)
    )
    return is_about_health(content) or not (plain or table.about_device.match(content))


def is_critical(content: str) -> bool:
    """Of all health facts, these are the last to be left out."""
    return bool(_CRITICAL.search(content))


def bears_on_health(question: str) -> bool:
    return bool(_FOOD_OR_CARE.search(question)) or is_about_health(question)
