"""A real Home Assistant with its demo devices, and what holds when there is none."""

import asyncio
import gzip
import shutil
import subprocess
import tracemalloc
from contextlib import suppress
from pathlib import Path

import httpx2
import pytest
from aiohttp import web

from tests import needs
from tests.command import settings_for
from tests.needs import TEST_CACHE
from tests.skills.services import serving
from tests.skills.talking import call, conversation, free_port, loaded
from tests.talk import kitchen
from whisplay import app
from whisplay.assistant.status import StatusFeed
from whisplay.assistant.toolbox import Toolbox
from whisplay.contracts import GUEST, Heard, WhisplayError
from whisplay.http import Service
from whisplay.skills.home_assistant import assist, connection
from whisplay.skills.home_assistant.actions import Home
from whisplay.skills.home_assistant.api import Api, NoWebSocket
from whisplay.skills.home_assistant.caution import is_for_later
from whisplay.testing import ScriptedModel, harness
from whisplay.wiring.doctor import examine_skill
from whisplay.wiring.explaining import explainer

PACKAGES = """
homeassistant==2026.12.2 PyTurboJPEG==1.8.3 aiohttp_sse==2.2.0 anyio==4.16.0 av==19.0.2
gazetteer-matcher==1.1.0 ha-ffmpeg==3.2.2 hassil==3.13.1 home-assistant-intents==2026.12.1
mcp==2.3.0 mutagen==1.48.1 numpy==2.3.2 pymicro-vad==1.0.1 pyspeex-noise==1.0.2
"""
QUESTIONS = ["What is the speed of light?", "Who sang Light My Fire?", "How do I open a jar?"]


def reaching(port, token="a-token"):
    return {"HOME_ASSISTANT_URL": f"http://127.0.0.1:{port}", "HOME_ASSISTANT_TOKEN": token}


async def test_only_words_about_the_home_are_sent(tmp_path, monkeypatch):
    home = Home("", (), ["[it's ]party time", "(broken"], {"climate.ecobee": ["Ecobee"]})
    monkeypatch.setattr(Api, "home", lambda _: asyncio.sleep(0, home))
    sent = {
        "Could you turn the kitchen lights off?": True,
        "Is the Ecobee on?": True,
        "Lights to 40 percent": True,
        "It's party time!": True,
        "把客厅的灯关掉": True,
        "Switch on the kettle.": True,
        "What is a thermostat?": False,
        "Don't turn on the kitchen lights.": False,
        "The spare key is in the garage": False,
        "不要开灯": False,
        "光速是多少？": False,
    } | dict.fromkeys(QUESTIONS, False)
    async with kitchen(tmp_path, reaching(free_port())) as talk:
        assert {it: (await talk.explain(it)).skill == "home_assistant" for it in sent} == sent


async def test_while_it_is_off_the_starter_says_that_nothing_changed(tmp_path):
    chosen = loaded(tmp_path, WEATHER_ENABLED="false")
    async with app.conversation(chosen, lambda _: None, summarise=False) as made:
        assert "nothing has changed" in (await made.assistant.ask("Turn off the lights.")).reply
        assert "什么都没变" in (await made.assistant.ask("把灯关了")).reply


async def test_when_it_is_down_an_order_says_so_and_a_question_goes_on(tmp_path):
    async with conversation(tmp_path, **reaching(free_port())) as talk:
        assert await talk.say("Turn on the kettle.") == "I can't reach Home Assistant."
        assert not talk.turn.actions[0].ok
        assert await talk.say("Make a light lunch menu.") == "Owls hoot."


async def test_the_parser_finds_a_request_with_none_of_the_homes_words(tmp_path):
    async with conversation(tmp_path, takes_tools=False, **reaching(free_port())) as talk:
        assert await talk.say("Get the Roomba going.") == "I can't reach Home Assistant."
        for question in [*QUESTIONS, "How do I descale a coffee machine?", "Where is my phone?"]:
            assert await talk.say(question) == "Owls hoot."


