"""Each clan's home, at the rim of the map (C-3, C-8)."""

from tablee.engine.steps import Flow, Step
from tablee.games.clash_of_rage.rules.control import add_units, available
from tablee.games.clash_of_rage.state import Realm
from tablee.games.clash_of_rage.troops import troops_of
from tablee.kit.picks import Pick, pick


class TakeBastion(Step):
    seat: int

    def start(self, game: Realm) -> Flow:
        return self.ask("bastion", self.seat, self.sites, then=self.settle, public=True)

    def sites(self, game: Realm, seat: int) -> list[Pick]:
        taken = {side.bastion for side in game.sides}
        return [pick("settle", site) for site in game.board.sites if site not in taken]

    def settle(self, game: Realm, choice: Pick) -> None:
        units = game.setup.starting_units or game.pack.figures.starting_units
        troops = available(game, self.seat, troops_of(units))
        game.sides[self.seat].bastion = choice.name
        add_units(game, self.seat, choice.name, troops)
        game.emit("bastion_taken", "C-8", side=self.seat, at=choice.name, troops=troops)
