"""Wikipedia asks for a contact in the User-Agent."""

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Server

from tests.skills.talking import loaded
from whisplay import __version__
from whisplay.contracts import WhisplayError
from whisplay.skills.search import providers
from whisplay.skills.search.providers import SearchQuery
from whisplay.skills.search.settings import WebSearch


async def test_the_contact_is_sent_and_a_refusal_without_one_names_the_setting(tmp_path):
    agents = []

    async def strict(request):
        agents.append(request.headers["User-Agent"])
        return web.json_response({}, status=200 if "@" in agents[-1] else 403)

    async def search(**env):
        _, provider = providers.provider(
            loaded(tmp_path, WIKIPEDIA_URL=str(server.make_url("")), **env).of(WebSearch)
        )
        return await provider(SearchQuery("otters", 1))

    app = web.Application()
    app.router.add_get("/w/api.php", strict)
    async with Server(app) as server:
        with pytest.raises(WhisplayError, match="WIKIPEDIA_CONTACT"):
            await search()
        assert await search(WIKIPEDIA_CONTACT="zoë@example.org") == []
    assert agents[-1] == f"Whisplay/{__version__} (zo%C3%AB@example.org)"
