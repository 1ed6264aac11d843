"""Says the last reply again, word for word."""

from whisplay.contracts import Reply, Step
from whisplay.skills.base import Skill
from whisplay.skills.request import Request


class RepeatSkill(Skill):
    open_to_guests = True

    def on_repeat(self, request: Request) -> Step:
        # Private, so that memory holds no second copy of the reply.
        return Reply(request.heard.last_reply or request.say("nothing"), private=True)
