"""How strong a hero is: the worth of a board, the odds of a combat and the damage of a strike."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from math import log
from typing import NamedTuple

from tablee.games.euthia.bot.threats import Threat, as_one, samples, threat_of
from tablee.games.euthia.pack import Pack
from tablee.games.euthia.pack.base import Enemy
from tablee.games.euthia.rules.dice import band_chances, falls_short, mean, victory_chance
from tablee.games.euthia.rules.outfit import Outfit, Use, outfit_of
from tablee.games.euthia.rules.uses import ready_uses
from tablee.games.euthia.state import Board, Hero, World
from tablee.games.euthia.vocabulary import amount, effects
from tablee.kit.content import per_pack

_GOLD_PER_DOUBLING = 32
_TYPICAL_WOUNDS = 4.0
_PAIR = 0.8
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


def mean_blows(pack: Pack, outfit: Outfit) -> tuple[float, float]:
    """Of the hero attack, and of the first-strike weapon."""
    chances = band_chances(pack.figures.band_limits, outfit.roll)
    attack = mean(outfit.weapon, chances) + outfit.extra + 0.3 * mean(outfit.clovers, chances)
    return attack, mean(outfit.first_weapon, chances) if outfit.first_weapon else 0.0


class Taste(NamedTuple):
    """What a scenario adds to the worth of a board, for each point."""

    strike: float = 0
    health: float = 0


def _might(pack: Pack, name: str, board: Board, taste: Taste) -> float:
    outfit = outfit_of(pack, Hero(name), board)
    attack, first = mean_blows(pack, outfit)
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
        self._game, self._health, self.outfit = game, hero.health, outfit_of(game.pack, hero)
        self.attack, first = mean_blows(game.pack, self.outfit)
        self._limits = game.pack.figures.band_limits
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
        return 1 - falls_short(outfit.weapon, band_chances(self._limits, outfit.roll), 1, need)

    def against(self, enemy: Enemy, health: float) -> Bout:
        return self.facing([threat_of(self._game, enemy)], health)

    def facing(
        self, row: Sequence[Threat], health: float, ally: "Prowess | None" = None, area: int = 0
    ) -> Bout:
        """Two heroes count as one, a little frailer than their sum: either could fall first."""
        party, outfit = [self, ally] if ally else [self], self.outfit
        attack, padding = sum(each.attack for each in party), sum(each._padding for each in party)
        full, wounds, tricks, burst = as_one(row, self.attack)
        need = full - sum(each._opening for each in party) + tricks
        a, b, c, d = (sum(each.outfit.weapon[n] + each.outfit.extra for each in party) for n in range(4))
        e, f, g, h = (max(0, each - outfit.block) + area * len(party) for each in wounds)
        stamina = health + padding + sum(each._stores for each in party)
        if ally:
            stamina = _PAIR * (stamina + ally._health)
        left, chances = (
            round(need - sum(each._reserve for each in party)),
            band_chances(self._limits, outfit.roll),
        )
        chance = victory_chance(
            max(1, round(stamina - tricks - burst)), (a, b, c, d), chances, left, (e, f, g, h), self._limits
        )
        suffered = (
            max(0.0, need / attack + 0.45) * mean((e, f, g, h), band_chances(self._limits)) + tricks - padding
        )
        return Bout(chance, max(0.0, suffered) / len(party))

    def against_deck(self, deck: str, health: float) -> Bout:
        return average([self.against(enemy, health) for enemy in samples(self._game.pack, deck)])


def average(bouts: Sequence[Bout]) -> Bout:
    return Bout(
        sum(bout.chance for bout in bouts) / len(bouts), sum(bout.wounds for bout in bouts) / len(bouts)
    )
