"""How `search` plays: it tries a unit's likeliest activations, and sketches the rounds that follow each."""

from collections.abc import Sequence

from tablee.engine.decisions import Decision
from tablee.engine.match import Match
from tablee.games.homm3.bot.evaluation import game_of
from tablee.games.homm3.bot.manoeuvres import manoeuvres
from tablee.games.homm3.bot.outlook import Outlook
from tablee.games.homm3.bot.ratings import rate
from tablee.games.homm3.choices import Pick, picks_of
from tablee.games.homm3.rules.walls import standing_walls
from tablee.games.homm3.state import Heroes
from tablee.kit.strategy import Plan, Strategy

MOST_PLANS = 8
TRUST = 0.012
"""What a point of `greedy`'s rating is worth, as a chance of winning."""
PATIENT_ROUNDS = 6
"""After these the rating counts for more and more: a sketch's enemy always comes, but a real one may wait."""


class Tactics(Strategy):
    exploration = 0.05

    def __init__(self, root: Match, decision: Decision, with_people: bool) -> None:
        super().__init__(root, decision, with_people)
        self._activation = _activation(game_of(root))
        self._outlook = Outlook()

    def candidates(self, match: Match, decision: Decision) -> Sequence[Plan]:
        game = game_of(match)
        if decision.question not in ("orders", "finish") or not game.turn:
            return []
        habit = _best(match, decision)
        if habit.verb not in ("move", "attack", "defend", "end"):
            return [Plan((habit.id,))]
        options = manoeuvres(game, game.units[game.turn.unit], picks_of(decision))
        if standing_walls(game):
            # A sketch neither breaks a wall nor waits behind one.
            options = [each for each in options if each.attacks and options[0].attacks]
        trust = TRUST * max(1, 1 + game.round - PATIENT_ROUNDS) ** 2
        return [Plan(each.moves, trust * each.rating) for each in options[:MOST_PLANS]]

    def replies(self, match: Match, decision: Decision) -> Sequence[Plan]:
        """Cards stay in hand, where they count for what they could do: guessing at them only adds noise."""
        passes = [choice for choice in picks_of(decision) if choice.role == "pass"]
        return [Plan((passes[0].id if passes else _best(match, decision).id,))]

    def is_horizon(self, match: Match, depth: int) -> bool:
        return _activation(game_of(match)) != self._activation

    def evaluate(self, match: Match) -> Sequence[float]:
        if outcome := match.outcome:
            is_draw = not outcome.winners and match.players > 1
            chance = 0.5 if is_draw else float(0 in outcome.winners)
        else:
            chance = self._outlook.chance(game_of(match))
        return chance, 1 - chance


def _activation(game: Heroes) -> tuple[int, int] | None:
    return (game.round, game.turn.unit) if game.turn else None


def _best(match: Match, decision: Decision) -> Pick:
    ratings = rate(match, decision)
    return picks_of(decision)[ratings.index(max(ratings))]
