"""Debian's Chromium, open at a daemon's page."""

import asyncio
import atexit
import subprocess
import tempfile
from contextlib import asynccontextmanager
from pathlib import Path

from playwright.async_api import async_playwright, expect

from tests import needs

expect.set_options(timeout=60_000)

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
FAKE_MICROPHONE = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"]
FLAGS = [*FAKE_MICROPHONE, "--headless", "--no-sandbox", "--no-first-run", "--mute-audio"]
FLAGS += ["--disable-background-networking", "--disable-component-update", "--disable-extensions"]
FLAGS += ["--disable-gpu", "--disable-dev-shm-usage", "--remote-debugging-port=0", "about:blank"]
# Parts of the browser's own window, each of which would cost a process for every test.
FLAGS += [
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,PreloadTopChromeWebUI"
]

# Keeps what the page hands to the browser's speaker, and the sockets that it opens.
TAP = """
window.played = []; window.hushed = 0; window.sockets = [];
const { start, stop } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function (at) {
  played.push([this.buffer.sampleRate, [...this.buffer.getChannelData(0)], this.context.state]);
  start.call(this, at);
};
AudioBufferSourceNode.prototype.stop = function () { hushed++; stop.call(this); };
window.WebSocket = class extends WebSocket {
  constructor(url) { super(url); sockets.push(this); }
};
"""


async def until(page, condition):
    """Playwright's own wait needs eval, which the page's policy forbids."""
    async with asyncio.timeout(60):
        while not await page.evaluate(condition):
            await asyncio.sleep(0.05)


class Chromium:
    """One for all the tests, started by the first that needs it. Each test connects afresh."""

    def __init__(self):
        self._process = self._profile = None

    async def connect(self, playwright):
        if not self._process:
            self._profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
            command = [needs.program("chromium"), f"--user-data-dir={self._profile.name}", *FLAGS]
            self._process = subprocess.Popen(command, stderr=subprocess.DEVNULL)
        port = Path(self._profile.name, "DevToolsActivePort")
        async with asyncio.timeout(60):
            while not (port.exists() and port.read_text()):
                await asyncio.sleep(0.05)
        address = f"http://127.0.0.1:{port.read_text().split()[0]}"
        return await playwright.chromium.connect_over_cdp(address, timeout=60_000)

    def close(self):
        if self._process:
            self._process.terminate()
            self._process.wait()
            self._profile.cleanup()
            self._process = None


chromium = Chromium()
atexit.register(chromium.close)


@asynccontextmanager
async def blank(*, microphone=None, **device):
    """A page in a profile of its own. A browser is given its microphone's sound as it starts."""
    async with async_playwright() as playwright:
        if microphone:
            flags = [*FAKE_MICROPHONE, f"--use-file-for-fake-audio-capture={microphone}%noloop"]
            program = needs.program("chromium")
            browser = await playwright.chromium.launch(executable_path=program, args=flags)
        else:
            browser = await chromium.connect(playwright)
        context, faults = await browser.new_context(**device), []
        context.on("weberror", lambda fault: faults.append(str(fault.error)))
        context.on("console", lambda line: "Policy" in line.text and faults.append(line.text))
        context.set_default_timeout(60_000)
        await context.add_init_script(TAP)
        try:
            yield await context.new_page()
        finally:
            await context.close()
            await browser.close()
            assert faults == []


@asynccontextmanager
async def opened(daemon, person, **options):
    async with blank(**options) as page:
        await page.goto(daemon.url)
        await expect(page.locator("#link")).to_have_text("Connected")
        await page.get_by_label("Person").select_option(label="Someone else…")
        await page.get_by_label("Name").fill(person)
        await page.keyboard.press("Enter")
        await expect(page.get_by_label("Person")).to_have_value(person.lower())
        yield page


async def typed(page, text, *, cut_off_at=None):
    """Waits for the turn's end, or stops it once its reply shows `cut_off_at`."""
    await page.get_by_label("Message").fill(text)
    await page.keyboard.press("Enter")
    if cut_off_at:
        await expect(page.locator(".turn").last).to_contain_text(cut_off_at)
        await page.keyboard.press("Escape")
    await expect(page.locator(".turn:has(.why) .said").last).to_have_text(text)
