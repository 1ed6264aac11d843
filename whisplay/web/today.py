"""The routes for what is due, what was missed, and the lists. They are the whole household's."""

import asyncio
from typing import Any

from aiohttp import web

from whisplay.contracts import StoreError
from whisplay.skills.lists.file import Item
from whisplay.skills.lists.household import Lists
from whisplay.skills.lists.items import list_key
from whisplay.skills.timers.file import TimerFile
from whisplay.skills.timers.timer import Instant, Timer
from whisplay.web.fields import fields


class Today:
    def __init__(self, timers: TimerFile, lists: Lists) -> None:
        self._timers, self._lists = timers, lists
        self._ticking = asyncio.Lock()

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/v1/today", self._today),
            web.delete("/api/v1/timers/{id}", self._cancel),
            web.get("/api/v1/lists", self._show),
            web.post("/api/v1/lists", self._add),
            web.patch("/api/v1/lists", self._tick),
            web.delete("/api/v1/lists", self._clear),
        ]

    async def _today(self, _: web.Request) -> web.Response:
        """One damaged file does not hide the other."""
        now, coming, lists, problems = self._timers.now(), [], [], []
        try:
            coming = self._timers.read_whole()
        except StoreError as error:
            problems.append(str(error))
        try:
            lists = await self._all_lists()
        except StoreError as error:
            problems.append(str(error))
        return web.json_response(
            {
                "now": now.local.isoformat(timespec="seconds"),
                "timers": [_timer(timer, now) for timer in coming],
                "missed": [_past(timer) for timer in self._missed()],
                "lists": lists,
                "problems": problems,
            }
        )

    async def _cancel(self, request: web.Request) -> web.Response:
        key = request.match_info["id"]
        if all(timer.id != key for timer in (*self._timers.read_whole(), *self._missed())):
            raise web.HTTPNotFound(text="That is no longer set.")
        self._timers.rang_out = [timer for timer in self._timers.rang_out if timer.id != key]
        await self._timers.change(lambda timers: [timer for timer in timers if timer.id != key])
        return web.json_response({})

    def _missed(self) -> list[Timer]:
        return self._timers.unanswered + self._timers.rang_out

    async def _show(self, _: web.Request) -> web.Response:
        return web.json_response(await self._all_lists())

    async def _add(self, request: web.Request) -> web.Response:
        given = await fields(request)
        texts = [given.text("text")] if "text" in given else []
        await asyncio.to_thread(self._lists.add, given.text("list"), texts)
        return web.json_response(await self._all_lists(), status=201)

    async def _tick(self, request: web.Request) -> web.Response:
        given = await fields(request)
        name, wanted = list_key(given.text("list")), Item(given.text("text"), given.flag("done"))

        def tick() -> None:
            # By its very words: "milk", ticked by two people at once, must not take "oat milk".
            items = self._lists.file.read().get(name, [])
            if wanted._replace(done=not wanted.done) not in items:
                if wanted not in items:
                    raise web.HTTPNotFound(text="That is no longer on the list.")
            elif wanted.done:
                self._lists.remove(name, [wanted.text], tick=True)
            else:
                self._lists.add(name, [wanted.text])

        async with self._ticking:
            await asyncio.to_thread(tick)
        return await self._show(request)

    async def _clear(self, request: web.Request) -> web.Response:
        cleared = await asyncio.to_thread(self._lists.clear, request.query.get("list", ""))
        if cleared.before is None:
            raise web.HTTPNotFound(text="There is no such list.")
        return await self._show(request)

    async def _all_lists(self) -> list[dict[str, Any]]:
        return [
            {"name": name, "items": [item._asdict() for item in items]}
            for name, items in (await asyncio.to_thread(self._lists.file.read)).items()
        ]


def _named(timer: Timer) -> dict[str, Any]:
    return {"id": timer.id, "kind": timer.kind, "name": timer.name}


def _timer(timer: Timer, now: Instant) -> dict[str, Any]:
    paused = timer.paused is not None
    return _named(timer) | {
        "next": None if paused else next(timer.times(now), timer.due).isoformat(),
        "secondsLeft": round(timer.left(now), 1) if timer.length else None,
        "repeats": bool(timer.repeat),
        "paused": paused,
    }


def _past(timer: Timer) -> dict[str, Any]:
    return _named(timer) | {"at": timer.due.replace(tzinfo=None).isoformat(timespec="seconds")}
