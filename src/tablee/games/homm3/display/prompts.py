"""The one line that says whose turn it is and what is wanted."""

from tablee.engine.match import View
from tablee.games.homm3.choices import picks_of
from tablee.games.homm3.display.card_actions import CARD_VERBS
from tablee.games.homm3.display.ids import spoken
from tablee.games.homm3.display.orders import can_attack, can_demolish
from tablee.games.homm3.rules.activation import DEFEND
from tablee.games.homm3.rules.board import TOWER
from tablee.games.homm3.rules.cards.power import cast_effect, power_needed, result
from tablee.games.homm3.rules.deck import Dig, Discard
from tablee.games.homm3.rules.deployment import fielded
from tablee.games.homm3.rules.draft import Draft
from tablee.games.homm3.rules.obstacles import PlaceObstacles
from tablee.games.homm3.rules.units import is_ranged
from tablee.games.homm3.state import Heroes
from tablee.kit.words import Words

_RULES = {
    "H-6": ("keep_card",),
    "H-7": ("search_discards",),
    "H-9": ("discard", "discard_any", "dig", "recover"),
    "H-11": ("swap",),
    "H-12": (
        "power",
        "hold_back",
        "opening_spell",
        "prayer",
        "lift",
        "teleport",
        "chain",
        "blast",
        "fireball",
        "fireball_second",
    ),
    "H-13": ("counter", "cast"),
    "H-14": ("opening", "waiting", "attack"),
    "H-23": ("orders", "finish"),
    "H-26": ("dice", "rolled"),
    "H-31": ("lethal",),
    "H-33": ("cloud", "two_targets"),
    "H-44": ("hero",),
    "H-53": ("keep_morale", "paralysed"),
    "H-56": ("room", "return_morale", "paralyse"),
    "H-73": ("draft",),
    "H-77": ("obstacle", "place_obstacle"),
    "H-80": ("deploy", "deploy_first"),
    "H-81": ("leave_out",),
    "H-84": ("fire_wall",),
    "H-88": ("tie",),
    "H-95": ("parley",),
    "H-97": ("retreat",),
    "H-98": ("neutral_target",),
}
QUESTION_RULES = {question: rule for rule, questions in _RULES.items() for question in questions}
_UNIT_ABILITIES = "H-18"


def prompt(game: Heroes, words: Words, view: View) -> tuple[str, str]:
    """The text and its rule. Others are not told the question, which could betray a hand."""
    active = game.units[game.turn.unit] if game.turn else None
    args: dict[str, object] = {"unit": spoken(active)} if active else {}
    if view.decision is None:
        seat = view.waiting_for[0]
        return words(
            "scene.playing" if active and active.seat == seat else "scene.waiting", seat=seat, **args
        ), ""

    question = key = view.decision.question
    if game.clash:
        attacker = game.units[game.clash.attacker]
        args |= {"unit": spoken(attacker), "target": spoken(game.units[game.clash.target])}
        if question == "attack":
            key = f"{game.clash.kind}.{'own' if attacker.seat == view.seat else 'enemy'}"
    if game.casting:
        args |= {"card": game.casting.card, "power": max(0, game.casting.power)}
        if question == "power" and result(game) is None:
            effect = cast_effect(game, game.casting.card)
            key, args["n"] = "power.too_weak", power_needed(game, effect, game.casting.unit)
    if question == "orders" and active and is_ranged(game, active):
        key = "orders.tower" if active.hex == TOWER else "orders.ranged"
    elif question == "leave_out":
        most = game.scenario.most_units
        args |= {"most": most, "n": len(fielded(game, view.decision.seat)) - most}
    elif question == "retreat":
        args |= {"n": game.round}
    elif question == "finish" and can_demolish(view.decision):
        key = "finish.demolish"
    elif question == "finish" and not can_attack(view.decision):
        key = "finish.defend" if DEFEND in view.decision.choices else "finish.no_target"
    if question == "orders" and not any(choice.verb in CARD_VERBS for choice in picks_of(view.decision)):
        key += ".no_cards"
    match view.step:
        case Discard(cause=cause, most=int(most), discarded=discarded):
            key = "discard_up_to"
            args |= {"cause": words(cause), "n": most - len(discarded)}
        case Discard(cause=cause, count=count, discarded=discarded):
            args |= {"cause": words(cause), "n": (count or 0) - len(discarded)}
        case Dig(kind=kind, count=count):
            key, args["n"] = f"dig.{kind or 'any'}{'.more' if count else ''}", count
        case Draft(seat=seat, keep=keep):
            args |= {"n": len(game.players[seat].offer) - keep}
        case PlaceObstacles(token=token):
            args |= {"token": token}
    return words(f"ask.{key}", **args), QUESTION_RULES.get(question, _UNIT_ABILITIES)
