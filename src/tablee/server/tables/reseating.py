"""Who holds a seat, and who plays it, changing during a game. The table is told of each change.

A table with people always has one of them playing, or bots would race through the game that they left.
"""

from msgspec.structs import replace

from tablee.bots import BOTS
from tablee.engine.errors import unknown
from tablee.server.keys import Lock
from tablee.server.problems import RefusedError, setting_up
from tablee.server.records import Record, Seat
from tablee.server.schema.play import Verdict
from tablee.server.tables import resigning
from tablee.server.tables.going_back import stranded
from tablee.server.tables.notices import noting
from tablee.server.tables.position import Draft, Position, restate
from tablee.server.tables.seating import with_someone_playing

STAND_IN = "greedy"
"""The bot that plays on for someone who has resigned."""


def relink(before: Position, number: int, lock: Lock) -> Draft:
    """A new key for the seat, which is then played by link. A bot gives its own seat up to a person."""
    record, seat = before.record, _seat(before.record, number)
    locks = tuple(lock if n == number else each for n, each in enumerate(record.locks.seats))
    record = replace(record, locks=replace(record.locks, seats=locks))
    return noting(restate(before, _with_seat(record, number, seat.by_link())), f"link.{seat.kind}", number)


def relink_spectators(before: Position, lock: Lock) -> Draft:
    record = replace(before.record, locks=replace(before.record.locks, spectator=lock))
    return noting(restate(before, record), "link.spectators")


def hand_to_bot(before: Position, number: int, bot: str) -> Draft | None:
    """None if that bot plays it already."""
    seat = _in_play(before.record, number)
    if bot not in BOTS:
        with setting_up():
            raise unknown("bot", bot, BOTS)
    if seat.bot == bot:
        return None
    record = _left(before.record, number, replace(seat, bot=bot))
    if not record.has_people:
        raise RefusedError(
            "last_person",
            "Bots would play the rest of the game alone. Give another seat back first, or let the game wait.",
        )
    return noting(restate(before, record), "to_bot", number)


def hand_back(before: Position, number: int) -> Draft | None:
    """None if its person plays it already."""
    seat = _in_play(before.record, number)
    if seat.bot is None:
        return None
    return noting(restate(before, _with_seat(before.record, number, replace(seat, bot=None))), "back", number)


def resign(before: Position, number: int) -> Draft | None:
    """None if the seat has resigned already."""
    if before.record.seats[number].resigned:
        return None
    seat = replace(_in_play(before.record, number), resigned=True, bot=None)
    record = _left(before.record, number, seat)
    if resigning.outcome_of(record.seats, None, cooperative=before.cooperative):
        teamwork = replace(record.teamwork, moves=(), request=None)
        return noting(
            restate(before, replace(record, undo_revisions=(), teamwork=teamwork)), "resigned", number
        )
    left = _with_seat(record, number, replace(seat, bot=STAND_IN))
    record = replace(left, seats=with_someone_playing(left.seats))
    draft = noting(restate(before, record), "resigned_to_bot", number)
    for other, (was, now) in enumerate(zip(left.seats, record.seats, strict=True)):
        if was != now:
            draft = noting(draft, "back", other)
    return draft


def without_a_revision(record: Record, draft: Draft) -> Record:
    """The change, at a table whose present cannot be opened. What comes from the match stays as it is."""
    changed = draft.position.record
    if changed.resigned != record.resigned:
        # It may end the game, which the saved match must say.
        raise stranded()
    kept = ("revision", "waiting_for", "bots_due", "outcome", "progress")
    return replace(changed, **{name: getattr(record, name) for name in kept})


def _left(record: Record, number: int, seat: Seat) -> Record:
    """The record once the person no longer plays the seat. Nothing may be left waiting for them."""
    # Bots that were held for this person would wait for ever.
    record = replace(record, teamwork=replace(record.teamwork, bots_held=False))
    request = record.teamwork.request
    if request and number in (request.asker, *record.yet_to_agree(request)):
        verdict = Verdict(record.revision + 1, "lapsed", request.asker)
        record = replace(record, teamwork=replace(record.teamwork, request=None, verdict=verdict))
    if record.undo_seat == number:
        record = replace(record, undo_seat=None, undo_revisions=())
    return _with_seat(record, number, seat)


def _with_seat(record: Record, number: int, seat: Seat) -> Record:
    return replace(record, seats=tuple(seat if n == number else each for n, each in enumerate(record.seats)))


def _seat(record: Record, number: int) -> Seat:
    if not 0 <= number < len(record.seats):
        raise RefusedError(
            "not_found", f"There is no seat {number}: seats go from 0 to {len(record.seats) - 1}."
        )
    return record.seats[number]


def _in_play(record: Record, number: int) -> Seat:
    seat = _seat(record, number)
    if record.outcome:
        raise RefusedError("game_over", "This game is over. Ask for a rematch, or start another table.")
    if seat.kind == "bot":
        raise RefusedError("bot_plays", "This seat is a bot's own. To seat a person there, give it a link.")
    if seat.resigned:
        raise RefusedError("bot_plays", "This seat has resigned, for good. A rematch brings its person back.")
    return seat
