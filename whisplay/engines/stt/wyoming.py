"""Recognition on a Wyoming server, such as Home Assistant's Whisper."""

from collections.abc import Sequence

from wyoming.asr import Transcribe, Transcript
from wyoming.audio import AudioChunk, AudioStart, AudioStop

from whisplay.contracts import Audio
from whisplay.engines.remote.limits import listening_seconds
from whisplay.engines.remote.wyoming import WyomingServer
from whisplay.engines.stt.loops import unless_looping
from whisplay.sound import to_pcm

_CHUNK_BYTES = 32_000


class WyomingTranscriber(WyomingServer):
    role = "speech recogniser"

    def __init__(self, uri: str, setting: str, languages: Sequence[str]) -> None:
        super().__init__(uri, setting)
        self._language = languages[0] if len(languages) == 1 else None

    async def transcribe(self, audio: Audio) -> str:
        pcm, shape = to_pcm(audio.samples), (audio.rate, 2, 1)
        starts = range(0, len(pcm), _CHUNK_BYTES)
        chunks = (AudioChunk(*shape, pcm[start : start + _CHUNK_BYTES]) for start in starts)
        request = [Transcribe(language=self._language), AudioStart(*shape), *chunks, AudioStop()]
        answer = await self._ask(request, Transcript("").event().type, listening_seconds(audio))
        if not isinstance(text := answer[-1].data.get("text"), str):
            raise self._garbled()
        return unless_looping(text.strip())
