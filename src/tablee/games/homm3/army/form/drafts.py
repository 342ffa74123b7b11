"""An army in the builder, which always has a hero or none, a faction, a level and a list of units."""

from collections import Counter

from msgspec.structs import replace

from tablee.games.homm3.army.army import NO_HERO, Army
from tablee.games.homm3.army.muster import preset_units
from tablee.games.homm3.pack import Pack
from tablee.games.homm3.rules.heroes import given_cards
from tablee.games.homm3.rules.morale import WITHOUT_MORALE


def level_of(army: Army) -> int:
    assert army.level is not None
    return army.level


def first_draft(pack: Pack, enemy: Army, level: int) -> Army:
    army = completed(pack, Army(), enemy, level)
    return replace(army, deck=own_cards(pack, army))


def completed(pack: Pack, army: Army, enemy: Army, level: int) -> Army:
    """Settles what the table would otherwise draw, except for the cards."""
    barred = (enemy.faction, WITHOUT_MORALE if army.morale_token or army.morale_cards else "")
    faction = army.faction or next(
        hero.faction for hero in pack.heroes.values() if hero.faction not in barred
    )
    level = min(max(level if army.level is None else army.level, 1), len(pack.classic))
    return replace(
        army,
        hero=army.hero or next(id for id, hero in pack.heroes.items() if hero.faction == faction),
        faction=faction,
        level=level,
        units=preset_units(pack, faction, level) if army.units is None else army.units,
    )


def own_cards(pack: Pack, army: Army) -> tuple[str, ...]:
    if army.hero == NO_HERO:
        return ()
    return given_cards(pack, pack.heroes[army.hero], level_of(army))


def with_hero(pack: Pack, army: Army, hero: str, faction: str) -> Army:
    """The units give way to their counterparts in the new faction, and the gained cards stay."""
    if faction != army.faction:
        old, new = (
            [id for id, card in pack.units.items() if card.faction == each]
            for each in (army.faction, faction)
        )
        twins = dict(zip(old, new, strict=False))
        units = tuple((twins.get(id, id), side) for id, side in army.units or ())
        army = replace(army, faction=faction, units=units, buildings=(), cubes=0)
    if hero == NO_HERO:
        return replace(army, hero=hero, hand=None, deck=None, discard=(), expert_uses=None)
    if army.hero == NO_HERO:
        army = replace(army, deck=army.deck or ())
    return _with_own_cards(pack, army, replace(army, hero=hero))


def with_level(pack: Pack, army: Army, level: int) -> Army:
    """Units that nobody has touched follow the level."""
    if army.units == preset_units(pack, army.faction, level_of(army)):
        army = replace(army, units=preset_units(pack, army.faction, level))
    return _with_own_cards(pack, army, replace(army, level=level))


def _with_own_cards(pack: Pack, old: Army, new: Army) -> Army:
    """Exchanges the cards that came with the old hero or level for those of the new."""
    before, after = Counter(own_cards(pack, old)), Counter(own_cards(pack, new))
    lost = before - after

    def kept(pile: tuple[str, ...]) -> tuple[str, ...]:
        nonlocal lost
        left, lost = Counter(pile) - lost, lost - Counter(pile)
        return tuple(left.elements())

    deck = None if new.deck is None else (*kept(new.deck), *(after - before).elements())
    return replace(new, deck=deck, discard=kept(new.discard), hand=new.hand and kept(new.hand))
