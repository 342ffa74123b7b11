"""Random Skirmishes over every length, set-up and hero, in search of a crash: `python -m benchmarks.soak`."""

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
from tablee.games import find_scenario
from tablee.lab.playout import Crash, play_out


def main(*, games: int = 2000, seed: int = 1, crashes: Path = Path("tablee-crashes")) -> int:
    """Fail if a game crashes, has a dead end, never ends or offers more choices than its game declares.

    Args:
        games: How many games to play.
        seed: The same seed plays the same games.
        crashes: The folder that keeps those that fail.
    """
    scenario = find_scenario("homm3/skirmish")
    offered, heroes = scenario.options_for(2), scenario.ruleset.builtin_pack().heroes
    rivals = [
        (one, other)
        for one, other in product(heroes, repeat=2)
        if heroes[one].faction != heroes[other].faction
    ]
    formats = cycle(product(offered["length"].values, offered["setup"].values))
    random = Random(seed)
    played, endings, lengths, widest = Counter(), Counter(), [], 0

    def watch(match: tablee.Match) -> None:
        nonlocal widest
        widest = max([widest, *(len(decision.choices) for decision in match.decisions)])

    began = perf_counter()
    for _ in track(range(games), "Playing", console=Console(stderr=True), transient=True):
        (length, setup), pair = next(formats), random.choice(rivals)
        options = {"length": length, "setup": setup, "hero_1": pair[0], "hero_2": pair[1]}
        options = {name: random.choice(option.values) for name, option in offered.items()} | options
        bots = [tablee.bot("random", random.getrandbits(48)) for _ in pair]
        playout = play_out(scenario, options, random.getrandbits(48), bots, watch)
        played.update([f"{length}/{setup}", *(heroes[hero].faction for hero in pair)])
        lengths.append(playout.decisions)
        if isinstance(playout.result, Crash):
            print(f"{playout.result.error}: {playout.result.keep(crashes)}")
            endings["crashed"] += 1
        else:
            endings[playout.result.ending] += 1

    print(f"{machine.describe()}\n{games:,} random games, seed {seed}, in {perf_counter() - began:.0f} s\n")
    print(f"Crashes, dead ends and endless games: {endings['crashed']}")
    print(f"Decisions: {sum(lengths):,}, {min(lengths)} to {max(lengths):,} a game")
    print(f"Most choices in a decision: {widest}, of {scenario.ruleset.most_choices} declared")
    for title, counts in (("Endings", endings), ("Played", played)):
        print(f"{title}: {', '.join(f'{name} {count}' for name, count in sorted(counts.items()))}")
    return int(endings["crashed"] > 0 or widest > scenario.ruleset.most_choices)


if __name__ == "__main__":
    run(main)
