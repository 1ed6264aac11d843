"""Recognition and a voice behind any OpenAI-compatible server."""

import asyncio
import io
import json
import wave
from contextlib import suppress
from typing import Any

import httpx2

from whisplay.contracts import Audio, OnSound
from whisplay.engines.llm.reply import Refusal
from whisplay.engines.remote import errors
from whisplay.engines.remote.limits import MOST_BYTES, SPEAKING_SECONDS, listening_seconds
from whisplay.engines.remote.provider import Provider
from whisplay.engines.remote.service import explained, http_client
from whisplay.engines.tts.pauses import has_words, paced
from whisplay.sound import from_pcm, silence, to_wav

_WARM_SECONDS = 2.0


class _Service:
    def __init__(self, provider: Provider) -> None:
        self._provider = provider
        self._client: httpx2.AsyncClient | None = None

    def fetch(self) -> None:
        """The model is on the server."""

    async def warm(self) -> None:
        """A bad setting is reported now. A server that is down may be up by the first turn."""
        client = self._connect()
        with suppress(httpx2.HTTPError, TimeoutError):
            async with asyncio.timeout(_WARM_SECONDS):
                await client.get("models")

    async def close(self) -> None:
        client, self._client = self._client, None
        if client:
            await client.aclose()

    def _connect(self) -> httpx2.AsyncClient:
        self._client = self._client or http_client(self._provider)
        return self._client

    async def _post(self, path: str, seconds: float, **content: Any) -> bytes:
        # No error keeps its cause, since a logged traceback would show the server's own words.
        try:
            async with asyncio.timeout(seconds):
                try:
                    return await self._send(path, content)
                except (httpx2.NetworkError, httpx2.RemoteProtocolError):
                    return await self._send(path, content)  # a kept connection may have died
                except Refusal as refusal:
                    if refusal.wait is None or refusal.wait > seconds / 2:
                        raise
                    await asyncio.sleep(refusal.wait)
                    return await self._send(path, content)
        except Refusal as refusal:
            raise await explained(self._provider, refusal) from None
        except httpx2.RequestError as error:
            raise errors.unreachable(self._provider, error) from None
        except TimeoutError:
            raise errors.stalled(self._provider) from None

    async def _send(self, path: str, content: dict[str, Any]) -> bytes:
        body = bytearray()
        async with self._connect().stream("POST", path, **content) as response:
            async for chunk in response.aiter_bytes():
                body += chunk
                if len(body) > MOST_BYTES:
                    raise errors.garbled(self._provider)
        if response.is_success:
            return bytes(body)
        try:
            account = json.loads(body)
        except ValueError:
            account = body.decode(errors="replace")
        raise Refusal(account, response.status_code, response.headers)


class OpenAITranscriber(_Service):
    def __init__(self, provider: Provider, language: str | None) -> None:
        super().__init__(provider)
        self._fields = {"model": provider.model, "response_format": "json"}
        if language:
            takes_several = "gpt-transcribe" in provider.model
            self._fields["languages[]" if takes_several else "language"] = language

    async def transcribe(self, audio: Audio) -> str:
        file = {"file": ("speech.wav", to_wav(audio), "audio/wav")}
        seconds = listening_seconds(audio)
        body = await self._post("audio/transcriptions", seconds, data=self._fields, files=file)
        with suppress(ValueError, LookupError, TypeError):
            if isinstance(text := json.loads(body)["text"], str):
                return text.strip()
        raise errors.garbled(self._provider)


class OpenAIVoice(_Service):
    def __init__(self, provider: Provider, voice: str) -> None:
        super().__init__(provider)
        # WAV, since raw samples would not say their rate.
        self._fields = {"model": provider.model, "voice": voice, "response_format": "wav"}

    async def synthesize(self, text: str, early: OnSound | None = None) -> Audio:
        if not has_words(text):
            return silence(0)
        body = await self._post(
            "audio/speech", SPEAKING_SECONDS, json=self._fields | {"input": text}
        )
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
