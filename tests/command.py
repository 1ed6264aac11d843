"""The `whisplay` command, run as an owner runs it."""

import json
import os
import subprocess
import sys

from tests.needs import MODEL_DIR
from whisplay.settings.sections import declared

WHISPLAY = [sys.executable, "-m", "whisplay"]


def settings_for(server=None, **more):
    """Memory on, the shared model cache, and `server` as the model if there is one."""
    env = {"MEMORY_ENABLED": "true", "WHISPLAY_MODEL_DIR": str(MODEL_DIR)}
    env |= {"FASTER_WHISPER_MODEL_SIZE_OR_PATH": "tiny", "WEATHER_ENABLED": "false"}
    if server:
        env |= {"LLM_SERVER": "openai", "OPENAI_API_BASE_URL": server.url}
        env |= {"OPENAI_API_KEY": "sk-test-secret", "OPENAI_LLM_MODEL": "m"}
    return env | more


def environment(settings):
    """This process's, with none of the developer's own Whisplay settings."""
    ours = {setting.name for setting in declared() if not setting.exported}
    return {name: value for name, value in os.environ.items() if name not in ours} | settings


def whisplay(folder, settings, *args, stdin="", program=WHISPLAY):
    done = subprocess.run(
        [*program, *map(str, args)],
        cwd=folder,
        env=environment(settings),
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done


def stored(folder):
    """memory.json, or an empty one if none was written."""
    path = folder / "data/memory/memory.json"
    return json.loads(path.read_bytes()) if path.exists() else {"sessions": [], "userMemories": []}


def exchanges(folder):
    return [each for session in stored(folder)["sessions"] for each in session["exchanges"]]
