"""A voice on a Wyoming server, such as Home Assistant's Piper."""

from wyoming.audio import AudioChunk, AudioChunkConverter, AudioStop
from wyoming.tts import Synthesize, SynthesizeVoice

from whisplay.contracts import Audio, OnSound
from whisplay.engines.remote.limits import SPEAKING_SECONDS
from whisplay.engines.remote.wyoming import WyomingServer
from whisplay.engines.tts.pauses import has_words, paced
from whisplay.sound import from_pcm, silence


class WyomingVoice(WyomingServer):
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
