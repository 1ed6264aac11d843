"""The Memory view with a household's worth in it, and Health when a file is damaged."""

import json
import re
import shlex

from playwright.async_api import expect

from tests.web.browser import PHONE, opened

CHOOSE_A_FILM = """(input) => {
  const chosen = new DataTransfer();
  chosen.items.add(new File([new ArrayBuffer(33 * 2 ** 20)], "film.mp4"));
  input.files = chosen.files;
  input.dispatchEvent(new Event("change"));
}"""


def conversation(number):
    at = f"2025-{'11-15' if number < 3 else '11-03' if number < 7 else '10-09'}T12:00:00Z"
    said = f"The plumber comes in 15 days, visit {number}" if number < 50 else "Café hours?"
    exchanges = [{"at": at, "user": said, "assistant": "**Noted**."}]
    return {"id": f"s{number}", "startedAt": at, "updatedAt": at, "exchanges": exchanges}


async def fill(client, person):
    at = {"createdAt": "2025-06-01T12:00:00Z", "updatedAt": "2025-06-01T12:00:00Z"}
    facts = [
        {"id": f"f{n}", "content": f"Box {n} holds seeds", "tags": ["shed"] if n < 2 else [], **at}
        for n in range(130)
    ]
    file = {"version": 1, "userMemories": facts, "sessions": [conversation(n) for n in range(55)]}
    done = await client.post(f"/api/v1/memory/import?person={person}", data=json.dumps(file))
    assert await done.json() == {"facts": 130, "sessions": 55, "notes": []}


async def test_search_counts_and_shows_every_match_and_marks_its_guesses(daemon, client):
    await fill(client, "Ned")
    async with opened(daemon, "Ned", **PHONE) as page:
        await page.get_by_role("link", name="Memory").click()
        await expect(page.locator(".fact")).to_have_count(100)
        await page.locator(".fact").last.scroll_into_view_if_needed()
        await expect(page.get_by_role("radio", name="Conversations")).to_be_in_viewport()
        await page.get_by_role("radio", name="Conversations").check()
        await expect(page.locator(".session").first).to_be_visible()

        found = {"plumber": 50, "Nov 15": 3, "plumb": 50, "November": 7, "cafe": 5, "zzqqx": 0}
        for query, number in (found | {"15 nov plumbers": 3, "oct": 48}).items():
            await page.get_by_label("Search memory").fill(query)
            await expect(page.locator("#sessions-found")).to_contain_text(
                re.compile(f"^{number} m")
            )
            await expect(page.locator(".session").filter(has_not_text="Guess")).to_have_count(
                number
            )

        await page.get_by_label("Search memory").fill("box 129")
        await expect(page.locator("#facts-found")).to_contain_text(re.compile("^1 match, and"))
        marked = ["Guess" in text for text in await page.locator(".fact").all_text_contents()]
        assert marked == [False] + [True] * (len(marked) - 1)


async def test_what_is_open_survives_a_change_and_messages_are_for_owners(daemon, client):
    await fill(client, "Oz")
    async with opened(daemon, "Oz") as page:
        await page.get_by_role("link", name="Memory").click()
        await page.get_by_role("button", name="Show more").click()
        await page.locator(".session summary").first.click()
        await expect(page.locator(".session strong")).to_have_text("Noted")
        await page.evaluate("void (window.read = document.querySelector('.session .said'))")
        await page.locator(".fact").last.get_by_role("button", name="Edit").click()
        draft = page.get_by_label("Fact", exact=True)
        await draft.fill("Half typed")
        await client.post("/api/v1/memory/facts?person=Oz", json={"content": "I play the oboe"})
        await expect(page.locator(".fact")).to_have_count(131)
        await expect(draft).to_be_focused()
        assert await page.evaluate("read.isConnected")

        await page.get_by_label("Search memory").fill("oboe")
        await expect(page.locator(".fact .content")).to_have_text(["I play the oboe"])
        await page.get_by_label("Search memory").fill("")
        await page.get_by_role("button", name="shed").click()
        await page.get_by_label("New fact").fill("My bike is red")
        await page.keyboard.press("Enter")
        await expect(page.locator(".fact", has_text="bike")).to_be_visible()
        await expect(page.locator(".fact", has_text="bike").locator(".chip")).to_have_count(0)
        await expect(draft).to_have_value("Half typed")

        await page.get_by_label("New fact").fill("  ")
        await page.keyboard.press("Enter")
        await expect(page.locator("#toast")).to_have_text("That is empty. Type some words first.")
        await page.locator("#import-file").evaluate(CHOOSE_A_FILM)
        await expect(page.locator("#toast")).to_have_text("That is too big. The most is 32 MB.")


async def test_health_finds_anyones_damage_and_the_banners_command_repairs_it(daemon, client):
    for content in ("I keep hens", "I row on Sundays"):
        await client.post("/api/v1/memory/facts?person=Pia Li", json={"content": content})
    async with opened(daemon, "Pia Li") as page:
        next(daemon.folder.rglob("people/pia%20li.json")).write_text('{"version": 1,')
        await page.get_by_role("link", name="Health").click()
        await expect(page.locator(".finding.failed", has_text="Pia Li's memory")).to_be_visible()
        await expect(page.locator("#findings")).not_to_contain_text("okmemory")

        await page.get_by_role("link", name="Memory").click()
        banner = page.locator("#memory-problem")
        await expect(banner).to_contain_text("--repair")
        command = re.search("`whisplay ([^`]* --repair)`", await banner.inner_text())[1]
        assert daemon.command(*shlex.split(command)).returncode == 0
        await expect(page.locator(".fact .content")).to_have_text(["I keep hens"])
        await expect(banner).to_be_hidden()
