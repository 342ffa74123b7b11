"""What a seat would do without simulating, which is how every seat plays in a simulation."""

from collections.abc import Sequence

from tablee.engine.decisions import Decision
from tablee.engine.match import Match
from tablee.games.euthia.bot.answers import ratings
from tablee.games.euthia.bot.planning import PLANNED, itineraries, routine
from tablee.games.euthia.bot.search.ambition import ambitions
from tablee.games.euthia.state import World
from tablee.kit.strategy import Plan, Strategy, ranked

_HASTY_BEAM = 4


class Instinct(Strategy):
    def __init__(self, root: Match, decision: Decision, with_people: bool) -> None:
        super().__init__(root, decision, with_people)
        self.game = World.of(root)

    def replies(self, match: Match, decision: Decision) -> Sequence[Plan]:
        if decision.question in PLANNED:
            goals = ambitions(World.of(match), decision.seat)
            goals.temper = goals.temper._replace(beam=_HASTY_BEAM)
            moves = routine(goals, match, decision, self.with_people) or itineraries(goals, decision).best()
            if any(choice.id == moves[0] for choice in decision.choices):
                return [Plan(tuple(moves))]
        return [Plan((instincts(match, decision)[0][1],))]


def instincts(match: Match, decision: Decision) -> list[tuple[float, str]]:
    """Each choice after its rating, the best first."""
    rated = ratings(ambitions(World.of(match), decision.seat), match, decision)
    return [(rating, choice.id) for rating, choice in ranked(rated, decision.choices)]
