"""`whisplay doctor`, on parts that work and parts that are broken."""

import json
import shutil
import socket
import sys
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import numpy as np
import pytest

from tests.command import settings_for, whisplay
from tests.daemon import running
from tests.model_server import Calls, Failure, ModelServer
from tests.needs import MODEL_DIR
from tests.pulse import private_pulse
from whisplay import app
from whisplay.contracts import DeviceError
from whisplay.device.virtual import VirtualBoard
from whisplay.engines.listening.wake_features import MODELS
from whisplay.engines.models.cache import ModelCache
from whisplay.engines.stt.whisper import Whisper
from whisplay.settings import load, machine
from whisplay.wiring import device
from whisplay.wiring.doctor import engines, examine, examine_model, hardware, memory, system
from whisplay.wiring.doctor.visit import Visit
from whisplay.wiring.needs import extras, written_folders

CALL = Calls(("reportHealth", {"word": "ok"}))


@pytest.fixture
def server():
    with ModelServer(CALL) as server:
        yield server


@pytest.fixture
def configured(tmp_path, server):
    def configured(text="", **more):
        (tmp_path / ".env").write_text(text)
        return load(tmp_path / ".env", settings_for(server, WHISPLAY_BOARD="virtual") | more)

    return configured


def about(findings, part):
    return next(finding for finding in findings if finding.part == part)


def test_it_tries_real_engines_and_sound_alone_and_beside_the_daemon(tmp_path, server, configured):
    app.pull_models(configured(MEMORY_SEMANTIC="false"), lambda _: None)

    def doctor():
        done = whisplay(tmp_path, settings, "doctor", "--json")
        assert "sk-test-secret" not in done.stdout + done.stderr
        found = {finding["part"]: finding for finding in json.loads(done.stdout)}
        failed = [part for part, finding in found.items() if finding["state"] == "failed"]
        # Nobody speaks into this microphone.
        assert (done.returncode, failed) == (1, ["microphone"]), found
        assert "silent" in found["microphone"]["detail"]
        assert found["speaker"]["state"] == "ok"
        return found

    with private_pulse() as pulse:
        settings = settings_for(server, WHISPLAY_BOARD="virtual", MEMORY_SEMANTIC="false")
        settings |= pulse.env
        assert "It loads" in doctor()["recognition"]["detail"]
        with running(tmp_path, settings):
            beside = doctor()
    assert (beside["service"]["state"], beside["board"]["state"]) == ("ok", "skipped")
    assert "It loads" not in beside["recognition"]["detail"]


async def test_checking_the_wake_word_writes_no_model(configured, tmp_path):
    settings = configured(
        WAKE_WORD_ENABLED="true",
        WAKE_WORDS="hey_marvin",
        WHISPLAY_MODEL_DIR=str(tmp_path / "models"),
    )
    models = MODELS.get(ModelCache(MODEL_DIR))
    shutil.copytree(models, tmp_path / "models" / models.name)
    (finding,) = await engines.wake_word(SimpleNamespace(settings=settings, daemon_runs=False))
    assert finding.state == "ok"
    assert [path.name for path in (tmp_path / "models").iterdir()] == [models.name]


async def test_missing_wake_word_models_are_named_not_fetched(configured, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "openwakeword", None)
    settings = configured(
        WAKE_WORD_ENABLED="true",
        WAKE_WORDS="hey_marvin",
        WHISPLAY_MODEL_DIR=str(tmp_path / "models"),
    )
    (finding,) = await engines.wake_word(SimpleNamespace(settings=settings, daemon_runs=False))
    assert (finding.state, finding.remedy) == ("failed", "Run: whisplay models pull")
    assert not (tmp_path / "models").exists()


async def test_in_the_daemon_it_opens_no_hardware_and_loads_no_model(configured, monkeypatch):
    touched = []
    monkeypatch.setattr(device, "hardware", touched.append)
    monkeypatch.setattr(device, "board", touched.append)
    monkeypatch.setattr(Whisper, "warm", touched.append)
    findings = await examine(configured(), in_daemon=True)
    assert touched == []
    assert about(findings, "model tools").state == "ok"


async def test_every_fault_is_found_in_one_run_with_a_remedy(configured, tmp_path):
    (tmp_path / "data/memory").mkdir(parents=True)
    (tmp_path / "data/memory/memory.json").write_text('{"sessions": [{')
    (tmp_path / "file").touch()
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"http://me:hunter2@127.0.0.1:{closed.getsockname()[1]}/v1"
        settings = configured(OPENAI_API_BASE_URL=url, WHISPLAY_MODEL_DIR="file/models")
        findings = await examine(settings, in_daemon=True)
    failed = [finding for finding in findings if finding.state == "failed"]
    assert {"recognition", "voice", "model", "memory", "disk"} <= {each.part for each in failed}
    assert all(finding.remedy for finding in failed)
    assert url.partition("@")[2] in about(findings, "model").detail
    assert "hunter2" not in repr(findings)
    assert (tmp_path / "data/memory/memory.json").read_text() == '{"sessions": [{'


@pytest.mark.parametrize(
    ("replies", "states"),
    [
        ([CALL], ["ok", "ok"]),
        ([Failure(400, "m does not support tools"), "ok"], ["ok", "warning"]),
        ([Failure(401, "Incorrect key sk-test-secret")], ["failed"]),
    ],
)
async def test_the_model_server_and_its_tools_are_tried(configured, server, replies, states):
    server.script(*replies)
    findings = await examine_model(configured())
    assert [finding.state for finding in findings] == states
    assert server.url in findings[0].detail
    assert "sk-test-secret" not in repr(findings)


