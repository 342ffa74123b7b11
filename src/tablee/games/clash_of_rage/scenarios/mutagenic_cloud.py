"""4. The Mutagenic Cloud: everyone grows a second weapon slot."""

from collections.abc import Sequence

from tablee.engine.steps import Flow, Step
from tablee.games.clash_of_rage.rules.aftermath import disarm
from tablee.games.clash_of_rage.rules.chapter import Chapter
from tablee.games.clash_of_rage.rules.gear import cheapest, worn
from tablee.games.clash_of_rage.rules.special import Reward
from tablee.games.clash_of_rage.state import ELVES, Realm
from tablee.games.clash_of_rage.troops import TYPES, Kind
from tablee.kit.picks import Pick, pick


class ExtraArms(Reward):
    key, rule = "extra_arms", "C-54"
    extra_weapons = 1


class MutagenicCloud(Chapter):
    key, rule = "4", "C-53"
    reward = ExtraArms()
    extra_weapons = 1

    def closing(self, game: Realm, winner: int) -> Sequence[Step]:
        return [LoseCheapestWeapon(winner, kind) for kind in TYPES if worn(game, ELVES, kind, "weapon")]


class LoseCheapestWeapon(Step):
    winner: int
    kind: Kind

    def start(self, game: Realm) -> Flow:
        return self.ask("cheapest_weapon", self.winner, self.weapons, then=self.remove, public=True)

    def weapons(self, game: Realm, seat: int) -> list[Pick]:
        return [
            pick("disarm", card, self.kind) for card in cheapest(game, worn(game, ELVES, self.kind, "weapon"))
        ]

    def remove(self, game: Realm, choice: Pick) -> None:
        disarm(game, self.kind, choice.name, ExtraArms.rule)
