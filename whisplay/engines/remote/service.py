"""What every OpenAI-compatible service has: a way in, and a list of its models."""

import asyncio
import json
import re
from collections.abc import Mapping
from contextlib import suppress
from difflib import SequenceMatcher

import httpx2

from whisplay.contracts import EngineError
from whisplay.engines.remote import errors
from whisplay.engines.remote.provider import Provider
from whisplay.engines.remote.refusal import Refusal

KEEP_ALIVE_SECONDS = 120.0
_WARM_SECONDS = 2.0
_LIST_SECONDS = 5.0
_NAME = re.compile(r"[\w.:/@+~-]{1,120}")
# The lists do not say what a model is for, so its name has to.
_SPEECH = {"speech recogniser": "whisper|transcri|asr", "voice server": "tts|realtime"}
_NOT_CHAT = "|".join([*_SPEECH.values(), "embed|rerank|moderation|image|dall-e|audio|video|sora"])


def http_client(provider: Provider) -> httpx2.AsyncClient:
    if fault := errors.misconfigured(provider):
        raise fault
    try:
        return httpx2.AsyncClient(
            base_url=provider.endpoint,
            params=provider.query,
            headers={"Authorization": f"Bearer {provider.key}"} if provider.key else {},
            timeout=httpx2.Timeout(None, connect=provider.connect_seconds),
            limits=httpx2.Limits(keepalive_expiry=KEEP_ALIVE_SECONDS),
        )
    except (ImportError, ValueError, httpx2.InvalidURL):
        raise errors.bad_proxy(provider) from None


class Service:
    """It keeps its connection. The openai package is not used, to save RAM."""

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


def refusal_in(response: httpx2.Response, body: bytes) -> Refusal:
    try:
        account = json.loads(body)
    except ValueError:
        account = body.decode(errors="replace").strip()
    return Refusal(account or response.reason_phrase, response.status_code, response.headers)


async def listed_models(provider: Provider) -> dict[str, str]:
    """Each model's name, and the date of its end if one is announced. Empty if there is no list."""
    # Anthropic's list is not part of its compatible API.
    native = {"x-api-key": provider.key, "anthropic-version": "2023-06-01"}
    headers = native if provider.name == "anthropic" else {}
    unreadable = (ValueError, LookupError, TypeError, AttributeError)
    with suppress(EngineError, httpx2.HTTPError, TimeoutError, *unreadable):
        async with asyncio.timeout(_LIST_SECONDS), http_client(provider) as client:
            rows = (await client.get("models", headers=headers)).json()["data"]
        return {
            row["id"].removeprefix("models/"): str(row.get("shutdown_date") or "")[:10]
            for row in rows
            if _NAME.fullmatch(row["id"])
        }
    return {}


def is_listed(model: str, listed: Mapping[str, str]) -> bool:
    """Services also answer to a name without its date or its default tag."""
    return any(re.fullmatch(rf"{re.escape(model)}(:latest|-[\d-]{{8,}})?", name) for name in listed)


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
