"""Recognition behind any OpenAI-compatible server."""

import json
from contextlib import suppress

from whisplay.contracts import Audio
from whisplay.engines.remote import errors
from whisplay.engines.remote.limits import listening_seconds
from whisplay.engines.remote.openai_speech import SpeechService
from whisplay.engines.remote.provider import Provider
from whisplay.sound import to_wav


class OpenAITranscriber(SpeechService):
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
