"""Speech from the espeak-ng program: robotic, but small and in a hundred languages."""

import asyncio
import io
import shutil
import wave
from asyncio.subprocess import PIPE
from contextlib import suppress

import numpy as np

from whisplay.contracts import Audio, EngineError, OnSound
from whisplay.engines.tts.pauses import has_words, paced
from whisplay.language.data import languages, load
from whisplay.language.scripts import reading_language
from whisplay.sound import from_pcm

RATE = 22_050
TIMEOUT_SECONDS = 30


class Espeak:
    def __init__(self, voice: str | None = None, speed: int = 175, pitch: int = 50) -> None:
        """`speed` is in words a minute, `pitch` from 0 to 99. No voice: the text's language."""
        self._voice = voice
        self._options = ("-s", str(speed), "-p", str(pitch), "-b", "1", "--stdin", "--stdout")

    def fetch(self) -> None:
        """Its voices come with the program."""

    async def warm(self) -> None:
        await self.synthesize("OK.")

    async def synthesize(self, text: str, early: OnSound | None = None) -> Audio:
        if not has_words(text):
            return Audio(np.zeros(0, np.float32), RATE, text)
        language = reading_language(text)
        own = load(language, "speech")["espeak_voice"] if language in languages() else language
        # It would read [[this]] as phonemes, and control characters as commands.
        plain = "".join(c if c.isprintable() and c not in "[]" else " " for c in text)
        output = await self._run(self._voice or own, plain)
        with wave.open(io.BytesIO(output)) as file:
            return paced(from_pcm(file.readframes(len(output))), file.getframerate(), text)

    async def close(self) -> None:
        """Nothing runs between sentences."""

    async def _run(self, voice: str, text: str) -> bytes:
        if not (program := shutil.which("espeak-ng")):
            raise EngineError(
                "espeak-ng is not installed. Run `sudo apt install espeak-ng`.",
                brief="I need espeak-ng installed to say that.",
            )
        child = await asyncio.create_subprocess_exec(
            program, "-v", voice, *self._options, stdin=PIPE, stdout=PIPE, stderr=PIPE
        )
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                output, complaint = await child.communicate(text.encode())
        except TimeoutError:
            output, complaint = b"", b"it did not answer"
        finally:
            if child.returncode is None:
                with suppress(ProcessLookupError):
                    child.kill()
                await child.communicate()
        if child.returncode or not output.startswith(b"RIFF"):
            raise EngineError(
                f"espeak-ng failed with the voice {voice!r}: "
                f"{complaint.decode(errors='replace').strip()} (`espeak-ng --voices` lists them).",
                brief="My voice failed.",
            )
        return output
