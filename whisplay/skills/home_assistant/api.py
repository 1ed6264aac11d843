"""Home Assistant's own API: what the home holds, what words would do, and doing them."""

import json
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from itertools import count
from typing import Any

import aiohttp

from whisplay.contracts import EngineError
from whisplay.http import MOST_BYTES
from whisplay.language import language_of
from whisplay.language.wording import wording
from whisplay.skills.home_assistant.actions import SKILL, Home, Response, SentenceMatch

UNREACHABLE = "I can't reach Home Assistant."
_BAD_TOKEN = "Home Assistant refused my token."
_MOST_SOCKET_BYTES = 2**23
"""One message holds the states of all its devices."""


class NoWebSocket(EngineError):
    """It answers, but not on its WebSocket, as behind some proxies."""


class TokenRefused(EngineError):
    def __init__(self) -> None:
        super().__init__(
            "Home Assistant refused HOME_ASSISTANT_TOKEN. Make one in your profile, under "
            "Security, and restart Whisplay.",
            brief=_BAD_TOKEN,
        )


class Api:
    def __init__(self, url: str, token: str) -> None:
        self._url, self._token = url, token
        self._refused = False

    async def home(self) -> Home:
        """What a token that is not an administrator's may not list is done without."""
        async with self._socket() as socket:
            exposed = (await socket.ask("homeassistant/expose_entity/list")).get("exposed_entities")
            names = {
                state["entity_id"]: state["attributes"].get("friendly_name")
                for state in await socket.ask("get_states")
                if not exposed or "conversation" in exposed.get(state["entity_id"], ())
            }
            entries = await socket.ask("config/entity_registry/get_entries", entity_ids=[*names])
            places = [
                *await socket.ask("config/area_registry/list"),
                *await socket.ask("config/floor_registry/list"),
            ]
            triggers = await socket.ask("conversation/sentences/list")
            devices = {it: _names(name, entries.get(it)) for it, name in names.items()}
            areas = [name for place in places for name in _names(place["name"], place)]
            return Home(socket.version, areas, triggers.get("trigger_sentences", ()), devices)

    async def read(self, text: str) -> SentenceMatch:
        """It changes nothing."""
        async with self._socket() as socket:
            answer = await socket.ask(
                "conversation/agent/homeassistant/debug",
                sentences=[text],
                language=_language(text),
            )
            if not answer:
                raise NoWebSocket("Home Assistant would not try out a sentence.")
            if not (found := answer["results"][0]):
                return SentenceMatch()
            slots = {name: slot["value"] for name, slot in found.get("details", {}).items()}
            entities, domain = frozenset(found.get("targets", ())), slots.get("domain", [])
            domains = {entity.partition(".")[0] for entity in entities}
            domains |= {domain} if isinstance(domain, str) else set(domain)
            intent, exact = found.get("intent", {}).get("name", ""), found["match"] is True
            needs_room = not (exact or found.get("unmatched_slots"))
            return SentenceMatch(intent, exact, needs_room, entities, frozenset(domains), slots)

    async def process(self, text: str) -> Response:
        """It acts at once."""
        language = _language(text)
        body = {"text": text, "language": language, "agent_id": "conversation.home_assistant"}
        async with self.post("/api/conversation/process", body) as answer:
            response = answer["response"]
            speech = response["speech"].get("plain", {}).get("speech", "")
            data = response.get("data", {})
            kind = "partly_done" if data.get("failed") else response["response_type"]
            return Response(str(speech)[:1000], data.get("code") or kind)

    @asynccontextmanager
    async def post(self, path: str, body: object) -> AsyncIterator[Any]:
        """Gives the JSON. A fault in taking it apart, within the block, becomes EngineError."""
        headers = {"Authorization": f"Bearer {self._token}", "Accept": "application/json"}
        async with (
            self._session() as session,
            session.post(
                self._url + path,
                json=body,
                headers=headers,
                allow_redirects=False,
                raise_for_status=True,
            ) as answer,
        ):
            received = bytearray()
            async for chunk in answer.content.iter_chunked(2**16):
                received += chunk
                if len(received) > MOST_BYTES:
                    message = f"HOME_ASSISTANT_URL sent over {MOST_BYTES // 2**20} MB at once."
                    raise EngineError(message, brief=UNREACHABLE)
            yield json.loads(received)

    @asynccontextmanager
    async def _socket(self) -> AsyncIterator["_Socket"]:
        address = f"{self._url}/api/websocket"
        async with (
            self._session() as session,
            session.ws_connect(address, max_msg_size=_MOST_SOCKET_BYTES) as socket,
        ):
            await socket.receive_json()
            await socket.send_json({"type": "auth", "access_token": self._token})
            if (hello := await socket.receive_json())["type"] == "auth_invalid":
                self._refused = True
                raise TokenRefused
            yield _Socket(socket, hello["ha_version"])

    @asynccontextmanager
    async def _session(self) -> AsyncIterator[aiohttp.ClientSession]:
        """One for each use, so that a restart of Home Assistant leaves nothing stale."""
        if self._refused:  # It counts the refusals, and can ban this device's address for good.
            raise TokenRefused
        timeout = aiohttp.ClientTimeout(total=15, sock_connect=2)
        try:
            async with aiohttp.ClientSession(timeout=timeout) as session:
                yield session
        except aiohttp.ClientResponseError as error:
            if error.status == 401:
                self._refused = True
                raise TokenRefused from None
            no_socket = isinstance(error, aiohttp.WSServerHandshakeError) and error.status < 500
            fault = NoWebSocket if no_socket else EngineError
            message = f"HOME_ASSISTANT_URL answered with status {error.status}."
            raise fault(message, brief=UNREACHABLE) from None
        except (aiohttp.ClientError, OSError) as error:
            message = f"HOME_ASSISTANT_URL cannot be reached: {str(error) or 'no answer'}."
            raise EngineError(message, brief=UNREACHABLE) from None
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            message = "What answers at HOME_ASSISTANT_URL does not answer as Home Assistant does."
            raise EngineError(message, brief=UNREACHABLE) from None


class _Socket:
    def __init__(self, socket: aiohttp.ClientWebSocketResponse, version: str) -> None:
        self._socket, self.version, self._ids = socket, version, count(1)

    async def ask(self, command: str, **given: object) -> Any:
        """Empty if it is refused."""
        await self._socket.send_json({"id": next(self._ids), "type": command, **given})
        answer: Mapping[str, Any] = await self._socket.receive_json()
        return answer.get("result") or {}


def _language(text: str) -> str:
    return str(wording(SKILL, language_of(text)).data["language"])


def _names(name: object, entry: Mapping[str, Any] | None) -> list[str]:
    return [each for each in [name, *(entry["aliases"] if entry else ())] if isinstance(each, str)]
