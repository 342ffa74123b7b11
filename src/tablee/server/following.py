"""Keeps a process's tables and sittings up with what others store, for those who only watch."""

import asyncio
import logging

from tablee.server.companion.register import Register
from tablee.server.problems import RefusedError
from tablee.server.store import Store
from tablee.server.store.backups.handover import take_orders
from tablee.server.store.news import Heard, News
from tablee.server.tables.lobby import Lobby

POLL_SECONDS = 2.0
"""Notifications can be lost, as behind a connection pooler, and a worker that dies sends none."""

logger = logging.getLogger(__name__)


async def follow(store: Store, lobby: Lobby, register: Register) -> None:
    """Runs until it is cancelled."""
    news = News()
    with store.database.listening(news):
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(take_orders(store, lambda: _catch_up(None, lobby, register)))
            if store.database.shared:
                tasks.create_task(_poll(news))
                tasks.create_task(lobby.roll_call.run())
            while True:
                try:
                    await _catch_up(await news.get(), lobby, register)
                except RefusedError:
                    """The store has logged the cause, and the next poll tries again."""
                except Exception:
                    logger.exception("Catching up with the database failed")


async def _catch_up(heard: Heard | None, lobby: Lobby, register: Register) -> None:
    if heard is None:
        lobby.roll_call.call()
        await lobby.catch_up()
        await register.catch_up()
        return
    for (kind, id), version in heard.items():
        if kind == "tables":
            await lobby.hear(id, version)
        elif kind == "sittings":
            await register.hear(id, version)
        elif kind == "printed":
            await register.read_printed(id)
        elif kind == "presence":
            lobby.roll_call.call()


async def _poll(news: News) -> None:
    while True:
        await asyncio.sleep(POLL_SECONDS)
        news.doubt_everything()
