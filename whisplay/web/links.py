"""web-links.json: each person's token. Every use checks the file, so a revoked one stops."""

import hmac
import re
import secrets
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from whisplay.contracts import StoreError
from whisplay.store import DataFile, Store

FILE_NAME = "web-links.json"
TOKEN = re.compile(r"[\w-]{16,128}", re.ASCII)


class LinksJson(DataFile[dict[str, str]]):
    name, key = FILE_NAME, "links"
    shape = dict[str, Annotated[str, Meta(pattern=rf"(?a)^{TOKEN.pattern}\Z")]]


class Links:
    def __init__(self, path: Path) -> None:
        self._store = Store(LinksJson(), path)

    def read(self) -> dict[str, str]:
        """Tokens, by person."""
        return dict(self._store.read())

    def person_with(self, token: str) -> str | None:
        """While the file is damaged, nobody."""
        with suppress(StoreError):
            for person, theirs in self.read().items() if TOKEN.fullmatch(token) else ():
                if hmac.compare_digest(token, theirs):
                    return person
        return None

    def token_for(self, person: str) -> str:
        """Made on first use."""
        with self._store.editing() as links:
            return links.setdefault(person, secrets.token_urlsafe(18))

    def revoke(self, person: str) -> bool:
        with self._store.editing(erasing=True) as links:
            return links.pop(person, None) is not None
