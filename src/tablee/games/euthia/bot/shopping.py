"""What a Trade action is worth, and how to spend it."""

from collections.abc import Iterable

from msgspec.structs import replace

from tablee.games.euthia.bot.deals import Shopper
from tablee.games.euthia.bot.goals.base import Goals
from tablee.games.euthia.bot.worth import WOUND
from tablee.games.euthia.pack import goods
from tablee.games.euthia.rules.acts import DONE
from tablee.games.euthia.rules.health import missing_health
from tablee.games.euthia.rules.trade import RENEW, REST
from tablee.games.euthia.rules.training import tier_reached
from tablee.kit.picks import Pick

_LEAST_RETURN = 0.75
_LEAST_RETURN_ON_IDLE_GOLD = 0.35
"""For each gold. What is never spent scores little."""


def visit_worths(goals: Goals, offers: Iterable[str]) -> dict[str, float]:
    pack, hero, shopper = goals.game.pack, goals.hero, Shopper(goals)
    sold = [pack.items[key] for key in hero.sack if goods(pack)[key].kind == "resource"]
    fame, purse = sum(item.reputation for item in sold), hero.gold + sum(item.price for item in sold)
    lessons = list(shopper.lessons(tier_reached(pack, replace(hero, reputation=hero.reputation + fame))))

    def worth(offer: str) -> float:
        total = 0.5 * goals.temper.reputation * fame + WOUND * missing_health(goals.game, goals.seat) * (
            purse > 0
        )
        gold, bought = purse, set()
        for deal in sorted((*lessons, *shopper.wares(offer)), key=lambda deal: -deal.per_gold):
            # Weapons of several tiers are one purchase.
            kind = deal.choices[-1].rstrip("0123456789")
            if deal.price <= gold and deal.per_gold >= _LEAST_RETURN and kind not in bought:
                gold, total = gold - deal.price, total + 0.6 * goals.temper.growth * deal.gain
                bought.add(kind)
        return total

    return {offer: worth(offer) for offer in dict.fromkeys(offers)}


def next_deal(goals: Goals, offer: str, choices: dict[str, Pick], renewals: int) -> list[str]:
    hero, shopper, has_future = goals.hero, Shopper(goals), goals.rounds_left > 2
    if sale := next((each for each in shopper.sales() if each in choices), ""):
        return [sale]
    if REST.id in choices and missing_health(goals.game, goals.seat) > 1:
        return [REST.id]
    deals = (
        *shopper.lessons(tier_reached(goals.game.pack, hero)),
        *shopper.wares(offer),
        *shopper.spare_slots(),
    )
    least = _LEAST_RETURN if has_future and hero.gold < 15 else _LEAST_RETURN_ON_IDLE_GOLD
    # Gold that is kept scores too (E-78).
    least = max(least, goals.temper.point / 5)
    for deal in sorted(deals, key=lambda deal: -deal.per_gold):
        if goals.temper.growth * deal.per_gold < least:
            break
        if deal.price <= hero.gold and deal.choices[0] in choices:
            return list(deal.choices)
        if has_future and hero.gold < deal.price <= hero.gold + 5:
            # It is nearly within reach, so only something about as good is worth delaying it.
            least = max(least, 0.8 * goals.temper.growth * deal.per_gold)
    may_renew = RENEW.id in choices and goals.temper.growth * hero.gold >= 4 + 6 * renewals
    return [RENEW.id if may_renew else DONE.id]
