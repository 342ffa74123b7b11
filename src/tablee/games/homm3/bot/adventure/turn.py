"""The order of a turn: what brings resources, then what spends them, then a fight with the new units."""

from tablee.games.homm3.bot.adventure.appraisal import SEARCHES, Appraisal
from tablee.games.homm3.choices import Pick
from tablee.games.homm3.rules.adventure.realm import realm_of
from tablee.games.homm3.rules.adventure.town import spell_price
from tablee.games.homm3.rules.adventure.turn import resources_of

CASH, EVENT, BUILD, RECRUIT, SHOP, FIGHT = 600.0, 500.0, 400.0, 300.0, 200.0, 100.0
"""Ending the turn rates 0."""


def rate_action(appraisal: Appraisal, choice: Pick) -> float:
    game, pack, name = appraisal.game, appraisal.game.pack, choice.name
    match choice.verb:
        case "venture":
            return _venture(appraisal, name)
        case "cash":
            options = pack.cards[name].options
            if any(option.discount for option in options):
                # A discount is worth more, for as long as there are units to buy.
                return -1.0 if appraisal.prospects.rounds else 1.0
            return CASH + appraisal.exchange(get=resources_of(options[choice.index or 0]))
        case "build":
            return _if_gainful(BUILD, appraisal.building(name))
        case "recruit":
            return _if_gainful(RECRUIT, appraisal.unit(name, "few", pack.units[name].recruit))
        case "reinforce":
            return _if_gainful(RECRUIT, appraisal.reinforcing(game.units[choice.unit]))
        case "spell_book":
            wisdom = pack.cards[name].options[choice.index or 0] if name else None
            price = spell_price(game, appraisal.seat, wisdom)
            return _if_gainful(SHOP, SEARCHES["spell"] + appraisal.exchange(price))
        case "visit":
            return _if_gainful(
                SHOP, appraisal.offer(pack.buildings[name].effects["own_turn"].one_of[choice.index or 0])
            )
    return 0.0 if choice.verb == "end" else -1.0


def _if_gainful(rank: float, gain: float) -> float:
    return rank + gain if gain > 0 else gain - 1


def _venture(appraisal: Appraisal, id: str) -> float:
    card, worth = appraisal.game.pack.adventures[id], appraisal.adventure(id)
    if not appraisal.prospects.rounds:
        return _if_gainful(EVENT, worth)
    if not card.levels:
        return EVENT + worth
    # The last round has no draft, so one card can wait for a stronger army at no cost.
    realm = realm_of(appraisal.game, appraisal.seat)
    can_wait = not (realm.taken and realm.saved) and appraisal.best_chance(card.levels[1].least) < 0.6
    return -1.0 if can_wait else FIGHT + worth
