"""What we use of other packages without their promise. An upgrade that breaks it fails here.

Piper's patched `set_voice` is held by test_voices.py, and the put-off import of av by
test_whisper.py.
"""

import ctypes
import platform
import subprocess
import sys

import pytest

from tests import needs

RESTART = """
import sounddevice as sd
sd._terminate()
try:
    sd.query_hostapis()
except sd.PortAudioError:
    sd._initialize()
    print(bool(sd.query_hostapis()))
"""


def test_sounddevice_can_restart_portaudio_which_alone_finds_new_cards():
    needs.library("portaudio", "libportaudio2")
    assert subprocess.check_output([sys.executable, "-c", RESTART], text=True) == "True\n"


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="needs glibc")
def test_glibc_has_the_calls_that_tune_the_heap():
    assert all(hasattr(ctypes.CDLL(None), name) for name in ("mallopt", "malloc_trim"))
