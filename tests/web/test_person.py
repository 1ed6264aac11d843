"""The page's person is the page's own choice."""

import socket

import aiohttp
from playwright.async_api import expect

from tests.command import settings_for
from tests.web.browser import opened, typed
from tests.web.daemon import running


async def test_neither_a_name_said_elsewhere_nor_a_reload_changes_the_person(daemon, client):
    async with opened(daemon, "Ivy") as page:
        await page.get_by_role("link", name="Memory").click()
        await page.get_by_label("New fact").fill("I keep bees")
        await client.post("/api/v1/ask", json={"text": "This is Jon"})
        await expect(page.locator("#other")).to_contain_text("talking with Jon")
        await page.keyboard.press("Enter")
        await expect(page.locator(".fact .content")).to_contain_text("bees")
        assert await (await client.get("/api/v1/memory/facts?person=Jon")).json() == []

        await page.reload()
        await expect(page.locator(".fact .content")).to_contain_text("bees")
        await expect(page.get_by_label("Person")).to_have_value("ivy")
        await page.get_by_role("link", name="Talk").click()
        await page.get_by_role("button", name="Switch to Jon").click()
        await expect(page.get_by_label("Person")).to_have_value("jon")


async def test_a_restart_in_mid_reply_keeps_the_person(model, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = str(free.getsockname()[1])
    light = {"MEMORY_SEMANTIC": "false", "MEMORY_RERANK": "false", "TTS_SERVER": "espeak-ng"}
    with running(tmp_path, settings_for(model, WHISPLAY_WEB_PORT=port, **light)) as daemon:
        async with opened(daemon, "Ivy") as page, aiohttp.ClientSession(daemon.url) as client:
            await page.get_by_label("Message").fill("Tell me a story")
            await page.keyboard.press("Enter")
            await expect(page.locator(".turn").last).to_contain_text("Once")
            await client.post("/api/v1/restart")
            await expect(page.locator("#link")).to_have_text("Reconnecting")
            await expect(page.locator("#link")).to_have_text("Connected")
            await typed(page, "Remember that I keep bees")
            await expect(page.get_by_label("Person")).to_have_value("ivy")
            assert "bees" in await (await client.get("/api/v1/memory/facts?person=Ivy")).text()


async def test_the_menu_and_every_section_are_on_screen_at_any_size(daemon):
    async with opened(daemon, "Maximiliana") as page:
        for width, height in ((320, 568), (568, 320), (640, 360), (768, 1024), (844, 390)):
            await page.set_viewport_size({"width": width, "height": height})
            for control in await page.locator("#person, nav a").all():
                box = await control.bounding_box()
                assert 0 <= box["x"] < box["x"] + box["width"] <= width + 1, (width, control)
