import sys

import pytest

from whisplay.assistant.audible import audible
from whisplay.contracts import DeviceError
from whisplay.device.volume import Gain, SpeakerVolume

AMIXER = f"""#!{sys.executable}
import pathlib, sys
here = pathlib.Path(__file__).parent
(here / "asked").write_text(" ".join(sys.argv[1:]))
if "sset" in sys.argv:
    (here / "level").write_text(str(int(sys.argv[-1][:-1]) // 4 * 4))
print(f"  Front Left: Playback 109 [{{(here / 'level').read_text()}}%] [-12.00dB]")
"""


@pytest.fixture
def amixer(tmp_path, monkeypatch):
    program = tmp_path / "amixer"
    program.write_text(AMIXER)
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    return program


@pytest.mark.parametrize(
    ("card", "device", "asked"),
    [
        ("whisplaysound", None, "-c whisplaysound sset speaker 74%"),
        ("wm8960soundcard", "hw:1,0", "-M -c wm8960soundcard sset Speaker 65%"),
        ("es8389soundcard", "default", "-M -c es8389soundcard sset Speaker 65%"),
    ],
)
async def test_each_hat_card_is_set_by_its_own_control(amixer, card, device, asked):
    gain = Gain(30)
    volume = SpeakerVolume(device, gain, lambda: {"HDMI": "0", card: "1"})
    await volume.set(50)
    assert amixer.with_name("asked").read_text() == asked
    assert (await volume.get(), gain.factor) == (50, 1)
    amixer.with_name("level").write_text("100")
    assert await volume.get() == 100


@pytest.mark.parametrize(
    ("device", "cards"), [(None, {}), ("hw:2,0", {"whisplaysound": "1", "USB": "2"})]
)
async def test_any_other_speaker_gets_a_gain(amixer, device, cards):
    gain = Gain()
    volume = SpeakerVolume(device, gain, lambda: cards)
    await volume.set(-5)
    assert (await volume.get(), gain.factor) == (0, 0)
    assert not amixer.with_name("asked").exists()


async def test_a_mixer_that_fails_or_is_missing_says_why(amixer):
    volume = SpeakerVolume(None, Gain(), lambda: {"whisplaysound": "0"})
    amixer.write_text("#!/bin/sh\necho 'Unable to find simple control' >&2; exit 1")
    with pytest.raises(DeviceError, match="Unable to find"):
        await volume.get()
    amixer.unlink()
    with pytest.raises(DeviceError, match="alsa-utils"):
        await volume.set(10)


async def test_only_mute_is_silent_and_it_is_lifted_for_a_ring(amixer):
    gain, level = Gain(), amixer.with_name("level")
    volume = SpeakerVolume(None, gain, lambda: {"whisplaysound": "0"})
    await volume.set(1)
    assert int(level.read_text()) >= 47 and gain.factor == 1 and Gain(1).factor > 0.04
    await volume.set(0)
    async with audible(volume):
        assert (level.read_text(), gain.factor) == ("68", 1)
    assert (await volume.get(), gain.factor) == (0, 0)
