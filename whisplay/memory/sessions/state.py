"""A session's key-value state, such as the reply language: setting it, and telling the model."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from whisplay.contracts import UsageError
from whisplay.memory.model.changes import next_order
from whisplay.memory.model.records import Records, Session

STATE_CHARS = 1000
_HEAD = "Settings for this conversation:"


@dataclass(frozen=True)
class SetState:
    """It may come before the session's first exchange. An empty value removes the key."""

    session_id: str
    key: str
    value: str
    at: str

    def apply(self, records: Records) -> None:
        session = records.sessions.get(self.session_id)
        session = session or Session(id=self.session_id, started_at=self.at)
        state = {**session.state, self.key: self.value}
        if not self.value:
            del state[self.key]
        if state != session.state:
            records.sessions[session.id] = replace(
                session, state=state, updated_at=self.at, order=next_order(records.sessions)
            )


def check_state(state: Mapping[str, str], key: str, value: str) -> None:
    if not key.strip():
        raise UsageError("A session's state needs a key that is not empty.")
    if value and len(_lines({**state, key: value})) > STATE_CHARS:
        raise UsageError(
            f"A session's state goes into every prompt, so it holds {STATE_CHARS:,} characters "
            "at most. Shorten the value, or remove a key."
        )


def with_state(standing: str, state: Mapping[str, str], limit: int) -> str:
    """Within `limit`, for which the last lines of `standing` give way."""
    if not state:
        return standing
    text = (_HEAD + _lines(state))[:limit]
    room = limit - len(text) - 1
    if len(standing) > room:
        standing = standing[: max(0, room + 1)].rpartition("\n")[0]
    return f"{standing}\n{text}" if standing else text


def _lines(state: Mapping[str, str]) -> str:
    return "".join("\n- " + " ".join(f"{key}: {value}".split()) for key, value in state.items())
