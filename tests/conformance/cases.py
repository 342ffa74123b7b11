"""Every registered scenario, with each player count and each option's values.

`make test` plays each value at least once in a scenario. `make conformance` plays each at every player count.
"""

import os
from collections import Counter
from collections.abc import Iterator
from itertools import chain, groupby
from typing import NamedTuple

import tablee
from tablee.engine.scenario import Option

THOROUGH = os.environ.get("TABLEE_CONFORMANCE") == "thorough"
MOST_VALUES = 6


class Case(NamedTuple):
    scenario: tablee.Scenario
    players: int
    options: dict[str, str]
    seed: int

    def __str__(self) -> str:
        return f"{self.scenario.id}-{self.players}p-{self.seed}"

    def begin(self) -> tablee.Match:
        return tablee.Match.begin(self.scenario, self.players, self.seed, self.options)


def values_of(option: Option) -> tuple[str, ...]:
    """Of a long run of numbers, such as a campaign's length: the default, the least two, then the most."""
    if len(option.values) <= MOST_VALUES or not all(map(str.isdigit, option.values)):
        return option.values
    return (option.default, *option.values[:2], *option.values[-1:] * THOROUGH)


def covering_options(scenario: tablee.Scenario, players: int) -> Iterator[dict[str, str]]:
    """The defaults, then few enough combinations that each value is in one."""
    offered = scenario.options_for(players)
    defaults = scenario.settle_options(players, None)
    uses = {(name, value): 0 for name, option in offered.items() for value in values_of(option)}
    options = defaults
    while True:
        yield options
        for setting in options.items():
            uses[setting] += 1
        unused = [setting for setting, count in uses.items() if count == 0]
        if not unused:
            return
        options = scenario.settle_options(players, dict(unused[:1]))
        for name in offered:
            if name != unused[0][0]:
                by_use = sorted(values_of(offered[name]), key=lambda value: uses[name, value])
                trials = (options | {name: value} for value in by_use)
                options = next((trial for trial in trials if _allows(scenario, players, trial)), options)


def _allows(scenario: tablee.Scenario, players: int, options: dict[str, str]) -> bool:
    try:
        scenario.begin(players, scenario.settle_options(players, options))
    except tablee.TableeError:
        return False
    return True


def cases_of(scenario: tablee.Scenario, thorough: bool, shift: int = 0) -> list[Case]:
    """Unless thorough, the player counts take turns at the options, starting `shift` places on."""
    by_count = [
        [
            Case(scenario, players, options, seed)
            for seed, options in enumerate(covering_options(scenario, players))
        ]
        for players in scenario.players
    ]
    if thorough:
        return [case for cases in by_count for case in cases]
    turns = range(max(len(by_count), *map(len, by_count)))
    rota = [(by_count[(turn + shift) % len(by_count)], turn) for turn in turns]
    taken = [cases[turn % len(cases)] for cases, turn in rota]
    # A value that only some counts offer may have missed its turn.
    for case in chain(*by_count):
        if case.options.items() - {setting for each in taken for setting in each.options.items()}:
            taken.append(case)
    return taken


def all_cases() -> list[Case]:
    return [case for n, scenario in enumerate(tablee.scenarios()) for case in cases_of(scenario, THOROUGH, n)]


def sample(cases: list[Case], most: int) -> list[Case]:
    """Unless thorough, no more than that many of each game, spread over its scenarios."""
    games: dict[str, list[Case]] = {}
    for case in cases:
        games.setdefault(case.scenario.ruleset.id, []).append(case)
    sampled = []
    for each in games.values():
        count = len(each) if THOROUGH else min(most, len(each))
        sampled += [each[n * len(each) // count] for n in range(count)]
    return sampled


def for_each_scenario(cases: list[Case], least: int) -> list[Case]:
    """Unless thorough, one of each scenario, not with the defaults, and more in a game with few scenarios."""
    if THOROUGH:
        return cases
    by_scenario = [list(each) for _, each in groupby(cases, lambda case: case.scenario)]
    taken = [each[-1 - n % max(1, len(each) - 1)] for n, each in enumerate(by_scenario)]
    counts = Counter(case.scenario.ruleset.id for case in taken)
    others = [case for case in cases if counts[case.scenario.ruleset.id] < least and case not in taken]
    return [*taken, *sample(others, least - 1)]


def play_on(match: tablee.Match, seed: int, moves: int) -> tablee.Match:
    """Play that many random moves, or to the end."""
    bot = tablee.bot("random", seed)
    for _ in range(moves):
        if match.outcome is not None:
            break
        seat = match.decisions[-1].seat
        match.play(seat, bot.choose(match, seat))
    return match
