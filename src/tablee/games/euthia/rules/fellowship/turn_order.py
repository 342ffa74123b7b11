"""The team picks who takes the next turn (E-83)."""

from tablee.engine.steps import Flow, Step
from tablee.games.euthia.rules.turns import TakeTurn
from tablee.games.euthia.state import World
from tablee.kit.picks import Pick, pick


class TeamTurns(Step):
    def start(self, game: World) -> Flow:
        game.team.waiting = list(game.seats)
        return self.next_turn(game)

    def next_turn(self, game: World) -> Flow:
        if len(game.team.waiting) == 1:
            return self.do(TakeTurn(game.team.waiting.pop()))
        return self.ask_team("next_turn", game.seats, self.heroes, then=self.begin)

    def heroes(self, game: World, seat: int) -> list[Pick]:
        return [pick("next", number=each) for each in game.team.waiting]

    def begin(self, game: World, choice: Pick) -> Flow:
        game.team.waiting.remove(seat := choice.number or 0)
        return self.do(TakeTurn(seat), then=self.next_turn)
