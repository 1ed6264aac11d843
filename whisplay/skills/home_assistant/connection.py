"""The link to Home Assistant: its tools, and what it holds, kept up to date."""

import asyncio
import logging
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from whisplay.contracts import (
    EngineError,
    Finding,
    Heard,
    Tool,
    ToolResult,
    UsageError,
    WhisplayError,
)
from whisplay.skills.base import Surroundings
from whisplay.skills.home_assistant import assist
from whisplay.skills.home_assistant.actions import (
    UNTRIED,
    Home,
    Response,
    SentenceMatch,
    Tell,
    TryOut,
)
from whisplay.skills.home_assistant.api import (
    UNREACHABLE,
    Api,
    NoWebSocket,
    TokenRefused,
)
from whisplay.skills.home_assistant.caution import Caution, deed, would_be_early
from whisplay.skills.home_assistant.settings import HomeAssistant
from whisplay.skills.home_assistant.triggers import Triggers
from whisplay.skills.mcp.tools import Call, Listed, as_tool
from whisplay.tasks import stop, wait_at_most
from whisplay.tools import tool

log = logging.getLogger(__name__)

NAME = HomeAssistant.title
_LOOK_SECONDS, _RETRY_SECONDS = 300, 30
_TRY_OUT_SECONDS, _CALL_SECONDS = 4, 15
_NOT_NOW = (
    "Nothing was done. The user named a time or a condition, and this tool acts at once. "
    "Say that you cannot work the home at a later time. You may offer to do it now."
)
_FOR_TOOLS = (
    'For a model to use it, add the "Model Context Protocol Server" integration, '
    "whose options must admit the token's user."
)


class Connection:
    def __init__(self, around: Surroundings) -> None:
        chosen = around.settings.of(HomeAssistant)
        self._api = Api((chosen.url or "").removesuffix("/api"), chosen.token or "")
        self._clock, self._live = around.clock, around.live
        self._with_tools, self._has_token = around.model_takes_tools, bool(chosen.token)
        self.caution = Caution(chosen.harmless or ())
        self.home, self._offer = Home(), assist.AssistTools()
        self.triggers = Triggers()
        self._fault = self._tools_fault = ""
        self._looked, self._listed = asyncio.Event(), asyncio.Event()
        self._watching: asyncio.Task[None] | None = None
        self._for_the_skill = [
            replace(tool(TryOut, self._try_out), deadline_seconds=_TRY_OUT_SECONDS),
            tool(Tell, self._tell),
        ]

    @property
    def refusal(self) -> str:
        """Why it was last found to be away, unless it merely could not be reached."""
        return "" if self._fault == UNREACHABLE else self._fault

    @property
    def is_away(self) -> bool:
        return bool(self._fault or (self._watching and not self._looked.is_set()))

    def tools(self, heard: Heard) -> Sequence[Tool]:
        for_the_model = (self._for_the_model(listed, heard.text) for listed in self._offer.tools)
        return [*self._for_the_skill, *for_the_model]

    async def start(self) -> None:
        self._watching = asyncio.create_task(self._watch())
        if not self._live:  # A command's first turn comes at once.
            await wait_at_most(1, self._looked)
            if self._looked.is_set():
                await wait_at_most(5, self._listed)

    async def close(self) -> None:
        await stop(self._watching)

    async def check(self) -> list[Finding]:
        if not self._has_token:
            remedy = "Make a long-lived one in your Home Assistant profile, under Security."
            return [Finding(NAME, "failed", "HOME_ASSISTANT_TOKEN is not set.", remedy)]
        try:
            async with asyncio.timeout(10):
                home = await self._api.home()
        except NoWebSocket as error:
            remedy = (
                "Check the address, that any proxy passes WebSockets on, and that this device "
                "is not in Home Assistant's ip_bans.yaml."
            )
            return [Finding(NAME, "warning", f"{error} Every order will need a yes.", remedy)]
        await self._list_tools()
        count = len(home.device_names) + len(home.areas)
        detail = f"Version {home.version}, with {count} names of devices and places"
        if self._tools_fault:
            detail = f"{detail}. No tools: {self._tools_fault}"
            return [Finding(NAME, "warning", detail, _FOR_TOOLS)]
        return [Finding(NAME, "ok", f"{detail}, and {len(self._offer.tools)} tools.")]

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
            had_no_tools = bool(self._tools_fault)
            if self._with_tools and not self._fault:
                await self._list_tools()
            self._listed.set()
            # As it starts, it answers before its integrations have loaded.
            failed = self._fault or (self._tools_fault and not had_no_tools)
            await self._clock.sleep(_RETRY_SECONDS if failed else _LOOK_SECONDS)

    async def _list_tools(self) -> None:
        try:
            self._offer, self._tools_fault = await assist.offer(self._api), ""
        except TokenRefused as error:
            self._is_away(error)
        except WhisplayError as error:
            if not self._tools_fault:
                log.warning("Home Assistant gives no tools: %s", error)
            self._tools_fault = str(error)

    def _is_there(self, home: Home) -> None:
        self.home, self._fault = home, ""
        self.triggers = Triggers(home.sentences)

    def _is_away(self, error: Exception) -> None:
        if not self._fault:
            log.warning("%s", str(error) or "Home Assistant gave no answer.")
        self._fault = getattr(error, "brief", UNREACHABLE)

    async def _try_out(self, action: TryOut, heard: Heard) -> ToolResult[SentenceMatch]:
        before, self._fault = self._fault, self._fault or UNREACHABLE  # Until it answers.
        try:
            match = await self._api.read(action.text)
        except NoWebSocket:
            match = SentenceMatch(UNTRIED)
        except EngineError as error:
            self._fault = before
            self._is_away(error)
            raise
        self._fault = ""
        return ToolResult(match)

    async def _tell(self, action: Tell, heard: Heard) -> ToolResult[Response]:
        response = await self._api.process(action.text)
        if response.kind in ("failed_to_handle", "unknown"):
            raise EngineError(f"Home Assistant could not do it: {response.speech}")
        # A sensor's state, or a song's title, is anyone's text.
        return ToolResult(response, outside=response.kind == "query_answer")

    def _for_the_model(self, listed: Listed, said: str) -> Tool:
        async def run(call: Call, heard: Heard) -> ToolResult[Any]:
            # Models fill the fields that they do not need with blanks, which match no device.
            given = {name: v for name, v in call.given.items() if v not in (None, "", [])}
            outside = listed.read_only or "Hass" not in listed.name or "Search" in listed.name
            return ToolResult(await assist.call(self._api, listed.name, given), outside=outside)

        def asks(given: Mapping[str, Any]) -> bool:
            if would_be_early(listed, given, said):
                raise UsageError(_NOT_NOW)
            return self.caution.tool_needs_yes(listed, offer.devices, self.home, given)

        offer = self._offer
        words = partial(deed, listed, offer.devices)
        return as_tool(listed.name, listed, run, asks, _CALL_SECONDS, offer.context, words)
