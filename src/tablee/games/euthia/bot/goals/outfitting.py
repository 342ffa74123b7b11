"""What the quests of a journey would have the hero buy."""

from collections import Counter
from collections.abc import Collection, Iterator

from tablee.games.euthia.bot.goals.base import Deal, Goals
from tablee.games.euthia.bot.worth import Wants
from tablee.games.euthia.rules.decks import on_display
from tablee.games.euthia.rules.deeds import FULL_ARMOUR, holding
from tablee.games.euthia.rules.outfit import EQUIPMENT_SLOTS, HERO_SLOTS, tile_of_kind
from tablee.games.euthia.rules.training import unlocking_price


def set_wants(goals: Goals, worth: float) -> Wants:
    """The pieces of the set that is nearest to whole, counting the merchants' offer for a little."""
    items, hero = goals.game.pack.items, goals.hero
    owned = [key for key in dict.fromkeys((*hero.board.worn, *hero.sack)) if key in items and items[key].set]
    on_sale = [key for key in on_display(goals.game, "merchants") if items[key].set and key not in owned]
    sets = Counter(items[key].set for key in (*owned, *owned, *on_sale))
    if not sets:
        return {}
    [(best, _)] = sets.most_common(1)
    mine = [key for key in owned if items[key].set == best]
    pieces = (
        mine
        if len(mine) >= goals.game.pack.figures.set_pieces
        else [key for key, item in items.items() if item.set == best]
    )
    return dict.fromkeys(pieces, (1, worth))


def errand_deals(goals: Goals, offer: str, measures: Collection[str], worth: float) -> Iterator[Deal]:
    pack, hero = goals.game.pack, goals.hero
    for slot in HERO_SLOTS if "hero_slots" in measures else ():
        if slot not in hero.slots:
            yield Deal(worth, unlocking_price(pack, slot), (f"unlock:{slot}:gold",))
    for key in (*on_display(goals.game, offer), *pack.figures.stock[offer]):
        item = pack.items[key]
        if any(f"bought:{name}:{offer}" in measures for name in (key, item.kind)):
            yield Deal(worth, item.price, (f"buy:{key}",))
        elif "attire" in measures and item.kind in EQUIPMENT_SLOTS and _completes_attire(goals, key):
            unlock = [f"unlock:{item.kind}:gold"] * (item.kind not in hero.slots)
            yield Deal(
                worth, item.price + len(unlock) * unlocking_price(pack, item.kind), (*unlock, f"buy:{key}")
            )


def _completes_attire(goals: Goals, key: str) -> bool:
    pack, hero = goals.game.pack, goals.hero
    is_spare = "armour" in pack.items[key].tags and holding(pack, hero, "armour") >= FULL_ARMOUR
    return not is_spare and not tile_of_kind(pack, hero.board.worn, pack.items[key].kind)
