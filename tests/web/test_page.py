"""The page in Chromium, against the real daemon with no sound card."""

import asyncio
import json
import re
from contextlib import suppress

import numpy as np
from aiohttp import WSServerHandshakeError
from playwright.async_api import expect

from tests.voices import speech, transcript, words
from tests.web.browser import PHONE, opened, typed, until
from whisplay.contracts import Audio
from whisplay.sound import join, silence, to_wav
from whisplay.web.talk import MOST_VIEWERS


async def test_a_fact_is_spoken_confirmed_aloud_shown_edited_and_forgotten(daemon, tmp_path):
    said = join([silence(0.6), speech("Remember that my favorite color is green."), silence(1)])
    (tmp_path / "said.wav").write_bytes(to_wav(said))
    async with opened(daemon, "Ana", microphone=tmp_path / "said.wav") as page:
        await page.locator("#hold").hover()
        await page.mouse.down()
        await expect(page.locator("#hold")).to_have_text("Listening…")
        await page.wait_for_timeout(1000 * said.seconds)
        await page.mouse.up()
        await page.get_by_text("Details").click()
        await expect(page.locator(".said")).to_contain_text("green")
        await expect(page.locator(".why")).to_contain_text("recognition")
        await expect(page.locator("#warnings")).to_be_empty()

        played = await page.evaluate("played")
        assert played[-1][2] == "running"
        sound = join([Audio(np.array(samples, np.float32), rate) for rate, samples, _ in played])
        written = set(words(await page.locator(".reply").inner_text()).split())
        assert len(written & set(words(transcript(sound)).split())) >= len(written) / 2 > 0
        lit = (
            "lcd.getContext('2d').getImageData(0, 0, 240, 280).data.some((v, i) => i % 4 < 3 && v)"
        )
        assert await page.evaluate(lit)

        await page.get_by_role("link", name="Memory").click()
        await expect(page.locator(".fact .content")).to_contain_text("green")
        await page.get_by_role("button", name="Edit").click()
        await page.get_by_label("Fact", exact=True).fill("My favorite color is dark green.")
        await page.get_by_label("Tags", exact=True).fill("colors, taste")
        await page.keyboard.press("Enter")
        await expect(page.locator(".fact .chip")).to_have_text(["colors", "taste"])
        (fact,) = json.loads(daemon.command("memory", "list", "--person", "Ana", "--json").stdout)
        assert fact["content"] == "My favorite color is dark green."

        await page.get_by_role("button", name="Forget", exact=True).click()
        await expect(page.get_by_role("dialog")).to_contain_text("It takes 1 exchange with it:“")
        await page.get_by_role("dialog").get_by_role("button", name="Forget").click()
        await expect(page.locator("#facts")).to_contain_text("No facts yet")
        assert "green" not in daemon.command("memory", "export", "--person", "Ana").stdout
        assert await page.locator("#turns .turn").count() == 0
        assert "green" not in await page.content()


async def test_markup_stays_text_and_changes_made_elsewhere_appear(daemon):
    markup = '<img src=x onerror="document.title=1"><b>bold</b>'
    async with opened(daemon, "Ben") as page:
        await page.get_by_label("Message").fill(markup)
        await page.keyboard.press("Enter")
        await expect(page.get_by_text("Details")).to_be_visible()
        await expect(page.locator(".said")).to_have_text(markup)

        await page.get_by_role("link", name="Memory").click()
        await expect(page.locator("#facts")).to_contain_text("No facts yet")
        daemon.command("memory", "add", markup, "--tag", "<i>x</i>", "--person", "Ben")
        await expect(page.locator(".fact .content")).to_have_text(markup)
        await page.locator(".session summary").click()
        await expect(page.locator(".session .said")).to_have_text(markup)
        assert await page.locator("main img, main b, main i").count() == 0

        await page.get_by_label("Search memory").fill("zebra")
        await expect(page.locator("#facts")).to_have_text("No fact matches.")
        async with page.expect_download() as download:
            await page.get_by_role("button", name="Export").click()
        await page.get_by_label("Search memory").fill("")
        await page.get_by_label("Person").select_option(label="Default")
        await page.locator("#import-file").set_input_files(await (await download.value).path())
        await expect(page.locator("#toast")).to_contain_text("1 fact and 1 conversation")


