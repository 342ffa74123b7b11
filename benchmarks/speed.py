"""Random play and cloning, beside Catanatron and OpenSpiel in the same run: `python -m benchmarks.speed`.

All engines go through the same loop. A decision counts if it has two or more choices; the time of forced
moves, of chance and of set-up counts too. Times are processor time, and turns alternate, so that a change in
the machine's load falls on all alike.
"""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from itertools import count
from random import Random
from statistics import median
from time import process_time

import open_spiel.python.games.block_dominoes  # noqa: F401  (registers the game)
import pyspiel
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


class Spiel:
    def __init__(self, game: pyspiel.Game, seed: int) -> None:
        self._state, self._random = game.new_initial_state(), Random(f"chance {seed}")
        self.clone, self.play = self._state.clone, self._state.apply_action

    def choices(self):
        """Chance is a player in OpenSpiel. Its moves are drawn here, so none is counted."""
        state = self._state
        while state.is_chance_node():
            outcomes, odds = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(self._random.choices(outcomes, odds)[0])
        return () if state.is_terminal() else state.legal_actions()


Contender = Table | Catan | Spiel
Start = Callable[[int], Contender]

YARDSTICK = "Catanatron, 2 players"
HEADLINE: dict[str, Start] = {
    **{
        f"{scenario}, 2 players": partial(Table, scenario, 2, {})
        for scenario in ("homm3/skirmish", "kingdom-rush/4", "clash-of-rage/standard", "euthia/3")
    },
    YARDSTICK: partial(Catan, 2),
    "OpenSpiel dominoes (Python)": partial(Spiel, pyspiel.load_game("python_block_dominoes")),
    "OpenSpiel backgammon (C++)": partial(Spiel, pyspiel.load_game("backgammon")),
}
OTHERS: dict[str, Start] = {
    **{
        f"Skirmish, {length}": partial(Table, "homm3/skirmish", 2, {"length": length})
        for length in ("short", "long")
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
    "Catanatron, 4 players": partial(Catan, 4),
}


def play(game: Contender, seed: int, until: int | None = None) -> int:
    """Play uniformly at random. Gives the number of decisions that had two or more choices."""
    random, decisions = Random(seed), 0
    while decisions != until and (choices := game.choices()):
        decisions += len(choices) > 1
        game.play(random.choice(choices))
    return decisions


def rates(start: Start, first_seed: int, seconds: float) -> tuple[float, float]:
    """Decisions and games a second, over whole games."""
    began, decisions = process_time(), 0
    for games in count(1):
        seed = first_seed + games
        decisions += play(start(seed), seed)
        if (elapsed := process_time() - began) >= seconds:
            break
    return decisions / elapsed, games / elapsed


def clone_microseconds(start: Start, seed: int, repeats: int = 500) -> float:
    """Halfway through a random game."""
    halfway = play(start(seed), seed) // 2
    game = start(seed)
    play(game, seed, until=halfway)
    began = process_time()
    for _ in range(repeats):
        game.clone()
    return (process_time() - began) / repeats * 1e6


def main(*, headline: bool = False, turns: int = 7, seconds: float = 1.0) -> None:
    """Print each figure's median over the turns.

    Args:
        headline: Only one scenario of each game, and the other engines.
        turns: How many turns each contender gets.
        seconds: How long a turn of random play lasts.
    """
    contenders = HEADLINE if headline else HEADLINE | OTHERS
    for start in contenders.values():
        play(start(1), 1)  # Loads each game's content.
    samples = defaultdict(list)
    for turn in range(1, turns + 1):
        for name, start in contenders.items():
            samples[name].append((*rates(start, turn * 10_000, seconds), clone_microseconds(start, turn)))

    print(machine.describe())
    print(f"Catanatron {version('catanatron')}, OpenSpiel {version('open-spiel')}")
    print(f"Medians of {turns} turns of {seconds} s. The ratio is to {YARDSTICK}.\n")
    print(f"{'':36}{'decisions/s':>12}{'(range)':>20}{'ratio':>7}{'games/s':>10}{'clone, µs':>11}")
    yardstick = median(decisions for decisions, _, _ in samples[YARDSTICK])
    for name, rows in samples.items():
        decisions, games, clones = zip(*rows, strict=True)
        rate, spread = median(decisions), f"({min(decisions):,.0f}–{max(decisions):,.0f})"
        speeds = f"{rate:12,.0f}{spread:>20}{rate / yardstick:7.2f}{median(games):10.1f}"
        print(f"{name:36}{speeds}{median(clones):11.1f}")


if __name__ == "__main__":
    run(main)
