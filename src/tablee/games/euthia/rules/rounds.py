"""The rounds of a scenario (E-15, S-32, S-33)."""

from tablee.engine.steps import Flow, Step
from tablee.games.euthia.rules.actions import DealActions
from tablee.games.euthia.rules.general.acid import spit_acid
from tablee.games.euthia.rules.hands import deal
from tablee.games.euthia.rules.turns import TakeTurn
from tablee.games.euthia.state import World


class Rounds(Step):
    def start(self, game: World) -> Flow:
        game.round += 1
        game.emit("round_began", "E-15", round=game.round)
        for hero in game.heroes:
            hero.exhausted = []
        return self.do(DealActions(), then=self.dawn)

    def dawn(self, game: World) -> Flow:
        for seat in game.order:
            deal(game, seat, "silver", 1)
        return self.do(*spit_acid(game), then=self.play)

    def play(self, game: World) -> Flow:
        return self.do(*game.rules.start_round(game), *map(TakeTurn, game.order), then=self.dusk)

    def dusk(self, game: World) -> Flow:
        return self.do(*game.rules.end_round(game), then=self.check)

    def check(self, game: World) -> Flow:
        return None if game.rules.is_met(game) or game.round == game.last_round else self.start(game)
