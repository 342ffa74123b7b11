"""Carries presence between workers. Those who were connected to one that died drop out in a few seconds."""

import asyncio
import secrets
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from typing import NoReturn

from tablee.server.problems import RefusedError
from tablee.server.store import Store, presence
from tablee.server.tables.table import Table

PAUSE_SECONDS = 0.05
"""A crowd that connects at once makes few writes."""


class RollCall:
    def __init__(self, store: Store, tables: Mapping[str, Table]) -> None:
        self._store, self._tables = store, tables
        self._worker = secrets.token_hex(8)
        self._due = asyncio.Event()

    def call(self) -> None:
        """Someone has come or gone, here or elsewhere, or it is time to show that this worker is alive."""
        self._due.set()

    async def run(self) -> NoReturn:
        while True:
            await self._due.wait()
            self._due.clear()
            with suppress(RefusedError):
                await self._exchange()
            await asyncio.sleep(PAUSE_SECONDS)

    async def _exchange(self) -> None:
        here = {id: +table.presence.here for id, table in self._tables.items()}
        own = {id: list(tabs.items()) for id, tabs in here.items() if tabs}
        others = await self._store.run(presence.exchange, self._worker, own)
        for id, table in self._tables.items():
            counts = (Counter(dict(each[id])) for each in others if id in each)
            table.presence.set_elsewhere(sum(counts, Counter()))
