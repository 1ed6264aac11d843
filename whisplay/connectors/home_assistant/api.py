"""Home Assistant's own API: what the home holds, what words would do, and doing them."""

from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from itertools import count
from typing import Any

import aiohttp

from whisplay.contracts import EngineError
from whisplay.language import language_of

UNREACHABLE = "I can't reach Home Assistant."
_BAD_TOKEN = "Home Assistant refused my token."
_LANGUAGES = {"en": "en", "zh": "zh-CN"}
_MOST_BYTES = 2**24


class NoWebSocket(EngineError):
    """It answers, but not on its WebSocket, as behind some proxies."""


@dataclass(frozen=True)
class Home:
    version: str = ""
    names: Sequence[str] = ()
    """Of its areas, floors and exposed devices."""
    sentences: Sequence[str] = ()
    """The templates that trigger the owner's automations."""


@dataclass(frozen=True)
class Reading:
    """What its matcher makes of some words."""

    intent: str = ""
    """Empty for an automation's sentence."""
    whole: bool = True
    """False if `intent` is only the nearest, and some words were left over."""
    domains: frozenset[str] = frozenset()
    """The kinds of device that it would reach; empty if that is not known."""
    needs_room: bool = False


@dataclass(frozen=True)
class Response:
    speech: str
    kind: str
    """ "action_done", "query_answer", "partly_done", or an error's code."""


class Api:
    def __init__(self, url: str, token: str) -> None:
        self._url, self._token = url, token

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
            aliases = (a for it in [*entries.values(), *places] if it for a in it["aliases"])
            known = [*names.values(), *(place["name"] for place in places), *aliases]
            texts = [name for name in known if isinstance(name, str)]
            return Home(socket.version, texts, triggers.get("trigger_sentences", ()))

    async def read(self, text: str) -> Reading | None:
        """It changes nothing."""
        async with self._socket() as socket:
            answer = await socket.ask(
                "conversation/agent/homeassistant/debug",
                sentences=[text],
                language=_LANGUAGES[language_of(text)],
            )
            if not answer:
                raise NoWebSocket("Home Assistant would not try out a sentence.")
            if not (found := answer["results"][0]):
                return None
            domain = found.get("details", {}).get("domain", {}).get("value", [])
            domains = {target.partition(".")[0] for target in found.get("targets", ())}
            domains |= {domain} if isinstance(domain, str) else set(domain)
            intent = found.get("intent", {}).get("name", "")
            whole = not found.get("unmatched_slots")
            return Reading(intent, whole, frozenset(domains), whole and not found["match"])

    async def process(self, text: str) -> Response:
        """It acts at once."""
        language = _LANGUAGES[language_of(text)]
        body = {"text": text, "language": language, "agent_id": "conversation.home_assistant"}
        async with (
            self._session() as session,
            session.post(
                f"{self._url}/api/conversation/process",
                json=body,
                headers={"Authorization": f"Bearer {self._token}"},
                allow_redirects=False,
                raise_for_status=True,
            ) as answer,
        ):
            response = (await answer.json())["response"]
            speech = response["speech"].get("plain", {}).get("speech", "")
            data = response.get("data", {})
            kind = "partly_done" if data.get("failed") else response["response_type"]
            return Response(str(speech)[:1000], data.get("code") or kind)

    @asynccontextmanager
    async def _socket(self) -> AsyncIterator["_Socket"]:
        address = f"{self._url}/api/websocket"
        async with (
            self._session() as session,
            session.ws_connect(address, max_msg_size=_MOST_BYTES) as socket,
        ):
            await socket.receive_json()
            await socket.send_json({"type": "auth", "access_token": self._token})
            if (hello := await socket.receive_json())["type"] != "auth_ok":
                raise _refused()
            yield _Socket(socket, hello["ha_version"])

    @asynccontextmanager
    async def _session(self) -> AsyncIterator[aiohttp.ClientSession]:
        """One for each use, so that a restart of Home Assistant leaves nothing stale."""
        timeout = aiohttp.ClientTimeout(total=10, sock_connect=2)
        try:
            async with aiohttp.ClientSession(timeout=timeout) as session:
                yield session
        except aiohttp.ClientResponseError as error:
            if error.status in (401, 403):
                raise _refused() from None
            no_socket = isinstance(error, aiohttp.WSServerHandshakeError) and error.status < 500
            fault = NoWebSocket if no_socket else EngineError
            message = f"HOME_ASSISTANT_URL answered with status {error.status}."
            raise fault(message, brief=UNREACHABLE) from None
        except (aiohttp.ClientError, OSError) as error:
            message = f"HOME_ASSISTANT_URL cannot be reached: {str(error) or 'no answer'}."
            raise EngineError(message, brief=UNREACHABLE) from None
        except (ValueError, LookupError, TypeError, AttributeError):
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


def _refused() -> EngineError:
    message = (
        "Home Assistant refused HOME_ASSISTANT_TOKEN. Make one in your profile, under Security."
    )
    return EngineError(message, brief=_BAD_TOKEN)
