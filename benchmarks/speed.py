"""Random play and cloning, against Catanatron in the same run: `python -m benchmarks.speed`.

Both engines go through the same loop. A decision counts if it has two or more choices; the time of forced
moves and of set-up counts too. Turns alternate, so that a change in the machine's load falls on both alike.
"""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from itertools import count
from random import Random
from statistics import median
from time import perf_counter

from catanatron import Color, Game, RandomPlayer
from catanatron.game import TURNS_LIMIT
from cyclopts import run

import tablee
from benchmarks import machine


class Table:
    def __init__(self, scenario: str, players: int, options: dict[str, str], seed: int) -> None:
        self._match = tablee.new_match(scenario, players, seed, options)
        self.clone = self._match.clone

    def choices(self):
        return self._match.decisions[0].choices if self._match.outcome is None else ()

    def play(self, choice) -> None:
        self._match.play(self._match.decisions[0].seat, choice.id)


class Catan:
    def __init__(self, players: int, seed: int) -> None:
        self._game = Game([RandomPlayer(color) for color in list(Color)[:players]], seed=seed)
        self.clone = self._game.copy

    def choices(self):
        game = self._game
        is_over = game.winning_color() is not None or game.state.num_turns >= TURNS_LIMIT
        return () if is_over else game.state.playable_actions

    def play(self, choice) -> None:
        self._game.execute(choice)


Start = Callable[[int], Table | Catan]

CONTENDERS: dict[str, Start] = {
    **{
        f"Skirmish, {length}": partial(Table, "homm3/skirmish", 2, {"length": length})
        for length in ("short", "medium", "long")
    },
    **{
        f"Adventure, {length}": partial(Table, "homm3/adventure", 2, {"length": length})
        for length in ("short", "medium", "long")
    },
    **{
        f"Classic {name}": partial(Table, f"homm3/{name}", players, {})
        for name, players in (("battle", 2), ("siege", 2), ("neutrals", 1))
    },
    **{
        f"Kingdom Rush {name}, {players}p": partial(Table, f"kingdom-rush/{name}", players, {})
        for name, players in (("1", 1), ("5", 2), ("10", 4), ("portal-storm", 4))
    },
    **{
        f"Clash of Rage {name}, {players}p": partial(Table, f"clash-of-rage/{name}", players, options)
        for name, players, options in (
            ("standard", 2, {}),
            ("standard", 4, {}),
            ("15", 4, {"rewards": "random"}),
            ("campaign", 3, {}),
        )
    },
    **{
        f"Euthia {name}, {players}p": partial(Table, f"euthia/{name}", players, {})
        for name, players in (("1", 1), ("3", 1), ("4", 2), ("6", 3), ("7", 4), ("paths-1", 1), ("void", 3))
    },
    "Euthia 5, Fellowship of 2": partial(Table, "euthia/5", 2, {"mode": "fellowship"}),
    **{f"Catanatron, {players} players": partial(Catan, players) for players in (2, 4)},
}


def play(game: Table | Catan, seed: int, until: int | None = None) -> int:
    """Play uniformly at random. Gives the number of decisions that had two or more choices."""
    random, decisions = Random(seed), 0
    while decisions != until and (choices := game.choices()):
        decisions += len(choices) > 1
        game.play(random.choice(choices))
    return decisions


def rates(start: Start, first_seed: int, seconds: float) -> tuple[float, float]:
    """Decisions and games a second, over whole games."""
    began, decisions = perf_counter(), 0
    for games in count(1):
        seed = first_seed + games
        decisions += play(start(seed), seed)
        if (elapsed := perf_counter() - began) >= seconds:
            break
    return decisions / elapsed, games / elapsed


def clone_microseconds(start: Start, seed: int, repeats: int = 1000) -> float:
    """Halfway through a random game."""
    halfway = play(start(seed), seed) // 2
    game = start(seed)
    play(game, seed, until=halfway)
    began = perf_counter()
    for _ in range(repeats):
        game.clone()
    return (perf_counter() - began) / repeats * 1e6


def main(*, turns: int = 7, seconds: float = 1.0) -> None:
    """Print each figure's median over the turns.

    Args:
        turns: How many turns each contender gets.
        seconds: How long a turn of random play lasts.
    """
    for start in CONTENDERS.values():
        play(start(1), 1)  # Fills the caches of both engines.
    samples = defaultdict(list)
    for turn in range(1, turns + 1):
        for name, start in CONTENDERS.items():
            samples[name].append((*rates(start, turn * 10_000, seconds), clone_microseconds(start, turn)))

    print(
        f"{machine.describe()}\nCatanatron {version('catanatron')}; medians of {turns} turns of {seconds} s\n"
    )
    print(f"{'':32}{'decisions/s':>12}{'(range)':>18}{'games/s':>10}{'clone, µs':>11}")
    for name, rows in samples.items():
        decisions, games, clones = zip(*rows, strict=True)
        spread = f"({min(decisions):,.0f}–{max(decisions):,.0f})"
        print(f"{name:32}{median(decisions):12,.0f}{spread:>18}{median(games):10.1f}{median(clones):11.1f}")


if __name__ == "__main__":
    run(main)
