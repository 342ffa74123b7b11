"""Faults of an Adventure's cards, buildings, dice and economy."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from tablee.games.homm3.faults.spots import Spot, given
from tablee.games.homm3.pack import AdventureCard, Building, Gain, Pack, Reward
from tablee.games.homm3.rules.resources import RESOURCES
from tablee.games.homm3.tables import LENGTHS
from tablee.kit.content import Fault

_WITH_A_HAND = ("enemy_discards", "redraw", "search_deck", "search_discards")
_IN_COMBAT = (*RESOURCES, *_WITH_A_HAND)
_IN_TOWN = tuple(name for name in Gain.__struct_fields__ if name not in _WITH_A_HAND)
_OF_CHOICE = ("own_turn", "final_battle", "hero_battle")
_QUALIFIES = {
    "keep": ("resource_dice", "treasure_dice"),
    **dict.fromkeys(("n", "may_discard", "scroll"), ("search",)),
}
MOST_BUILDINGS = 16


def town_faults(pack: Pack) -> Iterator[Fault]:
    for id, card in pack.adventures.items():
        yield from _adventure(pack, Spot("adventures", id), card)
    # Each round but the last takes two cards for good, and the last draft looks at three.
    needed = 2 * max(pack.economy.rounds.values(), default=0) - 1
    if (held := sum(card.copies for card in pack.adventures.values())) < needed:
        yield Spot("adventures", "", ("copies",)).fault("few_adventures", n=held, least=needed)
    yield from _towns(pack)
    yield from _dice(pack)
    economy = Spot("economy")
    yield from economy.at("rounds").keys(pack.economy.rounds, ("medium",), LENGTHS)
    yield from economy.at("income").keys(pack.economy.income, RESOURCES, RESOURCES)
    for name, track in pack.economy.income.items():
        yield from economy.at("income", name).rising(track)
    for number, trade in enumerate(pack.economy.trades):
        if len(given(trade.pay)) != 1 or len(given(trade.get)) != 1 or given(trade.pay) == given(trade.get):
            yield economy.at("trades", number).fault("trade")


def _gains(pack: Pack, spot: Spot, gains: Sequence[Gain], allowed: Collection[str]) -> Iterator[Fault]:
    for number, gain in enumerate(gains):
        found = given(gain)
        things = [name for name in found if name not in _QUALIFIES]
        if not things or (len(things) > 1 and not set(things) <= set(RESOURCES)):
            yield spot.at(number).fault("one_thing")
        for name in found:
            if name not in allowed or (name in _QUALIFIES and not set(_QUALIFIES[name]) & set(found)):
                yield spot.at(number, name).fault("not_here")
        if gain.scroll and gain.search != "spell":
            yield spot.at(number, "scroll").fault("kind", id=gain.search, kind="spell")
        if gain.fetch in pack.cards and pack.cards[gain.fetch].kind in ("statistic", "specialty"):
            yield spot.at(number, "fetch").fault("fetch")


def _reward(pack: Pack, spot: Spot, reward: Reward, allowed: Collection[str] = _IN_TOWN) -> Iterator[Fault]:
    yield from _gains(pack, spot.at("gains"), reward.gains, allowed)
    for number, offer in enumerate(reward.one_of):
        yield from _gains(pack, spot.at("one_of", number, "gains"), offer.gains, allowed)


def _adventure(pack: Pack, spot: Spot, card: AdventureCard) -> Iterator[Fault]:
    if card.type == "combat":
        is_sound = bool(card.levels) and not (card.by or card.rows or card.replays)
    else:
        ways = sum(map(bool, (card.reward, card.rows, card.replays)))
        is_sound = ways == 1 and not card.levels and bool(card.by) == bool(card.rows)
    if not is_sound:
        yield spot.at("type").fault(card.type)
    if card.reward:
        yield from _reward(pack, spot.at("reward"), card.reward)
    for name, rows, first in (
        ("levels", card.levels, None),
        ("rows", card.rows, -1 if card.by == "die" else 1),
    ):
        yield from spot.at(name).rising([row.least for row in rows], first)
        for number, row in enumerate(rows):
            yield from _reward(pack, spot.at(name, number), row)


def _towns(pack: Pack) -> Iterator[Fault]:
    sizes = Counter(building.faction for building in pack.buildings.values())
    roles = Counter((each.faction, each.kind, each.tier) for each in pack.buildings.values())
    for id, building in pack.buildings.items():
        spot = Spot("buildings", id)
        if building.kind != "special" and roles[building.faction, building.kind, building.tier] > 1:
            yield spot.at("kind").fault("same_building")
        if (building.kind == "dwelling") != (
            building.tier not in (None, "azure")
        ) or building.tier == "azure":
            yield spot.at("tier").fault("dwelling")
        if (building.kind == "mage_guild") != bool(building.spell_price):
            yield spot.at("spell_price").fault("guild")
        if not _can_be_built(pack, building):
            yield spot.at("requires").fault("requires")
        for when, reward in building.effects.items():
            in_combat = when in ("final_battle", "hero_battle", "after_siege")
            yield from _reward(pack, spot.at("effects", when), reward, _IN_COMBAT if in_combat else _IN_TOWN)
            if when in _OF_CHOICE and (reward.gains or not reward.one_of):
                yield spot.at("effects", when).fault("offers_only")
    housed = {each.faction for each in pack.buildings.values() if each.kind == "dwelling"}
    for faction in dict.fromkeys(
        hero.faction for hero in pack.heroes.values() if hero.faction in pack.factions
    ):
        if faction not in housed or sizes[faction] > MOST_BUILDINGS:
            yield Spot("factions", faction).fault("town_size", most=MOST_BUILDINGS)


def _can_be_built(pack: Pack, building: Building) -> bool:
    """A missing requirement has a fault of its own."""
    for _ in range(MOST_BUILDINGS):
        if (before := pack.buildings.get(building.requires)) is None:
            return True
        if before.faction != building.faction:
            return False
        building = before
    return False


def _dice(pack: Pack) -> Iterator[Fault]:
    spot, dice = Spot("dice"), pack.dice
    if set(dice.attack) != {-1, 0, 1}:
        yield spot.at("attack").fault("attack_die")
    # Ties for the first player are rolled again.
    totals = {face.gold + face.materials + face.valuables for face in dice.resource}
    if len(totals) < 2 or any(
        len(given(face)) != 1 or given(face)[0] not in RESOURCES for face in dice.resource
    ):
        yield spot.at("resource").fault("resource_die")
    allowed = (*RESOURCES, "experience", "search", "n", "resource_dice", "keep")
    yield from _gains(pack, spot.at("treasure"), dice.treasure, allowed)