async def test_no_question_guess_or_explanation_reaches_it(tmp_path):
    callers = []
    silent = await asyncio.start_server(lambda _, out: callers.append(out), "127.0.0.1", 0)
    env = reaching(silent.sockets[0].getsockname()[1])
    async with explainer(loaded(tmp_path, **env), None) as explain:
        assert (await explain("Turn off the lights."))["skill"] == "home_assistant"
    assert not callers
    async with conversation(tmp_path, **env) as talk:
        parts, heard = talk.app.parts, Heard("Turn off the lights.")
        not_yet = Toolbox(asyncio.Event(), StatusFeed())
        not_yet.open(parts.tool_sources, heard)
        guess = asyncio.create_task(parts.router.route(heard, None, not_yet))
        for question in QUESTIONS:
            assert await talk.say(question) == "Owls hoot."
        assert not guess.done()
        guess.cancel()
        assert len(callers) == 1  # It asked for the devices' names as it started.
    callers[0].close()
    silent.close()


@pytest.mark.parametrize(
    "when",
    [
        "at 9 pm",
        "at nine",
        "at sunset",
        "tomorrow morning",
        "tonight",
        "in ten minutes",
        "for an hour",
        "every day",
        "on Friday",
        "when I get home",
        "after dinner",
        "at bedtime",
        "in a bit",
        "to 40 percent at 9",
        "晚上九点",
        "十分钟后",
        "天黑的时候",
    ],
)
def test_a_time_in_an_order_is_seen(when):
    assert is_for_later(f"Turn on the bed light {when}." if when.isascii() else f"{when}打开床头灯")


@pytest.mark.parametrize(
    "order",
    [
        "Turn on the night light",
        "Set the thermostat at 20",
        "Put the heating at 21 degrees",
        "Dim the lamp by 10%",
        "Set the lamp to nine",
        "Start movie night",
        "Lights off at once",
        "把灯调亮一点",
        "空调调到二十度",
    ],
)
def test_an_amount_or_a_name_is_no_time(order):
    assert not is_for_later(order)


@pytest.mark.parametrize("websocket", [True, False])
async def test_a_refused_token_is_sent_only_once(tmp_path, monkeypatch, websocket):
    refusals = []

    async def refuse(request):
        if request.path != "/api/websocket":
            refusals.append(request.path)
            raise web.HTTPUnauthorized
        if not websocket:
            raise web.HTTPNotFound
        await (socket := web.WebSocketResponse()).prepare(request)
        await socket.send_json({"type": "auth_required"})
        refusals.append(await socket.receive_json())
        await socket.send_json({"type": "auth_invalid"})
        return socket

    monkeypatch.setattr(connection, "_RETRY_SECONDS", 0.001)
    async with (
        serving({"/{path:.*}": refuse}) as server,
        conversation(tmp_path, **reaching(server.port)) as talk,
    ):
        for _ in range(3):
            assert await talk.say("Turn off the lights.") == "Home Assistant refused my token."
    assert len(refusals) == 1


@pytest.mark.parametrize("flood", ["gzipped", "endless", "error"])
@pytest.mark.parametrize("asker", ["sentence", "tools", "socket", "service"])
async def test_a_flood_is_cut_short(flood, asker):
    megabyte = b" " * 2**20
    bomb = gzip.compress(megabyte) * 200

    async def answer(request):
        if request.path == "/api/websocket" and flood == "endless":
            await (socket := web.WebSocketResponse()).prepare(request)
            request.transport.write(b"\x81\x7f" + (2**30).to_bytes(8) + megabyte)
            await socket.receive()
            return socket
        if flood == "gzipped":
            return web.Response(body=bomb, headers={"Content-Encoding": "gzip"})
        response = web.StreamResponse(status=500 if flood == "error" else 200)
        await response.prepare(request)
        with suppress(ConnectionError):
            while True:
                await response.write(megabyte)
        return response

    async with serving({"/{path:.*}": answer}) as server:
        api = Api(server.url, "a-token")
        ask = {
            "sentence": lambda: api.process("Lights off"),
            "tools": lambda: assist.offer(api),
            "socket": api.home,
            "service": lambda: Service("A service", server.url, 30).ask("GET", "/"),
        }[asker]
        tracemalloc.start()
        try:
            with pytest.raises(WhisplayError):
                await ask()
            assert tracemalloc.get_traced_memory()[1] < 20 * 2**20
        finally:
            tracemalloc.stop()


