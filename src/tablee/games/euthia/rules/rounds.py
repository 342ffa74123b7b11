"""The rounds of a scenario (E-15, S-32, S-33)."""

from tablee.engine.steps import Flow, Step
from tablee.games.euthia.rules.actions import DealActions
from tablee.games.euthia.rules.decks import refill_all
from tablee.games.euthia.rules.fellowship.cards import reveal_card
from tablee.games.euthia.rules.fellowship.turn_order import TeamTurns
from tablee.games.euthia.rules.general.acid import spit_acid
from tablee.games.euthia.rules.hands import deal
from tablee.games.euthia.rules.turns import TakeTurn
from tablee.games.euthia.state import World
from tablee.kit.picks import Pick, pick

PLAY_ON, CLOSE = pick("play_on"), pick("close")


class Rounds(Step):
    def start(self, game: World) -> Flow:
        game.round += 1
        game.emit("round_began", "E-15", round=game.round)
        for hero in game.heroes:
            hero.exhausted = []
        if game.fellowship:
            reveal_card(game)
        return self.do(DealActions(), then=self.dawn)

    def dawn(self, game: World) -> Flow:
        for seat in game.order:
            deal(game, seat, "silver", game.pack.figures.round_cards)
        return self.do(*spit_acid(game), then=self.play)

    def play(self, game: World) -> Flow:
        turns = [TeamTurns()] if game.fellowship else map(TakeTurn, game.order)
        return self.do(*game.rules.start_round(game), *turns, then=self.dusk)

    def dusk(self, game: World) -> Flow:
        if game.fellowship:
            refill_all(game, by_round=True)
        return self.do(*game.rules.end_round(game), then=self.check)

    def check(self, game: World) -> Flow:
        if game.rules.is_over(game) or game.round == game.last_round:
            return None
        if game.rules.may_close(game):
            return self.ask_team("close", game.seats, self.courses, then=self.decide)
        return self.start(game)

    def courses(self, game: World, seat: int) -> list[Pick]:
        return [PLAY_ON, CLOSE]

    def decide(self, game: World, choice: Pick) -> Flow:
        return None if choice is CLOSE else self.start(game)
