"""Where the server listens, and the names under which it may be reached."""

import errno
import os
import socket
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address

import ifaddr

from tablee.engine.errors import TableeError
from tablee.server.public import PublicUrl

KEY_HOST = "127.0.0.1"
_HOST_FIX = "Leave --host out for this machine alone, or give --lan to let other devices join."


@dataclass(frozen=True)
class Reach:
    host: str
    """As the user gave it."""
    address: IPv4Address | IPv6Address
    port: int
    public: PublicUrl | None = None
    key_socket: tuple[str, int] | None = None
    """Where this machine, and no other, gets the owner's key. A public server has none."""

    @property
    def prefix(self) -> str:
        return self.public.prefix if self.public else ""

    @property
    def key_url(self) -> str | None:
        return "http://{}:{}/".format(*self.key_socket) if self.key_socket else None

    @property
    def own_address(self) -> IPv4Address | IPv6Address:
        if self.address.is_loopback:
            return self.address
        return ip_address("127.0.0.1" if self.address.version == 4 else "::1")

    @property
    def own_origin(self) -> str:
        """Where a browser on this machine goes."""
        return self._origin(self.own_address)

    @property
    def own_origins(self) -> tuple[str, ...]:
        """As a browser writes them, which leaves port 80 out."""
        return tuple(
            origin.removesuffix(":80") for origin in (self.own_origin, f"http://localhost:{self.port}")
        )

    def addresses_for_others(self) -> list[str]:
        """Of the page, likeliest first."""
        return [str(self.public)] if self.public else [f"{each}/" for each in self._network_origins()]

    def answers_to(self, name: str) -> bool:
        """Another site can point a name of its own at this machine, but it cannot do so with an address."""
        if is_loopback(name) or name == self.host.lower() or (self.public and name == self.public.name):
            return True
        if self.address.is_loopback:
            return False
        machine = socket.gethostname().lower()
        return as_address(name) is not None or name in (machine, f"{machine}.local")

    def _network_origins(self) -> list[str]:
        """Read afresh each time, since a laptop changes networks."""
        if not self.address.is_unspecified:
            return [] if self.address.is_loopback else [self._origin(self.address)]
        usable = [
            address
            for address in _own_addresses()
            if address.version == self.address.version and not (address.is_loopback or address.is_link_local)
        ]
        # Home routers give out 192.168, whereas VPNs and containers tend to take the other ranges.
        usable.sort(key=lambda address: not str(address).startswith("192.168."))
        return [self._origin(address) for address in usable]

    def _origin(self, address: IPv4Address | IPv6Address) -> str:
        return f"http://[{address}]:{self.port}" if address.version == 6 else f"http://{address}:{self.port}"


def is_loopback(name: str) -> bool:
    address = as_address(name)
    return name == "localhost" if address is None else address.is_loopback


@contextmanager
def listen(
    host: str, ports: Sequence[int], public: PublicUrl | None = None
) -> Iterator[tuple[list[socket.socket], Reach]]:
    """On the first of the ports that is free."""
    for port in ports:
        if not 0 <= port <= 65535:
            raise TableeError(f"There is no port {port}. Give --port a number up to 65535, or 0 for any.")
        with ExitStack() as stack:
            if found := _try_port(host, port, public, stack):
                yield found
                return
    taken = f"Port {ports[0]} is" if len(ports) == 1 else f"Ports {ports[0]} to {ports[-1]} are"
    raise TableeError(f"{taken} already in use. Give --port another number, or 0 for any free one.")


def _try_port(
    host: str, port: int, public: PublicUrl | None, stack: ExitStack
) -> tuple[list[socket.socket], Reach] | None:
    """None if the port is taken."""
    try:
        listeners = [_bind(host, port, stack)]
        address, port = listeners[0].getsockname()[:2]
        reach = Reach(host, ip_address(address), port, public)
        if not (reach.address.is_loopback or reach.address.is_unspecified):
            listeners.append(_bind(str(reach.own_address), port, stack))
        if not public:
            listeners.append(_bind(KEY_HOST, 0, stack))
            reach = replace(reach, key_socket=listeners[-1].getsockname())
    except (socket.gaierror, UnicodeError):
        raise TableeError(f"{host!r} is not a known host name or an address. {_HOST_FIX}") from None
    except PermissionError:
        raise TableeError(f"This user may not use port {port}. Give --port one above 1023.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            return None
        raise TableeError(f"Cannot listen on {host}: {error.strerror}. {_HOST_FIX}") from None
    return listeners, reach


def _bind(host: str, port: int, stack: ExitStack) -> socket.socket:
    found = socket.getaddrinfo(host.strip("[]"), port, type=socket.SOCK_STREAM)
    family, kind, _, _, address = min(found, key=lambda each: each[0] != socket.AF_INET)
    # Unless the protocol is named, asyncio leaves Nagle's algorithm on, which holds answers back 40 ms.
    listener = stack.enter_context(socket.socket(family, kind, socket.IPPROTO_TCP))
    if os.name == "posix":
        # A restart need not wait for old connections to time out. On Windows this would share the port.
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    listener.bind(address)
    listener.listen()
    return listener


def _own_addresses() -> list[IPv4Address | IPv6Address]:
    ips = [each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips]
    return [ip_address(ip if isinstance(ip, str) else ip[0]) for ip in ips]


@lru_cache(maxsize=1024)
def as_address(name: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(name)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
