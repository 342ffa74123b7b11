"""7. The Fractured Lands: a crack runs between the tiles."""

from collections.abc import Sequence

from tablee.engine.steps import Step
from tablee.games.clash_of_rage.board import Territory
from tablee.games.clash_of_rage.rules.chapter import Chapter
from tablee.games.clash_of_rage.rules.special import Reward
from tablee.games.clash_of_rage.rules.tokens import PlaceToken
from tablee.games.clash_of_rage.state import Realm


class PlaceQuake(PlaceToken):
    token, rule = "quake", "C-60"

    def places(self, game: Realm) -> list[Territory]:
        board = game.board
        barred = {*board.sites, *game.quakes.values()}
        barred.update(near for side in game.sides if side.bastion for near in board.adjacent[side.bastion])
        barred.update(game.rules.closed(game))
        return [territory for territory in board.ground if territory not in barred]

    def place(self, game: Realm, territory: Territory) -> None:
        game.quakes[self.seat] = territory


class Quake(Reward):
    key, rule = PlaceQuake.token, PlaceQuake.rule

    def at_tactic_step(self, game: Realm, seat: int) -> Sequence[Step]:
        return [PlaceQuake(seat)]


class FracturedLands(Chapter):
    key, rule = "7", "C-59"
    reward = Quake()
    has_cracks = True
