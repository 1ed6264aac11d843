"""First run and settings, from the page."""

import asyncio
import errno
import socket

import pytest
from hypothesis import given
from hypothesis import strategies as st
from playwright.async_api import expect

from tests.command import settings_for
from tests.model_server import ModelServer
from tests.web.browser import PHONE, blank, typed
from tests.web.daemon import running
from tests.web.hub import hub_in
from whisplay.settings import load
from whisplay.settings.envfile import parse_env, read_env_file, save, with_values
from whisplay.settings.sections import declared
from whisplay.skills.search.settings import WebSearch


async def test_a_first_run_chooses_a_model_and_restarts_into_it(tmp_path, model):
    (env := tmp_path / ".env").write_text("# Mine\nLLM_SERVER=local  # for now\n")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = str(free.getsockname()[1])
    light = {"MEMORY_SEMANTIC": "false", "MEMORY_RERANK": "false", "TTS_SERVER": "espeak-ng"}
    light["LOCAL_LLM_MODEL"] = "./none"
    with running(tmp_path, settings_for(WHISPLAY_WEB_PORT=port, **light)) as daemon:
        async with blank(**PHONE) as page:
            await page.goto(daemon.url)
            await page.get_by_role("link", name="Set it up").click()
            form = page.get_by_role("form", name="Language model")
            await form.get_by_label("Service").select_option("openai")
            await form.get_by_label("Address").fill(model.url)
            await form.get_by_label("API key").fill("sk-from-the-page")
            await form.get_by_role("button", name="Test").click()
            await expect(form.locator(".ok").first).to_contain_text("answers")
            assert "sk-" not in env.read_text()
            await form.get_by_role("button", name="Save").click()
            await expect(form.get_by_label("API key")).to_have_value("")

            await page.get_by_label("Place", exact=True).fill('Saint "Ives" #1')
            await page.keyboard.press("Enter")
            await expect(page.locator(".notice:visible")).to_contain_text("new model and place.")
            assert env.read_text().startswith("# Mine\nLLM_SERVER=openai  # for now\n")
            assert read_env_file(env).values["WEATHER_LOCATION"] == 'Saint "Ives" #1'

            await page.get_by_role("button", name="Restart").click()
            await expect(page.locator("#toast")).to_contain_text("Restarted")
            await expect(page.locator(".notice:visible")).to_have_count(0)
            async with asyncio.timeout(60):
                while daemon.log.count("Ready.") < 2:
                    await asyncio.sleep(0.05)
            await page.get_by_role("link", name="Talk").click()
            await typed(page, "Why is the sky blue?")
            await expect(page.locator(".reply").last).to_contain_text("Fine.")
            assert "sk-from" not in await page.content() + daemon.log


async def test_a_stored_key_is_never_shown_or_sent_to_another_address(tmp_path):
    with ModelServer(lambda _: "Fine.") as old, ModelServer(lambda _: "Fine.") as new:
        (env := tmp_path / ".env").write_text(
            text := f"LLM_SERVER=openai\nOPENAI_API_BASE_URL={old.url}\nOPENAI_API_KEY=sk-stored\n"
            "OPENAI_ASR_API_KEY=sk-stored-too\nHOME_ASSISTANT_TOKEN=sk-stored-home\n"
        )
        async with hub_in(tmp_path, GROK_API_KEY="sk-stored-outside") as hub:
            said = [await hub.call("GET", "setup"), await hub.call("POST", "setup/test/model")]
            assert "sk-stored" in old.requests[0].headers["Authorization"]
            for method, route in (("PATCH", "setup"), ("POST", "setup/test/model")):
                for values in (
                    {"OPENAI_API_BASE_URL": new.url},
                    {"HOME_ASSISTANT_URL": new.url},
                    {"LLM_SERVER": "grok", "GROK_API_BASE_URL": new.url},
                    {"LLM_SERVER": "grok", "GROK_API_BASE_URL": new.url, "GROK_API_KEY": ""},
                ):
                    said.append(await hub.call(method, route, 400, json={"values": values}))
            assert (env.read_text(), list(new.requests)) == (text, [])

            moved = {"values": {"OPENAI_API_BASE_URL": new.url, "OPENAI_API_KEY": ""}}
            said.append(await hub.call("POST", "setup/test/model", json=moved))
            said.append(await hub.call("PATCH", "setup", json=moved))
            assert new.requests
            assert "sk-stored" not in f"{said}{[dict(each.headers) for each in new.requests]}"
            speech = load(env, {}).speech
            assert (speech.openai_asr_url, speech.openai_tts_key) == (old.url, None)


