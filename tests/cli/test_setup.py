"""`whisplay setup`: its questions, and the .env that it writes."""

import builtins
import getpass
import os
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.command import environment
from tests.model_server import Failure, ModelServer
from whisplay.cli import main
from whisplay.settings import load, machine
from whisplay.settings.envfile import parse_env, with_values


@pytest.fixture
def setup(tmp_path, monkeypatch):
    """Runs it with these answers typed, or with no terminal; gives the status and the settings."""
    monkeypatch.chdir(tmp_path)

    def setup(answers=None, *args, ram=4000, file=None):
        typed = list(answers or ())

        def answer(prompt):
            print(prompt)
            if not typed:
                raise EOFError
            return typed.pop(0)

        monkeypatch.setattr(builtins, "input", answer)
        monkeypatch.setattr(getpass, "getpass", answer)
        monkeypatch.setattr(os, "isatty", lambda _: answers is not None)
        monkeypatch.setattr(machine, "ram_mb", lambda: ram)
        with patch.dict(os.environ, environment({"HOME": str(tmp_path)}), clear=True):
            status = main([*(["--env-file", str(file)] if file else []), "setup", *args])
        assert typed == []
        return status, load(file, {})

    return setup


def test_a_refused_key_is_asked_for_again_and_never_shown(setup, tmp_path, capsys):
    with ModelServer() as server:
        server.script(Failure(401))
        first = ["99", "1", "not an address", server.url, "sk-wrong-key", "m", "y"]
        status, settings = setup([*first, "", "", 'sk-"right" #key', ""])
    assert (status, settings.models.server) == (0, "openai")
    assert settings.values["OPENAI_API_KEY"] == 'sk-"right" #key'
    assert server.requests[-1].headers["Authorization"] == 'Bearer sk-"right" #key'
    assert "sk-" not in "".join(capsys.readouterr())
    assert (tmp_path / ".env").stat().st_mode & 0o777 == 0o600
    assert [path.name for path in tmp_path.iterdir()] == [".env"]


@pytest.mark.parametrize(
    ("typed", "chosen"), [([""], "gpt-5.4-mini"), (["9", "2"], "o9"), (["mine"], "mine")]
)
def test_the_model_is_chosen_from_the_services_list(setup, capsys, typed, chosen):
    with ModelServer() as server:
        server.models = dict.fromkeys(["o9", "text-embedding-3", "gpt-5.4-mini"])
        server.models["gpt-4o-mini"] = "2027-01-14"
        _, settings = setup(["openai", server.url, "", *typed])
    assert settings.values["OPENAI_LLM_MODEL"] == server.requests[0]["model"] == chosen
    assert "embedding" not in capsys.readouterr().out


def test_a_settings_file_that_is_named_need_not_exist_yet(setup, tmp_path):
    assert setup(["local"], file=tmp_path / "new.env")[0] == 0
    assert [path.name for path in tmp_path.iterdir()] == ["new.env"]


def test_choosing_again_keeps_the_owners_other_lines(setup, tmp_path):
    mine = "# mine\nSYSTEM_PROMPT='Be\nbrief' # two lines\n\n"
    (tmp_path / ".env").write_text(f"{mine}export LLM_SERVER = ollama\n")
    setup(["local"])
    assert (tmp_path / ".env").read_text() == f"{mine}LLM_SERVER=local\n"


def test_answers_that_end_early_change_nothing(setup, tmp_path):
    assert setup(["ollama"])[0] == 1
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(("ram", "server"), [(416, "openai"), (4000, "local")])
def test_with_no_terminal_the_default_fits_the_board(setup, capsys, ram, server):
    assert setup(ram=ram)[1].models.server == server
    assert ("does not fit" in capsys.readouterr().out) == (server != "local")


def test_a_small_board_is_not_offered_the_starter(setup, capsys):
    assert setup(["local"], ram=416)[0] == 1
    assert "Give a number from 1 to" in capsys.readouterr().out


def test_the_incumbents_settings_are_offered_less_those_that_would_stop_us(setup, tmp_path, capsys):
    old = tmp_path / "whisplay-ai-chatbot"
    old.mkdir()
    text = "ASR_SERVER=tencent\nSYSTEM_PROMPT=Be kind # note\nCUSTOM_FONT_PATH=a.ttf\nCAMERA=1\n"
    (old / ".env").write_text(text + "MEMORY_DIR=./data/memory\nOPENAI_API_KEY=openai_api_key\n")
    status, settings = setup(["y", "local"])
    assert (status, settings.conversation.system_prompt) == (0, "Be kind")
    assert (settings.device.font, settings.unknown) == (old / "a.ttf", ("CAMERA",))
    assert settings.memory.folder == tmp_path / "data/memory"
    assert "Not brought over: ASR_SERVER" in capsys.readouterr().out


def test_a_folder_with_nothing_to_bring_is_refused(setup):
    assert setup(None, "--from", "nowhere")[0] == 2


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\ufffd") | st.just("\\")))
def test_any_value_reads_back_as_it_was_written(value):
    text = with_values('A=1\nB=2 # old\nC="3"', {"B": value, "D": value})
    assert parse_env(text, "").values == {"A": "1", "B": value, "C": "3", "D": value}
