"""A person's link opens their memory and the household's, and nothing else."""

import json
import re
from pathlib import Path

import aiohttp
import pytest
from playwright.async_api import expect

import whisplay.web.server
from tests.command import whisplay as command
from tests.web.hub import LOCKED, hub_in
from whisplay.contracts import StoreError, WhisplayError
from whisplay.web.access import access_for
from whisplay.web.links import Links

THEIRS = re.compile(
    r"/|/static/.*|/updates|/api/v1/(me|today|lists|timers/.*)|"
    r"/api/v1/memory/(stats|revision|search|matches|export|(facts|sessions|review)(/.*)?)"
)


async def test_a_link_gets_no_other_route_person_or_turn(tmp_path, monkeypatch):
    routes, serving = [], whisplay.web.server.serving

    def noting(listener, access, given):
        routes.extend(given)
        return serving(listener, access, given)

    monkeypatch.setattr("whisplay.web.page.serving", noting)
    async with hub_in(tmp_path) as hub, hub.client("ana") as ana:
        secret = await hub.call("POST", "memory/facts?person=Ben", json={"content": "I owe Zed"})
        await hub.call("POST", "memory/facts", json={"content": "I hide a zither"})
        shared = {"content": "The bins go out on Monday", "audience": "household", "givenBy": "ben"}
        shared["quote"] = "Zed says that the bins go out on Monday"
        await hub.call("POST", "memory/import", json={"userMemories": [shared], "sessions": []})

        assert len(routes) > 20
        for route in routes:
            path = re.sub("{.*}", secret["id"], route.path)
            own = await ana.request(route.method, f"{path}?q=owe", json={"content": "Hello"})
            assert (own.status != 403) == bool(THEIRS.fullmatch(path)), route
            assert not re.search("Zed|zither", await own.text()), route
            for query in ("person=Ben", "person=", "person=ana&person=ben"):
                assert (await ana.request(route.method, f"{path}?{query}")).status == 403, route
        seen = await (await ana.get("/api/v1/memory/facts")).json()
        assert {fact["content"] for fact in seen} == {"Hello", shared["content"]}
        assert "I owe Zed" in str(await hub.call("GET", "memory/facts?person=Ben"))
        assert hub.token() not in str((await ana.get("/")).headers)

        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await ana.ws_connect("/socket")
        socket = await ana.ws_connect("/updates")
        await socket.send_json({"type": "ask", "text": "What do you know?", "person": "ben"})
        await hub.kit.type("Remember that I like zebras")
        await hub.kit.until(lambda: hub.kit.turns)
        hub.links.revoke("ana")
        told = {message.data async for message in socket}
        assert told <= {json.dumps({"type": kind}) for kind in ("pong", "memory", "today")}
        assert [turn.transcript for turn in hub.kit.turns] == ["Remember that I like zebras"]
        assert (await ana.get("/api/v1/memory/facts")).status == 401


@pytest.mark.parametrize("person", ["ana", ""])
async def test_the_words_behind_a_shared_fact_stay_the_givers(tmp_path, person):
    """The default person's file holds the shared facts, and an edit makes one the editor's."""
    shared = {"id": "bins", "content": "Bins go out on Monday", "audience": "household"}
    shared |= {"givenBy": "ben", "quote": "My lover Zed says that bins go out on Monday"}
    shared |= {"editedFrom": ["Zed's bins go out on Monday"]}
    async with hub_in(tmp_path) as hub, hub.client(person) as link, hub.client("ben") as ben:
        await hub.call("POST", "memory/import", json={"userMemories": [shared], "sessions": []})
        await link.post("/api/v1/memory/facts", json={"content": "I keep bees"})

        async def all_shown():
            routes = ("facts?all=true", "export", "matches?q=Monday", "search?q=Monday")
            return "".join([await (await link.get(f"/api/v1/memory/{r}")).text() for r in routes])

        assert "lover" in await (await ben.get("/api/v1/memory/facts")).text()
        assert "lover" in str(await hub.call("GET", "memory/export"))
        assert "Zed" not in await all_shown()
        assert "bees" in await (await link.get("/api/v1/memory/export")).text()
        edit = await link.patch("/api/v1/memory/facts/bins", json={"content": "Bins: Monday night"})
        assert edit.ok
        assert "Zed" not in await edit.text() + await all_shown()


async def test_the_commands_link_opens_one_memory_until_it_is_revoked(tmp_path):
    async with hub_in(tmp_path) as hub:
        made = json.loads(command(tmp_path, LOCKED, "web", "--person", "Ana", "--json").stdout)
        assert made["token"] == hub.token("ana") != hub.token()
        await hub.call("POST", "memory/facts?person=Ben", json={"content": "I owe Zed"})
        async with hub.phone("memory", "ana") as page:
            await hub.call("POST", "memory/facts?person=Ana", json={"content": "I keep bees"})
            await expect(page.locator("#facts .content")).to_have_text(["I keep bees"])
            await expect(page.get_by_label("Person", exact=True)).to_be_disabled()
            await expect(page.get_by_role("button", name="Import")).to_be_hidden()
            await expect(page.locator("nav")).not_to_contain_text(
                re.compile("Talk|Health|Settings")
            )
            assert command(tmp_path, LOCKED, "web", "--person", "ana", "--revoke").returncode == 0
            await expect(page.get_by_label("Token")).to_be_visible()


def test_links_are_private_and_a_damaged_file_admits_nobody(tmp_path):
    links = Links(path := tmp_path / "links.json")
    token = links.token_for("")
    assert (links.person_with(token), links.person_with("é" * 24)) == ("", None)
    assert path.stat().st_mode & 0o077 == 0
    for damage in ('{"links": {"ana": ""}}', '{"links": [1]}', "[", "null"):
        path.write_text(damage)
        assert links.person_with("") is links.person_with(token) is None
        with pytest.raises(StoreError, match="Delete it"):
            links.token_for("ana")


def test_there_are_no_links_where_no_token_is_asked_for():
    with pytest.raises(WhisplayError, match="WHISPLAY_WEB_HOST"):
        access_for("127.0.0.1", (), Path("unused")).personal_links()


def test_the_first_format_of_links_opens():
    links = Links(Path(__file__).parents[1] / "fixtures/web-links-v1.json")
    assert links.person_with("an-example-token-for-ana") == "ana"
