"""The one line that says what is wanted, and of whom."""

from tablee.engine.decisions import Decision
from tablee.engine.match import View
from tablee.engine.steps import Step
from tablee.games.clash_of_rage.choices import DONE, Fit, March
from tablee.games.clash_of_rage.display.book_faces import numbers
from tablee.games.clash_of_rage.display.hindrances import units_owed
from tablee.games.clash_of_rage.display.names import (
    about,
    place_name,
    side_name,
    troops_name,
    type_name,
)
from tablee.games.clash_of_rage.display.panels import is_choosing_tactics
from tablee.games.clash_of_rage.display.question_rules import QUESTION_RULES
from tablee.games.clash_of_rage.display.threats import threat
from tablee.games.clash_of_rage.rules.actions import SendGroup, attacked
from tablee.games.clash_of_rage.rules.aftermath import CARDS_STAKED, DisarmElves, DrawBlind
from tablee.games.clash_of_rage.rules.assaults import Casualties
from tablee.games.clash_of_rage.rules.elves import ArmElves
from tablee.games.clash_of_rage.rules.marching import Marshal, fresh_legs
from tablee.games.clash_of_rage.rules.stones import Recruit
from tablee.games.clash_of_rage.rules.tactics import Reinforce
from tablee.games.clash_of_rage.scenarios.final_battle import Deploy
from tablee.games.clash_of_rage.scenarios.great_epidemic import Sicken
from tablee.games.clash_of_rage.scenarios.mutagenic_cloud import LoseCheapestWeapon
from tablee.games.clash_of_rage.scenarios.warrior_ritual import ImposeRitual
from tablee.games.clash_of_rage.scenarios.zombie_elves import RaiseOwnDead
from tablee.games.clash_of_rage.state import ELVES, Realm
from tablee.kit.picks import Pick
from tablee.kit.words import Words


def prompt(view: View, words: Words) -> tuple[str, str]:
    """The text and its rule."""
    game, decision = Realm.of(view), view.decision
    if decision is None:
        return _waiting(game, words, view.waiting_for), ""
    question = decision.question
    if question == "move" and DONE not in decision.choices:
        return _duty(game, words)
    if question == "action" and (danger := threat(game)):
        goal, rival = danger
        return words(f"ask.action.{goal}", rival=rival), "C-37" if goal == "points" else game.rules.rule
    args = numbers(game.pack, game.rules) | _arguments(game, words, decision, view.step)
    rule = view.step.rule if isinstance(view.step, Recruit) else QUESTION_RULES[question]
    return words(f"ask.{question}{_variant(game, decision)}", **args), rule


def _waiting(game: Realm, words: Words, seats: tuple[int, ...]) -> str:
    if game.verdict:
        how = words(f"won.{game.verdict.ending}", seat=game.verdict.winner)
        return words("waiting.between", how=how, seats=seats)
    if is_choosing_tactics(game):
        return words("waiting.tactics", seats=seats)
    if game.orders and not game.combat and seats == (game.seat_of(game.mover),):
        return about(words, f"waiting.{game.orders.kind or 'action'}", game.mover)
    return words("waiting", seats=seats)


def _duty(game: Realm, words: Words) -> tuple[str, str]:
    """Why the action cannot end yet."""
    side = game.mover
    if (owed := units_owed(game)) > 0:
        return words("ask.move.quota", n=owed), "C-66"
    at = place_name(game, words, game.rules.must_leave(game, side))
    return words("ask.move.leave", at=at), "C-78" if side == ELVES else game.rules.rule


def _variant(game: Realm, decision: Decision) -> str:
    choices = decision.choices
    verbs = {choice.verb for choice in choices if isinstance(choice, Pick)}
    match decision.question:
        case "move" if game.action.legs == fresh_legs(game, game.mover):
            return ".first"
        case "move":
            can_march = any(isinstance(choice, March) for choice in choices)
            return ("" if can_march else ".spent") + (".fronts" if attacked(game) else "")
        case "equip" if not any(isinstance(choice, Fit) and choice.source != "worn" for choice in choices):
            return ".spent"
        case "equip" if game.loose:
            return ".loose"
        case "legendary" if len(game.drawn) == 1:
            return ".one"
        case "reinforce" if game.rifts:
            return ".rifts"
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
            return {"at": place_name(game, words, step.at), "n": sum(step.victims(game, seat)[0].counts)}
        case ImposeRitual():
            return {"who": side_name(words, game.mover), "n": Marshal.of_action(game).potential_attackers()}
        case RaiseOwnDead():
            return {"troops": troops_name(game, words, seat, game.fight.camps(seat)[0].fallen)}
        case Deploy() if step.buildings:
            at, *later = (place_name(game, words, each) for each in step.buildings)
            return {"at": at, "later": later}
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
    return {"gold": game.sides[seat].gold}
