"""How `search` plays: it tries the likeliest activations and cards, and sketches the rounds that follow."""

from collections.abc import Sequence

from tablee.engine.decisions import Decision
from tablee.engine.match import Match
from tablee.games.homm3.bot.manoeuvres import manoeuvres
from tablee.games.homm3.bot.outlook import Outlook
from tablee.games.homm3.bot.ratings import rate
from tablee.games.homm3.choices import Pick, picks_of
from tablee.games.homm3.rules.walls import standing_walls
from tablee.games.homm3.state import Heroes, UnitId
from tablee.kit.strategy import Plan, Strategy, ranked

ORDERS = ("orders", "finish")
WINDOWS = ("attack", "rolled", "lethal", "power", "counter")
"""Those in which a card is worth a search."""
MOST_MANOEUVRES, MOST_CARDS = 8, 4
THRIFT = 1.4
"""Cards kept in hand do this much more than `greedy` expects of them."""
DOUBT = 0.8
"""A card that is rated this far below the best is not tried."""
FOREGONE = 0.02
"""When either side's chance is less, a search has little left to tell plans apart by."""
TRUST = 0.012
"""What a point of `greedy`'s rating is worth, as a chance of winning."""
PATIENT_ROUNDS = 6
"""After these the rating counts for more and more: a sketch's enemy always comes, but a real one may wait."""


class Tactics(Strategy):
    exploration = 0.05
    simulations = 192

    def __init__(self, root: Match, decision: Decision, with_people: bool) -> None:
        super().__init__(root, decision, with_people)
        self._activation = _activation(Heroes.of(root))
        self._outlook = Outlook()

    def candidates(self, match: Match, decision: Decision) -> Sequence[Plan]:
        game = Heroes.of(match)
        if not game.turn:
            return []
        rated = _rated(match, decision)
        best, favourite = rated[0]
        if decision.question in ORDERS and favourite.verb in ("move", "attack", "defend", "end"):
            options = manoeuvres(game, game.units[game.turn.unit], picks_of(decision))
            if standing_walls(game):
                # A sketch neither breaks a wall nor waits behind one.
                if not options[0].attacks:
                    return [Plan((favourite.id,))]
                options = [each for each in options if each.attacks]
            plans = [Plan(each.moves, each.rating) for each in options[:MOST_MANOEUVRES]]
        elif decision.question in WINDOWS or favourite.verb == "play":
            plans = [Plan((each.id,), rating) for rating, each in rated[:MOST_CARDS] if rating > best - DOUBT]
        else:
            return [Plan((favourite.id,))]
        if len(plans) < 2 or min(self.evaluate(match)) < FOREGONE:
            return [Plan((favourite.id,))]
        trust = TRUST * max(1, 1 + game.round - PATIENT_ROUNDS) ** 2
        return [plan._replace(bias=trust * plan.bias) for plan in plans]

    def replies(self, match: Match, decision: Decision) -> Sequence[Plan]:
        """Cards stay in hand, but for those of the seat's own cast: guessing at them only adds noise."""
        passes = [choice for choice in picks_of(decision) if choice.role == "pass"]
        is_casting = decision.seat == self.seat and decision.question in ("power", "cast")
        return [Plan((passes[0].id if passes and not is_casting else _rated(match, decision)[0][1].id,))]

    def is_horizon(self, match: Match, depth: int) -> bool:
        """The end of the activation, or of a card played before it, since a sketch can play the rest."""
        return _activation(Heroes.of(match)) != self._activation or match.decisions[0].question == "orders"

    def evaluate(self, match: Match) -> Sequence[float]:
        if outcome := match.outcome:
            is_draw = not outcome.winners and match.players > 1
            chance = 0.5 if is_draw else float(0 in outcome.winners)
        else:
            chance = self._outlook.chance(Heroes.of(match))
        return chance, 1 - chance


def _activation(game: Heroes) -> tuple[int, UnitId] | None:
    return (game.round, game.turn.unit) if game.turn else None


def _rated(match: Match, decision: Decision) -> list[tuple[float, Pick]]:
    """The best comes first."""
    return ranked(rate(match, decision, THRIFT), picks_of(decision))
