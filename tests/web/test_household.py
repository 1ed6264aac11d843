"""People, with their voices, links and facts; and backing it all up."""

import re
import zipfile

from playwright.async_api import expect

from tests.voices import speech
from tests.web.browser import PHONE, blank
from tests.web.hub import LOCKED, hub_in
from whisplay.settings import load
from whisplay.sound import silence, to_wav
from whisplay.wiring.backup import backup

AT = {"createdAt": "2025-11-15T12:00:00Z", "source": "writer"}
FACTS = [
    {"id": "old", "content": "I live in Leeds", "replacedBy": "new", "source": "told"},
    {"id": "new", "content": "I live in York", "quote": "we loved York", **AT},
    {"id": "mia", "content": "Mia is six", "about": "Mia", "quote": "she's <i>seven</i>", **AT},
    {"id": "tea", "content": "I like tea", **AT},
    {"id": "bin", "content": "The bins go out on Monday", "audience": "household"},
]


async def test_what_was_learned_is_grouped_and_kept_fixed_or_dropped(tmp_path):
    async with hub_in(tmp_path) as hub, hub.phone("household") as page:
        await hub.call("POST", "memory/import?person=Ana", json={"userMemories": FACTS})
        await page.get_by_role("button", name=re.compile("Ana 4 facts · 3 to review")).click()
        await expect(page.locator(".group h3")).to_have_text(["Ana", "Mia", "The household"])
        await expect(page.locator(".group").nth(1)).to_contain_text(
            re.compile("Mia is six“she's <i>seven</i>”Drawn from a conversation · Nov 1., 2025")
        )
        recent = page.get_by_role("region", name="Recently learned")
        for words, verdict in (("tea", "Keep"), ("York", "Drop"), ("Mia", "Fix")):
            row = recent.get_by_role("listitem").filter(has_text=words)
            await row.get_by_role("button", name=verdict).click()
        await page.get_by_label("The right words").fill("Mia is seven")
        await page.get_by_role("button", name="Save").click()
        await expect(recent).to_contain_text("Nothing to review")
        facts = await hub.call("GET", "memory/facts?person=Ana")
        assert {fact["content"] for fact in facts if "audience" not in fact} == {
            "I live in Leeds",
            "Mia is seven",
            "I like tea",
        }

        await page.get_by_role("button", name="Make a link").click()
        link = f"{hub.kit.web_address}?token={hub.token('ana')}"
        await expect(page.get_by_label("Link", exact=True)).to_have_value(link)
        await page.get_by_role("button", name="Done").click()
        await page.get_by_role("button", name="Revoke link").click()
        await page.get_by_role("dialog").get_by_role("button", name="Revoke").click()
        await expect(page.get_by_role("button", name="Make a link")).to_be_visible()
        assert hub.links.read() == {}


async def test_a_voice_is_learned_from_the_browsers_microphone(tmp_path):
    said = speech(
        "The kettle is on, and the bread is nearly ready. We are going to the market on Saturday "
        "morning. Please remind me to water the plants."
    )
    (wav := tmp_path / "said.wav").write_bytes(to_wav(said))
    async with hub_in(tmp_path) as hub, blank(microphone=wav, **PHONE) as page:
        await page.goto(f"{hub.kit.web_address}?token={hub.token()}#household")
        await page.get_by_role("button", name="Add someone").click()
        await page.get_by_label("Name").fill("Ben")
        await page.keyboard.press("Enter")
        await expect(page.get_by_text("For Ben")).to_be_visible()
        await page.get_by_role("button", name="Learn voice").click()
        dialog = page.get_by_role("dialog")
        for content, why in ((b"words", "not an audio file"), (to_wav(silence(2)), "no speech")):
            file = {"name": "a.wav", "mimeType": "audio/wav", "buffer": content}
            await dialog.get_by_label("Recording").set_input_files(file)
            await expect(dialog.locator(".failed")).to_contain_text(why)
        await dialog.get_by_role("button", name="Record").click()
        await expect(dialog).to_contain_text("Listening")
        await page.wait_for_timeout(1000 * said.seconds)
        await dialog.get_by_role("button", name="Finish").click()
        await expect(dialog).to_contain_text(re.compile("knows Ben's voice.*Default is taken for"))
        await dialog.get_by_role("button", name="Close").click()
        await page.get_by_role("button", name="Erase voice").click()
        await dialog.get_by_role("button", name="Erase").click()
        await expect(page.get_by_role("button", name="Learn voice", exact=True)).to_be_visible()


async def test_everything_is_backed_up_and_restored_but_never_a_key(tmp_path):
    (env := tmp_path / ".env").write_text("OPENAI_API_KEY=sk-stored\n")
    async with hub_in(tmp_path) as hub, hub.phone("memory", "zoë b") as theirs:
        await hub.call("POST", "memory/facts?person=Zoë B", json={"content": "I keep bees"})
        await hub.call("POST", "lists", json={"list": "shopping", "text": "jam"})
        async with theirs.expect_download() as export:
            await theirs.get_by_role("button", name="Export").click()
        assert re.fullmatch(
            r"memory-zoë-b-[\d-]{10}\.json", (await export.value).suggested_filename
        )
        await expect(theirs.locator("#toast")).to_contain_text("only Zoë B's")

        async with hub.phone("setup") as page:
            async with page.expect_download() as saving:
                await page.get_by_role("button", name="Back up").click()
            await (await saving.value).save_as(saved := tmp_path / "saved.zip")
            assert set(zipfile.ZipFile(saved).namelist()) == {
                "manifest.json",
                "memory.json",
                "lists.json",
            }
            next(tmp_path.rglob("people/zo*.json")).write_text("{}")
            await hub.call("DELETE", "lists?list=shopping")
            await expect(theirs.locator("#facts")).to_contain_text("No facts")
            await page.get_by_label("Backup file").set_input_files(saved)
            await page.get_by_role("dialog").get_by_role("button", name="Restore").click()
            await expect(page.locator(".result .ok")).to_contain_text("Restored 1 fact")
        await expect(theirs.locator("#facts")).to_contain_text("bees")
        assert "jam" in str(await hub.call("GET", "lists"))

        with_keys = backup(load(env, LOCKED), with_keys=True).content
        env.write_text("# Newer\n")
        await hub.call("POST", "restore", data=with_keys)
        assert env.read_text() == "# Newer\n"
        refused = await hub.call("POST", "restore", 400, data=b"not a zip")
        assert "Nothing was changed" in refused["error"]

        next(tmp_path.rglob("lists.json")).write_text("{")
        async with hub.phone("setup") as page:
            await page.get_by_role("button", name="Back up").click()
            await expect(page.locator(".result .failed")).to_contain_text("lists.json")
