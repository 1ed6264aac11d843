"""A daemon in this process that asks for a token, with a client for each link."""

from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

import aiohttp
from playwright.async_api import expect

from tests.command import settings_for
from tests.web.browser import PHONE, blank
from whisplay.testing import Harness, ScriptedModel, harness
from whisplay.web.links import FILE_NAME, Links

LOCKED = settings_for(
    WHISPLAY_WEB_ENABLED="true",
    WHISPLAY_WEB_PORT="0",
    WHISPLAY_WEB_NAMES="whisplay.example",
    MEMORY_SEMANTIC="false",
    MEMORY_RERANK="false",
    TTS_SERVER="espeak-ng",
)


@dataclass
class Hub:
    kit: Harness
    folder: Path

    @property
    def links(self):
        return Links(self.folder / "data" / FILE_NAME)

    def token(self, person=None):
        if person is None:
            return (self.folder / "data/web-token").read_text().strip()
        return self.links.token_for(person)

    def client(self, person=None):
        headers = {"Authorization": f"Bearer {self.token(person)}"}
        return aiohttp.ClientSession(self.kit.web_address, headers=headers)

    async def call(self, method, route, status=None, **given):
        async with self.client() as owner:
            answer = await owner.request(method, f"/api/v1/{route}", **given)
            assert answer.status == status if status else answer.ok, await answer.text()
            return await answer.json()

    @asynccontextmanager
    async def phone(self, view, person=None):
        async with blank(**PHONE) as page:
            await page.goto(f"{self.kit.web_address}?token={self.token(person)}#{view}")
            await expect(page.locator("#link")).to_have_text("Connected")
            yield page
            assert await page.evaluate(
                "(m => m.scrollWidth <= m.clientWidth)(document.querySelector('main'))"
            )


@asynccontextmanager
async def hub_in(folder, **settings):
    async with harness(folder, LOCKED | settings, model=ScriptedModel("Fine.")) as kit:
        yield Hub(kit, folder)
