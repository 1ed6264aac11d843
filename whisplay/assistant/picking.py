"""Picks the skill for words that fit no template, by their meaning."""

import asyncio
import logging

import numpy as np
from numpy.typing import NDArray

from whisplay.contracts import Embedder, WhisplayError
from whisplay.language import language_of
from whisplay.language.classifier import Classifier
from whisplay.language.commands import command
from whisplay.language.facts.tables import wording_of
from whisplay.language.politeness import without_politeness

log = logging.getLogger(__name__)


class SkillPicker:
    def __init__(self, embedder: Embedder, classifier: Classifier, *, waits: bool) -> None:
        """Unless it `waits`, it picks nothing until `warm` has loaded the embedder."""
        self._embedder, self._classifier = embedder, classifier
        self._usable = waits
        self._last: tuple[int, NDArray[np.float32]] | None = None
        """Several classifiers may read one sentence. It is known by its hash."""

    async def warm(self) -> None:
        self._usable = await self._embed("ready") is not None

    async def pick(self, text: str, by: Classifier | None = None) -> str:
        """A skill's name, a label of another classifier, or nothing. It reads only English."""
        if not (self._usable and command(text) and language_of(text) == "en"):
            return ""
        # "Always give temperatures in Celsius" is for memory, however like a command it sounds.
        if wording_of(text).instruction.match(without_politeness(text)):
            return ""
        vector = await self._embed(text)
        return "" if vector is None else (by or self._classifier).label(vector)

    async def _embed(self, text: str) -> NDArray[np.float32] | None:
        if self._last and self._last[0] == hash(text):
            return self._last[1]
        try:
            vector: NDArray[np.float32] = (await asyncio.to_thread(self._embedder.embed, [text]))[0]
        except WhisplayError as error:
            log.warning("Commands are understood by their templates alone: %s", error)
            self._usable = False
            return None
        self._last = hash(text), vector
        return vector
