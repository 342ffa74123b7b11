"""Keeps other sites out: any page that the owner visits can send requests to a server on their machine."""

import re

from litestar.datastructures import Headers, MutableScopeHeaders
from litestar.types import ASGIApp, Message, Receive, Scope, Send

from tablee.server.network import Reach, is_loopback
from tablee.server.problems import RefusedError

_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9._-]+))(?::\d+)?")
_PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip", "via")
_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; font-src 'self' data:; object-src 'none'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "content-security-policy": _POLICY,
    "cross-origin-resource-policy": "same-origin",
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
    "cache-control": "no-store",
}


def guard(app: ASGIApp, reach: Reach) -> ASGIApp:
    """Middleware that checks Host and Origin."""

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers.from_scope(scope)
        host = headers.get("host", "").lower()
        if not reach.answers_to(_name_in(host)):
            raise RefusedError(
                "foreign_host",
                f"This server does not answer to the name {host!r}. "
                "Use the address that it printed, or start it with that name as --host.",
            )
        # Browsers send an Origin with every write and WebSocket; other programs need not.
        if headers.get("origin", f"http://{host}").lower() != f"http://{host}":
            raise RefusedError(
                "foreign_origin", f"Pages of other sites may not use this server. Open http://{host} itself."
            )
        await app(scope, receive, send)

    return guarded


async def add_safety_headers(message: Message, scope: Scope) -> None:
    if message["type"] == "http.response.start":
        headers = MutableScopeHeaders.from_message(message)
        for name, value in _HEADERS.items():
            headers.setdefault(name, value)


def from_own_machine(scope: Scope) -> bool:
    """A proxy on this machine connects over loopback too, but on behalf of strangers."""
    headers, client = Headers.from_scope(scope), scope["client"]
    return (
        client is not None
        and is_loopback(client[0])
        and is_loopback(_name_in(headers.get("host", "").lower()))
        and not any(name in headers for name in _PROXY_HEADERS)
    )


def _name_in(host: str) -> str:
    found = _HOST.fullmatch(host)
    return (found[1] or found[2]) if found else ""
