"""Names what this device can do now, from each skill's own `help` reply."""

from whisplay.contracts import Step
from whisplay.language.data import FALLBACK
from whisplay.language.wording import file_of, wording
from whisplay.skills.base import Skill
from whisplay.skills.request import Request


class HelpSkill(Skill):
    open_to_guests = True

    def on_help(self, request: Request) -> Step:
        with_tools = self.around.model_takes_tools
        phrases = [_phrase(skill, request, with_tools=with_tools) for skill in request.usable]
        phrases.append(request.say("model" if with_tools else "starter"))
        return request.reply("can", things=request.words.listed([*filter(None, phrases)]))


def _phrase(skill: Skill, request: Request, *, with_tools: bool) -> str:
    """Empty while its service is away, or if only a model that takes tools could use it."""
    if not file_of(skill.name, FALLBACK):
        return ""
    words = wording(skill.name, request.language)
    is_away = type(skill).tools is not Skill.tools and not skill.tools(request.heard)
    if is_away or not (with_tools or "intents" in words.data):
        return ""
    return words.say("help") if "help" in words.data.get("replies", ()) else ""
