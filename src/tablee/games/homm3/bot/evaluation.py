"""How well a match stands for a seat."""

from tablee.engine.match import Match
from tablee.games.homm3.bot.strikes import strike_gain
from tablee.games.homm3.bot.worth import AVERAGE_CARD, card_worths, punch, unit_worth
from tablee.games.homm3.pack import Pack
from tablee.games.homm3.rules.board import army, neighbours
from tablee.games.homm3.rules.units import is_ranged, side
from tablee.games.homm3.state import NO_UNIT, Heroes, Ongoing

VICTORY = 1000.0
EXPERT_USE = 0.3
MORALE_CARD = 0.5
MORALE_CARDS = {
    "bonus": 0.7,
    "set_plus": 0.8,
    "lift_paralysis": 0.35,
    "redraw": 0.35,
    # These have no use once a combat has begun.
    "opening_draw": 0.1,
    "swap_adventure": 0.1,
    "repeat_search": 0.1,
}


def evaluate(match: Match, seat: int, thrift: float = 1.0) -> float:
    """The seat's lead, in points of damage. Thrift weighs what is kept in hand for later."""
    if match.outcome:
        if match.outcome.winners or match.players == 1:
            return VICTORY if seat in match.outcome.winners else -VICTORY
        return 0.0
    game = Heroes.of(match)
    lead = [thrift * reserves(game, each, is_seen=each == seat) for each in (0, 1)]
    for unit in game.units:
        lead[unit.seat] += unit_worth(game, unit)
    for effect in game.ongoing:
        lead[_bearer(game, effect)] += _boon(game, effect)
    # A strike that has yet to land counts for what it is expected to do.
    if (clash := game.clash) and not (clash.is_dealt or clash.cancelled):
        lead[game.units[clash.attacker].seat] += strike_gain(game, clash)
    return lead[seat] - lead[1 - seat]


def reserves(game: Heroes, seat: int, *, is_seen: bool) -> float:
    player, worths = game.players[seat], card_worths(game.pack)
    worth = sum(worths[card.face] if is_seen else AVERAGE_CARD for card in player.hand)
    worth += sum(morale_worth(game.pack, card.face) for card in player.morale)
    worth += MORALE_CARD * player.morale_token + AVERAGE_CARD * (len(player.scrolls) + player.cubes)
    return worth + EXPERT_USE * player.expert_uses


def morale_worth(pack: Pack, card: str) -> float:
    return MORALE_CARDS.get(card, MORALE_CARD if pack.morale[card].polarity == "positive" else -MORALE_CARD)


def boons(game: Heroes, seat: int) -> float:
    return sum(_boon(game, effect) for effect in game.ongoing if _bearer(game, effect) == seat)


def _bearer(game: Heroes, effect: Ongoing) -> int:
    return effect.seat if effect.unit == NO_UNIT else game.units[effect.unit].seat


def _boon(game: Heroes, effect: Ongoing) -> float:
    """What an ongoing card does for the unit that bears it, or else for its player."""
    if effect.unit != NO_UNIT:
        unit = game.units[effect.unit]
        printed = side(game, unit)
        match effect.kind:
            case "health":
                return 0.0  # It is in the unit's worth.
            case "initiative":
                # It is also movement, which matters most to a slow unit that has to walk.
                share = effect.initiative / (printed.initiative + 3)
                return share * punch(printed) * (0.5 if is_ranged(game, unit) else 1.5)
            case "disrupt":
                return -0.3 * len(printed.abilities) * punch(printed)
            case "fire_shield":
                enemies = neighbours(game, unit.hex, 1 - unit.seat)
                return 0.7 * effect.amount * sum(not enemy.acted for enemy in enemies)
            case _:
                return 0.04 * unit_worth(game, unit)
    match effect.kind:
        case "archery":
            later_rounds = (effect.last_round or game.round) - game.round
            shooters = [unit for unit in army(game, effect.seat) if is_ranged(game, unit)]
            return 0.6 * effect.amount * sum(later_rounds + (not unit.acted) for unit in shooters)
        case "fire_wall":
            guarded = any(is_ranged(game, unit) for unit in neighbours(game, effect.hex, effect.seat))
            return 0.6 * guarded + 0.1 * effect.amount
        case "draw_per_cast":
            return AVERAGE_CARD * game.players[effect.seat].spells_left
        case _:
            return 1.0 + 0.5 * effect.amount
