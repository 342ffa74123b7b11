"""How strong a hero is: the worth of a board, the odds of a combat and the damage of a strike."""

from collections.abc import Callable
from functools import lru_cache, partial
from math import log
from typing import NamedTuple

from tablee.games.euthia.pack import Pack, deck_lists
from tablee.games.euthia.pack.base import Enemy
from tablee.games.euthia.rules.dice import band_chances, falls_short, mean, victory_chance
from tablee.games.euthia.rules.enemies import health_of
from tablee.games.euthia.rules.outfit import Outfit, Use, outfit_of
from tablee.games.euthia.rules.uses import ready_uses
from tablee.games.euthia.state import Board, Hero, World
from tablee.games.euthia.vocabulary import amount, effects
from tablee.kit.content import per_pack

_GOLD_PER_DOUBLING = 32
_TYPICAL_WOUNDS = 4.0
_TURN_EFFECTS = {"move": 6.0, "action": 5.5, "teleport": 9.0, "gaar": 4.0}
_GIFTS = {"deep_delver": 1.5, "tome": 4.0, "familiars": 4.0, "servants": 6.0}


def punch(use: Use) -> float:
    """About how much damage it adds."""
    text = use.effects
    return (
        amount(text, "damage") + amount(text, "extra") + 0.4 * (amount(text, "roll") + amount(text, "clover"))
    )


def padding(use: Use) -> float:
    """About how many wounds it saves."""
    text = use.effects
    return amount(text, "block") + amount(text, "heal") + 4 * amount(text, "stun") + 5 * ("full" in text)


def mean_blows(outfit: Outfit) -> tuple[float, float]:
    """Of the hero attack, and of the first-strike weapon."""
    chances = band_chances(outfit.roll)
    attack = mean(outfit.weapon, chances) + outfit.extra + 0.3 * mean(outfit.clovers, chances)
    return attack, mean(outfit.first_weapon, chances) if outfit.first_weapon else 0.0


class Taste(NamedTuple):
    """What a scenario adds to the worth of a board, for each point."""

    strike: float = 0
    health: float = 0


def _might(pack: Pack, name: str, board: Board, taste: Taste) -> float:
    outfit = outfit_of(pack, Hero(name), board)
    attack, first = mean_blows(outfit)
    lasts = (outfit.max_health + 0.9 * sum(map(padding, outfit.uses))) / (
        _TYPICAL_WOUNDS - 0.8 * min(3, outfit.block)
    )
    damage_in_a_life = first + sum(map(punch, outfit.uses)) + attack * lasts
    strike = attack + first + sum(punch(use) for use in outfit.uses if "crossed" not in use.tags)
    knacks = sum(
        _TURN_EFFECTS.get(effects(use.effects)[0].verb, 0) for use in outfit.uses if use.timing == "turn"
    )
    knacks += sum(_GIFTS.get(key, 0) for key in board.tiles) + 0.6 * outfit.sacks
    return (
        _GOLD_PER_DOUBLING * log(damage_in_a_life, 2)
        + taste.strike * strike
        + taste.health * outfit.max_health
        + knacks
    )


@per_pack
def might(pack: Pack) -> Callable[[str, Board, Taste], float]:
    """Of a hero, by name, with a board."""
    return lru_cache(maxsize=1 << 11)(partial(_might, pack))


class Bout(NamedTuple):
    """What a combat promises."""

    chance: float
    wounds: float


class Prowess:
    """A hero as they stand, with what they could still use."""

    def __init__(self, game: World, hero: Hero) -> None:
        self._game, self.outfit = game, outfit_of(game.pack, hero)
        self.attack, first = mean_blows(self.outfit)
        luck = 0.25 * self.attack * min(3, hero.gaar) + 0.07 * self.attack * min(3, len(hero.hand))
        self._opening = self._strike_extras = first + 0.5 * luck
        self._reserve = 0.0
        self._padding, self._stores = 0.6 * min(3, hero.gaar), 0.0
        for use in ready_uses(game.pack, hero):
            copies = hero.tome / 2 if use.cost == "tome" else max(1, hero.sack.count(use.key))
            if use.cost == "discard":
                self._reserve += punch(use) * copies
                self._stores += 0.85 * padding(use) * copies
            elif use.cost != "servant":
                self._opening += punch(use) * copies
                self._padding += 0.9 * padding(use) * copies
                self._strike_extras += punch(use) * copies * ("crossed" not in use.tags)

    @property
    def strike(self) -> float:
        return self.attack + self._strike_extras

    def strike_reaches(self, damage: int, bonus: float = 0) -> float:
        """The chance of at least that much."""
        outfit = self.outfit
        need = round(damage - bonus - self._strike_extras - outfit.extra)
        return 1 - falls_short(outfit.weapon, band_chances(outfit.roll), 1, need)

    def against(self, enemy: Enemy, health: float, *, halved: bool = False) -> Bout:
        outfit, full = self.outfit, health_of(self._game, enemy)
        tricks = min(enemy.chaos, enemy.silver + enemy.goldcard + 1) * (0.6 + 0.25 * enemy.goldcard)
        need = full - full // 2 * halved - self._opening + tricks
        a, b, c, d = (damage + outfit.extra for damage in outfit.weapon)
        e, f, g, h = (max(0, wounds - outfit.block) for wounds in enemy.wounds)
        stamina = max(1, round(health + self._padding + self._stores - tricks - enemy.burst))
        chances = band_chances(outfit.roll)
        chance = victory_chance(stamina, (a, b, c, d), chances, round(need - self._reserve), (e, f, g, h))
        attacks = max(0.0, need / self.attack + 0.45)
        return Bout(chance, max(0.0, attacks * mean((e, f, g, h), band_chances(0)) + tricks - self._padding))

    def against_deck(self, deck: str, health: float, *, halved: bool = False) -> Bout:
        enemies = self._game.pack.enemies
        bouts = [self.against(enemies[key], health, halved=halved) for key in _kinds(self._game.pack)[deck]]
        return Bout(
            sum(bout.chance for bout in bouts) / len(bouts), sum(bout.wounds for bout in bouts) / len(bouts)
        )


@per_pack
def _kinds(pack: Pack) -> dict[str, list[str]]:
    """The weakest, a middling and the strongest enemy of each deck stand for it."""
    kinds = {}
    for deck, keys in deck_lists(pack).items():
        if keys[0] in pack.enemies:
            ranked = sorted(keys, key=lambda key: pack.enemies[key].health)
            kinds[deck] = list(dict.fromkeys((ranked[0], ranked[len(ranked) // 2], ranked[-1])))
    return kinds
