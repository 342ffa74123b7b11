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

ORDERS = ("orders", "finish")
CARD_WINDOWS = ("attack", "rolled", "lethal", "power", "counter")
MOST_PLANS, MOST_CARDS = 8, 4
DOUBT = 0.8
"""A card that `greedy` rates this far below its best is not tried."""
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
        if not game.turn or decision.question not in (*ORDERS, *CARD_WINDOWS):
            return []
        ranked = sorted(
            zip(rate(match, decision), picks_of(decision), strict=True), key=lambda each: -each[0]
        )
        best, habit = ranked[0]
        if decision.question in CARD_WINDOWS or habit.verb == "play":
            close = [(rating, choice) for rating, choice in ranked[:MOST_CARDS] if rating > best - DOUBT]
            return [Plan((choice.id,), TRUST * rating) for rating, choice in close]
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
        is_idle = passes and not (decision.seat == self.seat and decision.question in ("power", "cast"))
        return [Plan((passes[0].id if is_idle else _best(match, decision).id,))]

    def is_horizon(self, match: Match, depth: int) -> bool:
        game = game_of(match)
        # After a card, a sketch can play the unit's whole activation.
        return _activation(game) != self._activation or match.decisions[0].question == "orders"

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
