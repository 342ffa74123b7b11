"""A table's players as the page would play them, light enough for hundreds to run beside the server."""

import asyncio
from contextlib import AsyncExitStack
from time import monotonic
from typing import Any, Self

import msgspec
from websockets.asyncio.client import ClientConnection, connect

from tests.support.patches import apply

FOLLOWED = ("revision", "decision", "outcome")
IDLE_SECONDS = 3
"""The server closes a connection that has been idle for 5."""


class _Message(msgspec.Struct):
    """Scenes are received, and left unread."""

    state: dict[str, msgspec.Raw] = {}
    patches: list[msgspec.Raw] = []
    problem: Any = None


class _Head(msgspec.Struct):
    path: list[str | int]


_decoder, _head_decoder = msgspec.json.Decoder(_Message), msgspec.json.Decoder(_Head)


class Caller:
    """Requests over one connection that is kept open. httpx would cost more than the server does."""

    def __init__(self, port: int) -> None:
        self.port = port
        self._used = 0.0
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def post(self, path: str, key: str, body: bytes = b"") -> Any:
        if self._streams is None or monotonic() - self._used > IDLE_SECONDS:
            self.close()
            self._streams = await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self._streams
        headers = f"host: 127.0.0.1:{self.port}\r\nauthorization: Bearer {key}\r\ncontent-length: {len(body)}"
        writer.write(f"POST /api{path} HTTP/1.1\r\n{headers}\r\n\r\n".encode() + body)
        head = (await reader.readuntil(b"\r\n\r\n")).decode().lower()
        answer = await reader.readexactly(int(head.split("content-length:")[1].split()[0]))
        self._used = monotonic()
        if not head.split()[1].startswith("2"):
            raise RuntimeError(f"POST {path} was refused: {answer.decode()}")
        return msgspec.json.decode(answer)

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()


class Seats:
    """Every seat of a table, each on a WebSocket with compression and patches. It has an `async with`."""

    def __init__(self, port: int, table: str, keys: list[str]) -> None:
        self.port, self.table, self.keys = port, table, keys
        self.states: list[dict[str, Any]] = [{"revision": -1} for _ in keys]
        self._sockets: list[ClientConnection] = []
        self._resources = AsyncExitStack()

    async def __aenter__(self) -> Self:
        for key in self.keys:
            address = f"ws://127.0.0.1:{self.port}/api/live"
            opening = connect(address, proxy=None, ping_interval=None, max_size=None)
            self._sockets.append(socket := await self._resources.enter_async_context(opening))
            watch = {"type": "watch", "table": self.table, "key": key, "patches": True}
            await socket.send(msgspec.json.encode(watch), text=True)
        await self.reach(0)
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._resources.aclose()

    async def reach(self, revision: int) -> None:
        """Wait until every seat has been sent that revision."""
        for seat, socket in enumerate(self._sockets):
            while self.states[seat]["revision"] < revision:
                message = _decoder.decode(await socket.recv(decode=False))
                if message.problem:
                    raise RuntimeError(message.problem)
                if message.state:
                    self.states[seat] = {name: msgspec.json.decode(message.state[name]) for name in FOLLOWED}
                heads = ((each, _head_decoder.decode(each).path[0]) for each in message.patches)
                followed = [msgspec.json.decode(each) for each, head in heads if head in FOLLOWED]
                apply(self.states[seat], followed)
