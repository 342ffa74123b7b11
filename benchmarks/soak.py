"""Random Heroes III games with random options, in search of a crash: `python -m benchmarks.soak`."""

from collections import Counter
from itertools import cycle, product
from pathlib import Path
from random import Random
from time import perf_counter

from cyclopts import run
from rich.console import Console
from rich.progress import track

import tablee
from benchmarks import machine
from tablee.lab.playout import Crash, play_out


def main(*, games: int = 2500, seed: int = 1, crashes: Path = Path("tablee-crashes")) -> int:
    """Fail if a game crashes, has a dead end, never ends or offers more choices than its game declares.

    Args:
        games: How many games to play.
        seed: The same seed plays the same games.
        crashes: The folder that keeps those that fail.
    """
    scenarios = [scenario for scenario in tablee.scenarios() if scenario.ruleset.id == "homm3"]
    ruleset, rota, random = scenarios[0].ruleset, cycle(scenarios), Random(seed)
    heroes = ruleset.builtin_pack().heroes
    rivals = [pair for pair in product(heroes, repeat=2) if len({heroes[hero].faction for hero in pair}) == 2]
    played, endings, lengths, widest = Counter(), Counter(), [], 0

    def watch(match: tablee.Match) -> None:
        nonlocal widest
        widest = max([widest, *(len(decision.choices) for decision in match.decisions)])

    began = perf_counter()
    for _ in track(range(games), "Playing", console=Console(stderr=True), transient=True):
        scenario, pair = next(rota), random.choice(rivals)
        [players] = scenario.players
        options = {name: random.choice(each.values) for name, each in scenario.options_for(players).items()}
        if "hero_1" in options:
            options |= {"hero_1": pair[0], "hero_2": pair[1]}
        bots = [tablee.bot("random", random.getrandbits(48)) for _ in range(players)]
        playout = play_out(scenario, options, random.getrandbits(48), bots, watch)
        played[scenario.id] += 1
        lengths.append(playout.decisions)
        if isinstance(playout.result, Crash):
            print(f"{playout.result.error}: {playout.result.keep(crashes)}")
            endings["crashed"] += 1
        else:
            endings[playout.result.ending] += 1

    print(f"{machine.describe()}\n{games:,} random games, seed {seed}, in {perf_counter() - began:.0f} s\n")
    print(f"Crashes, dead ends and endless games: {endings['crashed']}")
    print(f"Decisions: {sum(lengths):,}, {min(lengths)} to {max(lengths):,} a game")
    print(f"Most choices in a decision: {widest}, of {ruleset.most_choices} declared")
    for title, counts in (("Endings", endings), ("Played", played)):
        print(f"{title}: {', '.join(f'{name} {count}' for name, count in sorted(counts.items()))}")
    return int(endings["crashed"] > 0 or widest > ruleset.most_choices)


if __name__ == "__main__":
    run(main)
