"""Tables and sittings in the database. Nothing else in the server speaks SQL."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, event
from sqlalchemy.exc import DataError, DBAPIError

from tablee.server.problems import OutageError, RefusedError, UnconfirmedError
from tablee.server.records import Change
from tablee.server.store import queries
from tablee.server.store.batches import Batches
from tablee.server.store.database import Database
from tablee.server.store.opening import open_database

P = ParamSpec("P")
R = TypeVar("R")

PATIENCE_SECONDS = 8.0
"""How long a query waits for a database that is restarting. The page waits 15."""
RETRY_SECONDS = 0.1
MOST_COLLISIONS = 5

logger = logging.getLogger(__name__)


class _AwayError(Exception):
    """The database could not be reached, and has certainly kept nothing."""


class Store:
    """Runs the functions of `queries`, `sittings` and `drafts` one at a time, off the event loop."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self._resources = ExitStack()
        self._engine = self._resources.enter_context(open_database(database))
        self._thread = self._resources.enter_context(ThreadPoolExecutor(1, "store"))
        self._has_written = False
        self._changes: Batches[Change] = Batches(lambda changes: self.run(queries.commit_changes, changes))
        if database.shared:
            event.listen(self._engine, "before_execute", self._note_write, named=True)

    async def run(self, query: Callable[Concatenate[Connection, P], R], *args: P.args, **kw: P.kwargs) -> R:
        """Run a query in a transaction, and return once that is on the disk. It may be begun again."""
        loop = asyncio.get_running_loop()
        deadline = loop.time() + PATIENCE_SECONDS
        while True:
            try:
                return await loop.run_in_executor(self._thread, self._run, lambda db: query(db, *args, **kw))
            except _AwayError as away:
                if loop.time() > deadline:
                    raise OutageError("not_stored", self._explain(query.__name__, away.__cause__)) from away
                await asyncio.sleep(RETRY_SECONDS)
            except (DataError, OverflowError):
                raise RefusedError(
                    "bad_request", "The request has a NUL character or a huge number. Leave that out."
                ) from None
            except DBAPIError as error:
                raise RefusedError("not_stored", self._explain(query.__name__, error.orig)) from error

    async def commit(self, change: Change) -> None:
        """Store a table's new revision, in one transaction with any others that are waiting."""
        await self._changes.add(change)

    def close(self) -> None:
        self._resources.close()

    def _run(self, work: Callable[[Connection], R]) -> R:
        for _ in range(MOST_COLLISIONS):
            try:
                return self._transact(work)
            except DBAPIError as error:
                if not self.database.collided(error):
                    raise
        return self._transact(work)

    def _transact(self, work: Callable[[Connection], R]) -> R:
        self._has_written = is_connected = is_committing = False
        try:
            with self._engine.begin() as db:
                is_connected = True
                result = work(db)
                is_committing = True
        except DBAPIError as error:
            if not self.database.shared or (is_connected and not error.connection_invalidated):
                raise
            if is_committing and self._has_written:
                logger.error("The database went away during a commit: %s", self.database.explain(error.orig))
                raise UnconfirmedError from error
            raise _AwayError from error.orig
        return result

    def _note_write(self, clauseelement: object, **_: object) -> None:
        self._has_written |= not getattr(clauseelement, "is_select", False)

    def _explain(self, name: str, cause: BaseException | None) -> str:
        """Logs the cause, and gives what players are told of it."""
        words = self.database.explain(cause)
        logger.error("The database failed in %s: %s", name, words)
        # PostgreSQL's words name its host and user, which are no player's business.
        shown = "" if self.database.shared else f" ({words})"
        return f"The database failed{shown}, so nothing was changed. {self.database.remedy}, then try again."
