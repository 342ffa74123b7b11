"""Plays the bots' turns, a revision for each decision, as a person would.

The worker that made a table's last revision drives its bots. If two do, only one answer is stored.
"""

import asyncio
import logging
import random

from msgspec.structs import replace

from tablee.engine.decisions import Decision
from tablee.server.bots.pool import WINDOW_SECONDS, Pool
from tablee.server.bots.thinker import WorkerError
from tablee.server.problems import RefusedError
from tablee.server.records import Answer
from tablee.server.tables.acts import playing
from tablee.server.tables.manners import due_from_bots
from tablee.server.tables.position import Position
from tablee.server.tables.table import Table

# A pass is held back this long, or one with no alternative would betray a hand by its speed.
PASS_SECONDS = 0.03
SEARCH_PASS_SECONDS = 2 * WINDOW_SECONDS
FIRST_RETRY_SECONDS = 0.1
LAST_RETRY_SECONDS = 30.0

logger = logging.getLogger(__name__)


class Driver:
    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._stopped = False

    def wake(self, table: Table) -> None:
        """Have the table's bots play for as long as it waits for one."""
        if table.position.bots_due and table.id not in self._tasks and not self._stopped:
            self._tasks[table.id] = asyncio.create_task(self._drive(table))

    async def stop(self) -> None:
        self._stopped = True
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _drive(self, table: Table) -> None:
        failures, since = 0, table.position.record.revision
        failed: set[Answer] = set()
        try:
            while table.position.bots_due and not table.deleted:
                try:
                    # One failure may be bad luck. After two, any legal move is better than a stranded table.
                    if not await self._try_one(table, failed, since, at_random=failures >= 2):
                        since, failures = table.position.record.revision, failures + 1
                        continue
                    if table.moved_elsewhere:
                        return
                    failures = 0
                    failed.clear()
                except (RefusedError, WorkerError) as error:
                    code = error.problem.code if isinstance(error, RefusedError) else None
                    if table.moved_elsewhere and code in ("stale", "already_answered"):
                        return
                    # The bot takes its answer for played, and would go on with the rest of its plan.
                    since = table.position.record.revision
                    if code in ("stale", "no_such_table"):
                        continue
                    logger.warning("A bot at table %s will try again: %s", table.id, error)
                    await asyncio.sleep(min(FIRST_RETRY_SECONDS * 2 ** min(failures, 10), LAST_RETRY_SECONDS))
                    failures += 1
        finally:
            del self._tasks[table.id]

    async def _try_one(self, table: Table, failed: set[Answer], since: int, *, at_random: bool) -> bool:
        """False if a rule failed on the answer, which joins `failed`. When all have, the bots are halted."""
        position = table.position
        decision = due_from_bots(position.record, position.match)[0]
        seat, id = decision.seat, decision.id
        untried = tuple(each for each in decision.choices if Answer(seat, id, each.id) not in failed)
        if not untried:
            await playing.halt_bots(table, seat, id)
            return True
        answer = await self._answer(position, replace(decision, choices=untried), since, at_random=at_random)
        try:
            await playing.move(table, answer, by_bot=True)
        except RefusedError as error:
            if error.problem.code not in ("rule_failed", "illegal_choice"):
                raise
            failed.add(answer)
            # Hundreds of choices may fail in a row, and other tables must not wait for them.
            await asyncio.sleep(0)
            return False
        return True

    async def _answer(self, position: Position, decision: Decision, since: int, *, at_random: bool) -> Answer:
        """A plan made before revision `since`, or before an undo, is not followed."""
        if at_random:
            return Answer(decision.seat, decision.id, random.choice(decision.choices).id)
        clock = asyncio.get_running_loop()
        searches = position.record.seats[decision.seat].bot == "search"
        earliest = clock.time() + (SEARCH_PASS_SECONDS if searches else PASS_SECONDS)
        choice = await self._pool.choose(position, decision, max(since, position.record.undone_at))
        roles = {each.id: each.role for each in decision.choices}
        if choice not in roles:
            raise WorkerError(f"the bot chose {choice!r}, which it was not offered")
        if roles[choice] == "pass" and position.record.has_people:
            await asyncio.sleep(earliest - clock.time())
        return Answer(decision.seat, decision.id, choice)
