"""Who carries a restore out. Only one process may write to SQLite, so a running server is asked to.

The command and the server talk through files beside the database, which only their user can write.
"""

import asyncio
import logging
import time
from asyncio import run_coroutine_threadsafe
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout
from sqlalchemy import Connection

from tablee.engine.errors import TableeError
from tablee.server.problems import RefusedError
from tablee.server.store import Store
from tablee.server.store.backups.file import read_manifest
from tablee.server.store.backups.restoring import Order, Restored, restore
from tablee.server.store.database import Database, unwritable
from tablee.server.store.sqlite import InUseError, SQLite

LOOK_SECONDS = 0.25
PATIENCE_SECONDS = 20.0

logger = logging.getLogger(__name__)


class _Counter:
    def __init__(self, database: SQLite) -> None:
        self.folder = Path(f"{database.path.resolve()}.restore")
        self.order, self.answer = self.folder / "order.json", self.folder / "answer.json"
        self.asking = FileLock(self.folder / "asking.lock", timeout=0)
        self.working = FileLock(self.folder / "working.lock")

    def put(self, path: Path, message: object) -> None:
        draft = path.with_suffix(".draft")
        draft.write_bytes(msgspec.json.encode(message))
        draft.replace(path)


def order_restore(database: Database, order: Order) -> Restored:
    # A file that is plainly wrong must not leave a new database behind.
    read_manifest(Path(order.file))
    try:
        store = Store(database)
    except InUseError:
        assert isinstance(database, SQLite)
        try:
            return _ask(_Counter(database), order)
        except Timeout:
            raise TableeError("Another restore is under way. Wait for it to end.") from None
        except OSError as error:
            raise unwritable(database.path.parent, error) from None
    with closing(store):
        return restore(database, order, lambda work: asyncio.run(store.run(work)))


async def take_orders(store: Store, catch_up: Callable[[], Awaitable[None]]) -> None:
    """The server's end. It runs until it is cancelled."""
    if not isinstance(store.database, SQLite):
        return
    counter, loop = _Counter(store.database), asyncio.get_running_loop()

    async def transact(work: Callable[[Connection], Restored]) -> Restored:
        restored = await store.run(work)
        # It is stored, whatever happens now.
        with suppress(RefusedError):
            await catch_up()
        return restored

    def carry_out(order: Order) -> Restored:
        return restore(
            store.database, order, lambda work: run_coroutine_threadsafe(transact(work), loop).result()
        )

    while True:
        await asyncio.sleep(LOOK_SECONDS)
        try:
            if counter.order.exists():
                await asyncio.to_thread(_serve, counter, carry_out)
        except Exception:
            logger.exception("A restore failed")


def _ask(counter: _Counter, order: Order) -> Restored:
    counter.folder.mkdir(mode=0o700, exist_ok=True)
    with counter.asking:
        with counter.working:
            counter.answer.unlink(missing_ok=True)
            counter.put(counter.order, order)
        deadline = time.monotonic() + PATIENCE_SECONDS
        while counter.order.exists() and time.monotonic() < deadline:
            time.sleep(LOOK_SECONDS / 10)
        with counter.working:
            if counter.order.exists():
                counter.order.unlink()
                raise TableeError("The running server does not answer. Stop it, then restore again.")
            if not counter.answer.exists():
                raise TableeError(
                    "The server gave no answer, and has restored all or nothing. See its log, then try again."
                )
            answer: Restored | str = msgspec.json.decode(counter.answer.read_bytes(), type=Restored | str)
    if isinstance(answer, str):
        raise TableeError(answer)
    return answer


def _serve(counter: _Counter, carry_out: Callable[[Order], Restored]) -> None:
    with counter.working, suppress(FileNotFoundError):
        text = counter.order.read_bytes()
        counter.order.unlink()
        with suppress(Timeout), counter.asking:
            # Nobody waits for it any more: the command was stopped, perhaps days ago.
            return
        try:
            answer: Restored | str = carry_out(msgspec.json.decode(text, type=Order))
        except TableeError as error:
            answer = str(error)
        counter.put(counter.answer, answer)
