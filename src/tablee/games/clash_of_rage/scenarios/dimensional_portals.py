"""2. The Dimensional Portals: a portal on each tile leads to all the others."""

from collections.abc import Sequence
from itertools import combinations, product

from tablee.engine.steps import Step
from tablee.games.clash_of_rage.board import Territory
from tablee.games.clash_of_rage.rules.chapter import Chapter
from tablee.games.clash_of_rage.rules.control import empty_territories
from tablee.games.clash_of_rage.rules.special import Reward
from tablee.games.clash_of_rage.rules.tokens import PlaceToken
from tablee.games.clash_of_rage.state import Realm


class PlacePortal(PlaceToken):
    token, rule = "portal", "C-49"

    def places(self, game: Realm) -> list[Territory]:
        return [at for at in empty_territories(game) if at != game.own_portals.get(self.seat)]

    def place(self, game: Realm, territory: Territory) -> None:
        game.own_portals[self.seat] = territory


class Portal(Reward):
    key, rule = PlacePortal.token, PlacePortal.rule

    def at_tactic_step(self, game: Realm, seat: int) -> Sequence[Step]:
        return [PlacePortal(seat)]


class DimensionalPortals(Chapter):
    key, rule = "2", "C-48"
    reward = Portal()

    def prepare(self, game: Realm) -> None:
        board, empty = game.board, empty_territories(game)
        placements = product(*([at for at in tile if at in empty] for tile in board.tiles))
        game.portals = game.chance.pick(
            [each for each in placements if all(b not in board.adjacent[a] for a, b in combinations(each, 2))]
        )
