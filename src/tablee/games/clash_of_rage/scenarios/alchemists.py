"""13. The Alchemists: Forges make gold, and the richest clan wins after three turns."""

from collections.abc import Sequence

from tablee.engine.steps import Step
from tablee.games.clash_of_rage.rules.chapter import Chapter
from tablee.games.clash_of_rage.rules.control import holdings
from tablee.games.clash_of_rage.rules.special import Reward
from tablee.games.clash_of_rage.state import ELVES, Combat, Realm

THEFT = 5


def stolen_from(gold: int) -> int:
    return min(THEFT, gold)


def gold_winner(order: Sequence[int], gold: Sequence[int], forges: Sequence[int]) -> int:
    return max(order, key=lambda seat: (gold[seat], forges[seat]))


class Alchemy(Reward):
    key, rule = "alchemy", "C-72"
    forge_gold = 2


class Alchemists(Chapter):
    key, rule = "13", "C-71"
    reward = Alchemy()
    scoring, ending = None, "gold"
    forge_gold = 5

    def after_combat(self, game: Realm, combat: Combat) -> Sequence[Step]:
        attacker, defender = combat.attacker.side, combat.defender.side
        is_taken = game.board.ground[combat.territory] == "forge" and combat.winner == attacker
        return [Steal(attacker, defender)] if is_taken and defender != ELVES else []

    def score(self, game: Realm, seat: int) -> int:
        return game.sides[seat].gold

    def winner_of_turn(self, game: Realm) -> int | None:
        if game.turn < game.setup.turn_limit:
            return None
        forges = [len(holdings(game, seat, "forge")) for seat in game.seats]
        return gold_winner(game.order, [self.score(game, seat) for seat in game.seats], forges)


class Steal(Step):
    thief: int
    victim: int

    def start(self, game: Realm) -> None:
        if gold := stolen_from(game.sides[self.victim].gold):
            game.sides[self.victim].gold -= gold
            game.sides[self.thief].gold += gold
            game.emit("gold_stolen", Alchemists.rule, side=self.thief, victim=self.victim, gold=gold)
