"""12. The Great Epidemic: crowds fight slowly, and die."""

from collections.abc import Sequence

from tablee.engine.steps import Flow, Step
from tablee.games.clash_of_rage.board import Territory
from tablee.games.clash_of_rage.choices import Group, groups
from tablee.games.clash_of_rage.rules.camps import report
from tablee.games.clash_of_rage.rules.chapter import Chapter
from tablee.games.clash_of_rage.rules.control import remove_units, troops_at
from tablee.games.clash_of_rage.rules.special import Reward
from tablee.games.clash_of_rage.rules.tokens import SpendToken
from tablee.games.clash_of_rage.state import ELVES, Realm, SideId

HEALTHY_CROWD = 5
VIAL_HOURGLASSES = 2


def is_crowded(side: SideId, units: int) -> bool:
    return side != ELVES and units > HEALTHY_CROWD


class ThrowVial(SpendToken):
    token = "vials"

    def spend(self, game: Realm) -> None:
        game.fight.camps(self.seat)[1].extra_hourglasses += VIAL_HOURGLASSES
        report(game, "vial_thrown", Vials.rule, side=self.seat, hourglasses=VIAL_HOURGLASSES)


class Vials(Reward):
    key, rule = ThrowVial.token, "C-70"
    tokens = 2

    def before_initiative(self, game: Realm, seat: int) -> Sequence[Step]:
        return [ThrowVial(seat)]


class GreatEpidemic(Chapter):
    key, rule = "12", "C-69"
    reward = Vials()

    def opening_hourglasses(self, game: Realm, side: SideId, units: int) -> int:
        return game.pack.figures.epidemic_hourglasses if is_crowded(side, units) else 0

    def after_action(self, game: Realm, side: SideId) -> Sequence[Step]:
        armies = game.sides[side].armies
        return [Sicken(side, at) for at in sorted(armies) if sum(armies[at]) > HEALTHY_CROWD]


class Sicken(Step):
    seat: int
    at: Territory

    def start(self, game: Realm) -> Flow:
        return self.ask("epidemic", self.seat, self.victims, then=self.bury, public=True)

    def victims(self, game: Realm, seat: int) -> Sequence[Group]:
        troops = troops_at(game, seat, self.at)
        excess = sum(troops) - HEALTHY_CROWD
        return groups(troops, excess, excess)

    def bury(self, game: Realm, choice: Group) -> None:
        remove_units(game, self.seat, self.at, choice.troops)
        game.emit(
            "sickened",
            GreatEpidemic.rule,
            side=self.seat,
            at=self.at,
            troops=choice.troops,
            chapter=game.chapter,
        )
