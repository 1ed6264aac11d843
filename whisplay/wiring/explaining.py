"""The skills and memory alone, with no model, to say what would happen to some words."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import ExitStack, asynccontextmanager
from typing import Any

from whisplay.assistant.status import StatusFeed
from whisplay.assistant.toolbox import Toolbox
from whisplay.clock import SystemClock
from whisplay.contracts import Heard, Remember
from whisplay.engines.models.cache import ModelCache
from whisplay.language.sentences import as_sentence
from whisplay.memory.assistant.tools import all_tools
from whisplay.settings.sections import Settings
from whisplay.skills.base import Surroundings
from whisplay.skills.finding import make_skills
from whisplay.tools import Always
from whisplay.understanding.parser import language_of_turn
from whisplay.wiring import device, memory
from whisplay.wiring.model import chat_model
from whisplay.wiring.skills import router


@asynccontextmanager
async def explainer(
    settings: Settings, person: str | None
) -> AsyncIterator[Callable[[str], Awaitable[dict[str, Any]]]]:
    speaker = memory.person_for(settings, person)
    go = asyncio.Event()
    go.set()
    with ExitStack() as stack:
        library = (
            stack.enter_context(memory.open_library(settings)) if settings.memory.enabled else None
        )
        around = Surroundings(settings, SystemClock(), device.volume(settings), memory=library)
        skills = make_skills(around)
        memory_tools = Always(*all_tools(library) if library else ())
        cache = ModelCache(settings.model_dir)
        routing = router(around, chat_model(settings, cache))

        async def explain(text: str) -> dict[str, Any]:
            heard, toolbox = (
                Heard(text, speaker, language=language_of_turn(text)),
                Toolbox(go, StatusFeed()),
            )
            toolbox.open([memory_tools, *skills.values()], heard)
            plan = await routing.explain(heard, toolbox)
            action, keeps = plan.action, list[str]()
            if isinstance(action, Remember):
                keeps = [as_sentence(action.content)]
            elif library and not (plan.skill or toolbox.off_the_record):
                keeps = list(library.sessions.facts_in(text))
            return {
                "skill": plan.skill,
                "tool": action.tool if action else None,
                "arguments": action.arguments() if action else {},
                "keeps": keeps,
            }

        yield explain
