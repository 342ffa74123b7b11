"""What a table tells those who watch it."""

import asyncio
from collections import deque

from tablee.server.schema import Notice
from tablee.server.tables.position import Position

BACKLOG = 64


class Feed:
    """A watcher's backlog. A slow one loses the oldest news, and finds that out from the revisions."""

    def __init__(self, seat: int | None) -> None:
        self.seat = seat
        self._backlog: deque[Position | Notice] = deque(maxlen=BACKLOG)
        self._filled = asyncio.Event()

    def put(self, news: Position | Notice) -> None:
        self._backlog.append(news)
        self._filled.set()

    async def get(self) -> Position | Notice:
        while not self._backlog:
            self._filled.clear()
            await self._filled.wait()
        return self._backlog.popleft()
