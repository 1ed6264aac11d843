"""The Talk view: what a turn shows, and how it is begun."""

from playwright.async_api import expect

from tests.voices import speech
from tests.web.browser import PHONE, opened, typed, until
from whisplay.sound import join, silence, to_wav

VOICE_IN_SIGHT = """(() => {
  const voice = document.querySelector(".unsaid")?.getClientRects()[0];
  const log = turns.getBoundingClientRect();
  return turns.scrollTop > SCROLLED && voice?.top >= log.top && voice.bottom <= log.bottom;
})()"""


async def test_details_has_all_that_the_model_was_given_and_outlasts_a_reload(
    daemon, client, model
):
    facts = ["My daughter is called Mia", "The boiler is in the loft", "My dog's name is Rex"]
    for content in facts:
        await client.post("/api/v1/memory/facts?person=Kit", json={"content": content})
    async with opened(daemon, "Kit") as page:
        await typed(page, "What is her name?")
        given = page.locator(".turn").last.locator(".given")
        await expect(given.first).to_contain_text("Mia")
        asked = next(r for r in model.requests if "her name?" in r["messages"][-1]["content"])
        prompt = "\n".join(message["content"] for message in asked["messages"])
        shown = [text.rpartition(" · ")[0] for text in await given.all_text_contents()]
        assert all(text in prompt for text in shown)
        assert {line[2:] for line in prompt.splitlines() if line.startswith("- ")} <= set(shown)

        await typed(page, "Dig deeper")
        await expect(given.filter(has_text="the model searched").first).to_contain_text("loft")

        await page.reload()
        await expect(page.locator("#turns .said")).to_have_text(["What is her name?", "Dig deeper"])
        daemon.command("memory", "forget", "--matching", "boiler", "--person", "Kit")
        assert await (await client.get("/api/v1/turns?person=Kit")).json() == []


async def test_a_phone_formats_a_reply_follows_the_voice_and_shows_an_error_once(daemon):
    async with opened(daemon, "Lou", **PHONE) as page:
        await page.get_by_label("Message").fill("Show me a recipe")
        await page.keyboard.press("Enter")
        reply = page.locator("#turns .reply")
        await expect(reply.locator("pre")).to_have_text("<b>code</b>")
        shapes = {"h4": "Tea", "strong": "Boil", "em": "water", "code": "cups", "ol ul": "slowly"}
        for selector, text in (shapes | {"a": "More", "td:first-child": "Green"}).items():
            await expect(reply.locator(selector)).to_have_text(text)
        await expect(reply).to_contain_text("<img src=x>")
        assert await reply.locator("img, b").count() == 0
        await until(page, VOICE_IN_SIGHT.replace("SCROLLED", "0"))

        await page.set_viewport_size({"width": 640, "height": 320})
        for control in (page.locator("#hold"), page.get_by_label("Message")):
            await expect(control).to_be_in_viewport(ratio=1)
        await until(page, VOICE_IN_SIGHT.replace("SCROLLED", "40"))

        await page.evaluate("turns.scrollTop = 0")
        await typed(page, "Break down")
        await expect(page.locator("#hold")).to_have_text("Hold to talk")
        await expect(page.locator("#talk-view .banner")).to_have_count(1)
        await expect(page.locator(".turn").last.locator(".reply")).to_have_count(0)
        await expect(page.locator(".why summary").last).to_be_in_viewport()


async def test_tap_speak_tap_sends_and_a_muted_microphone_is_called_that(daemon, tmp_path):
    said = speech("What is the capital of France and")  # which a short pause does not end
    (tmp_path / "said.wav").write_bytes(to_wav(join([silence(1), said, silence(1)])))
    async with opened(daemon, "Max", microphone=tmp_path / "said.wav", **PHONE) as page:
        # Within one task, so that a busy machine cannot stretch the tap into a hold.
        tap = "hold.click()"
        await page.evaluate(tap)
        await expect(page.locator("#hold")).to_contain_text("tap to send")
        await page.wait_for_timeout(1000 * (1 + said.seconds))
        await page.evaluate(tap)
        await expect(page.locator(".turn:has(.why) .said")).to_contain_text("France")
        await expect(page.locator(".reply")).to_have_text("Fine.")

        await page.locator("#hold").hover()
        await page.mouse.down()
        await expect(page.locator("#hold")).to_have_text("Listening…")
        await page.wait_for_timeout(1500)
        await page.mouse.up()
        await expect(page.locator("#talk-view .banner")).to_contain_text("not muted")
        assert "alsamixer" not in await page.content()
