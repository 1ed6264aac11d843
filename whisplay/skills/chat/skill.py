"""Spells a word."""

from whisplay.contracts import Step
from whisplay.skills.base import Skill
from whisplay.skills.request import Request


class ChatSkill(Skill):
    open_to_guests = True

    def on_spell(self, request: Request) -> Step:
        if request.slot("unsaid"):  # Such as "my surname", or "cat in French".
            return None
        if not (word := request.text("word")):
            return request.ask("word", request.say("which"), unsure=True)
        if not all(each.lower() != each.upper() for each in word if each.isalpha()):
            return None  # Its script has no letters to name.
        spelt = [
            request.say("between_letters").join(each.upper() for each in part if each.isalpha())
            for part in word.split()
        ]
        letters = request.say("between_words").join(spelt)
        said = word[0].upper() + word[1:]
        return request.reply("spelt", word=said, letters=letters) if all(spelt) else None