async def test_a_working_fallback_does_not_hide_a_broken_server(configured, server):
    server.script(Failure(401))
    findings = await examine_model(
        configured(LLM_FALLBACK_SERVER="ollama", OLLAMA_ENDPOINT=server.url)
    )
    assert [about(findings, part).state for part in ("model", "fallback model")] == ["failed", "ok"]


async def test_the_starter_fails_on_a_board_too_small_for_it(configured, monkeypatch):
    monkeypatch.setattr(machine, "ram_mb", lambda: 416)
    (finding,) = await examine_model(configured(LLM_SERVER="local"))
    assert (finding.state, "416 MB" in finding.detail) == ("failed", True)


async def test_features_that_we_lack_are_named_once_without_their_values(configured):
    findings = await system.settings_file(Visit(configured("TENCENT_SECRET_ID=abc123\nCAMERA=1")))
    assert repr(findings).count("TENCENT_SECRET_ID, CAMERA") == 1
    assert "abc123" not in repr(findings)
    assert "failed" not in {finding.state for finding in findings}


async def test_the_daemons_faults_and_a_folder_moved_since_the_install_fail(
    configured, tmp_path, monkeypatch
):
    lines = [f'ReadWritePaths="-{folder}"' for folder in written_folders(configured())]
    (tmp_path / "drop-in").write_text("\n".join([f'Environment="CHECKOUT={tmp_path}"', *lines]))
    monkeypatch.setattr(system, "DROP_IN", tmp_path / "drop-in")
    findings = await system.service(Visit(configured(MEMORY_DIR="moved"), False, ["No sound."]))
    assert [(finding.state, finding.detail) for finding in findings] == [
        ("failed", "No sound."),
        ("failed", f"It may not write in {tmp_path}/moved."),
    ]


def test_a_database_file_and_a_tflite_model_add_to_what_is_installed(configured, tmp_path):
    settings = configured(MEMORY_STORE_URL="sqlite:///db/m.db", WAKE_WORD_MODEL_PATHS="a.tflite")
    assert tmp_path / "db" in written_folders(settings)
    assert extras(settings) == ["sqlite", "tflite"]


@pytest.mark.parametrize(("pressed", "state"), [(True, "ok"), (False, "failed")])
async def test_the_owner_is_asked_to_press_the_button(configured, monkeypatch, pressed, state):
    board = VirtualBoard()
    monkeypatch.setattr(device, "board", lambda _: board)
    monkeypatch.setattr(hardware, "BUTTON_SECONDS", 0.01)
    visit = Visit(configured(WHISPLAY_BOARD="hat"), tell=lambda _: board.set_button(pressed))
    assert about(await hardware.board(visit), "button").state == state


async def test_a_hat_without_spi_says_what_to_do(configured, monkeypatch, tmp_path):
    class Absent(VirtualBoard):
        def open(self, on_button):
            raise DeviceError("No pins.")

    monkeypatch.setattr(device, "board", lambda _: Absent())
    monkeypatch.setattr(hardware, "SPI_DEVICE", tmp_path / "spidev0.0")
    visit = Visit(configured(WHISPLAY_BOARD="hat"))
    assert "do_spi" in (await hardware.spi(visit))[0].remedy
    assert [(each.state, each.detail) for each in await hardware.board(visit)] == [
        ("failed", "No pins.")
    ]


@pytest.mark.parametrize(("counts", "state"), [(10, "failed"), (500, "ok"), (40_000, "warning")])
def test_the_microphones_level_is_judged_without_its_offset(counts, state):
    samples = (148 + np.random.default_rng(0).normal(0, counts, 48_000)) / 32768
    assert hardware.judge_level(samples.clip(-1, 1), spoken_to=True).state == state


@pytest.mark.parametrize(
    ("days", "waiting", "state"), [(-90, True, "failed"), (1, True, "warning"), (1, False, "ok")]
)
def test_a_clock_that_is_behind_the_install_fails(days, waiting, state):
    installed = datetime(2026, 6, 1, tzinfo=UTC)
    now = installed + timedelta(days)
    assert system.judge_clock(now, installed, unsynchronised=waiting).state == state


@pytest.mark.parametrize("protocol", ["openai", "wyoming"])
async def test_a_speech_server_that_is_down_is_named_though_a_stand_in_could_speak(
    configured, protocol
):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        place = f"127.0.0.1:{closed.getsockname()[1]}"
        names = ("OPENAI_API_BASE_URL", "WYOMING_ASR_URI", "WYOMING_TTS_URI")
        chosen = dict.fromkeys(("ASR_SERVER", "TTS_SERVER"), protocol) | dict.fromkeys(names, place)
        visit = Visit(configured(**chosen))
        findings = [*await engines.recognition(visit), *await engines.voice(visit)]
    assert [(each.state, place in each.detail) for each in findings] == [("failed", True)] * 2


async def test_a_python_without_mempalace_fails(configured, tmp_path):
    palace = {"MEMPALACE_ENABLED": "true", "MEMPALACE_PALACE_PATH": "palace"}
    settings = configured(MEMPALACE_PYTHON_PATH=str(tmp_path / "no/python"), **palace)
    (finding,) = await memory.palace(Visit(settings))
    assert (finding.state, "MEMPALACE_PYTHON_PATH" in finding.remedy) == ("failed", True)
