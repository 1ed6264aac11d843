"""The one way to the store: fresh views, atomic commits, and changes held while it is down."""

import logging
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial

from whisplay.contracts import MemoryChange, OnWarning, StoreError
from whisplay.memory.model.changes import Change, applied
from whisplay.memory.model.people import DEFAULT
from whisplay.memory.model.records import Delta, Records
from whisplay.memory.model.uses import Used
from whisplay.memory.storage import marks
from whisplay.memory.storage.snapshot import Snapshot
from whisplay.memory.storage.store import Store, Update
from whisplay.memory.storage.visible import Visible

log = logging.getLogger(__name__)

PEOPLE_IN_RAM = 8


class Cache:
    """For the worker thread only."""

    def __init__(
        self,
        store: Store,
        device: str,
        on_warning: OnWarning,
        *,
        before_save: Callable[[str, Records, Sequence[Change]], None],
        on_change: Callable[[MemoryChange], None],
        on_held: Callable[[], None],
        on_scrubbed: Callable[[str], None],
        on_unloaded: Callable[[Snapshot], None],
    ) -> None:
        """`before_save` sees a person's records and the changes about to be made to them.

        `on_held` is called whenever something is left waiting, to arrange a `flush`.
        `on_scrubbed` gets a person whose caches must be purged, however late the save came.
        `on_unloaded` gets a view that is no longer kept level.
        """
        self._before_save, self._on_change = before_save, on_change
        self._on_scrubbed = on_scrubbed
        self._on_held = on_held
        self._on_unloaded = on_unloaded
        self._to_scrub: set[str] = set()
        self._to_mark: dict[str, set[str]] = {}
        self.store = store
        self._device = device
        self._on_warning = on_warning
        self._visible: dict[str, Visible] = {}
        """The least recently used first."""
        self._held: dict[str, list[Change]] = {}
        self._uses: dict[str, dict[str, Used]] = {}
        self._has_saved = False
        self._warning: str | None = None
        self._common = self._snapshot(DEFAULT)

    @property
    def loaded(self) -> list[str]:
        return list(self._visible)

    def view(self, person: str, *, stale_ok: bool = False) -> Visible:
        """Level with the store or, if that is down and `stale_ok`, as last seen."""
        visible = self._visible_to(person)
        fault = self._read(person, visible.own)
        if fault and not stale_ok:
            raise fault
        # A damaged memory.json costs a named person only the latest shared facts.
        if not (fault or (person != DEFAULT and self._read(DEFAULT, self._common))):
            self._recovered()
        return visible

    def expected(self, person: str) -> Records:
        """The stored records last seen, as they will be once what is held has been saved."""
        records, held = self._visible_to(person).own.records, self._held.get(person)
        return applied(records, held) if held else records

    def count_use(self, person: str, fact_ids: Iterable[str], at: str) -> None:
        visible = self._visible_to(person)
        if visible.own.version is None:
            self.view(person, stale_ok=True)
        for key in visible.facts.keys() & fact_ids:
            waiting = self._uses.setdefault(visible.owner_of(key), {})
            times = waiting[key].times + 1 if key in waiting else 1
            waiting[key] = Used(key, times, at, visible.facts[key].uses)

    def commit(
        self, person: str, changes: Sequence[Change], *, hold: bool = False, scrub: bool = False
    ) -> Delta:
        """Save what is held and then `changes`, in one write, and return what that altered.

        Raises StoreError if it is not saved; with `hold`, it then goes out with a later commit.
        With `scrub`, no earlier copy of the records outlives the save.
        """
        view = self._visible_to(person).own
        uses = self._uses.get(person, {}).values()
        changes = [*self._held.get(person, ()), *changes]
        delta = Delta()

        def decide(update: Update) -> Delta:
            nonlocal delta
            view.catch_up(update)
            self._before_save(person, view.records, changes)
            delta = applied(view.records, [*uses, *changes]).since(view.records)
            for change in changes if person in self._to_scrub else ():
                if isinstance(change, marks.Forgets):
                    self._to_mark.setdefault(person, set()).update(
                        change.marks(view.records, delta)
                    )
            return delta

        if scrub:
            self._to_scrub.add(person)
        try:
            keep_old = person not in self._to_scrub
            version = self.store.update(person, view.version, decide, keep_old=keep_old)
            view.catch_up(Update(version, delta))
            if new := self._to_mark.get(person):
                self.store.update_own_keys(person, partial(marks.added, new))
                del self._to_mark[person]
            if person in self._to_scrub:
                self.store.scrub(person)
        except StoreError as error:
            if hold:
                self._held[person] = changes
                self._on_held()
            self._warn(error)
            raise
        self._has_saved |= bool(delta)
        self._held.pop(person, None)
        self._uses.pop(person, None)
        if person in self._to_scrub:
            self._on_scrubbed(person)
            self._to_scrub.discard(person)
        self._recovered()
        return delta

    def commit_each(
        self, changes: Mapping[str, Sequence[Change]], *, scrub: bool = False
    ) -> list[Delta]:
        """Several people's changes. Each is saved or held before the first fault is raised."""
        saved, faults = [], []
        for person, each in changes.items():
            try:
                saved.append(self.commit(person, each, hold=True, scrub=scrub))
            except StoreError as error:
                faults.append(error)
        if faults:
            raise faults[0]
        return saved

    def flush(self) -> None:
        """Try again to save what is held. What still cannot be saved stays held."""
        for person in list(self._held):
            try:
                self.commit(person, (), hold=True)
            except StoreError:
                continue

    def close(self) -> None:
        """Waiting use counts go out too, unless this run only read: that never writes."""
        self.flush()
        if self._held:
            log.warning("Memory could not be saved: the latest exchanges are lost.")
        elif self._has_saved:
            with suppress(StoreError):
                for person in list(self._uses):
                    self.commit(person, ())
        self.store.close()

    def _read(self, person: str, view: Snapshot) -> StoreError | None:
        try:
            view.catch_up(self.store.read(person, view.version))
        except StoreError as error:
            self._warn(error)
            return error
        return None

    def _visible_to(self, person: str) -> Visible:
        if (visible := self._visible.pop(person, None)) is None:
            self._make_room()
            own = self._common if person == DEFAULT else self._snapshot(person)
            visible = Visible(person, self._device, own, self._common)
        self._visible[person] = visible
        return visible

    def _snapshot(self, person: str) -> Snapshot:
        snapshot = Snapshot(lambda *lost: self._on_change(MemoryChange(person, *lost)))
        snapshot.follow(partial(self._pass_on, person))
        return snapshot

    def _make_room(self) -> None:
        """Whoever has something that is only in RAM stays."""
        idle = [
            person
            for person, visible in self._visible.items()
            if person != DEFAULT and person not in self._held and not visible.unsaved
        ]
        for person in idle[: 1 - PEOPLE_IN_RAM]:
            self._on_unloaded(self._visible.pop(person))
            self.store.release(person)

    def _pass_on(self, owner: str, delta: Delta) -> None:
        for person, visible in list(self._visible.items()):
            if person == owner:
                visible.refresh(delta.facts, delta.sessions)
            elif owner == DEFAULT:
                visible.refresh(delta.facts, {})

    def _warn(self, error: StoreError) -> None:
        if error.brief != self._warning:
            self._warning = error.brief
            self._on_warning(error.brief)

    def _recovered(self) -> None:
        if self._warning and not self._held:
            self._warning = None
            log.info("Memory works again.")
            self._on_warning(None)
