"""A deployment as the choices that carry it out, tried on a copy of the match."""

from collections import Counter, defaultdict
from typing import cast

from tablee.engine.match import Match
from tablee.games.clash_of_rage.board import Territory
from tablee.games.clash_of_rage.bot.deployment import Unit
from tablee.games.clash_of_rage.choices import DONE, Group, march
from tablee.games.clash_of_rage.rules.control import controller, enemies_of
from tablee.games.clash_of_rage.state import Realm
from tablee.games.clash_of_rage.troops import AUTOMATON, PRISONER, SQUADS


def orders(trial: Match, seat: int, units: list[Unit], prisoner_to: Territory) -> list[str]:
    game, played = Realm.of(trial), []
    hostile, had_prisoner = enemies_of(game, game.mover), controller(game, game.prisoner) == game.mover
    columns: dict[tuple[Territory, Territory], Counter[int]] = defaultdict(Counter)
    for unit in units:
        columns[unit.source, unit.at][unit.kind] += 1

    def play(choice: str) -> bool:
        decision = trial.decision_for(seat)
        if is_legal := decision is not None and any(each.id == choice for each in decision.choices):
            trial.play(seat, choice)
            played.append(choice)
        return is_legal

    # Attacks come first, as a Ritual demands.
    for source, to in sorted(columns, key=lambda route: (route[1] not in hostile, -columns[route].total())):
        wanted = columns[source, to]
        if to in hostile or (source, source) not in columns:
            wanted[AUTOMATON] = game.sides[game.mover].automatons.get(source, 0)
        wanted[PRISONER] = to == prisoner_to
        if play(march(source, to).id) and (asked := trial.decision_for(seat)) and asked.question == "group":
            play(_nearest(cast("tuple[Group, ...]", asked.choices), wanted).id)
    # A unit that has just walked in on the Prisoner may still lead him away: that takes another plan.
    if had_prisoner or controller(game, game.prisoner) != game.mover:
        play(DONE.id)
    return played


def _nearest(groups: tuple[Group, ...], wanted: Counter[int]) -> Group:
    squads = range(len(SQUADS))
    return min(groups, key=lambda group: sum(abs(group.counts[squad] - wanted[squad]) for squad in squads))
