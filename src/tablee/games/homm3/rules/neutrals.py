"""The army that the table runs: how it is drawn, and what its units do (H-97 to H-99)."""

from collections import Counter
from collections.abc import Sequence

from tablee.engine.steps import Flow, Step
from tablee.games.homm3.pack import Pack, Tier
from tablee.games.homm3.rules.attack import Attack
from tablee.games.homm3.rules.board import GRID, adjacent, army, blocked_hexes, free_hexes
from tablee.games.homm3.rules.clash import targets
from tablee.games.homm3.rules.movement import Move, flies, reach
from tablee.games.homm3.rules.pickers import PickUnit
from tablee.games.homm3.rules.targeting import Candidate, Reason, best_targets
from tablee.games.homm3.rules.units import is_ranged
from tablee.games.homm3.state import ATTACKER, DEFENDER, NEUTRAL, NO_UNIT, OFF_BOARD, Heroes, Unit, UnitId
from tablee.kit.bits import members
from tablee.kit.hexes import Hex, HexSet


def neutral_cards(pack: Pack, tier: Tier) -> Counter[str]:
    return Counter({id: u.copies for id, u in pack.units.items() if (u.faction, u.tier) == (NEUTRAL, tier)})


def draw_neutrals(game: Heroes, tiers: Sequence[Tier]) -> None:
    """From the cards that are in no army yet."""
    for tier in tiers:
        if left := neutral_cards(game.pack, tier) - Counter(unit.card for unit in game.units):
            unit = Unit(len(game.units), DEFENDER, game.chance.pick(list(left.elements())), "neutral")
            game.units.append(unit)
            game.emit("neutral_drawn", "H-97", unit=unit.id)


class NeutralOrders(Step):
    """It attacks whenever it can, and otherwise draws near."""

    unit: UnitId
    reason: Reason = "only"
    target: UnitId = NO_UNIT

    def start(self, game: Heroes) -> Flow:
        unit = game.units[self.unit]
        enemies = army(game, ATTACKER)
        if is_ranged(game, unit):
            in_reach = targets(game, unit)
        else:
            stops = _stops(game, unit)
            in_reach = [enemy for enemy in enemies if GRID.around[enemy.hex] & stops]
        candidates = [
            Candidate(u.id, game.pack.units[u.card].tier, is_ranged(game, u), GRID.distance(unit.hex, u.hex))
            for u in in_reach or enemies
        ]
        best, self.reason = best_targets(game.pack.units[unit.card].tier, is_ranged(game, unit), candidates)
        return self.do(PickUnit(ATTACKER, "neutral_target", tuple(best)), then=self.advance)

    def advance(self, game: Heroes, target: Unit) -> Flow:
        assert game.turn
        unit, self.target = game.units[self.unit], target.id
        game.emit("targeted", "H-98", unit=unit.id, target=target.id, reason=self.reason)
        if is_ranged(game, unit) or (end := _destination(game, unit, target)) == unit.hex:
            return self.attack(game)
        game.turn.moved_from = unit.hex
        path = GRID.path(unit.hex, end, _ground(game, unit)) or (unit.hex, end)
        return self.do(Move(unit.id, path), then=self.attack)

    def attack(self, game: Heroes) -> Flow:
        unit, target = game.units[self.unit], game.units[self.target]
        if unit.hex == OFF_BOARD or not (is_ranged(game, unit) or adjacent(unit.hex, target.hex)):
            return None
        return self.do(Attack(unit.id, target.id))


def _stops(game: Heroes, unit: Unit) -> HexSet:
    """Where its activation may end."""
    assert game.turn
    return 1 << unit.hex | (0 if game.turn.rooted else reach(game, unit))


def _ground(game: Heroes, unit: Unit) -> HexSet:
    return GRID.all if flies(game, unit) else free_hexes(game, unit.seat) | 1 << unit.hex


def _destination(game: Heroes, unit: Unit, target: Unit) -> Hex:
    """The stop that is fewest steps from the target's side, then from here, then first in the rows."""
    stops, ground = _stops(game, unit), _ground(game, unit)
    beside = GRID.around[target.hex] & (free_hexes(game, unit.seat) | 1 << unit.hex)
    nearest = (
        GRID.nearest(beside, stops, ground)
        # Units bar the way for now.
        or GRID.nearest(1 << target.hex, stops, GRID.all ^ blocked_hexes(game, unit.seat))
        or 1 << unit.hex
    )
    return min(members(GRID.nearest(1 << unit.hex, nearest, ground) or nearest))
