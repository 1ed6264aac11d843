"""Which addresses a page may be read from: those on the public internet, and no others."""

import asyncio
import socket
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from whisplay.contracts import WhisplayError

_NAT64 = ip_network("64:ff9b::/96")
_GLOBAL_UNICAST = ip_network("2000::/3")
_PROTOCOL_USE = ip_network("192.0.0.0/24")
"""Some versions of Python call most of it global."""


def is_public(text: str) -> bool:
    address = ip_address(text)
    if isinstance(address, IPv6Address):
        # These forms lead to the IPv4 address inside them.
        translated = IPv4Address(address.packed[-4:]) if address in _NAT64 else None
        if inner := address.ipv4_mapped or address.sixtofour or translated:
            return is_public(str(inner))
        return address in _GLOBAL_UNICAST and address.is_global
    return address.is_global and not address.is_multicast and address not in _PROTOCOL_USE


async def look_up(host: str) -> Sequence[str]:
    found = await asyncio.get_running_loop().getaddrinfo(host, None, type=socket.SOCK_STREAM)
    return list(dict.fromkeys(str(each[4][0]) for each in found))


@dataclass(frozen=True)
class AddressGuard:
    resolve: Callable[[str], Awaitable[Sequence[str]]] = look_up
    allows: Callable[[str], bool] = is_public

    async def addresses(self, host: str) -> Sequence[str]:
        """Connect to these and not to the name, which may give others when it is asked again."""
        found = await self.resolve(host)
        if not (found and all(map(self.allows, found))):
            raise WhisplayError("I don't open addresses on this device or a private network.")
        return found
