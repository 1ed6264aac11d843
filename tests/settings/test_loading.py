import logging

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.needs import ROOT
from whisplay.contracts import UsageError
from whisplay.settings import load, shown
from whisplay.settings.envfile import parse_env
from whisplay.settings.loading import near_miss
from whisplay.settings.reference import GENERATED
from whisplay.settings.sections import declared

CLEAN = 'MEMORY_ENABLED=true\nSYSTEM_PROMPT="My #1 助手"\nMEMORY_MAX_SESSIONS=50\n'
NAMES = [setting.name for setting in declared()]


@pytest.fixture
def loaded(tmp_path):
    def read(content, **environ):
        path = tmp_path / ".env"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load(path, environ)

    return read


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.rstrip(),
        CLEAN.replace("\n", " # a note\n"),
        CLEAN.replace("\n", "  \t\n\n"),
        CLEAN.replace("=", " = "),
        CLEAN.replace('"', "'"),
        CLEAN.replace("=50", '="50"'),
        "".join(f"  export {line}\n" for line in CLEAN.splitlines()),
        "# café\n".encode("cp1252") + CLEAN.encode(),
        "MEMORY_ENABLED=false\n" + CLEAN,
        CLEAN.replace('"My #1 助手"', "“My #1 助手”"),
        *(CLEAN.replace("true", word) for word in ("True", "TRUE", "yes", "1", "on")),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(loaded, content):
    settings = loaded(content)
    assert settings.memory.enabled is True
    assert settings.conversation.system_prompt == "My #1 助手"
    assert settings.memory.max_sessions == 50


def test_the_environment_beats_the_file_and_paths_start_at_the_file(loaded, tmp_path):
    settings = loaded("MEMORY_DIR=kept\nMEMORY_MAX_FACTS=1", MEMORY_MAX_FACTS="7")
    assert settings.memory.folder == tmp_path / "kept"
    assert shown(settings)["MEMORY_MAX_FACTS"] == {"value": 7, "source": "environment"}


def test_every_bad_value_is_named_at_once(loaded):
    with pytest.raises(UsageError) as refusal:
        loaded("MEMORY_ENABLED=maybe\nWAKE_WORD_THRESHOLD=nan\nTTS_SERVER=pipr\n\nsk-secret here")
    message = str(refusal.value)
    for part in ("MEMORY_ENABLED", "WAKE_WORD_THRESHOLD", "nearest we have is piper", "line 5"):
        assert part in message
    assert "sk-secret" not in message


def test_a_named_file_that_is_missing_is_an_error(tmp_path):
    with pytest.raises(UsageError, match=r"other\.env cannot be read"):
        load(tmp_path / "other.env", {})


@pytest.mark.parametrize("value", ["", " # none yet", "openai_api_key", "your_openai_key"])
def test_blanks_and_placeholders_count_as_unset(loaded, value):
    assert shown(loaded(f"OPENAI_API_KEY={value}"))["OPENAI_API_KEY"]["value"] is None


def test_an_incumbents_file_loads(loaded, caplog):
    settings = loaded(
        "ASR_SERVER=whisper-http\nLLM_SERVER=OPENAI \nTTS_SERVER=test\nTENCENT_SECRET_ID=x\n"
        "OPENAI_IMAGE_MODEL=x\nPIPER_MODEL_PATH=/path/to/voice.onnx\nCHAT_HISTORY_RESET_TIME=60"
    )
    assert (settings.speech.asr_server, settings.speech.tts_server) == ("faster-whisper", "piper")
    assert settings.speech.piper_voice == "en_US-ljspeech-medium"
    assert settings.memory.session_idle_seconds == 60
    assert settings.unknown == ("TENCENT_SECRET_ID", "OPENAI_IMAGE_MODEL")
    assert not [record for record in caplog.records if record.levelno >= logging.WARNING]


@pytest.mark.parametrize(
    ("slip", "meant"),
    [
        ("MEMORY_ENABLE", "MEMORY_ENABLED"),
        ("MEMROY_ENABLED", "MEMORY_ENABLED"),
        ("memory_enabled", "MEMORY_ENABLED"),
        ("WAKEWORD_ENABLED", "WAKE_WORD_ENABLED"),
        ("OPENAI_KEY", "OPENAI_API_KEY"),
        ("OPENAI_BASE_URL", "OPENAI_API_BASE_URL"),
        ("OPENAI_VISION_MODEL", None),
    ],
)
def test_a_near_miss_suggests_the_setting(slip, meant):
    assert near_miss(slip, NAMES) == meant


def test_secrets_and_passwords_in_addresses_are_masked(loaded):
    settings = loaded(
        "OPENAI_API_KEY=hunter2\nHTTP_PROXY=http://me:hunter2@proxy:3128\n"
        "ALL_PROXY=me:hunter2@proxy\nOPENAI_API_BASE_URL=http://host/v1?api_key=hunter2"
    )
    assert "hunter2" not in str(shown(settings))


@given(st.text(st.characters(codec="utf-8", exclude_characters='"\\\r\0\ufffd\ufeff“„‘')))
def test_any_quoted_value_comes_back_whole(value):
    assert parse_env(f'A="{value}"\nB=1\n', "f").values == {"A": value, "B": "1"}


@given(st.text())
def test_a_problem_in_any_text_cites_a_line(text):
    assert all(problem.startswith("f, line ") for problem in parse_env(text, "f").problems)


@pytest.mark.parametrize("name", GENERATED)
def test_generated_files_match_the_declarations(name):
    assert (ROOT / name).read_text(encoding="utf-8") == GENERATED[name](), (
        "run: python -m whisplay.settings.reference"
    )


def test_the_example_file_loads_with_memory_on():
    settings = load(ROOT / ".env.example", {})
    assert settings.memory.enabled
    assert not settings.unknown


@pytest.mark.parametrize(
    ("written", "code"),
    [("en-US", ("en",)), ("Chinese", ("zh",)), ("auto", ()), ("German, en_GB", ("de", "en"))],
)
def test_a_language_is_read_as_its_code(loaded, written, code):
    assert loaded(f"FASTER_WHISPER_LANGUAGE={written}").speech.whisper_languages == code