async def test_nothing_that_names_a_file_is_set_and_bad_input_changes_nothing(tmp_path):
    async with hub_in(tmp_path) as hub:
        editable = (await hub.call("GET", "setup"))["settings"]
        refused = [
            {setting.name: "./mine.onnx"}
            for setting in declared()
            if setting.name not in editable or "path" in setting.kind.expects
        ]
        refused += [{"WAKE_WORDS": "./mine.onnx"}, {"WEATHER_LOCATION": "Oslo\nMCP_CONFIG=x"}]
        refused += [{"WAKE_WORD_ENABLED": "perhaps"}, {"WEATHER_LOCATION": 1}, {"PATH": "/"}, []]
        for values in refused:
            await hub.call("PATCH", "setup", 400, json={"values": values})
        assert (tmp_path / ".env").read_text() == ""

        async with hub.phone("setup") as page:
            await page.get_by_label("Voice", exact=True).select_option(label="John (US)")
            await page.get_by_label("Listen for a wake word").check()
            await page.get_by_label("Wake word", exact=True).select_option(label="Alexa")
            await page.get_by_role("form", name="Voice").get_by_role("button", name="Save").click()
            home = page.get_by_role("form", name="Home Assistant")
            with ModelServer() as no_home:
                await home.get_by_label("Address").fill(no_home.url)
                await home.get_by_label("Access token").fill("a-long-token")
                await home.get_by_role("button", name="Test").click()
                await expect(home.locator(".result")).to_contain_text("HOME_ASSISTANT_URL answered")
            await home.get_by_role("button", name="Save").click()
            await expect(home.locator(".ok")).to_contain_text("after a restart")
        saved = load(tmp_path / ".env", {})
        assert (saved.wake_word.enabled, saved.wake_word.words) == (True, ("alexa",))
        token = saved.values["HOME_ASSISTANT_TOKEN"]
        assert (saved.speech.piper_voice, token) == ("en_US-john-medium", "a-long-token")

        (tmp_path / ".env").write_text("LLM_SERVER=nothing\n")
        assert "LLM_SERVER" in (await hub.call("POST", "restart", 400))["error"]


async def test_a_skill_puts_its_own_settings_on_the_page(tmp_path, monkeypatch):
    for setting in (WebSearch.searxng_url, WebSearch.tavily_key):
        monkeypatch.setitem(vars(setting), "on_page", True)
    async with hub_in(tmp_path) as hub, hub.phone("setup") as page:
        form = page.get_by_role("form", name="Web search")
        await form.get_by_label("SearXNG's address").fill("http://searx.test")
        await expect(form.get_by_label("Tavily key")).to_have_attribute("type", "password")
        await form.get_by_role("button", name="Save").click()
        await expect(form.locator(".ok")).to_contain_text("after a restart")
    assert load(tmp_path / ".env", {}).of(WebSearch).searxng_url == "http://searx.test"


async def test_a_skills_stored_key_does_not_follow_a_new_address(tmp_path):
    home = {"HOME_ASSISTANT_URL": "http://home.test", "HOME_ASSISTANT_TOKEN": "a-long-token"}
    async with hub_in(tmp_path) as hub:
        await hub.call("PATCH", "setup", json={"values": home})
        moved = {"values": {"HOME_ASSISTANT_URL": "http://other.test"}}
        assert "stored key" in (await hub.call("PATCH", "setup", 400, json=moved))["error"]


@given(
    st.sampled_from(["A=1", "A=", "export A = b#c", 'A="x # y"', "A='x'", 'A="x\\" # y"']),
    st.text(st.characters(categories=["L", "N", "P", "S"], exclude_characters="\ufffd\\")),
)
def test_a_comment_after_a_value_stays(line, value):
    written = with_values(f"# top\n{line}  # why\nB=2\n", {"A": value})
    assert written.startswith("# top\n") and written.endswith("  # why\nB=2\n")
    assert parse_env(written, "").values == {"A": value, "B": "2"}


@pytest.mark.parametrize("text", ["A=2\n", "A=a much longer value\n"])
def test_the_file_is_saved_where_its_folder_is_read_only(tmp_path, monkeypatch, text):
    def refuse(*_, **__):
        raise OSError(errno.EROFS, "Read-only file system")

    (env := tmp_path / ".env").write_text("A=middling\n")
    monkeypatch.setattr("whisplay.disk.replace_file", refuse)
    save(env, text)
    assert (env.read_text(), env.stat().st_mode & 0o077) == (text, 0)
