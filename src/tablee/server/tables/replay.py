"""What a cooperative game would be, had one of its open moves not been played."""

from dataclasses import dataclass

from msgspec.structs import replace

from tablee.engine.match import Match
from tablee.server.records import Answer, PlayedMove, Record
from tablee.server.tables.passes import play_with_passes


@dataclass(frozen=True)
class Replay:
    match: Match
    kept: tuple[PlayedMove, ...]
    dropped: tuple[PlayedMove, ...]


def replay_without(record: Record, start: Match, unwanted: int) -> Replay:
    """Play the open moves again from before the first. A seat that loses one loses its later ones too."""
    match = start.clone()
    kept: list[PlayedMove] = []
    dropped: list[PlayedMove] = []
    for move in record.teamwork.moves:
        lost = move.id == unwanted or any(each.seat == move.seat for each in dropped)
        # The team's question is open again, and an answer to a later one is no answer to it.
        lost |= bool(dropped) and any(decision.shared for decision in match.decisions)
        if not lost and (after := _again(record, match, move)):
            kept.append(replace(move, events=(match.game.journal.length, after.game.journal.length)))
            match = after
        else:
            dropped.append(move)
    return Replay(match, tuple(kept), tuple(dropped))


def _again(record: Record, match: Match, move: PlayedMove) -> Match | None:
    """The match after the move, if it is still legal and would still roll and reveal nothing."""
    after = match.clone()
    for question, choice in ((move.question, move.choice), *move.chained):
        decision = after.decision_for(move.seat)
        if not decision or decision.question != question:
            return None
        if all(each.id != choice for each in decision.choices):
            return None
        _, reversible = play_with_passes(record, after, Answer(move.seat, decision.id, choice))
        if not reversible:
            return None
    return after
