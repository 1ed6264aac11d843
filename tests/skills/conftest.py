from contextlib import AsyncExitStack
from datetime import datetime

import pytest

from tests.skills import services
from whisplay import app, settings
from whisplay.testing import FakeClock, ScriptedModel


@pytest.fixture
async def world():
    async with services.serving(services.OPEN_METEO | services.SEARCH) as server:
        yield server


@pytest.fixture
def world_settings(tmp_path, world):
    """Every service's address is the stand-in's."""
    (tmp_path / ".env").touch()
    base = {
        "WEATHER_URL": world.url,
        "GEOCODING_URL": world.url,
        "TAVILY_URL": f"{world.url}/tavily",
        "SERP_API_URL": f"{world.url}/serp",
        "WIKIPEDIA_URL": world.url + "/{language}",
        "WEATHER_UNITS": "metric",
        "MEMORY_SEMANTIC": "false",
        "LLM_SERVER": "openai",
    }
    return lambda **env: settings.load(tmp_path / ".env", base | env)


@pytest.fixture
async def world_assistant(world_settings):
    async with AsyncExitStack() as stack:

        async def start(model=None, **env):
            made = app.conversation(
                world_settings(**env),
                lambda _: None,
                clock=FakeClock(datetime(2026, 3, 4, 10).astimezone()),
                chat_model=model or ScriptedModel("The model."),
                summarise=False,
            )
            return (await stack.enter_async_context(made)).assistant

        yield start
