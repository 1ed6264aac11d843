"""Joins the skills to the assistant: the router, and the timers that ring through it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from whisplay.assistant.loop import Assistant
from whisplay.assistant.router import Router
from whisplay.assistant.starter.declining import decline
from whisplay.assistant.starter.quoting import Quoting
from whisplay.contracts import ChatModel, Countdown, takes_tools
from whisplay.skills.base import Surroundings
from whisplay.skills.timers.skill import TimerSkill
from whisplay.wiring.model import is_starter


def router(around: Surroundings, model: ChatModel, *, declines: bool = False) -> Router:
    """`declines` is for the starter itself, not a model that a program gave in its place."""
    skills, model_takes_tools = around.skills, partial(takes_tools, model)
    if not is_starter(around.settings):
        return Router(skills, model_takes_tools)
    refuse = partial(decline, skills) if declines else None
    return Router({**skills, "": Quoting(around)}, model_takes_tools, refuse)


@asynccontextmanager
async def ringing(timers: TimerSkill, assistant: Assistant) -> AsyncIterator[None]:
    """For as long as the assistant runs."""

    async def announce(text: str, ring_seconds: float) -> bool:
        report = await assistant.announce(text, ring_seconds)
        if assistant.session:
            assistant.session.last_reply = text
        return report.interrupted

    def show(shown: tuple[Countdown, ...]) -> None:
        assistant.status.update(timers=shown)

    def pin(text: str | None) -> None:
        assistant.status.warn("unanswered", text)

    assistant.postscript = timers.tell_unanswered
    async with timers.ringing(announce, show, pin):
        yield
