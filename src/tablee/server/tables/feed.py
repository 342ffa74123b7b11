"""What a table tells those who watch it."""

import asyncio
from collections import deque

from tablee.server.schema.live import Notice
from tablee.server.tables.position import Position

BACKLOG = 64


class Feed:
    """A watcher's backlog. A slow one loses the oldest news, and finds that out from the revisions."""

    def __init__(self, seat: int | None) -> None:
        self.seat = seat
        self._backlog: deque[Position | Notice] = deque(maxlen=BACKLOG)
        self._filled = asyncio.Event()
        self._nudged = False

    def put(self, news: Position | Notice) -> None:
        self._backlog.append(news)
        self._filled.set()

    def nudge(self) -> None:
        """The chat has changed, or who is connected. That needs no scene, nor room in the backlog."""
        self._nudged = True
        self._filled.set()

    async def get(self) -> Position | Notice | None:
        """None for a nudge, however many there were."""
        while not self._backlog and not self._nudged:
            self._filled.clear()
            await self._filled.wait()
        if self._backlog:
            return self._backlog.popleft()
        self._nudged = False
        return None
