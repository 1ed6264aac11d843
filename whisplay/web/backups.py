"""The routes that back up and restore everything, and the names of files that the page saves."""

import asyncio
import re
from dataclasses import asdict
from datetime import datetime
from urllib.parse import quote

from aiohttp import web

from whisplay.contracts import StoreError, UsageError
from whisplay.web.backend import Archive
from whisplay.web.fields import body


class Backups:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._working = asyncio.Lock()
        """One at a time, as a small board has the RAM for no more."""

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/api/v1/backup", self._backup), web.post("/api/v1/restore", self._restore)]

    async def _backup(self, _: web.Request) -> web.Response:
        async with self._working:
            content, damaged = await asyncio.to_thread(self._archive.backup)
        response = attachment(content, "whisplay-backup", "zip")
        if damaged:
            response.headers["Whisplay-Damaged"] = ", ".join(damaged)
        return response

    async def _restore(self, request: web.Request) -> web.Response:
        async with self._working:
            content = await body(request, self._archive.most_bytes)
            try:
                done = await asyncio.to_thread(self._archive.restore, content)
            except StoreError as error:
                if isinstance(error.__cause__, ValueError):
                    raise UsageError(str(error)) from error
                raise
        return web.json_response(asdict(done))


def attachment(content: bytes, name: str, kind: str) -> web.Response:
    """To be saved as NAME-DATE.KIND."""
    file = re.sub(r"\W+", "-", name) + f"-{datetime.now().astimezone():%Y-%m-%d}.{kind}"
    return web.Response(
        body=content,
        content_type=f"application/{kind}",
        headers={"Content-Disposition": f"attachment; filename*=UTF-8''{quote(file)}"},
    )
