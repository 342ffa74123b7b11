"""A report of a problem, as two saves: the true game for the owner, and a redeal for the reporter."""

import secrets
import traceback
from datetime import UTC, datetime
from importlib.metadata import version

from msgspec import Struct
from msgspec.structs import replace

from tablee.engine.match import Match
from tablee.engine.saves import seal
from tablee.games import box_of
from tablee.kit.words import LANGUAGES
from tablee.server.records import Answer, Record, Seat, Stored
from tablee.server.schema.history import Complaint, ReportSummary
from tablee.server.tables import archive, manners
from tablee.server.tables.position import Position, advance
from tablee.server.tables.scenes import scene_of

REDEALS_TRIED = 10


class Report(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The `report` key of either file."""

    id: str
    version: str
    words: str
    seat: int | None
    players: tuple[str, ...]
    move: str | None = None
    """The reporter's choice that failed."""
    stuck: int | None = None
    """The bot's seat, if all its choices failed."""
    earlier_step: int | None = None
    """The present cannot be opened, and the reporter's file holds this step instead."""
    traceback: str = ""
    """Only the owner's file has it, since its words could name a hidden card."""


def write(
    stored: Stored, present: Position, seat: int | None, complaint: Complaint
) -> tuple[ReportSummary, str, str]:
    """Gives the owner's file, then the reporter's. `stored` has the whole log."""
    record, failure = stored.record, ""
    try:
        match = archive.open_match(stored)
    except Exception:
        match, failure = present.match.clone(), traceback.format_exc()
    report = Report(
        id=secrets.token_hex(6),
        version=version("tablee"),
        words=complaint.words.replace("\0", ""),
        seat=seat,
        players=tuple(each.bot or "human" for each in record.seats),
        move=_failed_choice(match, seat, complaint),
        stuck=record.stuck,
        earlier_step=present.stranded.step if present.stranded else None,
    )
    true = replace(report, traceback=failure or _failure(record, match, report))
    redeal = _redeal(record, match, report, tries=REDEALS_TRIED if true.traceback and not failure else 1)
    summary = ReportSummary(report.id, record.id, record.scenario, report.words, datetime.now(UTC))
    return summary, archive.export(stored, report=true), _file(redeal, report)


def _failed_choice(match: Match, seat: int | None, complaint: Complaint) -> str | None:
    decision, move = match.decision_for(seat), complaint.move
    is_open = decision and move and decision.id == move.decision
    return move.choice if move and is_open else None


def _redeal(record: Record, match: Match, report: Report, tries: int) -> Match:
    """One in which the fault shows too, if it can be found: it may hang on a hidden card or a roll."""
    unset = replace(record, seats=tuple(Seat(each.kind, bot=each.bot) for each in record.seats))
    for _ in range(tries - 1):
        if _failure(unset, redeal := match.redeal(report.seat, None), report):
            return redeal
    return match.redeal(report.seat, None)


def _failure(record: Record, match: Match, report: Report) -> str:
    """The traceback of what the report complains of, or else of showing the game to its author."""
    box = box_of(match.scenario)
    try:
        for decision in manners.to_answer(record, match):
            own = report.move if decision.seat == report.seat else None
            if choice := decision.choices[0].id if decision.seat == report.stuck else own:
                advance(Position(record, match), Answer(decision.seat, decision.id, choice))
        view = match.view(report.seat)
        for language in LANGUAGES:
            words = box.words(language, [""] * match.players, match.game.pack)
            scene_of(Position(record, match), view, words)
            for event in match.log(report.seat):
                box.narrate(event, view, words)
    except Exception:
        return traceback.format_exc()
    return ""


def _file(redeal: Match, report: Report) -> str:
    # How often another seat was asked would tell of its hand.
    snapshot = replace(redeal.snapshot(), asked=[1] * redeal.players)
    log, pack = redeal.game.journal.since(), redeal.game.pack
    body = {"scenario": redeal.scenario.id, "report": report, "snapshot": snapshot, "log": log, "pack": pack}
    return seal(body)
