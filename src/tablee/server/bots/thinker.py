"""The server's end of the worker process."""

import asyncio
from asyncio.subprocess import Process
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import msgspec

from tablee.engine.decisions import Decision
from tablee.server.bots import worker
from tablee.server.children import end_child, start_child
from tablee.server.parcels import Sender
from tablee.server.tables.position import Position

MOST_SECONDS = 30


class WorkerError(Exception):
    """The bot failed, or its worker died or overran. The next question starts another."""


class Thinker:
    """Starts a worker when first asked. Questions are answered in turn, so that no table starves."""

    def __init__(self, *, in_background: bool = False) -> None:
        """A worker in the background gives way to the server when cores are short."""
        self._flags = [worker.IN_BACKGROUND] if in_background else []
        self._process: Process | None = None
        self._sender = Sender()
        self._queue = asyncio.Lock()
        self._askers = 0

    async def think(
        self, position: Position, decision: Decision, bot: str | None, since: int, seconds: float
    ) -> list[str]:
        """The bot is shown only the choices of this decision, which may be fewer than the match offers.

        Tables that wait share the seconds, so that a busy server's bots get weaker rather than slower.
        """
        async with self._turn():
            try:
                async with asyncio.timeout(MOST_SECONDS):
                    process = await self._running()
                    puzzle = self._puzzle(position, decision, bot, since, seconds / self._askers)
                    return await self._ask(process, puzzle)
            except (OSError, TimeoutError, asyncio.IncompleteReadError, msgspec.DecodeError) as error:
                await self.stop()
                raise WorkerError(f"the worker gave no answer ({type(error).__name__})") from error

    async def stop(self) -> None:
        process, self._process = self._process, None
        self._sender = Sender()
        if process:
            await end_child(process)

    @asynccontextmanager
    async def _turn(self) -> AsyncIterator[None]:
        self._askers += 1
        try:
            async with self._queue:
                yield
        finally:
            self._askers -= 1

    def _puzzle(
        self, position: Position, decision: Decision, bot: str | None, since: int, seconds: float
    ) -> worker.Puzzle:
        record = position.record
        return worker.Puzzle(
            table=record.id,
            seat=decision.seat,
            since=since,
            bot=bot,
            seconds=seconds,
            with_people=record.has_people,
            imported=record.imported,
            choices=frozenset(choice.id for choice in decision.choices),
            match=self._sender.wrap(position.match, record.pack, position.snapshot),
        )

    async def _ask(self, process: Process, puzzle: worker.Puzzle) -> list[str]:
        assert process.stdin
        assert process.stdout
        process.stdin.write(msgspec.json.encode(puzzle) + b"\n")
        await process.stdin.drain()
        choices = msgspec.json.decode(await process.stdout.readuntil(), type=list[str])
        if not choices:
            raise WorkerError("the bot failed on this position")
        return choices

    async def _running(self) -> Process:
        if self._process is None or self._process.returncode is not None:
            await self.stop()
            self._process = await start_child(worker, *self._flags)
        return self._process
