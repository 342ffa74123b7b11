"""The tables, or the sittings, that are in memory."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

from tablee.server.copies import Copy
from tablee.server.store import Store, queries

KEPT_OPEN = 32

T = TypeVar("T", bound=Copy)


class Opened(Generic[T]):
    """One stays open while a request, a watcher or a bot holds it, or while it is among the last opened.

    So idle ones are let go, yet there are never two live objects for one id.
    """

    def __init__(self, store: Store, kind: str, load: Callable[[str], Awaitable[T]]) -> None:
        """`kind` names their SQL table."""
        self.by_id: WeakValueDictionary[str, T] = WeakValueDictionary()
        self.door = asyncio.Lock()
        """Nothing opens while it is held."""
        self._store, self._kind, self._load = store, kind, load
        self._kept: deque[T] = deque(maxlen=KEPT_OPEN)

    def find(self, id: str) -> T | None:
        found = self.by_id.get(id)
        return None if found is None or found.deleted else found

    async def current(self, id: str) -> T | None:
        """If it is open: with all that any worker has confirmed so far. A lone process asks nothing."""
        if (found := self.find(id)) and (self._store.database.shared or found.in_doubt):
            await self._compare([found])
        return self.find(id)

    async def open(self, id: str) -> T:
        if found := self.find(id):
            return found
        async with self.door:
            if found := self.find(id):
                return found
            self.by_id[id] = loaded = await self._load(id)
            self._kept.append(loaded)
            return loaded

    async def hear(self, id: str, version: int) -> None:
        # One that is being opened may have been read just before this change.
        async with self.door:
            found = self.find(id)
        if found:
            await found.catch_up(version)

    async def catch_up(self) -> None:
        async with self.door:
            copies = [each for each in self.by_id.values() if not each.deleted]
        if copies:
            await self._compare(copies)

    async def _compare(self, copies: list[T]) -> None:
        known = {each.id: each.version for each in copies}
        stored = await self._store.run(queries.read_versions, self._kind, list(known))
        for each in copies:
            # A database that was put back by other means than Tablée's may have an earlier version.
            is_lost = stored.get(each.id, -1) < known[each.id]
            await each.catch_up(None if is_lost else stored[each.id])
