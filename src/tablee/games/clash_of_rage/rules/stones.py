"""Phase 3: the Reinforcement Stones (C-14, C-55, C-56)."""

from tablee.engine.steps import Flow, Step
from tablee.games.clash_of_rage.board import Territory
from tablee.games.clash_of_rage.choices import number_of
from tablee.games.clash_of_rage.phases import STONES
from tablee.games.clash_of_rage.rules.control import add_units, holdings, reserve
from tablee.games.clash_of_rage.rules.special import in_force
from tablee.games.clash_of_rage.state import Realm, SideId
from tablee.games.clash_of_rage.troops import TYPES, one
from tablee.kit.picks import Pick, pick


class Stones(Step):
    def start(self, game: Realm) -> Flow:
        game.phase = STONES
        steps = []
        for seat in game.order if game.rules.gives_units(game) else ():
            stones = sorted(holdings(game, seat, "stone"))
            steps += [Recruit(seat, at, (game.board.stones[at],), "C-14") for at in stones]
            for rule in in_force(game, seat):
                steps += [Recruit(seat, at, TYPES, rule.rule) for at in stones] * rule.extra_stone_units
        return self.do(*steps)


class Recruit(Step):
    """One unit of any of these types appears, if the reserve has one."""

    side: SideId
    at: Territory
    types: tuple[int, ...]
    rule: str

    def start(self, game: Realm) -> Flow:
        seat = game.seat_of(self.side)
        if not self.choices(game, seat):
            return None
        return self.ask("recruit", seat, self.choices, then=self.receive, public=True)

    def choices(self, game: Realm, seat: int) -> list[Pick]:
        left = reserve(game, self.side)
        return [pick("recruit", number=kind) for kind in self.types if left[kind]]

    def receive(self, game: Realm, choice: Pick) -> None:
        troops = one(number_of(choice))
        add_units(game, self.side, self.at, troops)
        game.emit("recruited", self.rule, side=self.side, at=self.at, troops=troops, chapter=game.chapter)
