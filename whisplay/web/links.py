"""web-links.json: each person's token. It is read at every use, so a revoked one stops at once."""

import hmac
import json
import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from whisplay import disk, lenient_json
from whisplay.contracts import StoreError

FILE_NAME = "web-links.json"
TOKEN = re.compile(r"[\w-]{16,128}", re.ASCII)


class Links:
    def __init__(self, path: Path) -> None:
        self._path = path

    def read(self) -> dict[str, str]:
        """Tokens, by person."""
        try:
            data = lenient_json.parse(self._path.read_bytes(), if_blank={"links": {}}).data
            if all(map(TOKEN.fullmatch, data["links"].values())):
                return dict(data["links"])
        except FileNotFoundError:
            return {}
        except (OSError, ValueError, LookupError, TypeError, AttributeError):
            pass
        raise StoreError(f"{self._path} cannot be read. Delete it, and make the links again.")

    def person_with(self, token: str) -> str | None:
        """While the file is damaged, nobody."""
        with suppress(StoreError):
            for person, theirs in self.read().items() if TOKEN.fullmatch(token) else ():
                if hmac.compare_digest(token, theirs):
                    return person
        return None

    def token_for(self, person: str) -> str:
        """Made on first use."""
        with self._changing() as links:
            return links.setdefault(person, secrets.token_urlsafe(18))

    def revoke(self, person: str) -> bool:
        with self._changing() as links:
            return links.pop(person, None) is not None

    @contextmanager
    def _changing(self) -> Iterator[dict[str, str]]:
        try:
            with disk.locked(self._path.parent):
                yield (links := self.read())
                disk.replace_file(self._path, [json.dumps({"version": 1, "links": links}).encode()])
        except OSError as error:
            raise StoreError(f"{self._path} cannot be written: {error.strerror}.") from error
