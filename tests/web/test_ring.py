"""A timer on the page: its countdown, its ring, and the line that it leaves."""

import re

from playwright.async_api import expect

from tests.command import settings_for
from tests.web.browser import PHONE, blank, opened, typed, until
from whisplay.testing import ScriptedModel, harness


async def test_a_ring_cuts_into_a_reply_and_is_heard_and_stopped_in_any_tab(daemon):
    async with opened(daemon, "Quin") as page:
        await page.get_by_role("button", name="Set a timer for two minutes").dblclick()
        await expect(page.locator(".why")).to_have_count(1)
        await expect(page.locator("#countdowns .chip")).to_have_text([re.compile(r"1:\d\d")])
        await typed(page, "Cancel the timer")
        await expect(page.locator("#countdowns")).to_be_empty()

        other = await page.context.new_page()
        await other.goto(f"{daemon.url}/#memory")
        await other.get_by_label("Search memory").click()
        await typed(page, "Set a timer for ten seconds")
        await expect(other.locator("#countdowns")).to_contain_text(re.compile(r"0:0\d"))
        await page.get_by_label("Message").fill("Tell me a story")
        await page.keyboard.press("Enter")
        await expect(page.get_by_role("button", name="Stop ringing")).to_be_visible(timeout=30_000)

        await page.reload()
        for tab in (page, other):
            await until(tab, "played.some(([, , state]) => state === 'running')")
        await other.get_by_role("button", name="Stop ringing").click()
        await expect(page.locator(".rang")).to_contain_text("Rang at")
        await expect(other.locator("#ring")).to_be_empty()


async def test_a_ring_that_nobody_answered_waits_on_every_view_until_dismissed(tmp_path):
    on = settings_for(WHISPLAY_WEB_ENABLED="true", WHISPLAY_WEB_PORT="0", MEMORY_ENABLED="false")
    async with harness(tmp_path, on, model=ScriptedModel()) as kit, blank(**PHONE) as page:
        await kit.type("Set a timer for ten seconds")
        await kit.until("ringing")
        await kit.until("idle")
        await page.goto(f"{kit.web_address}#memory")
        await expect(page.locator("#ring")).to_contain_text("Missed at")
        await page.get_by_role("button", name="Dismiss").click()
        await page.get_by_role("link", name="Talk").click()
        await page.reload()
        await expect(page.locator(".rang")).to_contain_text("unanswered")
        await expect(page.locator("#ring")).to_be_empty()
