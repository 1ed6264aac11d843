import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import whisplay.memory
from tests.needs import ROOT

PAGE = (ROOT / "docs/commands.md").read_text()
AUDIO = {"sounddevice", "soundfile", "soxr", "av", "piper", "faster_whisper", "onnxruntime"}


def test_the_example_runs_and_imports_no_audio_package(tmp_path):
    (example,) = re.findall(r"```python\n(.*?)```", PAGE, re.S)
    program = f"{example}\nimport sys\nprint(*sys.modules)"
    loaded = set(
        subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path, text=True).split()
    )
    assert "whisplay.memory" in loaded
    assert not loaded & {*AUDIO, "whisplay.sound", "whisplay.engines", "whisplay.device"}


def test_the_page_lists_every_public_name():
    assert [name for name in whisplay.memory.__all__ if f"`{name}" not in PAGE] == []


def test_many_threads_keep_many_sessions_apart(memory):
    def converse(number):
        for turn in range(3):
            memory.sessions.record(f"s{number}", f"{number}:{turn}", "ok", person=f"p{number % 2}")
        return [m.content for m in memory.sessions.history(f"s{number}", person=f"p{number % 2}")]

    with ThreadPoolExecutor(8) as pool:
        for number, history in enumerate(pool.map(converse, range(8))):
            assert history[::2] == [f"{number}:{turn}" for turn in range(3)]


def test_on_clear_is_told_whose_memory_was_cleared(tmp_path):
    cleared = []
    options = whisplay.memory.MemoryOptions(folder=tmp_path, on_clear=cleared.append)
    with whisplay.memory.MemoryService(options) as memory:
        memory.facts.add("Ana likes figs", person="ana")
        memory.forgetting.clear(person="ana")
    assert cleared == ["ana"]
