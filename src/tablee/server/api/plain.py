"""Plain ASGI, in front of Litestar: the headers of every answer, and the guard's own answers."""

from typing import Any

from litestar.types import Message, Send

from tablee.server.codec import encode
from tablee.server.network import KEY_HOST
from tablee.server.problems import RefusedError

Headers = dict[bytes, bytes]

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' blob:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; "
    "connect-src 'self'"
)
_SAFETY = {
    b"content-security-policy": _POLICY.encode(),
    b"cross-origin-resource-policy": b"same-origin",
    b"referrer-policy": b"no-referrer",
    b"x-content-type-options": b"nosniff",
    b"cache-control": b"no-store",
}
# The page asks for the owner's key on a port that changes with each start.
_LOCAL_SAFETY = _SAFETY | {b"content-security-policy": f"{_POLICY} http://{KEY_HOST}:*".encode()}
_POLICY_VIOLATION = 1008


def with_safety_headers(send: Send, *, seems_local: bool) -> Send:
    """A route's own headers prevail."""
    safety = _LOCAL_SAFETY if seems_local else _SAFETY

    async def send_safely(message: Message) -> None:
        if message["type"] == "http.response.start":
            message["headers"] = list((safety | dict(message["headers"])).items())
        await send(message)

    return send_safely


async def answer(send: Send, status: int, text: str, headers: Headers) -> None:
    body = text.encode()
    headers = _SAFETY | {b"content-type": b"application/json", b"content-length": b"%d" % len(body)} | headers
    await send({"type": "http.response.start", "status": status, "headers": list(headers.items())})
    await send({"type": "http.response.body", "body": body, "more_body": False})


async def refuse(scope: Any, asked: Headers, send: Send, error: RefusedError) -> None:
    """A WebSocket's handshake gets a bare 403, and a person who opened the address gets a sentence."""
    if scope["type"] == "websocket":
        return await send({"type": "websocket.close", "code": _POLICY_VIOLATION, "reason": None})
    headers = {name.encode(): value.encode() for name, value in error.headers.items()}
    if b"text/html" not in asked.get(b"accept", b""):
        return await answer(send, error.status, encode(error.problem), headers)
    return await answer(
        send, error.status, str(error), headers | {b"content-type": b"text/plain; charset=utf-8"}
    )
