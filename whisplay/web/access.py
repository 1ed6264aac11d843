"""Who gets in: the token, the names that the device answers to, and its address."""

import fcntl
import hmac
import ipaddress
import re
import secrets
import socket
import struct
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from whisplay import disk
from whisplay.contracts import WhisplayError
from whisplay.web.links import FILE_NAME, TOKEN, Links

_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([\w.-]+?)\.?)(?::\d{1,5})?", re.ASCII)
_HOME_DOMAINS = ("", ".local", ".lan", ".home", ".home.arpa", ".localdomain", ".internal")
_SIOCGIFADDR = 0x8915


@dataclass(frozen=True)
class Caller:
    token: str = field(repr=False)
    person: str | None = None
    """None for the owner. The empty key is the default person."""


@dataclass(frozen=True)
class Access:
    token: str | None = None
    """None when only this machine can connect."""
    names: Collection[str] = ()
    links: Links | None = None

    def answers_to(self, host_header: str) -> bool:
        """A site that points its own name at this machine still sends that name.

        The port is not compared, as a tunnel or a proxy changes it.
        """
        if not (found := _HOST.fullmatch(host_header.lower())):
            return False
        name = found[1] or found[2]
        if self.token is None:
            return is_loopback(name)
        return is_loopback(name) or name in self.names or _ip(name) is not None

    def accepts(self, token: str) -> bool:
        if self.token is None:
            return True
        return token.isascii() and hmac.compare_digest(token, self.token)

    def caller(self, token: str) -> Caller | None:
        if self.accepts(token):
            return Caller(token)
        person = self.links.person_with(token) if self.links else None
        return None if person is None else Caller(token, person)

    def personal_links(self) -> Links:
        if not self.links:
            raise WhisplayError(
                "Only this machine can open the page, and it asks for no token, so a person's link "
                "would hide nothing. Set WHISPLAY_WEB_HOST=0.0.0.0 in .env and restart."
            )
        return self.links


def is_same_origin(origin: str, host_header: str) -> bool:
    return origin.lower() in (f"{scheme}://{host_header.lower()}" for scheme in ("http", "https"))


def is_loopback(host: str) -> bool:
    address = _ip(host)
    return address.is_loopback if address else host.lower() == "localhost"


def access_for(host: str, names: Collection[str], token_file: Path) -> Access:
    if is_loopback(host) and not names:
        return Access()
    own = [_machine_name() + domain for domain in _HOME_DOMAINS]
    answered = {name.lower() for name in (host, *own, *names)}
    return Access(stored_token(token_file), answered, Links(token_file.with_name(FILE_NAME)))


def stored_token(path: Path) -> str:
    """Made on first use, and readable only by its owner."""
    try:
        if not path.exists():
            with disk.locked(path.parent):
                if not path.exists():  # Another process may have made it, and shown it, meanwhile.
                    disk.replace_file(path, [f"{secrets.token_urlsafe(18)}\n".encode()])
        token = path.read_text(errors="replace").strip()
    except OSError as error:
        raise WhisplayError(
            f"The web page's token cannot be kept in {path}: {error.strerror}.",
            brief="The web page is off: it has no token.",
        ) from error
    if not TOKEN.fullmatch(token):
        raise WhisplayError(
            f"{path} must hold 16 to 128 letters, digits, - or _. Delete it for a new token.",
            brief="The web page is off: its token is damaged.",
        )
    return token


def address(host: str, port: int) -> str:
    """Where a browser finds a server that listens on `host`."""
    if (ip := _ip(host)) and ip.is_unspecified:
        host = _address_on_the_network() or f"{_machine_name()}.local"
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def link(page: str, token: str | None) -> str:
    return f"{page}?token={token}" if token else page


def _ip(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


def _machine_name() -> str:
    return socket.gethostname().partition(".")[0].lower()


def _address_on_the_network() -> str | None:
    """Of Wi-Fi or Ethernet. Not every phone can look up a .local name."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as asker:
        for _, name in socket.if_nameindex():
            if name.startswith(("wl", "en", "eth")):
                with suppress(OSError):
                    answer = fcntl.ioctl(asker, _SIOCGIFADDR, struct.pack("256s", name.encode()))
                    return socket.inet_ntoa(answer[20:24])
    return None
