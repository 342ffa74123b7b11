"""What every request passes first: the checks of Host and Origin, the rate limit and the path prefix."""

import re
from functools import lru_cache
from typing import Any

from litestar.types import ASGIApp, Receive, Send

from tablee.server.api.callers import CALLER, Caller, counted_address
from tablee.server.api.plain import Headers, answer, refuse, with_safety_headers
from tablee.server.codec import encode
from tablee.server.keys import Keysmith, key_in
from tablee.server.limits import REQUESTS, Limits
from tablee.server.network import Reach, is_loopback
from tablee.server.problems import RefusedError
from tablee.server.schema.shelf import OwnerKey

Scope = Any

_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9._-]+))(?::\d+)?")
_PROXY_HEADERS = frozenset((b"forwarded", b"x-forwarded-for", b"x-forwarded-host", b"x-real-ip", b"via"))
_LOCAL, _OWNER = Caller(seems_local=True), Caller()
_PROXY_FIX = "Behind a proxy, start Tablée with --public-url and the address that players open."


class Guard:
    """Any page that the owner visits can send requests to a server on their machine."""

    def __init__(self, app: ASGIApp, reach: Reach, keysmith: Keysmith) -> None:
        self._app, self._reach, self._keysmith = app, reach, keysmith
        self._limits = Limits()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        headers: Headers = dict(scope["headers"])
        prefix = self._reach.prefix
        if prefix and f"{scope['path']}/".startswith(f"{prefix}/"):
            scope["path"] = scope["path"].removeprefix(prefix) or "/"
        try:
            if scope["server"] == self._reach.key_socket:
                return await self._give_key(scope, headers, send)
            host = _text(headers, b"host").lower()
            self._check_host(host)
            # Without its files, the page could not say why it is refused.
            if not scope["path"].startswith("/assets/"):
                self._check_origin(_text(headers, b"origin").lower(), host)
            caller = scope[CALLER] = self._caller(scope, headers, host)
            caller.spend(REQUESTS)
        except RefusedError as error:
            return await refuse(scope, headers, send, error)
        return await self._app(scope, receive, with_safety_headers(send, seems_local=caller.seems_local))

    def _check_host(self, host: str) -> None:
        if not self._reach.answers_to(_name_in(host)):
            raise RefusedError(
                "foreign_host",
                f"This server does not answer to the name {host!r}. Use an address that it printed, "
                f"or start it with that name as --host. {_PROXY_FIX}",
            )

    def _check_origin(self, origin: str, host: str) -> None:
        """Browsers send an Origin with every write and WebSocket; other programs need not."""
        public = self._reach.public
        # Under the public name, plain HTTP is another site, which the network could forge.
        is_direct = not public or _name_in(host) != public.name or host.endswith(f":{self._reach.port}")
        if not origin or (public and origin == public.origin) or (is_direct and origin == f"http://{host}"):
            return
        fix = f"Open {public}, or change --public-url." if public else _PROXY_FIX
        raise RefusedError("foreign_origin", f"Pages of {origin!r} may not use this server. {fix}")

    def _caller(self, scope: Scope, headers: Headers, host: str) -> Caller:
        peer = scope["client"][0] if scope["client"] else ""
        if not self._reach.public and _seems_local(peer, host, headers):
            return _LOCAL
        if self._keysmith.is_owner(key_in(_text(headers, b"authorization"))):
            return _OWNER
        # A proxy adds its client last: whatever comes before is the client's own word.
        forwarded = _text(headers, b"x-forwarded-for").rpartition(",")[2] if self._reach.public else ""
        return Caller(counted_address(peer, forwarded.strip()), self._limits)

    async def _give_key(self, scope: Scope, headers: Headers, send: Send) -> None:
        """On a port of its own, which no proxy knows: to reach it is to be on this machine."""
        origin, host = _text(headers, b"origin"), _text(headers, b"host")
        is_own_page = not origin or origin in self._reach.own_origins
        if scope["type"] != "http" or not (is_own_page and _seems_local(scope["client"][0], host, headers)):
            raise RefusedError(
                "forbidden", f"Only the page at {self._reach.own_origin} gets this. Run `tablee key` instead."
            )
        readable = {b"access-control-allow-origin": origin.encode()} if origin else {}
        await answer(send, 200, encode(OwnerKey(self._keysmith.owner_key)), readable)


def _seems_local(peer: str, host: str, headers: Headers) -> bool:
    return is_loopback(peer) and is_loopback(_name_in(host)) and _PROXY_HEADERS.isdisjoint(headers)


def _text(headers: Headers, name: bytes) -> str:
    return headers.get(name, b"").decode("latin-1")


@lru_cache(maxsize=64)
def _name_in(host: str) -> str:
    found = _HOST.fullmatch(host)
    return (found[1] or found[2]) if found else ""
