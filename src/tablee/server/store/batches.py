"""Writes that come while the disk is busy share the next commit, so that many tables need few syncs."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

from tablee.server.problems import OutageError

T = TypeVar("T")


class Batches(Generic[T]):
    def __init__(self, write: Callable[[list[T]], Awaitable[None]]) -> None:
        """`write` stores all of its items or none."""
        self._write = write
        self._waiting: list[tuple[T, asyncio.Future[None]]] = []
        self._writer: asyncio.Task[None] | None = None

    async def add(self, item: T) -> None:
        """Return once it is stored, or raise what storing it alone would."""
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append((item, stored))
        self._writer = self._writer or asyncio.create_task(self._write_all())
        try:
            await asyncio.shield(stored)
        except asyncio.CancelledError:
            # Whoever reads next must find it stored, or know that it never will be.
            await asyncio.gather(stored, return_exceptions=True)
            raise

    async def _write_all(self) -> None:
        while batch := self._waiting:
            self._waiting = []
            await self._write_together(batch)
        self._writer = None

    async def _write_together(self, batch: list[tuple[T, asyncio.Future[None]]]) -> None:
        try:
            await self._write([item for item, _ in batch])
        except Exception as error:
            if len(batch) == 1 or isinstance(error, OutageError):
                for _, stored in batch:
                    stored.set_exception(error)
            else:
                # One item's fault is no reason to refuse the others.
                await asyncio.gather(*(self._write_together([each]) for each in batch))
        else:
            for _, stored in batch:
                stored.set_result(None)
