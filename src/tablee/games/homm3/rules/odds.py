"""What a strike is likely to do, for players' previews and for bots. Nothing here acts."""

from collections import defaultdict

from msgspec.structs import replace

from tablee.engine.shapes import duplicate
from tablee.games.homm3.rules.clash import attack_roll, damage, face_odds, rolls_defense_die
from tablee.games.homm3.rules.damage import shed_side
from tablee.games.homm3.rules.dice import PLUS, kept
from tablee.games.homm3.rules.units import health
from tablee.games.homm3.state import OFF_BOARD, Clash, Heroes, Unit


def damage_odds(game: Heroes, clash: Clash) -> dict[int, float]:
    """The chance of each amount, given the dice that already lie on the table."""
    guard = _guard_chance(game, clash)
    guarded = replace(clash, defense=clash.defense + 1) if guard else clash
    odds: dict[int, float] = defaultdict(float)
    for faces, chance in _faces(game, clash).items():
        if guard < 1:
            odds[damage(game, clash, faces)] += chance * (1 - guard)
        if guard > 0:
            odds[damage(game, guarded, faces)] += chance * guard
    return odds


def wounded(game: Heroes, unit: Unit, amount: int) -> Unit:
    """A copy of the unit as this damage would leave it."""
    after = duplicate(unit)
    after.damage += amount
    while after.hex != OFF_BOARD and after.damage >= health(game, after):
        shed_side(game, after)
    return after


def _faces(game: Heroes, clash: Clash) -> dict[tuple[int, ...], float]:
    if clash.no_die:
        return {(): 1.0}
    if clash.faces:
        return {clash.faces: 1.0}
    if game.roll and game.roll.purpose == "attack":
        return {kept(game.roll.faces, attack_roll(game, clash).keep): 1.0}
    return face_odds(game, clash)


def _guard_chance(game: Heroes, clash: Clash) -> float:
    """That the defense die will add 1."""
    if clash.has_defended or not rolls_defense_die(game, game.units[clash.target]):
        return 0.0
    if game.roll and game.roll.purpose == "defense":
        return float(game.roll.faces == (PLUS,))
    return game.pack.dice.attack.count(PLUS) / len(game.pack.dice.attack)