async def test_space_cuts_in_the_page_reconnects_and_health_hides_the_key(daemon):
    async with opened(daemon, "Cy") as page:
        await page.get_by_label("Message").fill("Tell me a story")
        await page.keyboard.press("Enter")
        await expect(page.locator(".reply")).to_contain_text("Once there was")
        await page.locator("#turns").focus()
        await until(page, "played.length > 3")
        await page.keyboard.press("Space")
        await expect(page.locator(".why summary")).to_contain_text("cut off")
        await until(page, "hushed > 0")

        await page.evaluate("sockets[0].close()")
        await until(page, "sockets[1]?.readyState === WebSocket.OPEN")
        await expect(page.locator("#link")).to_have_text("Connected")
        await expect(page.locator("#hold")).to_have_text("Hold to talk")

        await page.get_by_role("link", name="Health").click()
        await expect(page.locator("#findings")).to_contain_text(re.compile("okmemory"))
        await expect(page.locator("#settings")).to_contain_text("OPENAI_API_KEY")
        assert "sk-test-secret" not in await page.content()


async def test_a_finger_holds_the_button_though_it_slides_off_and_a_tap_listens(daemon, tmp_path):
    said = join([silence(0.6), speech("What is the capital of France?"), silence(1)])
    (tmp_path / "said.wav").write_bytes(to_wav(said))
    async with opened(daemon, "Di", microphone=tmp_path / "said.wav", **PHONE) as page:
        screen, button = await page.context.new_cdp_session(page), page.locator("#hold")
        box = await button.bounding_box()

        async def touch(kind, *heights):
            points = [{"x": box["x"] + 40, "y": box["y"] + y} for y in heights]
            await screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

        await touch("touchStart", 20)
        await expect(button).to_have_text("Listening…")
        await touch("touchMove", 200)
        await page.wait_for_timeout(1000 * said.seconds)
        await expect(button).to_have_attribute("aria-pressed", "true")
        await touch("touchEnd")
        await expect(page.get_by_text("Details")).to_be_visible()
        await expect(page.locator(".said")).to_contain_text("France")

        await button.tap()
        await expect(button).to_contain_text("Listening…")
        await expect(button).to_have_attribute("aria-pressed", "false")
        await page.get_by_role("button", name="Stop").tap()
        await expect(button).to_have_text("Hold to talk")

        width_when_cut_off = "sockets[0].onclose(), document.documentElement.scrollWidth"
        assert await page.evaluate(width_when_cut_off) == 360


async def test_what_is_forgotten_elsewhere_leaves_the_log_the_screen_and_an_edit(daemon, client):
    async with opened(daemon, "Eve") as page:
        await typed(page, "Remember that my cat is called Tom")
        await typed(page, "Remember that my locker code is 4821")
        await page.get_by_role("link", name="Memory").click()
        await page.locator(".fact", has_text="Tom").get_by_role("button", name="Edit").click()
        assert await page.locator("#turns .turn").count() == 2

        daemon.command("memory", "forget", "--matching", "locker code", "--person", "Eve")
        await until(page, "!document.body.textContent.includes('4821')")
        await expect(page.get_by_label("Fact", exact=True)).to_have_value(re.compile("Tom"))
        status = await (await client.get("/api/v1/status")).json()
        assert (status["heard"], status["reply"], status["mark"]) == ("", "", None)

        await page.get_by_role("link", name="Talk").click()
        await page.get_by_label("Message").fill("Forget that my cat is called Tom")
        await page.keyboard.press("Enter")
        await expect(page.locator("body")).not_to_contain_text("Tom")
        await expect(page.locator("#turns")).to_contain_text("Forgotten.")


async def test_a_tab_that_is_turned_away_says_why_until_it_gets_in(daemon, client):
    async with opened(daemon, "Flo") as page:
        await page.goto("about:blank")
        others = []
        async with asyncio.timeout(60):
            while len(others) < MOST_VIEWERS:
                # The tab that just left holds its place until the daemon notices.
                with suppress(WSServerHandshakeError):
                    others.append(await client.ws_connect("/socket"))
                await asyncio.sleep(0.05)
        await page.goto(daemon.url)
        await expect(page.locator("#refusal")).to_contain_text("Close one")
        for other in others:
            await other.close()
        await expect(page.locator("#link")).to_have_text("Connected")
        await expect(page.locator("#refusal")).to_be_empty()


async def test_the_button_cuts_in_even_when_the_microphone_is_blocked(daemon):
    async with opened(daemon, "Hal") as page:
        refusal = "async () => { throw new DOMException('', 'NotAllowedError'); }"
        await page.evaluate(f"void (navigator.mediaDevices.getUserMedia = {refusal})")
        await page.get_by_label("Message").fill("Tell me a story")
        await page.keyboard.press("Enter")
        await page.get_by_role("button", name="Hold to cut in").click()
        await expect(page.locator("#toast")).to_contain_text("blocked the microphone")
        await expect(page.locator(".why summary")).to_contain_text("cut off")
