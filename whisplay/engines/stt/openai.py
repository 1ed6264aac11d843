"""Recognition behind any OpenAI-compatible server."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from whisplay.contracts import Audio
from whisplay.engines.remote import errors
from whisplay.engines.remote.limits import listening_seconds
from whisplay.engines.remote.openai_speech import SpeechService
from whisplay.engines.remote.provider import Provider
from whisplay.engines.stt.loops import unless_looping
from whisplay.sound import to_wav


class OpenAITranscriber(SpeechService):
    def __init__(self, provider: Provider, languages: Sequence[str]) -> None:
        super().__init__(provider)
        self._fields: dict[str, Any] = {"model": provider.model, "response_format": "json"}
        if languages and "gpt-transcribe" in provider.model:
            self._fields["languages"] = list(languages)
        elif len(languages) == 1:
            self._fields["language"] = languages[0]

    async def transcribe(self, audio: Audio) -> str:
        file = {"file": ("speech.wav", to_wav(audio), "audio/wav")}
        seconds = listening_seconds(audio)
        body = await self._post("audio/transcriptions", seconds, self._fields, file)
        with suppress(ValueError, LookupError, TypeError):
            if isinstance(text := json.loads(body)["text"], str):
                return unless_looping(text.strip())
        raise errors.garbled(self._provider)
