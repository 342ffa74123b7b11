"""A scenario, turn after turn (C-10, C-15)."""

from tablee.engine.steps import Flow, Step
from tablee.games.clash_of_rage.phases import END_OF_TURN, FIRST_ACTION, SECOND_ACTION, TACTICS
from tablee.games.clash_of_rage.rules.actions import Action
from tablee.games.clash_of_rage.rules.elves import ImproveElves
from tablee.games.clash_of_rage.rules.setup import SetUp
from tablee.games.clash_of_rage.rules.stones import Stones
from tablee.games.clash_of_rage.rules.tactics import ChooseTactics, Income, Reinforce, refill_hand
from tablee.games.clash_of_rage.rules.victory import TURN_LIMIT, Contest, Win
from tablee.games.clash_of_rage.state import ELVES, Realm


class PlayChapter(Contest):
    def start(self, game: Realm) -> Flow:
        return self.do(SetUp(), then=self.next_turn)

    def next_turn(self, game: Realm) -> Flow:
        return self.do(Turn(), then=self.next_turn)


class Turn(Step):
    def start(self, game: Realm) -> Flow:
        game.turn += 1
        game.phase = TACTICS
        for side in game.sides:
            side.spent_grudges = 0
        game.emit("turn", "C-10", turn=game.turn)
        return self.do(ChooseTactics(), then=self.play)

    def play(self, game: Realm) -> Flow:
        return self.do(
            *game.rules.before_reinforcements(game),
            *(Reinforce(seat) for seat in game.order),
            Income(),
            ActionPhase(FIRST_ACTION),
            Stones(),
            ActionPhase(SECOND_ACTION),
            then=self.end,
        )

    def end(self, game: Realm) -> Flow:
        game.phase, rules = END_OF_TURN, game.rules
        if (winner := rules.winner_of_turn(game)) is not None:
            return self.do(Win(winner, rules.ending, rules.rule))
        if game.turn >= game.setup.turn_limit:
            return self.do(Win(rules.winner_at_limit(game), TURN_LIMIT, rules.limit_rule))
        return self.do(ImproveElves(), then=self.draw)

    def draw(self, game: Realm) -> None:
        for seat in game.order:
            refill_hand(game, seat)


class ActionPhase(Step):
    phase: int

    def start(self, game: Realm) -> Flow:
        game.phase = self.phase
        first = [ELVES] if game.is_played(ELVES) else []
        return self.do(*(Action(side) for side in (*first, *game.order)))
