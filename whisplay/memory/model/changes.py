"""What a change to memory is. Each concern defines its own, beside the code that makes them."""

from collections.abc import Iterable, Mapping
from typing import Protocol

from whisplay.memory.model.records import Record, Records


class Change(Protocol):
    """A small, immutable statement of intent, such as "append this exchange".

    It is applied to the freshest records under the store's lock, perhaps long after it was made
    and perhaps twice. So it carries its own ids and times, does nothing if it has been done or no
    longer fits, and never carries a copy of a record that it did not create.
    """

    def apply(self, records: Records) -> None: ...


def applied(records: Records, changes: Iterable[Change]) -> Records:
    result = records.copy()
    for change in changes:
        change.apply(result)
    return result


def next_order(records: Mapping[str, Record]) -> int:
    return max((record.order for record in records.values()), default=0) + 1
