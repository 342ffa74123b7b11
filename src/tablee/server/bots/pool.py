"""The worker processes. Long thoughts have their own, so that they hold up no quick bot."""

import asyncio
from zlib import crc32

from tablee.engine.decisions import Decision
from tablee.server.bots.thinker import Thinker
from tablee.server.children import spare_cores
from tablee.server.tables.position import Position

THOUGHT_SECONDS = 1.0
WINDOW_SECONDS = 0.1
"""For a chance to play a card, since even a pass with no alternative must then be held back as long."""
MOST_DEEP_WORKERS = 4


class Pool:
    def __init__(self) -> None:
        self._quick = Thinker()
        self._deep = [Thinker(in_background=True) for _ in range(spare_cores(MOST_DEEP_WORKERS))]

    async def choose(self, position: Position, decision: Decision, since: int) -> str:
        bot = position.record.seats[decision.seat].bot
        assert bot
        thinker = self._deep_for(position) if bot == "search" else self._quick
        is_window = not position.cooperative and any(each.role == "pass" for each in decision.choices)
        seconds = WINDOW_SECONDS if is_window else THOUGHT_SECONDS
        return (await thinker.think(position, decision, bot, since, seconds))[0]

    async def suggest(self, position: Position, decision: Decision) -> list[str]:
        return await self._deep_for(position).think(position, decision, None, 0, THOUGHT_SECONDS)

    async def stop(self) -> None:
        await asyncio.gather(*(each.stop() for each in (self._quick, *self._deep)))

    def _deep_for(self, position: Position) -> Thinker:
        """A table keeps to one worker, which holds its bots' plans."""
        return self._deep[crc32(position.record.id.encode()) % len(self._deep)]
