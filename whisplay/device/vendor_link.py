"""The socket of PiSugar's whisplay-daemon: one JSON object a line."""

import hashlib
import json
import socket
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

APP_ID = "whisplay-assistant"
DEADLINE = 2.0
_LONGEST_LINE = 65_536


class Refused(OSError):
    """The daemon is there, and did not do what was asked."""


def answers(path: Path) -> bool:
    if path.is_socket():
        with suppress(OSError):
            request(path, "health.ping")
            return True
    return False


def take_seat(path: Path) -> socket.socket | None:
    """Held by the one process that is this daemon's app; None if another has it.

    It is a name in Linux's abstract namespace, so a crash frees it.
    """
    seat = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
    try:
        seat.bind(f"\0{APP_ID}-{hashlib.sha256(bytes(path.resolve())).hexdigest()[:16]}")
    except OSError:
        seat.close()
        return None
    return seat


def subscribe(path: Path, app_id: str | None) -> tuple[socket.socket, Iterator[Mapping[str, Any]]]:
    """The connection, which the caller closes, and that app's events.

    With no app, they are every app's, and the desktop's, which come in no other way.
    """
    with ExitStack() as unless_joined:
        link = unless_joined.enter_context(socket.socket(socket.AF_UNIX))
        _send(link, path, "events.subscribe", {"app_id": app_id} if app_id else {})
        events = _messages(link)
        _answer(events)
        link.settimeout(None)
        unless_joined.pop_all()
    return link, events


def request(
    path: Path, command: str, payload: Mapping[str, object] | None = None
) -> Mapping[str, Any]:
    with socket.socket(socket.AF_UNIX) as link:
        _send(link, path, command, payload or {})
        return _answer(_messages(link))


def _send(link: socket.socket, path: Path, command: str, payload: Mapping[str, object]) -> None:
    link.settimeout(DEADLINE)
    link.connect(str(path))
    link.sendall(json.dumps({"version": 1, "cmd": command, "payload": payload}).encode() + b"\n")


def _messages(link: socket.socket) -> Iterator[Mapping[str, Any]]:
    """Lines that are not JSON objects are passed over."""
    with link.makefile("rb") as lines:
        while line := lines.readline(_LONGEST_LINE):
            try:
                message = json.loads(line)
            except ValueError:
                continue
            if isinstance(message, dict):
                yield message


def _answer(messages: Iterator[Mapping[str, Any]]) -> Mapping[str, Any]:
    answer = next((message for message in messages if "ok" in message), {})
    if not answer.get("ok"):
        raise Refused(answer.get("error") or "it gave no answer")
    return payload_of(answer)


def payload_of(message: Mapping[str, Any]) -> Mapping[str, Any]:
    payload = message.get("payload")
    return payload if isinstance(payload, dict) else {}
