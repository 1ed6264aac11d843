"""A voice for each language, and a stand-in for when there is none."""

import asyncio
import logging
import time
from collections.abc import Mapping
from contextlib import suppress

from whisplay.contracts import Audio, EngineError, OnSound, Synthesizer
from whisplay.engines.models.cache import RefusedError
from whisplay.language.data import FALLBACK
from whisplay.language.scripts import reading_language

log = logging.getLogger(__name__)

RETRY_SECONDS = 120.0


class VoiceByLanguage:
    def __init__(self, voices: Mapping[str, Synthesizer], stand_in: Synthesizer) -> None:
        self._voices = voices
        self._stand_in = stand_in
        self._failed: dict[str, tuple[EngineError, float]] = {}
        self._retries: dict[str, asyncio.Task[None]] = {}
        self._language = FALLBACK

    def fetch(self) -> None:
        for language, voice in self._voices.items():
            try:
                voice.fetch()
            except RefusedError as error:
                if language == FALLBACK:
                    raise
                log.warning("The stand-in voice will speak %s. %s", language, error)
        self._stand_in.fetch()

    async def warm(self) -> None:
        """Only one: a second voice would double the memory, and many homes never need it."""
        try:
            await self._voices[FALLBACK].warm()
        except EngineError as error:
            self._give_up_on(FALLBACK, error)
            try:
                await self._stand_in.warm()
            except EngineError as second:
                raise _both(error, second) from second

    async def synthesize(self, text: str, early: OnSound | None = None) -> Audio:
        # Bare figures stay in the language of the words before them.
        if any(character.isalpha() for character in text):
            self._language = reading_language(text)
        language = self._language
        if language in self._failed:
            self._retry_if_due(language)
        elif language in self._voices:
            try:
                return await self._voices[language].synthesize(text, early)
            except EngineError as error:
                self._give_up_on(language, error)
        try:
            return await self._stand_in.synthesize(text)
        except EngineError as second:
            if language in self._failed:
                raise _both(self._failed[language][0], second) from second
            raise

    async def close(self) -> None:
        for retry in self._retries.values():
            retry.cancel()
        await asyncio.gather(*self._retries.values(), return_exceptions=True)
        await asyncio.gather(*(v.close() for v in (*self._voices.values(), self._stand_in)))

    def _give_up_on(self, language: str, error: EngineError) -> None:
        if language not in self._failed:
            log.warning("The stand-in voice takes over (%s). %s", language, error)
        self._failed[language] = (error, time.monotonic())

    def _retry_if_due(self, language: str) -> None:
        """In the background, as the network may be back but a reply must not wait to find out."""
        error, when = self._failed[language]
        retry = self._retries.get(language)
        if time.monotonic() - when >= RETRY_SECONDS and (retry is None or retry.done()):
            self._give_up_on(language, error)
            self._retries[language] = asyncio.create_task(self._retry(language))

    async def _retry(self, language: str) -> None:
        with suppress(EngineError):
            await self._voices[language].warm()
            del self._failed[language]


def _both(voice: EngineError, stand_in: EngineError) -> EngineError:
    return EngineError(f"{voice} The stand-in failed too: {stand_in}", brief=stand_in.brief)
