"""The page's person is the page's own choice."""

from playwright.async_api import expect

from tests.web.browser import opened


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
