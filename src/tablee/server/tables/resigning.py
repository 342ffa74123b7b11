"""What resigning does to a game's outcome. The rule is the table's own, and the same in every game."""

from collections.abc import Sequence

from msgspec.structs import replace

from tablee.engine.decisions import Outcome
from tablee.engine.match import Match
from tablee.server.records import Seat

RESIGNATION = "resignation"
"""The ending of a game whose winners its own rules did not name."""


def outcome_of(seats: Sequence[Seat], played: Outcome | None, *, cooperative: bool) -> Outcome | None:
    """`played` is the outcome by the game's rules, if they have ended it."""
    left = tuple(number for number, seat in enumerate(seats) if not seat.resigned)
    if len(left) == len(seats):
        return played
    if played is None:
        if len(left) == 1 and not cooperative:
            return Outcome(left, (0,) * len(seats), RESIGNATION)
        deserted = all(seats[number].kind == "bot" for number in left)
        return Outcome((), (0,) * len(seats), RESIGNATION) if deserted else None
    winners = tuple(number for number in played.winners if number in left)
    if winners or not played.winners:
        return replace(played, winners=winners)
    best = max((played.scores[number] for number in left), default=0)
    return Outcome(tuple(n for n in left if played.scores[n] == best), played.scores, RESIGNATION)


def concluded(seats: Sequence[Seat], match: Match) -> Match:
    """The match, or a copy with the outcome that resignations give it, so that its save holds that too."""
    outcome = outcome_of(seats, match.outcome, cooperative=match.cooperative)
    if outcome == match.outcome:
        return match
    copy = match.clone()
    snapshot = replace(copy.snapshot(), outcome=outcome, stack=[])
    return Match(copy.scenario, snapshot, copy.game.pack, copy.game.journal)
