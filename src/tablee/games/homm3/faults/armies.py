"""Faults of units, heroes and the armies that each way to play gives them."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from tablee.games.homm3.faults.spots import Spot
from tablee.games.homm3.pack import Pack, Tier
from tablee.games.homm3.rules.abilities.other import DEMONS
from tablee.games.homm3.rules.siege import ARROW_TOWER
from tablee.games.homm3.state import NECROPOLIS, NEUTRAL
from tablee.games.homm3.tables import DIFFICULTIES, STATISTICS
from tablee.kit.content import Fault

MOST_UNITS = 12
"""Of a faction: each may be offered on each of the 36 hexes of the two zones."""
MOST_CHOICES = 512
"""A Pack of Arch Devils with every hex to go to, and a whole deck in hand with every unit to aim at."""


def army_faults(pack: Pack) -> Iterator[Fault]:
    yield from _units(pack)
    yield from _heroes(pack)
    tiers: dict[str, list[Tier]] = defaultdict(list)
    for unit in pack.units.values():
        tiers[unit.faction] += [unit.tier] * (unit.copies if unit.faction == NEUTRAL else 1)
    led = [
        faction
        for faction in dict.fromkeys(h.faction for h in pack.heroes.values())
        if faction in pack.factions
    ]
    for faction in led:
        if len(tiers[faction]) > MOST_UNITS and faction != NEUTRAL:
            yield Spot("factions", faction).fault("many_units", n=len(tiers[faction]), most=MOST_UNITS)
    # Factions with the same tiers fail alike, so one stands for all.
    rosters = {tuple(sorted(tiers[faction])): faction for faction in led if len(tiers[faction]) <= MOST_UNITS}
    for id, length in pack.skirmishes.items():
        spot = Spot("skirmishes", id)
        yield from spot.at("spells").keys(length.spells, ("might", "magic"), ("might", "magic"))
        for name in ("abilities", "artifacts"):
            if getattr(length, name).keep > getattr(length, name).draw:
                yield spot.at(name, "keep").fault("keep")
        for roster, faction in rosters.items():
            if not set(roster) & set(length.tiers):
                yield spot.at("tiers").fault("no_units", faction=faction)
    yield from _classic(pack, rosters, Counter(tiers[NEUTRAL]))


def _units(pack: Pack) -> Iterator[Fault]:
    for id, unit in pack.units.items():
        spot, is_alone = Spot("units", id), unit.faction in (NEUTRAL, "town")
        sides = ("neutral",) if is_alone else ("few", "pack")
        yield from spot.at("sides").keys(unit.sides, sides, sides)
        for name, side in unit.sides.items():
            yield from spot.at("sides", name).side(side, pack.dice.attack)
        if is_alone != (unit.reinforce is None):
            yield spot.at("reinforce").fault("reinforce")
        if (unit.faction == "town") != (id == ARROW_TOWER):
            yield spot.at("faction").fault("town")
        elif id == ARROW_TOWER and any(
            side.type != "ranged" or side.abilities for side in unit.sides.values()
        ):
            yield spot.at("sides").fault("tower")
        elif id == DEMONS and is_alone:
            yield spot.at("faction").fault("demons")


def _heroes(pack: Pack) -> Iterator[Fault]:
    led = {hero.faction for hero in pack.heroes.values()} - {NEUTRAL}
    # An army that holds morale cannot be Necropolis.
    if len(led - {NECROPOLIS}) < 2 or len(pack.heroes) > MOST_CHOICES:
        yield Spot("heroes").fault("heroes", most=MOST_CHOICES)
    needed = 1 + pack.levels.gain[1:].count("specialty")
    for id, hero in pack.heroes.items():
        spot = Spot("heroes", id)
        if hero.faction == NEUTRAL:
            yield spot.at("faction").fault("neutral_hero")
        yield from spot.at("statistics").keys(hero.statistics, (), STATISTICS)
        if len(hero.specialties) < needed:
            yield spot.at("specialties").fault("specialties", n=needed)
        named = [(spot.at("specialties", n), card, "specialty") for n, card in enumerate(hero.specialties)]
        for place, card, kind in (*named, (spot.at("ability"), hero.ability, "ability")):
            if card in pack.cards and pack.cards[card].kind != kind:
                yield place.fault("kind", id=card, kind=kind)
    yield from Spot("levels", "", ("experience",)).rising(pack.levels.experience, first=0)
    if list(pack.levels.expert_uses) != sorted(pack.levels.expert_uses):
        yield Spot("levels", "", ("expert_uses",)).fault("falling")


def _classic(pack: Pack, rosters: dict[tuple[Tier, ...], str], neutrals: Counter[Tier]) -> Iterator[Fault]:
    for level, row in pack.classic.items():
        spot = Spot("classic", str(level))
        yield from spot.at("neutrals").keys(row.neutrals, DIFFICULTIES, DIFFICULTIES)
        for difficulty, drawn in row.neutrals.items():
            for tier, count in (Counter(drawn) - neutrals).items():
                yield spot.at("neutrals", difficulty).fault("few_neutrals", tier=tier, n=count)
        for roster, faction in rosters.items():
            army = range(1, 1 + sum(tier in row.preset for tier in roster))
            if not set(army) - set(row.garrison_lacks):
                yield spot.at("garrison_lacks" if army else "preset").fault("no_units", faction=faction)
