"""Opens a table's earlier steps. Each is read from its own snapshot, and no move is played again."""

import logging
from dataclasses import dataclass

from tablee.engine.match import Match
from tablee.server.problems import RefusedError
from tablee.server.records import Mark, Stored
from tablee.server.store import Store, steps
from tablee.server.tables import archive
from tablee.server.tables.position import Position

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Step:
    mark: Mark
    match: Match
    news: int
    """The log's length before it."""


async def open_step(store: Store, present: Position, step: int) -> Step:
    mark, revision, news = await store.run(steps.read_step, present.record.id, step)
    try:
        return Step(mark, archive.match_at(revision, present.match.scenario, present.match.game.pack), news)
    except Exception as error:
        logger.warning("Step %d of table %s cannot be opened: %r", step, present.record.id, error)
        raise RefusedError(
            "unreadable_step", f"Step {step} is damaged, or comes from other rules. Choose another step."
        ) from error


async def open_present(store: Store, stored: Stored) -> Position:
    """If the present cannot be opened, the table is stranded at an earlier step that can."""
    record = stored.record
    try:
        return Position(record, archive.open_match(stored), stored.revision.keyframe)
    except RefusedError:
        if archive.obstacle_to_opening(record):
            raise
        for step in _ever_further_back(record.step):
            mark, revision, _ = await store.run(steps.read_step, record.id, step)
            try:
                return Position(record, archive.open_match(Stored(record, revision, stored.pack)), None, mark)
            except RefusedError:
                continue
        raise


def _ever_further_back(last: int) -> list[int]:
    """The last few steps, then strides that double: a change of rules may have spoilt thousands."""
    distances = (*range(8), *(2**power for power in range(3, last.bit_length())))
    return [*(last - distance for distance in distances if distance < last), 0]
