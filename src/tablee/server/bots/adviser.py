"""Gives hints: what the hard bot would do in a person's seat."""

import asyncio
import logging

from tablee.server.bots.pool import Pool
from tablee.server.bots.thinker import WorkerError
from tablee.server.problems import RefusedError, fault_in
from tablee.server.schema.play import Hint
from tablee.server.tables.guiding import check_free
from tablee.server.tables.position import Position

HINTS_KEPT = 256

logger = logging.getLogger(__name__)


class Adviser:
    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self._given: dict[tuple[str, int, int], asyncio.Task[list[str]]] = {}

    async def hint(self, position: Position, seat: int, decision_id: str) -> Hint:
        """Asking again before the next revision gives the same hint, and costs no thought."""
        record, decision = position.record, position.match.decision_for(seat)
        check_free(record)
        if record.yet_to_allow_hints():
            raise RefusedError("hints_off", "Hints are off until every person at this table has agreed.")
        if decision is None or decision.id != decision_id:
            raise RefusedError("stale", "That decision is not open to this seat now. Read the table again.")
        key = record.id, record.revision, seat
        if key not in self._given:
            if len(self._given) == HINTS_KEPT:
                del self._given[next(iter(self._given))]
            self._given[key] = asyncio.create_task(self._pool.suggest(position, decision))
        try:
            # A client that leaves must not stop a worker halfway through an answer.
            return Hint(await asyncio.shield(self._given[key]))
        except WorkerError as error:
            self._given.pop(key, None)
            logger.warning("No hint at table %s: %s", record.id, error)
            raise fault_in(record, "no_hint", "The bot gave no answer. Ask again.") from None
