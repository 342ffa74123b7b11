"""The server's end of the worker process."""

import asyncio
import sys
from asyncio.subprocess import PIPE, Process
from contextlib import suppress

import msgspec

from tablee.engine.decisions import Decision
from tablee.server.bots import worker
from tablee.server.codec import encode
from tablee.server.tables.position import Position

MOST_SECONDS = 30


class WorkerError(Exception):
    """The worker died or overran. The next question starts another."""


class Thinker:
    """Starts a worker when first asked. Questions are answered in turn, so that no table starves."""

    def __init__(self) -> None:
        self._process: Process | None = None
        self._packs_sent: set[str] = set()
        self._queue = asyncio.Lock()

    async def choose(self, position: Position, decision: Decision, since: int) -> str:
        """The bot is shown only the choices of this decision, which may be fewer than the match offers."""
        async with self._queue:
            try:
                async with asyncio.timeout(MOST_SECONDS):
                    return await self._ask(position, decision, since)
            except (OSError, TimeoutError, asyncio.IncompleteReadError, msgspec.DecodeError) as error:
                await self.stop()
                raise WorkerError(f"the worker gave no answer ({type(error).__name__})") from error

    async def stop(self) -> None:
        process, self._process = self._process, None
        self._packs_sent.clear()
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()

    async def _ask(self, position: Position, decision: Decision, since: int) -> str:
        process = await self._running()
        assert process.stdin
        assert process.stdout
        record, match = position.record, position.match
        pack = None if record.pack in self._packs_sent else encode(match.game.pack)
        self._packs_sent.add(record.pack)
        bot = record.seats[decision.seat].bot
        assert bot
        puzzle = worker.Puzzle(
            table=record.id,
            seat=decision.seat,
            since=since,
            bot=bot,
            with_people=record.has_people,
            choices=frozenset(choice.id for choice in decision.choices),
            scenario=record.scenario,
            snapshot=encode(match.snapshot()),
            pack_checksum=record.pack,
            pack=pack,
        )
        process.stdin.write(msgspec.json.encode(puzzle) + b"\n")
        await process.stdin.drain()
        return msgspec.json.decode(await process.stdout.readuntil(), type=str)

    async def _running(self) -> Process:
        if self._process is None or self._process.returncode is not None:
            await self.stop()
            # -P keeps the current folder off its path. In a session of its own, it does not hear Ctrl-C.
            self._process = await asyncio.create_subprocess_exec(
                sys.executable, "-P", "-m", worker.__name__, stdin=PIPE, stdout=PIPE, start_new_session=True
            )
        return self._process
