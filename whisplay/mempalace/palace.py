"""The palace as one person may see it, kept level with the register."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from whisplay.mempalace.child import Child, PalaceRefusedError
from whisplay.mempalace.register import Filing, Register
from whisplay.mempalace.wings import Wings, as_name, as_text

_MOST_RESULTS = 100


@dataclass(frozen=True)
class Drawer:
    id: str
    text: str
    wing: str
    room: str
    similarity: float


class Palace:
    def __init__(self, child: Child, register: Register, wings: Wings) -> None:
        self.child = child
        self.register = register
        self.wings = wings
        self._settling = asyncio.Lock()

    async def search(
        self, person: str, query: str, limit: int, wing: object = None, room: object = None
    ) -> list[Drawer]:
        where = {"wing": self.wings.chosen(person, wing), "room": as_name(room)}
        allowed: list[Drawer] = []
        # MemPalace cannot leave wings out, so others' drawers may crowd a short list.
        for asked in (min(2 * limit, _MOST_RESULTS), _MOST_RESULTS):
            leaving = await self._leaving()
            data = await self._read("mempalace_search", query=as_text(query), limit=asked, **where)
            gone = {entry.drawer for entry in [*leaving, *await self._leaving()]}
            found = [_drawer(hit) for hit in data.get("results", ())]
            allowed = [d for d in found if self.wings.allows(person, d.wing) and d.id not in gone]
            if len(allowed) >= limit or len(found) < asked:
                break
        return allowed[:limit]

    async def wake_up(self, person: str) -> str:
        """Empty while something forgotten is still in the wing: its text names no source."""
        wing = self.wings.home(person)
        if any(entry.wing == wing for entry in await self._leaving()):
            return ""
        data = await self._read("whisplay_wake_up", wing=wing)
        # identity.txt is the owner's, and may well be about them.
        parts = (None if person else data.get("identity"), data.get("story"))
        return "\n\n".join(str(part) for part in parts if part)

    async def status(self, person: str) -> dict[str, object]:
        counts = (await self._read("mempalace_status")).get("wings", {})
        wings = {wing: count for wing, count in counts.items() if self.wings.allows(person, wing)}
        return {"drawers": sum(wings.values()), "wings": wings}

    async def settle(self) -> None:
        """Do what the register lists. While another process holds the palace, that one will."""
        async with self._settling:
            refusal = None
            for entry in await asyncio.to_thread(self.register.unsettled):
                try:
                    await self._settle(entry)
                except PalaceRefusedError as error:
                    if any(sign in str(error).lower() for sign in ("held by", "peer")):
                        return
                    refusal = error  # One entry must not block the deletions behind it.
            if refusal:
                raise refusal

    async def _settle(self, entry: Filing) -> None:
        drawer = entry.drawer or await self._file(entry)
        if drawer and entry.forgotten:
            try:
                await self.child.call("mempalace_delete_drawer", drawer_id=drawer)
            except PalaceRefusedError as error:
                if "drawer not found" not in str(error).lower():
                    raise
            await asyncio.to_thread(self.register.removed, entry)

    async def _file(self, entry: Filing) -> str | None:
        """Filing the same text twice gives the same drawer, so a lost answer does no harm."""
        await self.child.ready()
        if not await asyncio.to_thread(self.register.claim, entry):
            return None
        fields = {"wing": entry.wing, "room": entry.room, "content": entry.text}
        try:
            data = await self.child.call("mempalace_add_drawer", added_by="whisplay", **fields)
        except PalaceRefusedError:
            await asyncio.to_thread(self.register.refused, entry)
            raise
        drawer = str(data.get("drawer_id"))
        await asyncio.to_thread(self.register.filed, entry, drawer)
        return drawer

    async def _leaving(self) -> list[Filing]:
        entries = await asyncio.to_thread(self.register.unsettled)
        return [entry for entry in entries if entry.forgotten]

    async def _read(self, tool: str, **arguments: object) -> dict[str, Any]:
        try:
            return await self.child.call(tool, **arguments)
        except PalaceRefusedError as error:
            # The first drawer makes the palace.
            if any(sign in str(error).lower() for sign in ("no palace", "not initialized")):
                return {}
            raise


def _drawer(hit: Mapping[str, Any]) -> Drawer:
    texts = (str(hit.get(name) or "") for name in ("drawer_id", "text", "wing", "room"))
    key, text, wing, room = texts
    return Drawer(key, text, wing, room, float(hit.get("similarity") or 0))
