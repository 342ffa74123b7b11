"""An action: the best Move against the best Equip."""

from typing import NamedTuple

from tablee.engine.decisions import Decision
from tablee.engine.match import Match
from tablee.games.clash_of_rage.board import Territory
from tablee.games.clash_of_rage.bot.aims import Aims
from tablee.games.clash_of_rage.bot.armoury import Armoury
from tablee.games.clash_of_rage.bot.deployment import Deployment
from tablee.games.clash_of_rage.bot.goals import PrisonerAims, aims_of
from tablee.games.clash_of_rage.bot.orders import orders
from tablee.games.clash_of_rage.bot.survey import Survey
from tablee.games.clash_of_rage.choices import DONE, March
from tablee.games.clash_of_rage.rules.control import controller
from tablee.games.clash_of_rage.rules.marching import Marshal
from tablee.games.clash_of_rage.state import Realm
from tablee.games.clash_of_rage.troops import PRISONER

WORTH_AN_ACTION = 0.1
COVETED = 15.0
"""Added to the worth of a target."""


class Temper(NamedTuple):
    """How to lean, for a Move other than the one that looks best."""

    thrift: float = 1.0
    wariness: float = 1.0
    target: Territory = ""

    def survey(self, aims: Aims) -> Survey:
        survey = Survey(aims, self.wariness)
        if self.target:
            survey.worth[self.target] += COVETED
        return survey


def plan(match: Match, decision: Decision, with_people: bool) -> list[str]:
    if decision.question not in ("action", "move"):
        return []
    game = Realm.of(match)
    gain, deployment, prisoner_to = best_move(game, Temper())
    if decision.question == "action":
        purchases, first = best_purchases(match.clone(), decision.seat)
        if purchases > max(gain, WORTH_AN_ACTION):
            return [first]
    return orders(match.clone(), decision.seat, deployment.units, prisoner_to)


def best_move(game: Realm, temper: Temper) -> tuple[float, Deployment, Territory]:
    """Its gain, its units, and where the Prisoner goes."""
    aims = aims_of(game, game.mover)
    aims.thrift *= temper.thrift
    deployment = Deployment(temper.survey(aims))
    now = deployment.value()
    deployment.climb()
    moves = [(deployment.value() - now, deployment, "")]
    if isinstance(aims, PrisonerAims) and controller(game, game.prisoner) == game.mover:
        marshal = Marshal.of_action(game)
        homeward = [
            each.destination
            for each in marshal.marches()
            if each.source == game.prisoner and marshal.route(each.source, each.destination).among[PRISONER]
        ]
        for to in sorted(homeward, key=lambda at: -aims.prisoner(at))[:3]:
            survey = temper.survey(aims)
            survey.worth[game.prisoner] -= aims.prisoner(game.prisoner)
            survey.worth[to] += aims.prisoner(to)
            escorted = Deployment(survey)
            escort = next(
                unit for unit in escorted.units if unit.source == game.prisoner and to in unit.reach
            )
            escorted.send(escort, to)
            escort.reach = frozenset([to])
            escorted.climb()
            moves.append((escorted.value() - now, escorted, to))
    return max(moves, key=lambda move: move[0])


def best_purchases(trial: Match, seat: int) -> tuple[float, str]:
    """The gain of a whole Equip action, and its first choice."""
    game, total, played = Realm.of(trial), 0.0, []
    while (decision := trial.decision_for(seat)) and decision.question in ("action", "equip"):
        armoury = Armoury(aims_of(game, seat))
        gain, choice = max(
            (armoury.gain(each), each.id) for each in decision.choices if not isinstance(each, March)
        )
        if gain <= 0:
            break
        total += gain
        played.append(choice)
        trial.play(seat, choice)
    return total, played[0] if played else DONE.id
