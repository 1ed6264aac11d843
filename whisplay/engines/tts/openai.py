"""A voice behind any OpenAI-compatible server."""

import asyncio
import io
import wave
from contextlib import suppress

from whisplay.contracts import Audio, OnSound
from whisplay.engines.remote import errors
from whisplay.engines.remote.limits import SPEAKING_SECONDS
from whisplay.engines.remote.openai_speech import SpeechService
from whisplay.engines.remote.provider import Provider
from whisplay.engines.tts.pauses import has_words, paced
from whisplay.sound import from_pcm, silence


class OpenAIVoice(SpeechService):
    def __init__(self, provider: Provider, voice: str) -> None:
        super().__init__(provider)
        # WAV, since raw samples would not say their rate.
        self._fields = {"model": provider.model, "voice": voice, "response_format": "wav"}

    async def synthesize(self, text: str, early: OnSound | None = None) -> Audio:
        if not has_words(text):
            return silence(0)
        body = await self._post("audio/speech", SPEAKING_SECONDS, self._fields | {"input": text})
        audio = _plain_wav(body) or await asyncio.to_thread(_any_format, body)
        if not (audio and audio.rate and len(audio.samples)):
            raise errors.garbled(self._provider)
        return paced(audio.samples, audio.rate, text)


def _plain_wav(body: bytes) -> Audio | None:
    stream = io.BytesIO(body)
    with suppress(wave.Error, EOFError, RuntimeError), wave.open(stream) as file:
        if file.getsampwidth() == 2:
            # A streamed file's header cannot know its length, and says 0 or 4 GB.
            data = file.readframes(file.getnframes()) or stream.read()
            return Audio(from_pcm(data, file.getnchannels()), file.getframerate())
    return None


def _any_format(body: bytes) -> Audio | None:
    """Some servers send MP3 or floats whatever they are asked for."""
    import av
    import numpy as np

    options = {"protocol_whitelist": "none"}
    with (
        suppress(av.FFmpegError, IndexError, ValueError),
        av.open(io.BytesIO(body), "r", container_options=options) as container,
    ):
        mono = av.AudioResampler("flt", "mono")
        frames = [out for frame in container.decode(audio=0) for out in mono.resample(frame)]
        samples = np.concatenate([frame.to_ndarray()[0] for frame in frames], dtype=np.float32)
        return Audio(np.nan_to_num(samples), frames[0].sample_rate)
    return None
