"""Abilities that go with a strike: before its roll, as it lands, or once the attack is over."""

from tablee.engine.steps import Flow, Step
from tablee.games.homm3.pack import Ability
from tablee.games.homm3.rules.board import GRID, free_hexes, is_over, neighbours, units_in
from tablee.games.homm3.rules.clash import is_melee
from tablee.games.homm3.rules.damage import Wound, can_be_paralysed, heal, paralyse
from tablee.games.homm3.rules.deck import Dig, draw
from tablee.games.homm3.rules.dice import RollDice
from tablee.games.homm3.rules.movement import put
from tablee.games.homm3.rules.ongoing import end_ongoing
from tablee.games.homm3.rules.pickers import PickHex, PickUnit, ids
from tablee.games.homm3.rules.points import ENDS_ATTACK, HITS, HITS_BACK, NAMES_TARGET, announce
from tablee.games.homm3.rules.units import health
from tablee.games.homm3.state import OFF_BOARD, Clash, Heroes, Unit, UnitId
from tablee.kit.bits import members
from tablee.kit.hexes import Hex


def shows(clash: Clash, ability: Ability) -> bool:
    return any(face in ability.faces for face in clash.faces)


def _survivor(game: Heroes, clash: Clash) -> Unit | None:
    target = game.units[clash.target]
    return None if target.hex == OFF_BOARD else target


@NAMES_TARGET.on("dispel")
def dispel(game: Heroes, clash: Clash, ability: Ability) -> Step | None:
    enemy = game.units[clash.target].seat
    effects = [effect for effect in game.ongoing if effect.unit == clash.target and effect.seat == enemy]
    if not effects:
        return None
    announce(game, clash.attacker, "dispel")
    end_ongoing(game, effects)
    # A side that has lost a health bonus may fall (H-17).
    return Wound(clash.target, 0)


@HITS.on("drain")
def drain(game: Heroes, clash: Clash, ability: Ability) -> None:
    if game.units[clash.attacker].damage:
        announce(game, clash.attacker, "drain")
        heal(game, game.units[clash.attacker], ability.n)


@HITS.on("draw_on_faces")
def draw_on_faces(game: Heroes, clash: Clash, ability: Ability) -> None:
    if shows(clash, ability):
        announce(game, clash.attacker, "draw_on_faces")
        draw(game, game.units[clash.attacker].seat, 1)


@HITS.on("paralyse_on_faces")
def paralyse_on_faces(game: Heroes, clash: Clash, ability: Ability) -> None:
    if shows(clash, ability):
        paralyse(game, game.units[clash.target])


@HITS.on("poison")
def poison(game: Heroes, clash: Clash, ability: Ability) -> None:
    if target := _survivor(game, clash):
        target.poison += ability.n
        game.emit("poisoned", "H-18", unit=target.id, n=ability.n)


@HITS.on("splash")
def splash(game: Heroes, clash: Clash, ability: Ability) -> Step | None:
    if is_melee(clash):
        return None
    return WoundOne(clash.attacker, "splash", ids(units_in(game, GRID.around[clash.hex])), ability.n)


@HITS.on("side_bite")
def side_bite(game: Heroes, clash: Clash, ability: Ability) -> Step:
    enemies = neighbours(game, clash.origin, game.units[clash.target].seat)
    return WoundOne(clash.attacker, "side_bite", ids(u for u in enemies if u.id != clash.target), ability.n)


class WoundOne(Step):
    attacker: UnitId
    ability: str
    among: tuple[UnitId, ...]
    amount: int

    def start(self, game: Heroes) -> Flow:
        return self.do(PickUnit(game.units[self.attacker].seat, self.ability, self.among), then=self.wound)

    def wound(self, game: Heroes, unit: Unit | None = None) -> Flow:
        return self.do(Wound(unit.id, self.amount, f"ability.{self.ability}")) if unit else None


@HITS.on("death_stare")
def death_stare(game: Heroes, clash: Clash, ability: Ability) -> Step | None:
    return DeathStare(clash.attacker, clash.target) if _survivor(game, clash) else None


class DeathStare(Step):
    attacker: UnitId
    target: UnitId

    def start(self, game: Heroes) -> Flow:
        return self.do(
            RollDice(game.units[self.attacker].seat, "death_stare", (0,), count=2), then=self.stare
        )

    def stare(self, game: Heroes, faces: tuple[int, ...]) -> Flow:
        if faces != (0, 0):
            return None
        target = game.units[self.target]
        return self.do(Wound(target.id, health(game, target) - target.damage, "ability.death_stare"))


@HITS.on("knockback")
def knockback(game: Heroes, clash: Clash, ability: Ability) -> Step | None:
    return Knockback(clash.attacker, clash.target) if _survivor(game, clash) else None


class Knockback(Step):
    attacker: UnitId
    target: UnitId

    def start(self, game: Heroes) -> Flow:
        return self.do(RollDice(game.units[self.attacker].seat, "knockback", (0,)), then=self.push)

    def push(self, game: Heroes, faces: tuple[int, ...]) -> Flow:
        if faces != (0,):
            return None
        target = game.units[self.target]
        away = (
            GRID.around[target.hex]
            & free_hexes(game, target.seat)
            & ~GRID.around[game.units[self.attacker].hex]
        )
        return self.do(Displace(target.id, "knockback", tuple(members(away))))


class Displace(Step):
    """The unit's owner sets it down on one of these hexes."""

    unit: UnitId
    ability: str
    among: tuple[Hex, ...]
    optional: bool = False

    def start(self, game: Heroes) -> Flow:
        seat = game.units[self.unit].seat
        return self.do(PickHex(seat, self.ability, self.among, self.optional), then=self.land)

    def land(self, game: Heroes, hex: Hex | None = None) -> Flow:
        if hex is None:
            return None
        return self.do(*put(game, game.units[self.unit], hex, f"ability.{self.ability}"))


@HITS_BACK.on("retaliation_paralyses")
def retaliation_paralyses(game: Heroes, clash: Clash, ability: Ability) -> Step | None:
    target = game.units[clash.target]
    if ability.faces and can_be_paralysed(game, target):
        return Petrify(game.units[clash.attacker].seat, target.id, ability.faces)
    paralyse(game, target)
    return None


class Petrify(Step):
    seat: int
    target: UnitId
    faces: tuple[int, ...]

    def start(self, game: Heroes) -> Flow:
        return self.do(RollDice(self.seat, "petrify", self.faces), then=self.petrify)

    def petrify(self, game: Heroes, faces: tuple[int, ...]) -> None:
        if faces[0] in self.faces:
            paralyse(game, game.units[self.target])


@ENDS_ATTACK.on("fly_back")
def fly_back(game: Heroes, clash: Clash, ability: Ability) -> Step | None:
    assert game.turn
    start = game.turn.moved_from
    seat = game.units[clash.attacker].seat
    if start == OFF_BOARD or not free_hexes(game, seat) >> start & 1 or is_over(game):
        return None
    return Displace(clash.attacker, "fly_back", (start,), optional=True)


@HITS.on("dig_spell_on_attack")
def dig_spell_on_attack(game: Heroes, clash: Clash, ability: Ability) -> Step | None:
    if is_over(game):
        return None
    announce(game, clash.attacker, "dig_spell_on_attack")
    return Dig(game.units[clash.attacker].seat, ability.n, "spell")
