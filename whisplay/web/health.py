"""The routes for what `doctor` says, and for the settings."""

import asyncio
from collections.abc import Sequence
from dataclasses import asdict

from aiohttp import web

from whisplay import __version__
from whisplay.contracts import Finding
from whisplay.tasks import stop
from whisplay.web.backend import Backend


class HealthRoutes:
    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._visit: asyncio.Task[Sequence[Finding]] | None = None

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/api/v1/health", self._health), web.get("/api/v1/settings", self._shown)]

    async def aclose(self) -> None:
        await stop(self._visit)

    async def _health(self, _: web.Request) -> web.Response:
        # A visit asks each remote model something, so callers who overlap share one.
        if not self._visit or self._visit.done():
            self._visit = asyncio.ensure_future(self._backend.examine())
        findings = [asdict(finding) for finding in await asyncio.shield(self._visit)]
        ok = all(finding["state"] != "failed" for finding in findings)
        return web.json_response({"ok": ok, "version": __version__, "findings": findings})

    async def _shown(self, _: web.Request) -> web.Response:
        return web.json_response(self._backend.settings)
