"""MemPalace as one long-lived child process, spoken to in JSON-RPC lines."""

import asyncio
import json
import os
import pwd
import re
import time
from asyncio.subprocess import PIPE, Process
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from whisplay import __version__
from whisplay.children import kill_group, last_line
from whisplay.contracts import EngineError
from whisplay.tasks import stop

REQUIREMENTS = ("mempalace==3.11.0", "tokenizers<1")
BRIEF = "MemPalace is not working."

_SERVER = Path(__file__).with_name("server.py")
# Run as a script, it would have this folder on its path, and import our mempalace.py.
_RUN = "import runpy, sys; runpy.run_path(sys.argv.pop(1), run_name='__main__')"
_QUIET = {"ANONYMIZED_TELEMETRY": "False", "ORT_DISABLE_TELEMETRY": "1"}
_NOT_ITS_BUSINESS = re.compile(r"(?!MEMPALACE_|HF_).*(KEY|TOKEN|SECRET|PASSWORD|STORE_URL)")
_HELLO = {
    "protocolVersion": "2024-11-05",
    "capabilities": {},
    "clientInfo": {"name": "whisplay", "version": __version__},
}


class PalaceRefusedError(EngineError):
    """MemPalace is running, and did not do what it was asked."""


class Child:
    """Started by the first call, and again by the first one after it dies or hangs."""

    def __init__(
        self,
        python: str,
        palace: Path | None,
        *,
        owner: os.stat_result | None = None,
        hung_seconds: float = 120,  # Its first use may download a model.
        retry_seconds: float = 30,
    ) -> None:
        self._command = [
            python,
            "-c",
            _RUN,
            str(_SERVER),
            *(["--palace", str(palace)] * bool(palace)),
        ]
        self._owner = owner
        """Under sudo it runs as this file's owner, so that the palace stays theirs."""
        self._hung_seconds = hung_seconds
        self._retry_seconds = retry_seconds
        self._process: Process | None = None
        self._complaint: asyncio.Task[str] | None = None
        self._failed_start: tuple[float, str] | None = None
        self._turn = asyncio.Lock()
        self._calls: set[asyncio.Task[Any]] = set()

    async def ready(self) -> None:
        await self._exclusively("ping", {})

    async def call(self, tool: str, **arguments: object) -> dict[str, Any]:
        given = {name: value for name, value in arguments.items() if value is not None}
        return _outcome(await self._exclusively("tools/call", {"name": tool, "arguments": given}))

    async def close(self) -> None:
        process = self._process
        await stop(*self._calls)
        if process and process.stdin:
            process.stdin.close()
            with suppress(TimeoutError):
                await asyncio.wait_for(process.wait(), 1)
        await self._kill()

    async def _exclusively(self, method: str, params: Mapping[str, object]) -> dict[str, Any]:
        """A caller that gives up leaves the queue; a request already sent is seen through."""
        await self._turn.acquire()
        task = asyncio.create_task(self._request(method, params))
        self._calls.add(task)
        task.add_done_callback(self._finished)
        return await asyncio.shield(task)

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._calls.discard(task)
        self._turn.release()
        if not task.cancelled():
            task.exception()  # Its caller may have gone.

    async def _request(self, method: str, params: Mapping[str, object]) -> dict[str, Any]:
        if process := self._process:
            with suppress(ConnectionError):  # It has died, or left after eight idle hours.
                return await self._exchange(process, method, params)
        process = await self._start()
        try:
            return await self._exchange(process, method, params)
        except ConnectionError as error:
            raise self._broken(str(error)) from None

    async def _start(self) -> Process:
        if self._failed_start and time.monotonic() < self._failed_start[0]:
            raise EngineError(self._failed_start[1], brief=BRIEF)
        ours = {k: v for k, v in os.environ.items() if not _NOT_ITS_BUSINESS.match(k)}
        user: dict[str, Any] = {}
        if owner := self._owner:
            user = {"user": owner.st_uid, "group": owner.st_gid, "extra_groups": []}
            with suppress(KeyError):  # A container's user may have no account.
                ours["HOME"] = pwd.getpwuid(owner.st_uid).pw_dir
        try:
            process = self._process = await asyncio.create_subprocess_exec(
                *self._command,
                stdin=PIPE,
                stdout=PIPE,
                stderr=PIPE,
                cwd="/",
                env=ours | _QUIET | {"MEMPALACE_HUB_FORWARD": "0"},
                limit=2**24,
                start_new_session=True,  # Ctrl-C is ours to handle.
                **user,
            )
            self._complaint = asyncio.create_task(last_line(process))
            await self._exchange(process, "initialize", _HELLO)
        except OSError as error:
            raise self._broken(error.strerror or str(error)) from None
        return process

    async def _exchange(
        self, process: Process, method: str, params: Mapping[str, object]
    ) -> dict[str, Any]:
        """Raises ConnectionError, with its last words, if the process ends."""
        assert process.stdin and process.stdout
        request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        try:
            async with asyncio.timeout(self._hung_seconds):
                process.stdin.write(json.dumps(request).encode() + b"\n")
                await process.stdin.drain()
                async for line in process.stdout:
                    with suppress(ValueError):
                        if isinstance(answer := json.loads(line), dict) and answer.get("id") == 1:
                            return answer
        except TimeoutError:
            await self._kill()
            raise EngineError(
                f"MemPalace gave no answer in {self._hung_seconds:g} s, and will be restarted.",
                brief=BRIEF,
            ) from None
        except (ConnectionError, ValueError):
            pass
        raise ConnectionError(await self._kill() or "it exited without a word")

    async def _kill(self) -> str:
        process, complaint = self._process, self._complaint
        self._process = self._complaint = None
        if not (process and complaint):
            return ""
        kill_group(process)
        await process.wait()
        return await complaint

    def _broken(self, why: str) -> EngineError:
        python = self._command[0]
        message = (
            f"MemPalace does not run with {python}: {why.rstrip('.')}. {install_advice()} "
            "Whisplay carries on without it."
        )
        self._failed_start = (time.monotonic() + self._retry_seconds, message)
        return EngineError(message, brief=BRIEF)


def install_advice() -> str:
    packages = " ".join(f"'{each}'" for each in REQUIREMENTS)
    return f"In a venv of its own, run pip install {packages}, and set MEMPALACE_PYTHON_PATH."


def _outcome(answer: Mapping[str, Any]) -> dict[str, Any]:
    """A tool's failure is in the JSON inside its text; the protocol's is beside the result."""
    match answer:
        case {"error": {"message": reason}}:
            pass
        case {"result": {"content": [{"text": str(text)}, *_]}}:
            try:
                data = dict(json.loads(text))
            except (ValueError, TypeError):
                data = {"error": "its answer is not a JSON object"}
            if not data.get("error") and data.get("success") is not False:
                return data
            reason = data.get("error") or "it gave no reason"
        case _:
            reason = "its answer has no result"
    advice = f" {install_advice()}" if "tokenizer" in str(reason).lower() else ""
    raise PalaceRefusedError(f"MemPalace: {str(reason).rstrip('.'):.300}.{advice}", brief=BRIEF)
