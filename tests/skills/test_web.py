"""Search against stand-ins, and pages from a loopback server behind a stand-in resolver."""

import asyncio
import gzip
import logging

import pytest
from aiohttp import web
from hypothesis import given
from hypothesis import strategies as st

from tests.skills.services import KEY, serving
from tests.skills.talking import loaded, surroundings
from whisplay import http
from whisplay.contracts import Heard, WhisplayError
from whisplay.skills.search import pages
from whisplay.skills.search.addresses import AddressGuard, is_public
from whisplay.skills.search.skill import ReadPage, SearchWeb, WebTools

_HTML = """<meta charset=windows-1252><title>Café</title><nav><a href=/plain>Prices</a></nav>
<main><h1>Menu</h1><p>Tea is <b>£2</b>.</p><script>hidden()</script></main>"""
_PRIVATE = """127.0.0.1 10.1.2.3 172.16.0.1 192.168.1.1 169.254.7.7 100.64.0.1 0.0.0.0 224.0.0.1
192.0.0.8 ::1 :: fe80::1%eth0 fd00::1 fec0::1 ff02::1 ::127.0.0.1"""


async def _do(connector, action):
    tool = next(each for each in connector.tools(Heard("")) if each.name == action.tool)
    return await tool.run(action, Heard(""))


@pytest.mark.parametrize("name", ["SearXNG", "Tavily", "SerpAPI", "Wikipedia"])
async def test_each_provider_finds_and_fails_plainly(world, world_settings, name, caplog):
    caplog.set_level(logging.DEBUG)
    env = {
        "SearXNG": {"SEARXNG_URL": f"{world.url}/searxng"},
        "Tavily": {"TAVILY_API_KEY": KEY},
        "SerpAPI": {"SERP_API_KEY": KEY},
    }
    tools = WebTools(surroundings(world_settings(**env.get(name, {}))))
    found = await _do(tools, SearchWeb("otters", 2, "news"))
    otter = {"title": "Otter", "url": "https://otters.example/", "snippet": "Otters hold hands."}
    assert (found.value, found.outside) == ({"results": [otter] * 2}, True)
    assert (await _do(tools, SearchWeb("nothing"))).value == {"results": []}
    await world.close()
    with pytest.raises(WhisplayError) as raised:
        await _do(tools, SearchWeb("otters"))
    assert raised.value.brief == f"I can't reach {name} right now."
    assert KEY not in caplog.text + str(raised.value)


async def test_a_wrong_key_is_named_and_not_shown(world_settings):
    with pytest.raises(WhisplayError, match=r"401\)\. Check SERP_API_KEY\.$"):
        await WebTools(surroundings(world_settings(SERP_API_KEY="mistyped"))).check()


def test_only_public_addresses_pass():
    assert not any(map(is_public, _PRIVATE.split()))
    assert is_public("93.184.216.34") and is_public("2606:2800:220:1::1")


@given(st.ip_addresses(v=4))
def test_an_address_is_judged_alike_in_every_form(address):
    pairs = f"{int(address) >> 16:x}:{int(address) & 0xFFFF:x}"
    forms = (f"::ffff:{address}", f"64:ff9b::{address}", f"2002:{pairs}::")
    assert set(map(is_public, forms)) == {is_public(str(address))}


@pytest.fixture
async def site():
    """Every name leads to this server. For `site.test` alone, that counts as public."""

    async def answer(request):
        match request.path:
            case "/go":
                raise web.HTTPFound(request.query.get("to", "/go"))
            case "/plain":
                return web.Response(text="Tea 2")
            case "/big":
                body, headers = gzip.compress(b"a" * 2**23), {"Content-Encoding": "gzip"}
                return web.Response(body=body, headers=headers, content_type="text/plain")
            case "/slow":
                await asyncio.Event().wait()
        return web.Response(body=_HTML.encode("cp1252"), content_type="text/html")

    async def resolve(host):
        server.asked.append(host)
        return ["127.0.0.1"]

    async with serving({"/{path:.*}": answer}) as server:
        server.asked, server.home = [], f"http://site.test:{server.port}"
        server.guard = AddressGuard(
            resolve, lambda it: server.asked[-1] == "site.test" or is_public(it)
        )
        yield server


async def test_it_reads_a_page_and_follows_a_link(site, tmp_path):
    tools = WebTools(surroundings(loaded(tmp_path)))
    tools.guard = site.guard
    page = (await _do(tools, ReadPage(site.home))).value
    assert (page["title"], page["text"]) == ("Café", "Menu\nTea is £2.")
    assert (site.asked, site.requests[0].host) == (["site.test"], f"site.test:{site.port}")
    assert (await _do(tools, ReadPage(link_text="prices", max_chars=3))).value["text"] == "Tea…"


@pytest.mark.parametrize("host", ["127.0.0.1", "inner.test"])
async def test_a_private_address_is_refused_even_after_a_redirect(site, host):
    inner = f"http://{host}:{site.port}/secret"
    for url in (inner, f"{site.home}/go?to={inner}"):
        with pytest.raises(WhisplayError, match="private network"):
            await pages.read(url, site.guard, 5)
    assert [request.path for request in site.requests] == ["/go"]


async def test_size_time_and_redirects_are_capped(site):
    assert len((await pages.read(f"{site.home}/big", site.guard, 5)).text) == http.MOST_BYTES
    for path, seconds, why in [("go", 5, "too many"), ("slow", 0.2, "No answer")]:
        with pytest.raises(WhisplayError, match=why):
            await pages.read(f"{site.home}/{path}", site.guard, seconds)
