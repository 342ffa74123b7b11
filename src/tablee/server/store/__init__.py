"""Tables and sittings on disk. Nothing else in the server speaks SQL."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from tablee.server.problems import RefusedError
from tablee.server.store.database import open_database

P = ParamSpec("P")
R = TypeVar("R")

logger = logging.getLogger(__name__)


class Store:
    """Runs the functions of `queries`, `sittings` and `drafts` one at a time, off the event loop."""

    def __init__(self, path: Path) -> None:
        self._resources = ExitStack()
        self._engine = self._resources.enter_context(open_database(path))
        self._thread = self._resources.enter_context(ThreadPoolExecutor(1, "store"))

    async def run(self, query: Callable[Concatenate[Connection, P], R], *args: P.args, **kw: P.kwargs) -> R:
        """Run a query in a transaction, and return once that is on the disk."""

        def transaction() -> R:
            with self._engine.begin() as connection:
                return query(connection, *args, **kw)

        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, transaction)
        except DBAPIError as error:
            logger.error("The database failed in %s: %s", query.__name__, error.orig)
            raise RefusedError(
                "not_stored",
                f"The database failed ({error.orig}), so nothing was changed. "
                "Check that the server's disk has room, then try again.",
            ) from error

    def close(self) -> None:
        self._resources.close()
