"""The tables, or the sittings, that are in memory."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

KEPT_OPEN = 32

T = TypeVar("T")


class Opened(Generic[T]):
    """One stays open while a request, a watcher or a bot holds it, or while it is among the last opened.

    So idle ones are let go, yet there are never two objects for one id.
    """

    def __init__(self, load: Callable[[str], Awaitable[T]]) -> None:
        self.by_id: WeakValueDictionary[str, T] = WeakValueDictionary()
        self.door = asyncio.Lock()
        """Nothing opens while it is held."""
        self._load = load
        self._kept: deque[T] = deque(maxlen=KEPT_OPEN)

    async def open(self, id: str) -> T:
        if found := self.by_id.get(id):
            return found
        async with self.door:
            if found := self.by_id.get(id):
                return found
            self.by_id[id] = loaded = await self._load(id)
            self._kept.append(loaded)
            return loaded
