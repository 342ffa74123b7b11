"""Word that others have changed the database. It only wakes a process up, which then reads the rows."""

import asyncio
from contextlib import suppress

Heard = dict[tuple[str, str], int]
"""The latest version heard of, by SQL table and id."""


class News:
    """Any thread may add to it. It keeps one number for each row, so a slow reader costs little."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._heard: Heard = {}
        self._in_doubt = False
        self._filled = asyncio.Event()

    def hear(self, payload: str) -> None:
        """Such as "tables 3f2a 17". Any user of the database can notify, so the rest is ignored."""
        with suppress(ValueError, RuntimeError):
            kind, id, version = payload.split()
            self._loop.call_soon_threadsafe(self._add, (kind, id), int(version))

    def doubt_everything(self) -> None:
        # The loop is closed once the server has stopped.
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._doubt)

    async def get(self) -> Heard | None:
        """None if anything may have changed."""
        await self._filled.wait()
        self._filled.clear()
        heard, in_doubt = self._heard, self._in_doubt
        self._heard, self._in_doubt = {}, False
        return None if in_doubt else heard

    def _add(self, row: tuple[str, str], version: int) -> None:
        self._heard[row] = max(version, self._heard.get(row, 0))
        self._filled.set()

    def _doubt(self) -> None:
        self._in_doubt = True
        self._filled.set()
