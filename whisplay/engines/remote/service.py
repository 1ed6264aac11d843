"""What every OpenAI-compatible service has: a way in, and a list of its models."""

import asyncio
import json
import re
from collections.abc import Mapping
from contextlib import suppress
from difflib import SequenceMatcher
from typing import TYPE_CHECKING

from whisplay.contracts import EngineError
from whisplay.engines.remote import errors
from whisplay.engines.remote.provider import Provider
from whisplay.engines.remote.refusal import Refusal, Unreachable

if TYPE_CHECKING:
    from whisplay.engines.remote.client import Client

FAULTS = (EngineError, Refusal, Unreachable, TimeoutError)
"""All the ways in which a request fails."""
UNREADABLE = (ValueError, LookupError, TypeError, AttributeError, RecursionError)
"""What comes of taking apart an answer of the wrong shape."""

_END_DATES = ("shutdown_date", "retires_at", "expiration_date")
"""As OpenAI, Anthropic and OpenRouter call it."""
_WARM_SECONDS = 2.0
_LIST_SECONDS = 5.0
_MOST_PAGES = 20
_NAME = re.compile(r"[\w.:/@+~-]{1,120}")
# The lists do not say what a model is for, so its name has to.
_SPEECH = {"speech recogniser": "whisper|transcri|asr", "voice server": "tts|realtime"}
_NOT_CHAT = "|".join([*_SPEECH.values(), "embed|rerank|moderation|image|dall-e|audio|video|sora"])


async def _new_client(provider: Provider) -> "Client":
    """The openai package takes a second to import, which must not hold up the loop."""

    def make() -> "Client":
        from whisplay.engines.remote.client import Client

        return Client(provider)

    if fault := errors.misconfigured(provider):
        raise fault
    return await asyncio.to_thread(make)


class ModelService:
    """It keeps its connection."""

    def __init__(self, provider: Provider) -> None:
        self._provider = provider
        self._client: Client | None = None
        self._connecting = asyncio.Lock()

    def fetch(self) -> None:
        """The model is on the server."""

    async def warm(self) -> None:
        """A bad setting is reported now. A server that is down may be up by the first turn."""
        client = await self._connect()
        with suppress(*FAULTS):
            async with asyncio.timeout(_WARM_SECONDS):
                await client.get("models")

    async def close(self) -> None:
        client, self._client = self._client, None
        if client:
            await client.close()

    async def _connect(self) -> "Client":
        async with self._connecting:
            self._client = self._client or await _new_client(self._provider)
            return self._client


async def listed_models(provider: Provider) -> dict[str, str]:
    """Each model's name, and the date of its end if one is announced. Empty if there is no list."""
    with suppress(*FAULTS, *UNREADABLE):
        client = await _new_client(provider)
        try:
            async with asyncio.timeout(_LIST_SECONDS):
                return await _every_page(client, provider)
        finally:
            await client.close()
    return {}


async def _every_page(client: "Client", provider: Provider) -> dict[str, str]:
    # Anthropic's list is not part of its compatible API.
    native = {"x-api-key": provider.key, "anthropic-version": "2023-06-01"}
    headers = native if provider.name == "anthropic" else {}
    listed, query = dict[str, str](), dict[str, str]()
    for _ in range(_MOST_PAGES):
        page = json.loads(await client.get("models", headers, query))
        for row in page["data"]:
            if _NAME.fullmatch(row["id"]):
                ends = next(filter(None, map(row.get, _END_DATES)), "")
                listed[row["id"].removeprefix("models/")] = str(ends)[:10]
        if not (page.get("has_more") and page.get("last_id")):
            break
        query = {"after_id": page["last_id"]}
    return listed


def is_listed(model: str, listed: Mapping[str, str]) -> bool:
    return bool(_meant_by(model, listed))


def last_day(model: str, listed: Mapping[str, str]) -> str:
    """Empty if none is announced. A name without a date lasts as long as any that it stands for."""
    days = [listed[name] for name in _meant_by(model, listed)]
    return max(days) if days and all(days) else ""


def _meant_by(model: str, listed: Mapping[str, str]) -> list[str]:
    """Services also answer to a name without its date or its default tag."""
    longer = re.compile(rf"{re.escape(model)}(:latest|-[\d-]{{8,}})")
    return [model] if model in listed else list(filter(longer.fullmatch, listed))


def alternatives(provider: Provider, listed: Mapping[str, str]) -> list[str]:
    """The models that may do its job and have no end announced, the most alike in name first."""
    lasting = [name for name, ends in listed.items() if not ends]
    if job := _SPEECH.get(provider.role):
        names = [name for name in lasting if re.search(job, name, re.I)] or lasting
    else:
        names = [name for name in lasting if not re.search(_NOT_CHAT, name, re.I)]
    return sorted(names, key=lambda name: -SequenceMatcher(None, provider.model, name).ratio())


async def explained(provider: Provider, refusal: Refusal) -> EngineError:
    """Services word an unknown model in many ways, so where it may be that, their list decides."""
    certain = errors.says_no_model(refusal)
    if certain or refusal.status in (404, 410) or _names_model(provider, refusal):
        listed = await listed_models(provider)
        if certain or (listed and not is_listed(provider.model, listed)):
            others = [name for name in alternatives(provider, listed) if name != provider.model]
            return errors.unknown_model(provider, refusal, others)
    return errors.refused(provider, refusal)


def _names_model(provider: Provider, refusal: Refusal) -> bool:
    return refusal.status == 400 and provider.model in re.split(r"[\s'\"`,]+|\.\B", refusal.text)
