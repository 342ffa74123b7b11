"""The one line that says what is wanted, and of whom."""

from tablee.engine.decisions import Decision
from tablee.engine.match import View
from tablee.engine.steps import Step
from tablee.games.clash_of_rage.choices import DONE, Fit, March
from tablee.games.clash_of_rage.display.book_faces import numbers
from tablee.games.clash_of_rage.display.names import (
    about,
    place_name,
    realm_of,
    side_name,
    troops_name,
    type_name,
)
from tablee.games.clash_of_rage.display.seats import is_choosing_tactics
from tablee.games.clash_of_rage.rules.actions import SendGroup, attacked
from tablee.games.clash_of_rage.rules.aftermath import CARDS_STAKED, DisarmElves, DrawBlind
from tablee.games.clash_of_rage.rules.assaults import Casualties
from tablee.games.clash_of_rage.rules.control import troops_at
from tablee.games.clash_of_rage.rules.elves import ArmElves
from tablee.games.clash_of_rage.rules.stones import Recruit
from tablee.games.clash_of_rage.rules.tactics import Reinforce
from tablee.games.clash_of_rage.scenarios.final_battle import Deploy
from tablee.games.clash_of_rage.scenarios.great_epidemic import HEALTHY_CROWD, Sicken
from tablee.games.clash_of_rage.scenarios.mutagenic_cloud import LoseCheapestWeapon
from tablee.games.clash_of_rage.state import ELVES, Realm
from tablee.kit.picks import Pick
from tablee.kit.words import Words

QUESTION_RULES = {
    "clan": "C-39",
    "hand_out": "C-87",
    "briefing": "C-8",
    "bastion": "C-8",
    "kept_card": "C-41",
    "rift": "C-73",
    "tile": "C-75",
    "deploy": "C-75",
    "tactic": "C-11",
    "reinforce": "C-12",
    "recruits": "C-12",
    "recruit": "C-14",
    "portal": "C-49",
    "automatons": "C-52",
    "quake": "C-60",
    "ritual": "C-66",
    "action": "C-17",
    "equip": "C-18",
    "legendary": "C-19",
    "move": "C-20",
    "group": "C-20",
    "combat": "C-23",
    "grudges": "C-44",
    "vials": "C-70",
    "assault": "C-27",
    "losses": "C-31",
    "burn": "C-74",
    "trophy": "C-65",
    "elf_zombie": "C-61",
    "zombify": "C-62",
    "epidemic": "C-69",
    "elf_weapon": "C-53",
    "arm_elves": "C-77",
    "vasconis": "C-79",
    "cheapest_weapon": "C-54",
    "disarm": "C-42",
    "stake": "C-41",
    "blind_draw": "C-41",
}


def prompt(view: View, words: Words) -> tuple[str, str]:
    """The text and its rule."""
    game, decision = realm_of(view), view.decision
    if decision is None:
        return _waiting(game, words, view.waiting_for), ""
    question = decision.question
    if question == "move" and DONE not in decision.choices:
        return _duty(game, words)
    args = numbers(game.pack, game.rules) | _arguments(game, words, decision, view.step)
    rule = view.step.rule if isinstance(view.step, Recruit) else QUESTION_RULES[question]
    return words(f"ask.{question}{_variant(game, decision)}", **args), rule


def _waiting(game: Realm, words: Words, seats: tuple[int, ...]) -> str:
    if is_choosing_tactics(game):
        return words("waiting.tactics", seats=seats)
    if game.orders and not game.combat and seats == (game.seat_of(game.orders.side),):
        return about(words, f"waiting.{game.orders.kind or 'action'}", game.orders.side)
    return words("waiting", seats=seats)


def _duty(game: Realm, words: Words) -> tuple[str, str]:
    """Why the action cannot end yet."""
    side = game.action.side
    owed = game.action.quota - sum(sum(troops_at(game, side, at)) for at in attacked(game))
    if owed > 0:
        return words("ask.move.quota", n=owed), "C-66"
    at = place_name(game, words, game.rules.must_leave(game, side))
    return words("ask.move.leave", at=at), "C-78" if side == ELVES else game.rules.rule


def _variant(game: Realm, decision: Decision) -> str:
    choices = decision.choices
    verbs = {choice.verb for choice in choices if isinstance(choice, Pick)}
    match decision.question:
        case "move":
            can_march = any(isinstance(choice, March) for choice in choices)
            return ("" if can_march else ".spent") + (".fronts" if attacked(game) else "")
        case "equip" if not any(isinstance(choice, Fit) and choice.source != "worn" for choice in choices):
            return ".spent"
        case "equip" if game.loose:
            return ".loose"
        case "assault":
            return "".join(f".{verb}" for verb in ("retreat", "control_spell") if verb in verbs)
        case "arm_elves" if not game.drawn:
            return ".rest"
    return ""


def _arguments(game: Realm, words: Words, decision: Decision, step: Step | None) -> dict[str, object]:
    seat = decision.seat
    match step:
        case Reinforce():
            at = place_name(game, words, step.at) if step.at else ""
            return {"troops": troops_name(game, words, seat, step.left), "at": at}
        case Recruit():
            return {"at": place_name(game, words, step.at)}
        case Sicken():
            return {
                "at": place_name(game, words, step.at),
                "n": sum(troops_at(game, seat, step.at)) - HEALTHY_CROWD,
            }
        case Deploy() if step.buildings:
            return {"at": place_name(game, words, step.buildings[0])}
        case SendGroup():
            return {"at": place_name(game, words, step.destination)}
        case Casualties():
            return {"n": step.wounds}
        case ArmElves() | LoseCheapestWeapon():
            return {"units": type_name(game, words, ELVES, step.kind)}
        case DisarmElves():
            return {"n": step.left}
        case DrawBlind():
            return {"owner": step.owner}
    if decision.question == "stake":
        return {"n": CARDS_STAKED - len(game.sides[seat].kept)}
    return {"who": side_name(words, game.mover), "gold": game.sides[seat].gold}