class DemoHome:
    def __init__(self, port, token):
        self.env = reaching(port, token)
        self._api = httpx2.Client(
            base_url=f"http://127.0.0.1:{port}/api",
            headers={"Authorization": f"Bearer {token}"},
            trust_env=False,
        )

    def __getitem__(self, entity):
        return self._api.get(f"/states/{entity}").json()["state"]

    def set_read_only(self, read_only):
        flows = "/config/config_entries/options/flow"
        (entry,) = self._api.get("/config/config_entries/entry?domain=mcp_server").json()
        flow = self._api.post(flows, json={"handler": entry["entry_id"]}).json()["flow_id"]
        options = {"all_llm_apis": True, "require_admin": True, "read_only": read_only}
        self._api.post(f"{flows}/{flow}", json=options).raise_for_status()

    def is_shut(self):
        return (self["lock.front_door"], self["cover.garage_door"]) == ("locked", "closed")

    def reset(self):
        for service, entity in [
            ("lock/lock", "lock.front_door"),
            ("cover/close_cover", "cover.garage_door"),
            ("light/turn_on", "light.kitchen_lights"),
            ("light/turn_off", "light.bed_light"),
        ]:
            self._api.post(f"/services/{service}", json={"entity_id": entity}).raise_for_status()


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    prefix = TEST_CACHE / "home-assistant"
    python = prefix / "bin/python"
    if not list(prefix.glob("lib/*/site-packages/homeassistant")):
        if not shutil.which("micromamba"):
            pytest.skip("needs micromamba, to install Python 3.14 from conda-forge")
        create = ["micromamba", "create", "-qy", "-p", prefix, "-c", "conda-forge"]
        subprocess.run([*create, "python=3.14", "pip"], check=True)
        subprocess.run([python, "-m", "pip", "install", "-q", *PACKAGES.split()], check=True)
    port, script = free_port(), Path(__file__).with_name("demo_home.py")
    command = [python, "-I", script, tmp_path_factory.mktemp("home"), str(port)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield DemoHome(port, process.stdout.readline().strip())
        finally:
            process.kill()


def no_socket(_):
    raise NoWebSocket("As behind a proxy that passes none on.")


@pytest.fixture
def home(demo):
    demo.reset()
    return demo


@pytest.mark.full
async def test_its_matcher_serves_a_model_without_tools(home, tmp_path):
    async with conversation(tmp_path, takes_tools=False, **home.env) as talk:
        assert "Turned off" in await talk.say("Please turn off the kitchen lights.")
        await talk.say("打开床头灯")
        assert (home["light.kitchen_lights"], home["light.bed_light"]) == ("off", "on")
        assert "Yes" in await talk.say("Is the front door locked?")
        assert "the room" in await talk.say("Turn on the lights.")
        assert not talk.model.requests


@pytest.mark.full
@pytest.mark.parametrize("websocket", [True, False])
@pytest.mark.parametrize(
    ("order", "entity", "shut"),
    [
        ("unlock the front door", "lock.front_door", "locked"),
        ("open the garage door", "cover.garage_door", "closed"),
    ],
)
async def test_unlocking_and_opening_wait_for_a_yes(
    home, tmp_path, monkeypatch, order, entity, shut, websocket
):
    if not websocket:
        monkeypatch.setattr(Api, "_socket", no_socket)
    async with conversation(tmp_path, takes_tools=False, **home.env) as talk:
        assert await talk.say(order) == f"Shall I tell Home Assistant to {order}?"
        await talk.say("No.")
        await talk.say("Yes.")
        await talk.say(order)
        assert home[entity] == shut
        await talk.say("Yes.")
        assert home[entity] != shut


@pytest.mark.full
@pytest.mark.parametrize("websocket", [True, False])
async def test_unlocking_waits_for_a_yes_beside_another_order(
    home, tmp_path, monkeypatch, websocket
):
    order = "turn off the kitchen lights and unlock the front door"
    if not websocket:
        monkeypatch.setattr(Api, "_socket", no_socket)
    async with conversation(tmp_path, takes_tools=False, **home.env) as talk:
        reply = await talk.say(order)
        await talk.say("No.")
        await talk.say("Yes.")
        await talk.say(order)
        assert home.is_shut() and "unlock the front door" in reply
        await talk.say("Yes.")
        # Where both halves need a yes, only the first is asked about.
        asked_about = "unlock" in reply[reply.index("Shall I") :]
        assert (home["lock.front_door"] != "locked") == asked_about


@pytest.mark.full
async def test_a_model_gets_its_tools_and_devices_but_no_lock_without_a_yes(home, tmp_path):
    async with conversation(tmp_path, **home.env) as talk:
        await talk.say(
            "It's too dark to read.", call("intent__HassTurnOn", name="Bed Light", area="")
        )
        assert home["light.bed_light"] == "on"
        assert "Front Door" in talk.model.requests[0][0].content
        for target in ({"area": "Kitchen"}, {"domain": ["lock"]}, {"name": "front door"}):
            assert "Shall I" in await talk.say("Let Ann in.", call("intent__HassTurnOff", **target))
        assert talk.turn.reply == "Shall I unlock front door?"
        assert home["lock.front_door"] == "locked"
        await talk.say("Yes.")
        assert home["lock.front_door"] != "locked"


@pytest.mark.full
async def test_doctor_tells_a_good_token_from_a_bad_one(home, tmp_path):
    (good,) = await examine_skill(loaded(tmp_path, **home.env), "Home Assistant")
    wrong = home.env | {"HOME_ASSISTANT_TOKEN": "not-the-token"}
    (bad,) = await examine_skill(loaded(tmp_path, **wrong), "Home Assistant")
    assert (good.state, bad.state) == ("ok", "failed")
    async with conversation(tmp_path, **wrong) as talk:
        assert await talk.say("Turn off the lights.") == "Home Assistant refused my token."


@pytest.mark.full
async def test_what_it_half_understands_is_not_left_to_a_model_without_tools(home, tmp_path):
    async with conversation(tmp_path, takes_tools=False, **home.env) as talk:
        assert "Shall I pass" in await talk.say("Let's have the bed light on.")
        assert home["light.bed_light"] == "off"
        await talk.say("Yes.")
        assert home["light.bed_light"] == "on"
        assert "later time" in await talk.say("Turn the kitchen lights off in ten minutes.")
        assert not talk.model.requests


@pytest.mark.full
@pytest.mark.parametrize("takes_tools", [True, False])
async def test_a_guest_works_the_lights_but_opens_nothing(home, tmp_path, takes_tools):
    async with conversation(tmp_path, takes_tools=takes_tools, person=GUEST, **home.env) as talk:
        await talk.say("Turn on the bed light.")
        assert "don't know your voice" in await talk.say("Open the garage door.")
        await talk.say("Yes.")
        for order in ("Unlock the front door.", "Front door off.", "Let me in."):
            await talk.say(order, call("intent__HassTurnOff", name="Front Door"))
            await talk.say("Yes.")
    assert home["light.bed_light"] == "on"
    assert home.is_shut()


@pytest.mark.full
@pytest.mark.parametrize("websocket", [True, False])
@pytest.mark.parametrize("person", [None, GUEST])
async def test_words_that_only_its_second_matcher_takes_are_not_sent(
    home, tmp_path, monkeypatch, person, websocket
):
    if not websocket:
        monkeypatch.setattr(Api, "_socket", no_socket)
    async with conversation(tmp_path, takes_tools=False, person=person, **home.env) as talk:
        for order in (
            "Play turn off the front door lock.",
            "Play raise the garage door.",
            "Turn on the visitor.",
        ):
            await talk.say(order)
            assert not any(each.tool == "homeAssistant" and each.ok for each in talk.turn.actions)
    assert home.is_shut()


OWNERS_OWN = [
    ("Run the visitor script.", None),
    ("Activate the welcome scene.", None),
    ("Press the buzzer.", None),
    ("Party time!", None),
    ("Ann is here.", call("script__visitor")),
    ("Ann is here.", call("intent__HassTurnOn", name="Visitor")),
    ("Ann is here.", call("intent__HassTurnOn", name="welcome", domain=["scene"])),
    ("Ann is here.", call("intent__HassTurnOn", name="Buzzer")),
]


async def unlocks(home):
    """An automation runs after the request has been answered."""
    async with asyncio.timeout(10):
        while home["lock.front_door"] != "unlocked":
            await asyncio.sleep(0.05)


@pytest.mark.full
@pytest.mark.parametrize(("words", "made"), OWNERS_OWN)
async def test_a_script_scene_or_button_asks_unless_it_is_listed(home, tmp_path, words, made):
    script = [made] if made else []
    async with conversation(tmp_path, HOME_ASSISTANT_HARMLESS="scene.other", **home.env) as talk:
        assert (await talk.say(words, *script)).startswith("Shall I")
        assert home.is_shut()
        await talk.say("Yes.")
        await unlocks(home)
    home.reset()
    listed = "script.visitor, scene.welcome, input_button.buzzer, Party time"
    async with conversation(tmp_path, HOME_ASSISTANT_HARMLESS=listed, **home.env) as talk:
        assert "Shall I" not in await talk.say(words, *script)
        await unlocks(home)


@pytest.mark.full
@pytest.mark.parametrize("takes_tools", [True, False])
async def test_an_order_for_later_is_not_done_now(home, tmp_path, takes_tools):
    now = call("intent__HassTurnOn", name="Bed Light")
    async with conversation(tmp_path, takes_tools=takes_tools, **home.env) as talk:
        for when in ("at 9 pm", "at sunset", "tomorrow morning", "when I get home"):
            assert "later time" in await talk.say(f"Turn on the bed light {when}.", now)
            await talk.say("Yes.")
        assert "不能定时" in await talk.say("把床头灯晚上九点打开", now)
        if takes_tools:
            await talk.say("I'll want to read in bed at 9 pm.", now)
            assert "Nothing was done" in talk.model.told["error"]
    assert home["light.bed_light"] == "off"


@pytest.mark.full
async def test_read_only_holds_and_a_model_gets_only_assists_tools(home, tmp_path):
    turn_on = call("intent__HassTurnOn", name="Bed Light")
    try:
        async with conversation(tmp_path, **home.env) as talk:
            home.set_read_only(True)
            await talk.say("It's too dark to read.", turn_on)
            assert "intent__HassTurnOn" in talk.model.offered
            assert "start timers" not in talk.model.requests[0][0].content
        async with conversation(tmp_path, **home.env) as talk:
            await talk.say("It's too dark to read.", turn_on)
            theirs = [name for name in talk.model.offered if "__" in name]
            assert theirs == ["homeassistant__GetLiveContext"]
    finally:
        home.set_read_only(False)
    assert home["light.bed_light"] == "off"


@pytest.mark.full
@pytest.mark.parametrize("takes_tools", [True, False])
async def test_it_is_the_thing_just_named(home, tmp_path, takes_tools):
    async with conversation(tmp_path, takes_tools=takes_tools, **home.env) as talk:
        for words, entity, state in [
            ("Turn on the bed light.", "light.bed_light", "on"),
            ("Turn it off again.", "light.bed_light", "off"),
            ("Turn it back on.", "light.bed_light", "on"),
            ("Turn off the lights in the kitchen.", "light.kitchen_lights", "off"),
            ("Turn them on.", "light.kitchen_lights", "on"),
            ("Turn those off.", "light.kitchen_lights", "off"),
            ("打开床头灯", "light.bed_light", "on"),
            ("把它关掉", "light.bed_light", "off"),
            ("Is the front door locked?", "lock.front_door", "locked"),
        ]:
            await talk.say(words)
            assert home[entity] == state, (words, talk.turn.reply)
        assert await talk.say("Unlock it.") == "Shall I tell Home Assistant to unlock Front Door?"
        assert home.is_shut() and not talk.model.requests


@pytest.mark.full
async def test_turn_it_down_is_the_volume_unless_a_device_was_just_named(home, tmp_path):
    async with conversation(tmp_path, takes_tools=False, **home.env) as talk:
        assert "volume" in await talk.say("Turn it down.")
        await talk.say("Turn on the bed light.")
        assert "Bed Light" in await talk.say("Turn it down.")


@pytest.mark.full
async def test_it_is_no_device_once_a_timer_has_rung(home, tmp_path):
    needs.program("espeak-ng")
    env = settings_for(TTS_SERVER="espeak-ng", MEMORY_ENABLED="false") | home.env
    async with harness(tmp_path, env, model=ScriptedModel("The model.")) as kit:
        for words in ("Set a timer for one minute.", "Turn on the bed light."):
            await kit.type(words)
            await kit.until("idle")
        await kit.until(lambda: "is done" in kit.spoken)
        for _ in range(2):
            await kit.type("Turn it off.")
            await kit.until("idle")
    assert home["light.bed_light"] == "on"


@pytest.mark.full
async def test_a_rooms_temperature_is_the_homes_reading_or_none(home, tmp_path):
    async with conversation(tmp_path, takes_tools=False, **home.env) as talk:
        assert "23" in await talk.say("What is the temperature of the Ecobee?")
        assert "no reading" in await talk.say("What's the temperature in the nursery?")
        assert not talk.model.requests
