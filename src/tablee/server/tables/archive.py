"""A stored table as a match or a file, and a file as a table. The file is a save with a `table` key."""

import logging
from collections.abc import Container

import msgspec
from msgspec import Struct

import tablee
from tablee.bots import BOTS
from tablee.engine.errors import BadSaveError, in_a_line
from tablee.engine.events import Journal
from tablee.engine.match import Match
from tablee.engine.saves import FORMAT, seal, unseal
from tablee.engine.scenario import Scenario
from tablee.engine.soundness import damaged
from tablee.games import box_of, scenarios_by_id
from tablee.kit.words import LANGUAGES
from tablee.server.codec import decode_events, decode_pack, decode_snapshot, encode, salvage
from tablee.server.naming import tidy
from tablee.server.problems import RefusedError
from tablee.server.records import Record, Revision, Seat, Stored
from tablee.server.schema.basics import Name
from tablee.server.tables.resigning import RESIGNATION
from tablee.server.tables.seating import with_someone_playing

LARGEST_SCENE = 2**21

logger = logging.getLogger(__name__)


class Label(Struct, frozen=True):
    """What a file keeps of the table around the match. Keys stay behind."""

    name: Name
    seats: tuple[Seat, ...]


def obstacle_to_opening(record: Record) -> str | None:
    return obstacle(record.scenario, record.format, scenarios_by_id())


def obstacle(scenario: str, format: int, installed: Container[str]) -> str | None:
    """What can be known to be wrong without reading what was saved."""
    if scenario not in installed:
        return f"this Tablée does not have {scenario!r}"
    if format > FORMAT:
        return "it comes from a newer Tablée"
    return None


def match_at(revision: Revision, scenario: Scenario, pack: Struct) -> Match:
    journal = Journal(decode_events(revision.events), revision.left_out)
    return Match(scenario, decode_snapshot(scenario.ruleset, revision.snapshot), pack, journal)


def open_match(stored: Stored) -> Match:
    if cause := obstacle_to_opening(stored.record):
        raise _unreadable(cause)
    scenario = scenarios_by_id()[stored.record.scenario]
    try:
        return match_at(stored.revision, scenario, decode_pack(scenario.ruleset, stored.pack))
    except Exception as error:
        logger.warning("Table %s cannot be opened: %r", stored.record.id, error)
        raise _unreadable("its position is damaged, or comes from other rules") from error


def export(stored: Stored, **more: object) -> str:
    """Needs none of the game's types, so that a table that cannot be opened can still be rescued."""
    record = stored.record
    body = {
        "scenario": record.scenario,
        **more,
        "table": Label(record.name, record.seats),
        "snapshot": salvage(stored.revision.snapshot),
        "log": [salvage(event) for event in stored.revision.events],
        "pack": salvage(stored.pack),
    }
    return seal(body, record.format)


def read_file(file: bytes) -> tuple[Match, Label]:
    """A bare save gets a person at this screen in every seat."""
    try:
        body = unseal(file)
        if "notebook" in body:
            raise BadSaveError("This save is a sitting of the companion. Import it among the sittings.")
        match = tablee.load(file)
        # A report is there to show a fault.
        if "report" not in body:
            _check_scenes(match)
        label = msgspec.convert(body.get("table"), Label | None)
    except BadSaveError as error:
        raise RefusedError("bad_save", str(error)) from None
    except msgspec.ValidationError as error:
        raise _bad_label(str(error)) from None
    if label is None:
        return match, Label("", (Seat("screen"),) * match.players)
    if len(label.seats) != match.players:
        raise _bad_label(f"it has {len(label.seats)} seats for {match.players} players")
    for seat in label.seats:
        if seat.bot not in (BOTS if seat.kind == "bot" else [None, *BOTS]):
            raise _bad_label(f"this Tablée has no {seat.kind} seat played by {seat.bot!r}")
        if seat.resigned and seat.kind == "bot":
            raise _bad_label("a bot has resigned")
    return match, Label(tidy(label.name), with_someone_playing(label.seats))


def _check_scenes(match: Match) -> None:
    box = box_of(match.scenario)
    if match.outcome and match.outcome.ending == RESIGNATION:
        return
    try:
        for language in LANGUAGES:
            words = box.words(language, [""] * match.players, match.game.pack)
            for seat in (None, *range(match.players)):
                if len(encode(box.scene(match.view(seat), words))) > LARGEST_SCENE:
                    raise OverflowError("its scene is far larger than any game's")
    except Exception as error:
        raise damaged(f"its position cannot be shown ({in_a_line(error)})") from error


def _unreadable(cause: str) -> RefusedError:
    return RefusedError(
        "unreadable_table",
        f"This table cannot be opened: {cause}. Upgrade Tablée, or export it and report it.",
    )


def _bad_label(cause: str) -> RefusedError:
    return RefusedError(
        "bad_save",
        f"The table in this file cannot be set: {cause}. Upgrade Tablée, or export the game again.",
    )
