import aiohttp
import pytest

from tests.command import settings_for
from tests.model_server import Calls, Failure, ModelServer
from tests.web.daemon import running

REPLIES = {
    "Tell me a story": "Once there was a very long story, and it went on. " * 20,
    "What is her name?": "She is called Mia.",
    "Dig deeper": Calls(("searchLocalMemory", {"query": "boiler"})),
    "Break down": Failure(400, "The model is broken."),
    "Show me a recipe": (
        "## Tea\n**Boil** the *water*, 2 * 3 * 4 `cups`.\n\n1. Pour\n   - slowly\n2. Wait\n\n"
        "[More](https://example.org/tea) [bad](javascript:alert(1)) <img src=x> ![pic](/x.png)\n\n"
        "| Tea | Minutes |\n|---|---|\n| Green | 2 |\n\n```\n<b>code</b>\n```\n" + "Sip it. " * 40
    ),
}


def reply(request):
    """By what was asked, not by turn: a summary of an earlier test's session may come first."""
    return REPLIES.get(request["messages"][-1]["content"].rpartition("\n")[2], "Fine.")


@pytest.fixture(scope="package")
def model():
    with ModelServer(reply) as server:
        yield server


@pytest.fixture(scope="package")
def daemon(model, tmp_path_factory):
    """One for all the tests, so each keeps its memories under a person of its own."""
    settings = settings_for(model, MEMORY_SEMANTIC="false", MEMORY_RERANK="false")
    with running(tmp_path_factory.mktemp("web"), settings) as started:
        yield started


@pytest.fixture
async def client(daemon):
    async with aiohttp.ClientSession(daemon.url) as session:
        yield session
