"""A table or a sitting in memory is a copy: another worker, or a restore, may change the stored one.

Each write of its row is a compare-and-swap on the row's `version`. The loser reads the row and tries again.
"""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from functools import wraps
from typing import Any, ParamSpec, TypeVar

from tablee.server.problems import OvertakenError, RefusedError, UnconfirmedError

P = ParamSpec("P")
R = TypeVar("R")

MOST_TRIES = 20
_GONE = ("no_such_table", "no_such_sitting", "unreadable_table")


def retried(change: Callable[P, Awaitable[R]]) -> Callable[P, Coroutine[Any, Any, R]]:
    """Begins a change again, on the new position, if another worker's was stored first."""

    @wraps(change)
    async def again(*args: P.args, **kw: P.kwargs) -> R:
        for _ in range(MOST_TRIES):
            with suppress(OvertakenError):
                return await change(*args, **kw)
        return await change(*args, **kw)

    return again


class Copy(ABC):
    def __init__(self, id: str) -> None:
        self.id = id
        self.deleted = False
        self.in_doubt = False
        """Set while the database may hold something else, so that nothing is built on this copy."""
        self._lock = asyncio.Lock()

    @property
    @abstractmethod
    def version(self) -> int: ...

    async def catch_up(self, version: int | None = None) -> None:
        """Read it again, unless it is known to have that version or a later one."""
        if version is None or version > self.version or self.in_doubt:
            async with self._lock:
                self.in_doubt |= version is None or version > self.version
                await self._settle()

    @abstractmethod
    async def _read_again(self) -> None:
        """Take the stored position, and tell the watchers."""

    @abstractmethod
    def _vanish(self) -> None:
        """Set `deleted`, and tell the watchers."""

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """One change at a time."""
        async with self._lock:
            await self._settle()
            try:
                yield
            except (OvertakenError, UnconfirmedError, asyncio.CancelledError):
                self.in_doubt = True
                raise

    async def _settle(self) -> None:
        if self.in_doubt and not self.deleted:
            try:
                await self._read_again()
            except RefusedError as error:
                if error.problem.code not in _GONE:
                    raise
                self._vanish()
        self.in_doubt = False
