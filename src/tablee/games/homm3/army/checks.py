"""What makes an army impossible, alone or beside its enemy (H-93)."""

from collections import Counter
from collections.abc import Iterator, Mapping

from tablee.games.homm3.army.army import NO_HERO, Army
from tablee.games.homm3.army.refusal import Refusal, refuse
from tablee.games.homm3.pack import Component, Pack
from tablee.games.homm3.rules.morale import MOST_POSITIVE, WITHOUT_MORALE
from tablee.games.homm3.rules.siege import ARROW_TOWER
from tablee.games.homm3.state import NEUTRAL

PILES = ("hand", "deck", "discard")
MOST = {"units": 16, "hand": 20, "deck": 60, "discard": 60, "gold": 999}
"""Far beyond any real game: they only keep a slip of the finger from making a table unplayable."""
NEVER_HELD = "paralyse"
"""This morale card acts as it is drawn."""


def refusals(pack: Pack, army: Army, enemy: Army, *, level: int, morale_decks: bool) -> Iterator[Refusal]:
    """`level` holds for an army that gives none."""
    level = level if army.level is None else army.level
    if not 1 <= level <= pack.levels.top:
        yield refuse("level", "level", n=level, most=pack.levels.top)
        return
    yield from _sizes(army)
    yield from _hero(pack, army, enemy, level)
    yield from _units(pack, army)
    yield from _cards(pack, army, level)
    yield from _morale(pack, army, morale_decks)
    yield from _buildings(pack, army)
    yield from _copies(pack, army, enemy)


def lists_of(army: Army) -> dict[str, tuple[str, ...]]:
    """The cards in each field that lists some."""
    return {
        "units": tuple(id for id, _ in army.units or ()),
        "hand": army.hand or (),
        "deck": army.deck or (),
        "discard": army.discard,
        "morale": army.morale_cards,
    }


def _sizes(army: Army) -> Iterator[Refusal]:
    sizes = {field: len(ids) for field, ids in lists_of(army).items()} | {"gold": army.gold}
    for field, most in MOST.items():
        if sizes[field] > most:
            yield refuse("too_many", field, n=sizes[field], most=most)


def _hero(pack: Pack, army: Army, enemy: Army, level: int) -> Iterator[Refusal]:
    hero = pack.heroes.get(army.hero)
    if hero and hero.faction != army.faction:
        yield refuse("foreign_hero", "hero", id=army.hero, home=hero.faction, faction=army.faction)
    if army.faction and army.faction == enemy.faction:
        field, id = ("hero", army.hero) if hero else ("faction", army.faction)
        yield refuse("same_faction", field, id=id, faction=army.faction)
    allowance = pack.levels.expert_uses[level - 1]
    if army.expert_uses and army.hero == NO_HERO:
        yield refuse("expert_without_hero", "expert")
    elif (army.expert_uses or 0) > allowance:
        yield refuse("expert", "expert", n=army.expert_uses, level=level, most=allowance)


def _units(pack: Pack, army: Army) -> Iterator[Refusal]:
    if army.units == ():
        yield refuse("no_unit", "units")
    counts = Counter(lists_of(army)["units"])
    for id, side in dict.fromkeys(army.units or ()):
        card = pack.units[id]
        if id == ARROW_TOWER:
            yield refuse("arrow_tower", "units", id=id)
        elif side not in card.sides:
            yield refuse("side", "units", id=id, side=side, sides=tuple(card.sides))
        elif card.faction not in (NEUTRAL, army.faction):
            yield refuse("foreign_unit", "units", id=id, home=card.faction, faction=army.faction)
        elif card.faction != NEUTRAL and counts[id] > 1:
            yield refuse("unit_twice", "units", id=id)


def _cards(pack: Pack, army: Army, level: int) -> Iterator[Refusal]:
    for pile in PILES:
        for id in dict.fromkeys(lists_of(army)[pile]):
            card = pack.cards[id]
            if army.hero == NO_HERO:
                yield refuse("card_without_hero", pile, id=id)
            elif card.hero and card.hero != army.hero:
                yield refuse("foreign_specialty", pile, id=id, owner=card.hero, hero=army.hero)
            elif card.level > level:
                yield refuse("early_specialty", pile, id=id, needed=card.level, level=level)


def _morale(pack: Pack, army: Army, morale_decks: bool) -> Iterator[Refusal]:
    cards = army.morale_cards
    positive = [id for id in cards if pack.morale[id].polarity == "positive"]
    negative = [id for id in cards if id not in positive]
    if army.faction == WITHOUT_MORALE and (cards or army.morale_token):
        yield refuse("no_morale", "morale", faction=army.faction)
    elif cards and not morale_decks:
        yield refuse("morale_card", "morale", id=cards[0])
    elif army.morale_token and morale_decks:
        yield refuse("morale_token", "morale")
    elif NEVER_HELD in cards:
        yield refuse("never_held", "morale", id=NEVER_HELD)
    elif positive and negative:
        yield refuse("both_morales", "morale", id=negative[0], positive=positive[0])
    elif len(positive) > MOST_POSITIVE:
        yield refuse("much_morale", "morale", id=positive[-1], most=MOST_POSITIVE)


def _buildings(pack: Pack, army: Army) -> Iterator[Refusal]:
    for id in army.buildings:
        building = pack.buildings[id]
        if building.faction != army.faction:
            yield refuse("foreign_building", "buildings", id=id, home=building.faction, faction=army.faction)
        elif building.requires and building.requires not in army.buildings:
            yield refuse("requirement", "buildings", id=id, needed=building.requires)
    holder = next((id for id in army.buildings if pack.buildings[id].most_cubes), None)
    if holder is None and army.cubes:
        yield refuse("stray_cubes", "cubes")
    elif holder and army.cubes > pack.buildings[holder].most_cubes:
        yield refuse("cubes", "cubes", building=holder, n=army.cubes, most=pack.buildings[holder].most_cubes)


def _copies(pack: Pack, army: Army, enemy: Army) -> Iterator[Refusal]:
    """Both armies come out of one box, whose statistic cards never run out (H-5)."""
    neutrals = {id: card for id, card in pack.units.items() if card.faction == NEUTRAL}
    cards = {id: card for id, card in pack.cards.items() if card.kind != "statistic"}
    stocks: list[tuple[str, tuple[str, ...], Mapping[str, Component]]] = [
        ("unit", ("units",), neutrals),
        ("card", PILES, cards),
        ("morale", ("morale",), pack.morale),
    ]
    ours, theirs = lists_of(army), lists_of(enemy)
    for kind, fields, box in stocks:
        places = {id: field for field in fields for id in ours[field] if id in box}
        for id, field in places.items():
            own = sum(ours[each].count(id) for each in fields)
            both = own + sum(theirs[each].count(id) for each in fields)
            most = box[id].copies
            if both > most:
                key, n = ("copies", own) if own > most else ("shared_copies", both)
                yield refuse(f"{key}.{kind}", field, id=id, n=n, most=most, extra=n - most)
