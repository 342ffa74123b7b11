"""A scenario from set-up to its ending, and the six phases of a round (K-4, K-43)."""

from tablee.engine.steps import Flow, Step
from tablee.games.kingdom_rush.rules.advance import Advance
from tablee.games.kingdom_rush.rules.destruction import DestroyTrays
from tablee.games.kingdom_rush.rules.kingdom import Peril
from tablee.games.kingdom_rush.rules.play import Play
from tablee.games.kingdom_rush.rules.setup import SetUp
from tablee.games.kingdom_rush.rules.spawning import Spawn
from tablee.games.kingdom_rush.rules.upkeep import Buy, PickUp
from tablee.games.kingdom_rush.state import Kingdom


class Battle(Step):
    """It leaves its result in `game.ending`."""

    def start(self, game: Kingdom) -> Flow:
        return self.do(SetUp(), then=self.next_round)

    def next_round(self, game: Kingdom) -> Flow:
        return None if game.ending else self.do(Round(), then=self.next_round)


class Round(Peril):
    def start(self, game: Kingdom) -> Flow:
        game.round += 1
        game.emit("round_begins", "K-4", round=game.round)
        spawn = [Spawn()] if game.round > 1 else []
        return self.do(*spawn, Play(), DestroyTrays(), Advance(), then=self.judge)

    def judge(self, game: Kingdom) -> Flow:
        # Phases 5 and 6 cannot change the result, so a round that wins ends here.
        if not game.rules.is_won(game):
            return self.do(PickUp(), Buy())
        game.ending = "victory"
        game.emit("victory", "K-43", hearts=game.hearts)
        return None

    def leave(self, game: Kingdom) -> None:
        game.twist = ""
