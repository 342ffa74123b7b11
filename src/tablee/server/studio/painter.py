"""The server's end of a process that draws watchers' states."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from itertools import count

import msgspec
from msgspec.structs import replace

from tablee.server.children import end_child, start_child
from tablee.server.parcels import Sender
from tablee.server.schema.live import Watch
from tablee.server.studio import worker
from tablee.server.studio.worker import Begin, Canvas, Draw, End, Order
from tablee.server.tables.position import Position

logger = logging.getLogger(__name__)


class PainterError(Exception):
    """Its process has ended, and with it all that it knew of this watcher."""


class Painter:
    """Starts a process when first needed, and another for the watchers who come after that one's end."""

    def __init__(self) -> None:
        self._shift: _Shift | None = None
        self._numbers = count()

    @contextmanager
    def painting(self, seat: int | None, watch: Watch) -> Iterator[Callable[[Position], Awaitable[str]]]:
        if self._shift is None or self._shift.work.done():
            self._shift = _Shift()
        shift, watcher = self._shift, next(self._numbers)
        shift.send(Begin(watcher, seat, replace(watch, key="")))
        try:
            yield lambda position: shift.draw(watcher, position)
        finally:
            shift.send(End(watcher))

    async def stop(self) -> None:
        if self._shift:
            self._shift.work.cancel()
            await asyncio.wait([self._shift.work])


class _Shift:
    """The life of one process. It answers orders in turn, and none waits for the answer to another."""

    def __init__(self) -> None:
        self._orders: asyncio.Queue[Order] = asyncio.Queue()
        self._awaited: deque[asyncio.Future[str]] = deque()
        self._shown: Position | None = None
        self._sender = Sender()
        self.work = asyncio.create_task(self._work())

    def send(self, order: Order) -> None:
        if not self.work.done():
            self._orders.put_nowait(order)

    async def draw(self, watcher: int, position: Position) -> str:
        if self.work.done():
            raise PainterError
        if position is not self._shown:
            self._shown = position
            self.send(self._canvas(position))
        self.send(Draw(watcher))
        message: asyncio.Future[str] = asyncio.Future()
        self._awaited.append(message)
        return await message

    def _canvas(self, position: Position) -> Canvas:
        record, journal = position.record, position.match.game.journal
        parcel = self._sender.wrap(position.match, record.pack, position.snapshot)
        return Canvas(record, position.stranded, parcel, journal.since(), dict(journal.left_out))

    async def _work(self) -> None:
        try:
            await self._run_process()
        except* (OSError, RuntimeError, asyncio.IncompleteReadError, asyncio.LimitOverrunError) as failure:
            logger.warning("A painter has ended (%r). The server draws in its place.", failure.exceptions[0])
        finally:
            for message in self._awaited:
                if not message.done():
                    message.set_exception(PainterError())

    async def _run_process(self) -> None:
        process = await start_child(worker)
        assert process.stdin
        assert process.stdout
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._write(process.stdin))
                while True:
                    line, message = await process.stdout.readuntil(), self._awaited.popleft()
                    if not message.done():
                        message.set_result(line[:-1].decode())
        finally:
            await end_child(process)

    async def _write(self, pipe: asyncio.StreamWriter) -> None:
        while True:
            orders = [await self._orders.get()]
            orders += [self._orders.get_nowait() for _ in range(self._orders.qsize())]
            pipe.write(msgspec.json.Encoder().encode_lines(orders))
            await pipe.drain()
