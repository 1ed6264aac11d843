"""Home Assistant as a skill and a source of tools, with what it holds kept up to date."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from whisplay.connectors.home_assistant import matcher
from whisplay.connectors.home_assistant.api import (
    UNREACHABLE,
    Api,
    Home,
    NoWebSocket,
    Reading,
    Response,
)
from whisplay.connectors.home_assistant.caution import deed, tool_needs_yes
from whisplay.connectors.home_assistant.relevance import Relevance
from whisplay.connectors.mcp.config import ServerEntry
from whisplay.connectors.mcp.server import Server
from whisplay.connectors.mcp.tools import Call, Listed, as_tool
from whisplay.contracts import (
    Clock,
    Connector,
    EngineError,
    Finding,
    Heard,
    Skill,
    Step,
    Tool,
    ToolResult,
)
from whisplay.tasks import stop, wait_at_most
from whisplay.tools import tool

log = logging.getLogger(__name__)

NAME = "Home Assistant"
_LOOK_SECONDS, _RETRY_SECONDS = 300, 30
_TRY_OUT_SECONDS = 4
_DEVICE_LIST_CHARS = 12_000
_OURS = ("Timer", "GetDateTime")


class HomeAssistant(Connector):
    def __init__(self, url: str, token: str, clock: Clock, *, live: bool, with_tools: bool) -> None:
        self._api, self._clock = Api(url, token), clock
        self._live, self._with_tools, self._has_token = live, with_tools, bool(token)
        headers = {"Authorization": f"Bearer {token}"}
        entry = ServerEntry(NAME, url=f"{url}/api/mcp/assist", headers=headers)
        self._server = Server(entry, with_prompt=True)
        self._relevance, self._fault = Relevance(), ""
        self._names: Sequence[str] = ()
        self._looked = asyncio.Event()
        self._watching: asyncio.Task[None] | None = None
        self._for_the_skill = [
            replace(tool(matcher.TryOut, self._try_out), deadline_seconds=_TRY_OUT_SECONDS),
            tool(matcher.Tell, self._tell),
        ]
        self.last_skills = [
            Skill("home_assistant", self._match, partial(self._match, picked=True), errand="home")
        ]

    def tools(self, heard: Heard) -> Sequence[Tool]:
        listed = (it for it in self._server.listed if not any(n in it.name for n in _OURS))
        return [*self._for_the_skill, *map(self._for_the_model, listed)]

    def spoken_names(self) -> Sequence[str]:
        return self._names

    async def start(self) -> None:
        self._watching = asyncio.create_task(self._watch())
        if not self._live:  # A command's first turn comes at once.
            await wait_at_most(1, self._looked)
            if self._with_tools and self._looked.is_set() and not self._fault:
                await wait_at_most(5, self._server.settled)

    async def close(self) -> None:
        await stop(self._watching)
        await self._server.close()

    async def check(self) -> list[Finding]:
        if not self._has_token:
            remedy = "Make a long-lived one in your Home Assistant profile, under Security."
            return [Finding(NAME, "failed", "HOME_ASSISTANT_TOKEN is not set.", remedy)]
        try:
            async with asyncio.timeout(10):
                home = await self._api.home()
        except NoWebSocket as error:
            remedy = "Check the address, and that any proxy passes WebSockets on."
            return [Finding(NAME, "warning", f"{error} Device names are unknown.", remedy)]
        self._server.start()
        await self._server.settled.wait()
        detail = f"Version {home.version}, with {len(home.names)} names of devices and places"
        if self._server.fault:
            remedy = 'For a model to use it, add the "Model Context Protocol Server" integration.'
            return [Finding(NAME, "warning", f"{detail}. No tools: {self._server.fault}.", remedy)]
        return [Finding(NAME, "ok", f"{detail}, and {len(self._server.listed)} tools.")]

    async def _watch(self) -> None:
        while True:
            try:
                home = await asyncio.wait_for(self._api.home(), 30)
            except NoWebSocket:
                self._is_there(Home())
            except (EngineError, TimeoutError) as error:
                self._is_away(error)
            else:
                self._is_there(home)
            self._looked.set()
            await self._clock.sleep(_RETRY_SECONDS if self._fault else _LOOK_SECONDS)

    def _is_there(self, home: Home) -> None:
        self._relevance, self._fault = Relevance(home.names, home.sentences), ""
        self._names = home.names
        if self._with_tools:
            self._server.start()

    def _is_away(self, error: Exception) -> None:
        if not self._fault:
            log.warning("%s", str(error) or "Home Assistant gave no answer.")
        self._fault = getattr(error, "brief", UNREACHABLE)

    def _match(self, heard: Heard, *, picked: bool = False) -> Step:
        fault = self._fault if self._looked.is_set() or not self._watching else UNREACHABLE
        return matcher.step(heard.text, self._relevance.fit(heard.text, picked=picked), fault)

    async def _try_out(self, action: matcher.TryOut, heard: Heard) -> ToolResult[Reading | None]:
        before, self._fault = self._fault, self._fault or UNREACHABLE  # Until it answers.
        try:
            reading = await self._api.read(action.text)
        except NoWebSocket:
            reading = matcher.UNTRIED
        except EngineError as error:
            self._fault = before
            self._is_away(error)
            raise
        self._fault = ""
        return ToolResult(reading)

    async def _tell(self, action: matcher.Tell, heard: Heard) -> ToolResult[Response]:
        response = await self._api.process(action.text)
        if response.kind in ("failed_to_handle", "unknown"):
            raise EngineError(f"Home Assistant could not do it: {response.speech}")
        # A sensor's state, or a song's title, is anyone's text.
        return ToolResult(response, outside=response.kind == "query_answer")

    def _for_the_model(self, listed: Listed) -> Tool:
        async def run(call: Call, heard: Heard) -> ToolResult[Any]:
            # Models fill the fields that they do not need with blanks, which match no device.
            given = {name: v for name, v in call.given.items() if v not in (None, "", [])}
            outside = listed.read_only or "Hass" not in listed.name or "Search" in listed.name
            return ToolResult(await self._server.call(listed.name, given), outside=outside)

        devices, seconds = self._server.prompt, self._server.entry.seconds
        asks = partial(tool_needs_yes, listed, devices)
        context, words = devices[:_DEVICE_LIST_CHARS], partial(deed, listed, devices)
        return as_tool(listed.name, listed, run, asks, seconds, context, words)
