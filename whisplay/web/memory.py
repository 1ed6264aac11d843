"""The routes for seeing and changing what is remembered. Each takes `?person=`."""

import asyncio
import json
from collections.abc import Callable
from dataclasses import asdict, replace
from typing import Any, TypeVar, cast

from aiohttp import web

from whisplay.contracts import Kind, StoreError, UsageError, WhisplayError
from whisplay.memory import Fact, Forgotten, MemoryService, Session
from whisplay.memory.model.people import DEFAULT, person_key
from whisplay.memory.storage.json_form import FormError, fact_to_json, session_to_json
from whisplay.web.backups import attachment
from whisplay.web.fields import body, fields
from whisplay.web.matching import matches
from whisplay.web.rights import caller_of

T = TypeVar("T")

IMPORT_BYTES = 32 * 2**20
_HITS = 30


class MemoryRoutes:
    def __init__(self, library: MemoryService | None) -> None:
        self._library = library
        self._importing = asyncio.Lock()

    def routes(self) -> list[web.RouteDef]:
        root = "/api/v1/memory"
        return [
            web.get(f"{root}/people", self._people),
            web.get(f"{root}/stats", self._stats),
            web.get(f"{root}/revision", self._revision),
            web.get(f"{root}/search", self._search),
            web.get(f"{root}/matches", self._matches),
            web.get(f"{root}/facts", self._facts),
            web.post(f"{root}/facts", self._add),
            web.patch(f"{root}/facts/{{id:.+}}", self._edit),
            web.delete(f"{root}/facts/{{id:.+}}", self._forget),
            web.post(f"{root}/review/{{id:.+}}", self._review),
            web.get(f"{root}/sessions", self._sessions),
            web.get(f"{root}/sessions/{{id:.+}}", self._session),
            web.delete(f"{root}/sessions/{{id:.+}}", self._forget_session),
            web.get(f"{root}/export", self._export),
            web.post(f"{root}/import", self._import),
        ]

    async def _call(self, request: web.Request, job: Callable[[MemoryService, str], T]) -> T:
        """On memory's own thread, so that the loop never waits for the store."""
        if not (library := self._library):
            raise WhisplayError("Memory is off. Set MEMORY_ENABLED=true in .env to turn it on.")
        person = person_key(request.query.get("person", ""))
        return await asyncio.wrap_future(library.submit(lambda: job(library, person)))

    async def _json(
        self, request: web.Request, job: Callable[[MemoryService, str], object], status: int = 200
    ) -> web.Response:
        return web.json_response(await self._call(request, job), status=status)

    async def _people(self, request: web.Request) -> web.Response:
        return await self._json(request, lambda memory, _: memory.people())

    async def _stats(self, request: web.Request) -> web.Response:
        return await self._json(
            request, lambda memory, who: asdict(memory.upkeep.stats(person=who))
        )

    async def _revision(self, request: web.Request) -> web.Response:
        def revision(memory: MemoryService, who: str) -> object:
            facts = [(f.id, f.content, f.kind, f.tags) for f in _all_facts(memory, who)]
            sessions = [tuple(_outline(s).values()) for s in memory.sessions.list(person=who)]
            current = len(memory.facts.list(person=who))
            return {"revision": f"{hash((*facts, *sessions, current)):x}"}

        return await self._json(request, revision)

    async def _search(self, request: web.Request) -> web.Response:
        query = _query(request)

        def search(memory: MemoryService, who: str) -> object:
            hits = memory.recall.search(query, limit=_HITS, person=who)
            return [hit.to_json() | {"why": hit.why} for hit in hits]

        return await self._json(request, search)

    async def _matches(self, request: web.Request) -> web.Response:
        query = _query(request)

        def find(memory: MemoryService, who: str) -> object:
            found = matches(memory, query, who)
            return {name: list(map(asdict, each)) for name, each in found.items()}

        return await self._json(request, find)

    async def _facts(self, request: web.Request) -> web.Response:
        def facts(memory: MemoryService, who: str) -> object:
            current = memory.facts.list(person=who)
            ids = {fact.id for fact in current}
            shown = _all_facts(memory, who) if request.query.get("all") == "true" else current
            return [
                _seen_by(request, fact)
                | {"current": fact.id in ids, "toReview": awaits_review(fact)}
                for fact in shown
            ]

        return await self._json(request, facts)

    async def _add(self, request: web.Request) -> web.Response:
        given = await fields(request)
        content, tags = given.text("content"), given.texts("tags")
        kind = cast(Kind, given.text("kind", 20)) if "kind" in given else None

        def add(memory: MemoryService, who: str) -> object:
            return _seen_by(request, memory.facts.add(content, kind=kind, tags=tags, person=who))

        return await self._json(request, add, 201)

    async def _edit(self, request: web.Request) -> web.Response:
        given = await fields(request)
        content = given.text("content") if "content" in given else None
        tags = given.texts("tags") if "tags" in given else None
        if content is None and tags is None:
            raise UsageError('Give "content", "tags" or both.')

        def edit(memory: MemoryService, who: str) -> object:
            key = _fact(request, memory, who).id
            return _seen_by(request, memory.facts.edit(key, content, tags=tags, person=who))

        return await self._json(request, edit)

    async def _forget(self, request: web.Request) -> web.Response:
        if (preview := request.query.get("preview")) not in (None, "true", "false"):
            raise UsageError("preview takes true or false. Nothing was erased.")

        def forget(memory: MemoryService, who: str) -> object:
            plan = memory.forgetting.fact(_fact(request, memory, who).id, person=who)
            if preview == "true":
                facts = [_seen_by(request, fact) for fact in plan.facts]
                talk = [{"user": e.user, "assistant": e.assistant} for e in plan.talk]
                return {
                    "facts": facts,
                    "exchanges": plan.exchanges,
                    "talk": talk,
                    "items": plan.items,
                }
            return _forgotten(memory.forgetting.carry_out(plan, person=who))

        return await self._json(request, forget)

    async def _review(self, request: web.Request) -> web.Response:
        given = await fields(request)
        if "keep" not in given:
            raise UsageError('Give "keep", as true or false.')
        keep, content = given.flag("keep"), given.text("content") if "content" in given else None

        def review(memory: MemoryService, who: str) -> object:
            fact = _fact(request, memory, who)
            if keep:
                metadata = {**fact.metadata, "reviewed": True}
                memory.facts.edit(fact.id, content, metadata=metadata, person=who)
            restored = () if keep else memory.facts.take_back([fact.id], person=who)
            return {"restored": [_seen_by(request, each) for each in restored]}

        return await self._json(request, review)

    async def _sessions(self, request: web.Request) -> web.Response:
        return await self._json(
            request, lambda memory, who: list(map(_outline, memory.sessions.list(person=who)))
        )

    async def _session(self, request: web.Request) -> web.Response:
        return await self._json(
            request, lambda memory, who: session_to_json(_session(request, memory, who))
        )

    async def _forget_session(self, request: web.Request) -> web.Response:
        def forget(memory: MemoryService, who: str) -> object:
            key = _session(request, memory, who).id
            return _forgotten(memory.forgetting.clear(session_id=key, person=who))

        return await self._json(request, forget)

    async def _export(self, request: web.Request) -> web.Response:
        def export(memory: MemoryService, who: str) -> web.Response:
            content = memory.upkeep.export(person=who)
            if caller_of(request).person == DEFAULT:
                content = _without_shared_facts(content)
            return attachment(content, f"memory-{who or 'default'}", "json")

        return await self._call(request, export)

    async def _import(self, request: web.Request) -> web.Response:
        def merge(memory: MemoryService, who: str) -> object:
            try:
                return asdict(memory.upkeep.merge(content, person=who))
            except StoreError as error:
                if isinstance(error.__cause__, FormError):
                    raise UsageError(str(error)) from error
                raise

        # One at a time, as a small board has the RAM for no more.
        async with self._importing:
            content = await body(request, IMPORT_BYTES)
            return await self._json(request, merge)


