"""A stored sitting, opened. No entry is replayed."""

import logging

import msgspec

from tablee.games import keepers_by_id
from tablee.kit.companion.entries import Entry
from tablee.kit.companion.sitting import Sitting
from tablee.server.codec import decode_pack
from tablee.server.companion.records import SittingRecord, StoredSitting
from tablee.server.problems import RefusedError
from tablee.server.tables.archive import obstacle

logger = logging.getLogger(__name__)


def obstacle_to_opening(record: SittingRecord) -> str | None:
    return obstacle(record.scenario, record.format, keepers_by_id())


def open_sitting(stored: StoredSitting) -> Sitting:
    record = stored.record
    if cause := obstacle_to_opening(record):
        raise _unreadable(cause)
    keeper = keepers_by_id()[record.scenario]
    try:
        game = msgspec.json.decode(stored.notebook, type=keeper.notebook)
        pack = decode_pack(keeper.ruleset, stored.pack)
        return Sitting(keeper, pack, record.chance, game, {}, decode_entries(stored.entries))
    except msgspec.DecodeError as error:
        logger.warning("Sitting %s cannot be opened: %r", record.id, error)
        raise _unreadable("its notebook is damaged, or comes from other rules") from error


def decode_entries(texts: list[str]) -> tuple[Entry, ...]:
    return tuple(msgspec.json.decode(text, type=Entry) for text in texts)


def _unreadable(cause: str) -> RefusedError:
    return RefusedError(
        "unreadable_table",
        f"This sitting cannot be opened: {cause}. Upgrade Tablée, or export it and report it.",
    )
