"""An action: the best Move against the best Equip."""

from collections import Counter
from typing import cast

from tablee.engine.decisions import Decision
from tablee.engine.match import Match
from tablee.games.clash_of_rage.board import Territory
from tablee.games.clash_of_rage.bot.aims import PrisonerAims, aims_of
from tablee.games.clash_of_rage.bot.armoury import Armoury
from tablee.games.clash_of_rage.bot.deployment import Deployment, Unit
from tablee.games.clash_of_rage.bot.survey import Survey
from tablee.games.clash_of_rage.choices import DONE, Group, March, march
from tablee.games.clash_of_rage.rules.control import controller, enemies_of
from tablee.games.clash_of_rage.rules.marching import Marshal
from tablee.games.clash_of_rage.state import Realm
from tablee.games.clash_of_rage.troops import AUTOMATON, KINDS, PRISONER


def plan(match: Match, decision: Decision, with_people: bool) -> list[str]:
    if decision.question not in ("action", "move"):
        return []
    game = cast("Realm", match.game)
    gain, deployment, prisoner_to = _best_move(game)
    if decision.question == "action":
        purchases, first = _best_purchases(match.clone(), decision.seat)
        if purchases > max(gain, 0):
            return [first]
    return _orders(match.clone(), decision.seat, deployment.units, prisoner_to)


def _best_move(game: Realm) -> tuple[float, Deployment, Territory]:
    """Its gain, its units, and where the Prisoner goes."""
    aims = aims_of(game, game.mover)
    deployment = Deployment(Survey(aims))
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
            survey = Survey(aims)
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


def _best_purchases(trial: Match, seat: int) -> tuple[float, str]:
    """The gain of a whole Equip action, and its first choice."""
    game, total, played = cast("Realm", trial.game), 0.0, []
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


def _orders(trial: Match, seat: int, units: list[Unit], prisoner_to: Territory) -> list[str]:
    """The choices that take the units there. Attacks come first, as a Ritual demands."""
    game, played = cast("Realm", trial.game), []
    columns: dict[tuple[Territory, Territory], Counter[int]] = {}
    for unit in units:
        columns.setdefault((unit.source, unit.at), Counter())[unit.kind] += 1
    held, had_prisoner = enemies_of(game, game.mover), controller(game, game.prisoner) == game.mover
    ranked = sorted(columns, key=lambda route: (route[1] not in held, -columns[route].total()))

    def play(choice: str) -> bool:
        decision = trial.decision_for(seat)
        if is_legal := decision is not None and any(each.id == choice for each in decision.choices):
            trial.play(seat, choice)
            played.append(choice)
        return is_legal

    for source, to in ranked:
        wanted = columns[source, to]
        takes_automatons = to in held or (source, source) not in columns
        if play(march(source, to).id) and (asked := trial.decision_for(seat)) and asked.question == "group":
            offered = [
                each
                for each in cast("tuple[Group, ...]", asked.choices)
                if (takes_automatons or not each.counts[AUTOMATON])
                and (to == prisoner_to or not each.counts[PRISONER])
            ]
            play(
                min(offered, key=lambda each: sum(abs(each.counts[kind] - wanted[kind]) for kind in KINDS)).id
            )
    # A unit that has just walked in on the Prisoner may still lead him away: that takes another plan.
    if had_prisoner or controller(game, game.prisoner) != game.mover:
        play(DONE.id)
    return played
