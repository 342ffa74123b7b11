"""Draws the first tables' states in this process, and hands those beyond to painters on other cores."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from contextlib import ExitStack, contextmanager

from tablee.server.children import spare_cores
from tablee.server.codec import encode
from tablee.server.schema.live import Watch
from tablee.server.studio.painter import Painter, PainterError
from tablee.server.studio.teller import Teller
from tablee.server.tables.position import Position

OWN_TABLES = 40
MOST_PAINTERS = 3


class Studio:
    def __init__(self) -> None:
        self._painters = [Painter() for _ in range(spare_cores(MOST_PAINTERS))]
        self._watchers: Counter[str] = Counter()
        self._painter_of: dict[str, Painter | None] = {}
        self._easel = asyncio.Lock()

    @contextmanager
    def drawing(self, seat: int | None, watch: Watch) -> Iterator[Callable[[Position], Awaitable[str]]]:
        """Gives what turns each position into this watcher's next message."""
        teller = Teller(seat, watch)
        with self._painter_for(watch.table) as painter, ExitStack() as stack:
            paint = painter and stack.enter_context(painter.painting(seat, watch))

            async def draw(position: Position) -> str:
                nonlocal paint
                if paint:
                    try:
                        return await paint(position)
                    except PainterError:
                        # The teller here has sent nothing yet, so it begins with a whole state.
                        paint = None
                # One for each turn of the event loop, so that no move waits for many scenes.
                async with self._easel:
                    await asyncio.sleep(0)
                    return encode(teller.tell(position))

            yield draw

    async def stop(self) -> None:
        await asyncio.gather(*(painter.stop() for painter in self._painters))

    @contextmanager
    def _painter_for(self, table: str) -> Iterator[Painter | None]:
        """A table's watchers stay together, since their scenes have much in common."""
        if not self._watchers[table]:
            tables = Counter(self._painter_of.values())
            least_busy = min(self._painters, key=lambda painter: tables[painter])
            self._painter_of[table] = None if tables[None] < OWN_TABLES else least_busy
        self._watchers[table] += 1
        try:
            yield self._painter_of[table]
        finally:
            self._watchers[table] -= 1
            if not self._watchers[table]:
                del self._watchers[table], self._painter_of[table]
