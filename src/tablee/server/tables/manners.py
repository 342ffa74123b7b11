"""What bots leave to the people at their table, and when they wait for them."""

from msgspec.structs import replace

from tablee.engine.decisions import Decision
from tablee.engine.match import Match
from tablee.server.records import Record


def asks_a_person(record: Record, match: Match) -> bool:
    return any(record.seats[decision.seat].bot is None for decision in match.decisions)


def to_answer(record: Record, match: Match) -> list[Decision]:
    """The decisions that the table waits for. A bot's has only the choices that it may play."""
    if not record.has_people:
        return list(match.decisions)
    deferring = asks_a_person(record, match)
    decisions = []
    for decision in match.decisions:
        own = tuple(choice for choice in decision.choices if choice.role != "team")
        if record.seats[decision.seat].bot is None:
            decisions.append(decision)
        elif own and not (decision.shared and deferring):
            decisions.append(replace(decision, choices=own))
        elif not deferring:
            # Only the team's means are left, and nobody else could move the game on.
            decisions.append(decision)
    return decisions


def due_from_bots(record: Record, match: Match) -> list[Decision]:
    """They also wait while a take-back is discussed, since their last move could end the phase."""
    if record.teamwork.bots_held or record.teamwork.request or record.rewind or record.stuck is not None:
        return []
    if record.lesson:
        return []
    return [decision for decision in to_answer(record, match) if record.seats[decision.seat].bot]
