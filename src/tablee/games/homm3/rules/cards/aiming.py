"""What some casts ask once their power is known: hexes, a chain's jumps, a Prayer's gift."""

from collections import Counter
from collections.abc import Sequence

from tablee.engine.steps import Flow, Step
from tablee.games.homm3.choices import PASS, Pick, pick
from tablee.games.homm3.pack import PowerStep
from tablee.games.homm3.rules.board import GRID, figures, fire_walls, free_hexes, units_in
from tablee.games.homm3.rules.cards.power import cast_effect, casting_of
from tablee.games.homm3.rules.pickers import PickHex, PickUnit
from tablee.games.homm3.state import NO_UNIT, Casting, Heroes, Unit, UnitId
from tablee.kit.bits import bit_set, members
from tablee.kit.hexes import Hex, HexSet


def area(shape: str, hexes: Sequence[Hex]) -> HexSet:
    """The hexes that a cast covers, from those picked."""
    return GRID.grow(bit_set(hexes)) if shape == "blast" else bit_set(hexes)


class AimAtHexes(Step):
    """An area must hold a unit: aiming at bare ground would only waste the card."""

    shape: str

    def start(self, game: Heroes) -> Flow:
        occupied = bit_set(unit.hex for unit in figures(game))
        among = {
            "teleport": free_hexes(game, casting_of(game).seat),
            "fire_wall": free_hexes(game) & ~bit_set(wall.hex for wall in fire_walls(game)),
            "blast": GRID.grow(occupied),
            "fireball": occupied,
        }[self.shape]
        return self._pick(game, self.shape, among)

    def picked(self, game: Heroes, hex: Hex) -> Flow:
        casting = casting_of(game)
        casting.hexes += (hex,)
        if self.shape == "fireball" and len(casting.hexes) == 1:
            return self._pick(game, "fireball_second", GRID.around[hex])
        return None

    def _pick(self, game: Heroes, cause: str, among: HexSet) -> Flow:
        return self.do(PickHex(casting_of(game).seat, cause, tuple(members(among))), then=self.picked)


def chain_candidates(game: Heroes, first: UnitId, jumps: int, chosen: Sequence[UnitId]) -> list[UnitId]:
    """The units that could take the next jump, so that those hit are the nearest to the first."""
    origin = game.units[first].hex
    distances = {unit.id: GRID.distance(origin, unit.hex) for unit in figures(game) if unit.id != first}
    unfilled = Counter(sorted(distances.values())[:jumps]) - Counter(distances[id] for id in chosen)
    return [id for id, distance in distances.items() if id not in chosen and distance in unfilled]


def _chain_jumps(game: Heroes, casting: Casting, step: PowerStep) -> list[tuple[UnitId, int]]:
    """Each further unit with its damage. With figures to spare, the caster gives a friend the least."""
    spares_friend = len(figures(game)) <= len(step.jumps) and all(
        game.units[id].seat == casting.seat for id in casting.jumps
    )
    return list(zip(casting.jumps, sorted(step.jumps) if spares_friend else step.jumps, strict=False))


class AimChain(Step):
    """The caster breaks ties and assigns the jumps, and is asked only when that matters."""

    jumps: tuple[int, ...]

    def start(self, game: Heroes) -> Flow:
        casting = casting_of(game)
        left = self.jumps[len(casting.jumps) :]
        among = chain_candidates(game, casting.unit, len(self.jumps), casting.jumps)
        if not among or not any(left):
            return None
        if len(among) <= len(left) and len(set(left[: len(among)])) == 1:
            casting.jumps += tuple(among)
            return None
        return self.do(PickUnit(casting.seat, "chain", tuple(among)), then=self.picked)

    def picked(self, game: Heroes, unit: Unit) -> Flow:
        casting_of(game).jumps += (unit.id,)
        return self.start(game)


def victims(game: Heroes, casting: Casting, step: PowerStep) -> list[tuple[UnitId, int]]:
    """Each unit that a harmful cast hits at this step, with the damage before immunities."""
    if casting.unit == NO_UNIT:
        hexes = area(cast_effect(game, casting.card).special, casting.hexes)
        return [(unit.id, step.amount) for unit in units_in(game, hexes)]
    return [(casting.unit, step.amount), *_chain_jumps(game, casting, step)]


class HoldBack(Step):
    """The caster takes any step that the power meets (H-12), and is asked if a lower one spares a friend."""

    def start(self, game: Heroes) -> Flow:
        casting = casting_of(game)
        if casting.unit != NO_UNIT and not casting.jumps:
            return None
        return self.ask("hold_back", casting.seat, self.steps, then=self.picked, public=True)

    def steps(self, game: Heroes, seat: int) -> list[Pick]:
        casting = casting_of(game)

        def to_friends(step: PowerStep) -> int:
            return sum(harm for id, harm in victims(game, casting, step) if game.units[id].seat == seat)

        *lower, full = (s for s in cast_effect(game, casting.card).steps if s.power <= casting.power)
        return [*(pick("hold_back", index=s.power) for s in lower if to_friends(s) < to_friends(full)), PASS]

    def picked(self, game: Heroes, choice: Pick) -> None:
        casting_of(game).held_to = choice.index


class AimPrayer(Step):
    def start(self, game: Heroes) -> Flow:
        return self.ask("prayer", casting_of(game).seat, self.stats, then=self.picked, public=True)

    def stats(self, game: Heroes, seat: int) -> list[Pick]:
        unit, clash = casting_of(game).unit, game.clash
        open_to = {
            "attack": clash and clash.attacker == unit,
            "defense": clash and clash.target == unit,
            "initiative": True,
        }
        return [pick("stat", stat) for stat, is_open in open_to.items() if is_open]

    def picked(self, game: Heroes, choice: Pick) -> None:
        casting_of(game).stat = choice.name
