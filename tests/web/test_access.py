"""Who gets in, and what happens when the page is off or cannot start."""

import asyncio
import json
import socket
import sys

import aiohttp
import pytest
from hypothesis import given
from hypothesis import strategies as st
from playwright.async_api import expect

from tests.command import settings_for, whisplay
from tests.web.browser import blank
from tests.web.hub import hub_in
from whisplay.contracts import WhisplayError
from whisplay.testing import ScriptedModel, harness
from whisplay.web.access import Access, access_for, stored_token
from whisplay.web.server import MOST_CONNECTIONS
from whisplay.web.talk import MOST_VIEWERS
from whisplay.wiring.web import LINK_SECONDS

ON = settings_for(WHISPLAY_WEB_ENABLED="true", WHISPLAY_WEB_PORT="0", MEMORY_SEMANTIC="false")
LOCKED = ON | {"WHISPLAY_WEB_NAMES": "whisplay.example"}
PATHS = ["/", "/static/main.js", "/socket", "/api/v1/memory/export", "/api/v1/settings", "/nothing"]


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Host": "other.example"},
        {"Host": "localhost.other.example", "Origin": "http://localhost.other.example"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
)
async def test_another_site_can_neither_read_nor_speak(client, headers):
    assert (await client.get("/api/v1/memory/facts", headers=headers)).status == 403
    assert (await client.post("/api/v1/say", json={"text": "Hi"}, headers=headers)).status == 403
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await client.ws_connect("/socket", headers=headers)


async def test_a_tunnel_on_another_port_gets_the_page_and_its_policy(client):
    page = await client.get("/", headers={"Host": "localhost:9", "Origin": "http://localhost:9"})
    assert page.status == 200
    assert "default-src 'none'" in page.headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    ("host", "needed"),
    [("127.0.0.1", 0), ("::1", 0), ("localhost", 0), ("0.0.0.0", 1), ("::", 1), ("192.0.2.7", 1)],
)
def test_any_address_but_loopback_needs_a_token(tmp_path, host, needed):
    assert access_for(host, (), tmp_path / "token").accepts("") != needed


@given(st.text())
def test_no_other_name_or_token_is_accepted(text):
    assert not Access("k" * 24).answers_to(f"{text}.other.example")
    assert not Access("k" * 24).accepts(text + "x")


def test_the_token_is_private_lasts_and_is_never_empty(tmp_path):
    path = tmp_path / "data/web-token"
    assert stored_token(path) == stored_token(path)
    assert path.stat().st_mode & 0o077 == 0
    path.write_text("\n")
    with pytest.raises(WhisplayError, match="Delete it"):
        stored_token(path)


async def test_every_route_needs_the_token_that_the_screen_and_the_command_show(tmp_path):
    async with (
        harness(tmp_path, LOCKED, model=ScriptedModel("Hi.")) as kit,
        aiohttp.ClientSession(kit.web_address) as client,
        blank() as page,
    ):
        token = json.loads(whisplay(tmp_path, LOCKED, "web", "--json").stdout)["token"]
        await kit.until(lambda: kit.status.link)
        assert kit.status.link == f"{kit.web_address}?token={token}"
        await kit.clock.advance(LINK_SECONDS)
        assert kit.status.link == ""

        for headers in ({}, {"Authorization": "Bearer wrong"}):
            assert {(await client.get(path, headers=headers)).status for path in PATHS} == {401}
        headers = {"Authorization": f"Bearer {token}", "Host": "whisplay.example"}
        assert (await client.get("/api/v1/status", headers=headers)).status == 200

        await page.goto(kit.web_address)
        await expect(page.get_by_text("That token is wrong")).to_be_hidden()
        await page.goto(f"{kit.web_address}?token={token[:-1]}")
        await expect(page.get_by_text("That token is wrong")).to_be_visible()
        assert token[:-1] not in page.url
        await page.get_by_label("Token").fill(token)
        await page.keyboard.press("Enter")
        await expect(page.locator("#link")).to_have_text("Connected", timeout=60_000)
        assert page.url == kit.web_address


async def test_a_port_in_use_is_said_and_the_voice_goes_on(tmp_path, caplog):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        settings = ON | {"WHISPLAY_WEB_PORT": str(taken.getsockname()[1])}
        async with harness(tmp_path, settings, model=ScriptedModel("Still here.")) as kit:
            await kit.type("Hello?")
            await kit.until("idle")
            assert kit.spoken == "Still here."
            assert kit.status.warnings == ("The web page is off: its port is in use.",)
            assert "WHISPLAY_WEB_PORT" in caplog.text


def test_the_kit_opens_no_port_unasked_and_then_aiohttp_is_not_loaded(tmp_path):
    script = """
import asyncio, pathlib, sys
from whisplay.testing import ScriptedModel, harness
async def main():
    async with harness(pathlib.Path.cwd(), os.environ, model=ScriptedModel("Hi.")) as kit:
        print(kit.web_address, "aiohttp" in sys.modules)
import os
asyncio.run(main())
"""
    settings = settings_for(MEMORY_SEMANTIC="false")
    assert whisplay(tmp_path, settings, "-c", script, program=[sys.executable]).stdout == (
        "None False\n"
    )


def test_the_page_is_off_on_a_hat_unless_turned_on(tmp_path):
    done = whisplay(tmp_path, {"WHISPLAY_BOARD": "hat"}, "web")
    assert done.returncode == 2 and "WHISPLAY_WEB_ENABLED=true" in done.stderr


async def answers(client):
    try:
        async with client.get("/api/v1/status"):
            return True
    except aiohttp.ClientConnectionError:
        return False


async def test_tabs_and_connections_have_limits(client):
    tabs = [await client.ws_connect("/socket") for _ in range(MOST_VIEWERS)]
    with pytest.raises(aiohttp.WSServerHandshakeError, match="429"):
        await client.ws_connect("/socket")
    address = tabs[0].get_extra_info("peername")
    idle = [await asyncio.open_connection(*address) for _ in range(MOST_CONNECTIONS)]
    assert await asyncio.wait_for(idle[-1][0].read(), 5) == b""
    for _, writer in idle:
        writer.close()
    for tab in tabs:
        await tab.close()
    async with asyncio.timeout(30):
        while not await answers(client):
            await asyncio.sleep(0.01)
    assert (await client.get("/api/v1/status")).status == 200


async def test_connections_that_have_closed_do_not_use_up_the_limit(tmp_path, monkeypatch):
    monkeypatch.setattr("whisplay.web.server.MOST_CONNECTIONS", 4)
    async with hub_in(tmp_path) as hub:
        for _ in range(100):
            await hub.call("GET", "nothing", 404)
