"""Who is calling, as far as limits go."""

from collections.abc import Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from functools import lru_cache
from ipaddress import ip_network
from typing import Any

from tablee.server.limits import Limits, Ration
from tablee.server.network import as_address

CALLER = "tablee.caller"
"""Where the guard leaves it in a request's scope."""


@dataclass(frozen=True, slots=True)
class Caller:
    """The owner and the server's own machine have no `limits`."""

    address: str = ""
    limits: Limits | None = None
    seems_local: bool = False
    """No proof of anything: a proxy that adds no header seems local too."""

    def spend(self, ration: Ration) -> None:
        if self.limits:
            self.limits.spend(self.address, ration)

    def socket(self) -> AbstractContextManager[None]:
        return self.limits.socket(self.address) if self.limits else nullcontext()


def caller_of(scope: Mapping[str, Any]) -> Caller:
    caller: Caller = scope[CALLER]
    return caller


@lru_cache(maxsize=1024)
def counted_address(peer: str, forwarded: str) -> str:
    """`forwarded` is the client that a proxy names, which is believed only from a private address."""
    address = as_address(peer)
    if address and not address.is_global:
        address = as_address(forwarded) or address
    if address and address.version == 6 and address.is_global:
        # One subscriber has a whole /64.
        return str(ip_network((address, 64), strict=False))
    return str(address)
