"""How good each choice looks, question by question."""

from collections.abc import Sequence
from statistics import fmean

from msgspec.structs import replace

from tablee.engine.decisions import Decision
from tablee.engine.match import Match
from tablee.games.homm3.bot.adventure.ratings import rate_adventure
from tablee.games.homm3.bot.lookahead import Lookahead
from tablee.games.homm3.bot.orders import Orders
from tablee.games.homm3.bot.strikes import strike_gain
from tablee.games.homm3.bot.worth import army_worth, card_worths, fresh_worth
from tablee.games.homm3.choices import Pick, picks_of
from tablee.games.homm3.rules.board import GRID, ZONES
from tablee.games.homm3.rules.clash import attack_roll
from tablee.games.homm3.rules.deployment import formation
from tablee.games.homm3.rules.dice import PLUS, kept
from tablee.games.homm3.rules.draft import combat_worth
from tablee.games.homm3.rules.escape import FIGHT_ON
from tablee.games.homm3.state import OFF_BOARD, Heroes

ORDERS = ("move", "attack", "demolish", "defend", "end", "surrender")
NEVER = -10_000.0
FIRST = 100.0
"""A card that is worth playing comes before any order, since the unit still acts afterwards."""
HOPELESS = 0.25
"""An army that is worth this share of the enemy's, or less, leaves the combat if it may."""


def rate(match: Match, decision: Decision, thrift: float = 1.0) -> Sequence[float]:
    """One rating for each choice, to compare with the others. Thrift weighs the cards kept for later."""
    game, choices = Heroes.of(match), picks_of(decision)
    if game.is_adventuring:
        return rate_adventure(match, decision)
    match decision.question:
        case "leave_out":
            return [
                -fresh_worth(game.pack, game.units[c.unit].card, game.units[c.unit].side) for c in choices
            ]
        case "retreat" | "parley":
            flees = decision.question == "retreat" and _is_hopeless(game, decision.seat)
            return [float((choice is FIGHT_ON) != flees) for choice in choices]
        case "neutral_target":
            assert game.turn
            orders = Orders(game, game.units[game.turn.unit])
            return [-orders.gain_against(game.units[choice.unit]) for choice in choices]
        case "hero" | "obstacle" | "place_obstacle":
            return [0.0] * len(choices)  # Left to chance, so that games differ.
        case "draft":
            return [_draft(game, choice) for choice in choices]
        case "deploy" | "deploy_first":
            return _deployment(game, decision.seat, choices)
        case "tie":
            return [Orders(game, game.units[choice.unit]).best() for choice in choices]
        case "orders" | "finish":
            return _orders(match, decision.seat, choices, thrift)
        case "paralysed":
            # Waking the unit saves a whole activation, which no evaluation of the position shows.
            return [float(game.turn is not None and choice.unit == game.turn.unit) for choice in choices]
        case "dice":
            return _dice(match, choices)
        case "fly_back" | "knockback" | "summon_demons":
            return _landing(game, decision.question, choices)
    if forced := decision.automatic_pass(despite_idle=True):
        return [0.0 if choice is forced else NEVER for choice in choices]
    gains = Lookahead(match, decision.seat, thrift).gains(choices)
    return [gains.get(choice.id, NEVER) for choice in choices]


def _is_hopeless(game: Heroes, seat: int) -> bool:
    return army_worth(game, seat) < HOPELESS * army_worth(game, 1 - seat)


def _draft(game: Heroes, choice: Pick) -> float:
    """The choices name the card to give up."""
    if choice.verb == "replace":
        return FIRST
    return -combat_worth(game.pack.cards[choice.name]) - card_worths(game.pack)[choice.name]


def _deployment(game: Heroes, seat: int, choices: Sequence[Pick]) -> list[float]:
    places = {
        (unit.id, is_left): hex for is_left in (True, False) for unit, hex in formation(game, seat, is_left)
    }
    return [-GRID.distance(c.hex, places[c.unit, bool(ZONES["left"] >> c.hex & 1)]) for c in choices]


def _orders(match: Match, seat: int, choices: Sequence[Pick], thrift: float) -> list[float]:
    game = Heroes.of(match)
    assert game.turn
    unit = game.units[game.turn.unit]
    orders = Orders(game, unit)
    tried = [choice for choice in choices if choice.verb not in ORDERS]
    gains = Lookahead(match, seat, thrift).gains(tried) if tried else {}

    def rating(choice: Pick) -> float:
        gain = gains.get(choice.id, NEVER)
        match choice.verb:
            case "move":
                return orders.move(choice.hex)
            case "attack":
                return orders.attack(game.units[choice.unit], unit.hex)
            case "demolish":
                return orders.wait(unit.hex) + orders.breach(choice.name)
            case "surrender":
                return FIRST if _is_hopeless(game, seat) else NEVER
            case "defend":
                return orders.wait(unit.hex) + 0.001
            case "end":
                return orders.wait(unit.hex)
            case "other":
                # It takes the place of an attack, and must not do so for ever.
                return orders.wait(unit.hex) + gain - 0.2 if orders.fear else NEVER
            case _:
                return FIRST + gain if gain > 0 else NEVER

    return [rating(choice) for choice in choices]


def _dice(match: Match, choices: Sequence[Pick]) -> list[float]:
    """Each change, against keeping the dice. It spends a morale card, but Luck and abilities are free."""
    game = Heroes.of(match.clone())
    roll, clash = game.roll, game.clash
    assert roll
    game.roll = None  # Or the odds of the retaliation would be read from these dice.

    def gain(choice: Pick, die: int) -> float:
        if not clash or roll.purpose != "attack":
            return 0.3 if choice.role == "act" else NEVER
        keep = attack_roll(game, clash).keep
        faces = (PLUS,) if choice.name == "morale.set_plus" else game.pack.dice.attack
        rolls = [roll.faces, *((*roll.faces[:die], face, *roll.faces[die + 1 :]) for face in faces)]
        now, *others = (strike_gain(game, replace(clash, faces=kept(each, keep))) for each in rolls)
        return fmean(others) - now

    return [
        0.0
        if c.index is None
        else gain(c, c.index) - (0.5 if c.name.startswith(("morale.", "token.")) else 0.01)
        for c in choices
    ]


def _landing(game: Heroes, question: str, choices: Sequence[Pick]) -> list[float]:
    """Where to set a unit down. Summoned Demons are judged as their summoner would be."""
    assert game.turn
    unit = game.units[game.clash.target if game.clash and question == "knockback" else game.turn.unit]
    orders = Orders(game, unit)
    return [orders.landing(unit.hex if choice.hex == OFF_BOARD else choice.hex) for choice in choices]
