"""Abilities that strike a second time, before any retaliation (H-33)."""

from tablee.engine.steps import Flow, Step
from tablee.games.homm3.pack import Ability
from tablee.games.homm3.rules.abilities.on_hit import shows
from tablee.games.homm3.rules.attack import Strike
from tablee.games.homm3.rules.board import GRID, neighbours, units_in
from tablee.games.homm3.rules.clash import is_melee
from tablee.games.homm3.rules.pickers import PickUnit, ids
from tablee.games.homm3.rules.points import STRIKES_AGAIN, announce
from tablee.games.homm3.state import OFF_BOARD, Clash, Heroes, Unit, UnitId


class ExtraAttack(Step):
    attacker: UnitId
    ability: str
    among: tuple[UnitId, ...]
    value: int | None = None
    optional: bool = False

    def start(self, game: Heroes) -> Flow:
        seat = game.units[self.attacker].seat
        return self.do(PickUnit(seat, self.ability, self.among, self.optional), then=self.strike)

    def strike(self, game: Heroes, target: Unit | None = None) -> Flow:
        if target is None:
            return None
        announce(game, self.attacker, self.ability)
        return self.do(Strike(self.attacker, target.id, "extra", self.value))


@STRIKES_AGAIN.on("second_shot")
def second_shot(game: Heroes, clash: Clash, ability: Ability) -> Step | None:
    if is_melee(clash) or game.units[clash.target].hex == OFF_BOARD:
        return None
    if ability.faces and not shows(clash, ability):
        return None
    return ExtraAttack(clash.attacker, "second_shot", (clash.target,))


@STRIKES_AGAIN.on("cloud")
def cloud(game: Heroes, clash: Clash, ability: Ability) -> Step:
    return ExtraAttack(clash.attacker, "cloud", ids(units_in(game, GRID.around[clash.hex])), ability.n)


@STRIKES_AGAIN.on("breath")
def breath(game: Heroes, clash: Clash, ability: Ability) -> Step | None:
    behind = GRID.behind(clash.hex, clash.origin)
    if behind is None:
        return None
    return ExtraAttack(clash.attacker, "breath", ids(units_in(game, 1 << behind)), ability.n)


@STRIKES_AGAIN.on("two_targets")
def two_targets(game: Heroes, clash: Clash, ability: Ability) -> Step:
    others = [
        u for u in neighbours(game, clash.origin, game.units[clash.target].seat) if u.id != clash.target
    ]
    return ExtraAttack(clash.attacker, "two_targets", ids(others), optional=True)
