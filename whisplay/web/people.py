"""The routes for who is known, and for each person's voice and link."""

import asyncio
import tempfile
from dataclasses import asdict
from pathlib import Path
from typing import Any

import segno
from aiohttp import web

from whisplay.contracts import GUEST, Audio, StoreError, UsageError, WhisplayError
from whisplay.memory import MemoryService, person_key
from whisplay.sound import read_audio
from whisplay.web.access import Access, is_loopback, link
from whisplay.web.backend import Household
from whisplay.web.fields import body
from whisplay.web.memory import awaits_review

_RECORDING_BYTES, _RECORDING_SECONDS = 16 * 2**20, 120


class People:
    def __init__(self, household: Household, memory: MemoryService | None, access: Access) -> None:
        self._voices = household.voices
        self._household, self._memory, self._access = household, memory, access

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/v1/people", self._everyone),
            web.put("/api/v1/voice", self._enrol),
            web.delete("/api/v1/voice", self._erase_voice),
            web.post("/api/v1/link", self._link),
            web.delete("/api/v1/link", self._revoke),
        ]

    async def _everyone(self, _: web.Request) -> web.Response:
        voices = await self._voices.people()
        links = await asyncio.to_thread(self._access.links.read) if self._access.links else {}
        counts: dict[str, Any] = {}
        if memory := self._memory:
            counts = await asyncio.wrap_future(memory.submit(lambda: _counts(memory)))
        return web.json_response(
            [
                {"person": person, "voice": person in voices, "link": person in links}
                | counts.get(person, {"facts": 0, "toReview": 0})
                for person in sorted({"", *counts, *voices, *links} - {GUEST})
            ]
        )

    async def _enrol(self, request: web.Request) -> web.Response:
        person = _person(request)
        audio = await asyncio.to_thread(_decoded, await body(request, _RECORDING_BYTES))
        enrolled = await self._voices.enrol(person, [await self._voices.sample(audio)])
        owner = self._household.own_person
        unknown = None if owner in await self._voices.people() else owner
        return web.json_response(asdict(enrolled) | {"guestUntilEnrolled": unknown})

    async def _erase_voice(self, request: web.Request) -> web.Response:
        if not await self._voices.remove(_person(request)):
            raise web.HTTPNotFound(text="That person's voice is not known.")
        return web.json_response({})

    async def _link(self, request: web.Request) -> web.Response:
        token = await asyncio.to_thread(self._access.personal_links().token_for, _person(request))
        # The address that the owner uses, unless that is a tunnel's.
        origin, tunnel = request.headers.get("Origin"), is_loopback(request.url.host or "")
        whole = link(f"{origin}/" if origin and not tunnel else self._household.address, token)
        squares = [list(row) for row in segno.make_qr(whole, error="L").matrix_iter()]
        return web.json_response({"link": whole, "token": token, "qr": squares})

    async def _revoke(self, request: web.Request) -> web.Response:
        if not await asyncio.to_thread(self._access.personal_links().revoke, _person(request)):
            raise web.HTTPNotFound(text="That person has no link.")
        return web.json_response({})


def _person(request: web.Request) -> str:
    if "person" not in request.query:
        raise UsageError("Say whose, as ?person=...")
    return person_key(request.query["person"])


def _counts(memory: MemoryService) -> dict[str, dict[str, int | None]]:
    counts: dict[str, dict[str, int | None]] = {}
    for person in memory.people():
        try:
            facts = memory.facts.list(person=person)
            counts[person] = {"facts": len(facts), "toReview": sum(map(awaits_review, facts))}
        except StoreError:  # Choosing that person shows why.
            counts[person] = {"facts": None, "toReview": None}
    return counts


def _decoded(content: bytes) -> Audio:
    with tempfile.NamedTemporaryFile() as file:
        file.write(content)
        file.flush()
        try:
            return read_audio(Path(file.name), _RECORDING_SECONDS)
        except WhisplayError as error:
            raise UsageError(str(error).replace(file.name, "The recording")) from error
