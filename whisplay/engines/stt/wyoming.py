"""Recognition and a voice on Wyoming servers, such as Home Assistant's Whisper and Piper."""

import asyncio
from collections.abc import AsyncGenerator, Iterable
from contextlib import aclosing
from urllib.parse import urlsplit

from wyoming.asr import Transcribe, Transcript
from wyoming.audio import AudioChunk, AudioChunkConverter, AudioStart, AudioStop
from wyoming.error import Error
from wyoming.event import Event, Eventable, async_read_event, async_write_event
from wyoming.tts import Synthesize, SynthesizeVoice

from whisplay.contracts import Audio, EngineError, OnSound
from whisplay.engines.remote.limits import MOST_BYTES, SPEAKING_SECONDS, listening_seconds
from whisplay.engines.tts.pauses import has_words, paced
from whisplay.sound import from_pcm, silence, to_pcm

_CONNECT_SECONDS = 4.0
_CHUNK_BYTES = 32_000


class _Server:
    """One connection for each request, as the servers hang up after it."""

    role: str

    def __init__(self, uri: str, setting: str) -> None:
        self._uri, self._setting = uri, setting

    def fetch(self) -> None:
        """The model is on the server."""

    async def warm(self) -> None:
        """There is nothing to load."""

    async def close(self) -> None:
        """Nothing stays open."""

    async def _ask(self, request: Iterable[Eventable], last: str, seconds: float) -> list[Event]:
        """The answer, up to its event of type `last`."""
        answer, size = [], 0
        try:
            async with asyncio.timeout(seconds), aclosing(self._exchange(request)) as events:
                async for event in events:
                    if Error.is_type(event.type):
                        raise self._fault("reported an error", str(event.data.get("text")))
                    answer.append(event)
                    if event.type == last:
                        return answer
                    if (size := size + len(event.payload or b"")) > MOST_BYTES:
                        break
        except TimeoutError:
            raise self._fault("stopped answering") from None
        except (OSError, EOFError, ValueError, LookupError, TypeError, AttributeError):
            pass
        raise self._garbled()

    async def _exchange(self, request: Iterable[Eventable]) -> AsyncGenerator[Event, None]:
        address = urlsplit(self._uri)
        try:
            async with asyncio.timeout(_CONNECT_SECONDS):
                reader, writer = await asyncio.open_connection(address.hostname, address.port)
        except (OSError, UnicodeError) as error:
            raise self._fault("cannot be reached", str(error)) from None
        try:
            for part in request:
                await async_write_event(part.event(), writer)
            while event := await async_read_event(reader):
                yield event
        finally:
            writer.close()

    def _garbled(self) -> EngineError:
        return self._fault("gave no usable answer", "is it the right kind of Wyoming server?")

    def _fault(self, what: str, why: str = "") -> EngineError:
        detail = f" ({why:.300})" if why else ""
        return EngineError(
            f"The {self.role} at {self._uri} {what}{detail}. Check the server and {self._setting}.",
            brief=f"The {self.role} {what}. Check {self._setting}.",
        )


class WyomingTranscriber(_Server):
    role = "speech recogniser"

    def __init__(self, uri: str, setting: str, language: str | None) -> None:
        super().__init__(uri, setting)
        self._language = language

    async def transcribe(self, audio: Audio) -> str:
        pcm, shape = to_pcm(audio.samples), (audio.rate, 2, 1)
        starts = range(0, len(pcm), _CHUNK_BYTES)
        chunks = (AudioChunk(*shape, pcm[start : start + _CHUNK_BYTES]) for start in starts)
        request = [Transcribe(language=self._language), AudioStart(*shape), *chunks, AudioStop()]
        answer = await self._ask(request, Transcript("").event().type, listening_seconds(audio))
        if not isinstance(text := answer[-1].data.get("text"), str):
            raise self._garbled()
        return text.strip()


class WyomingVoice(_Server):
    role = "voice server"

    def __init__(self, uri: str, setting: str, voice: str | None) -> None:
        super().__init__(uri, setting)
        self._voice = SynthesizeVoice(voice) if voice else None

    async def synthesize(self, text: str, early: OnSound | None = None) -> Audio:
        if not has_words(text):
            return silence(0)
        request = [Synthesize(text, self._voice)]
        answer = await self._ask(request, AudioStop().event().type, SPEAKING_SECONDS)
        to_16_bits = AudioChunkConverter(width=2)
        try:
            chunks = [
                to_16_bits.convert(AudioChunk.from_event(event))
                for event in answer
                if AudioChunk.is_type(event.type)
            ]
            samples = from_pcm(b"".join(chunk.audio for chunk in chunks), chunks[0].channels)
            if chunks[0].rate > 0:
                return paced(samples, chunks[0].rate, text)
        except (LookupError, TypeError, ValueError, ArithmeticError):
            pass
        raise self._garbled()
