"""What a strike is expected to gain for the attacker's side, replies and stray blows included."""

from collections import defaultdict

from msgspec.structs import replace

from tablee.games.homm3.bot.worth import loss, sides_left
from tablee.games.homm3.rules.board import GRID, units_in
from tablee.games.homm3.rules.clash import attack_abilities, damage, is_melee, new_clash, will_retaliate
from tablee.games.homm3.rules.odds import damage_odds
from tablee.games.homm3.rules.units import effects_on
from tablee.games.homm3.state import Clash, Heroes, Unit
from tablee.kit.hexes import Hex


def attack_gain(game: Heroes, attacker: Unit, origin: Hex, target: Unit, fear: float = 1.0) -> float:
    """Of an attack from a hex, with no card played. Fear weighs what the attacker suffers in return."""
    return strike_gain(game, new_clash(game, replace(attacker, hex=origin), target, "attack"), fear)


def strike_gain(game: Heroes, clash: Clash, fear: float = 1.0) -> float:
    attacker, target = replace(game.units[clash.attacker], hex=clash.origin), game.units[clash.target]
    replies = clash.kind != "retaliation" and will_retaliate(game, attacker, target)
    second_shot = 0
    if not is_melee(clash) and "second_shot" in attack_abilities(game, clash):
        second_shot = damage(game, new_clash(game, attacker, target, "extra"), (0,))
    gain = 0.0
    reply_odds: dict[int, float] = defaultdict(float)  # By the attack of the side left showing.
    for harm, chance in damage_odds(game, clash).items():
        gain += chance * _harm_gain(game, attacker, target, harm + second_shot)
        if replies and (standing := sides_left(game, target, harm)):
            reply_odds[standing[0][0].attack] += chance
    for value, chance in reply_odds.items():
        gain -= chance * fear * strike_gain(game, new_clash(game, target, attacker, "retaliation", value))
    if game.ongoing and is_melee(clash):
        burn = sum(shield.amount for shield in effects_on(game, target, "fire_shield"))
        gain -= fear * loss(game, attacker, burn)
    return gain


def stray_gain(game: Heroes, attacker: Unit, origin: Hex, target: Unit) -> float:
    """Of the second blow that some attacks deal near their target. It may have to fall on a friend."""
    attacker = replace(attacker, hex=origin)
    clash = new_clash(game, attacker, target, "attack")
    traits = attack_abilities(game, clash)
    if "breath" in traits and (behind := GRID.behind(target.hex, origin)) is not None:
        hexes, value = 1 << behind, traits["breath"].n
    elif "cloud" in traits:
        hexes, value = GRID.around[target.hex], traits["cloud"].n
    elif "splash" in traits and not is_melee(clash):
        near = units_in(game, GRID.around[target.hex])
        return max((_harm_gain(game, attacker, unit, traits["splash"].n) for unit in near), default=0.0)
    else:
        return 0.0
    blows = [
        new_clash(game, attacker, unit, "extra", value)
        for unit in units_in(game, hexes)
        if unit.id != attacker.id or unit.hex == origin
    ]
    return max((strike_gain(game, blow) for blow in blows), default=0.0)


def _harm_gain(game: Heroes, attacker: Unit, victim: Unit, harm: int) -> float:
    return loss(game, victim, harm) * (-1 if victim.seat == attacker.seat else 1)