def _query(request: web.Request) -> str:
    if query := request.query.get("q", "").strip():
        return query
    raise UsageError("Give the words to look for, as ?q=...")


def awaits_review(fact: Fact) -> bool:
    """Nobody asked for it to be remembered, and nobody has said that it is right."""
    return fact.source in ("writer", "overheard") and not fact.metadata.get("reviewed")


def _seen_by(request: web.Request, fact: Fact) -> dict[str, Any]:
    """A fact is shared, but not the words that someone else said it in, nor its old wordings."""
    person = caller_of(request).person
    if fact.is_shared and person is not None:
        fact = replace(fact, quote=fact.quote if fact.given_by == person else "", edited_from=())
    return fact_to_json(fact)


def _without_shared_facts(export: bytes) -> bytes:
    """The default person's file holds them all, with the words that others said them in."""
    whole = json.loads(export)
    own = [fact for fact in whole["userMemories"] if fact.get("audience", "person") == "person"]
    return json.dumps(whole | {"userMemories": own}, ensure_ascii=False, indent=2).encode()


def _all_facts(memory: MemoryService, who: str) -> list[Fact]:
    return list(memory.facts.list(include_past=True, person=who))


def _fact(request: web.Request, memory: MemoryService, who: str) -> Fact:
    if fact := memory.facts.get(request.match_info["id"], person=who):
        return fact
    raise web.HTTPNotFound(text="There is no such fact. It may have been forgotten.")


def _session(request: web.Request, memory: MemoryService, who: str) -> Session:
    if session := memory.sessions.get(request.match_info["id"], person=who):
        return session
    raise web.HTTPNotFound(text="There is no such conversation. It may have been forgotten.")


def _outline(session: Session) -> dict[str, Any]:
    return {
        "id": session.id,
        "title": session.title or next((e.user[:80] for e in session.exchanges), ""),
        "summary": session.summary,
        "startedAt": session.started_at,
        "updatedAt": session.updated_at,
        "exchangeCount": len(session.exchanges),
    }


def _forgotten(gone: Forgotten) -> dict[str, Any]:
    return asdict(gone) | {"damaged_files": [str(path) for path in gone.damaged_files]}
