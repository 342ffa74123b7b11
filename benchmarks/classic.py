"""How Heroes III's preset armies fare in classic combats between bots: `python -m benchmarks.classic`."""

from typing import NamedTuple

from cyclopts import run

import tablee
from benchmarks import machine
from benchmarks.series import markdown, play_all

LEVELS = range(1, 8)
CELLS = {
    "Battle": ("battle", 2, ()),
    "Siege": ("siege", 2, ()),
    **{
        f"Neutrals, {each}": ("neutrals", 1, (("difficulty", each),))
        for each in ("easy", "normal", "hard", "impossible")
    },
}


class Game(NamedTuple):
    row: str
    level: int
    seed: int


def attacker_wins(game: Game) -> bool:
    name, players, options = CELLS[game.row]
    match = tablee.new_match(f"homm3/{name}", players, game.seed, {"level": str(game.level), **dict(options)})
    bot = tablee.bot("greedy", game.seed)
    while match.outcome is None:
        seat = match.decisions[0].seat
        match.play(seat, bot.choose(match, seat))
    return 0 in match.outcome.winners


def main(*, games: int = 50, seed: int = 1, processes: int = 2) -> None:
    """Print the attacker's wins at each level, with `greedy` in every seat.

    Args:
        games: How many games in each cell.
        seed: The first game's seed.
        processes: How many games to play at once.
    """
    seeds = range(seed, seed + games)
    won = play_all(
        attacker_wins, [Game(row, n, s) for row in CELLS for n in LEVELS for s in seeds], processes
    )
    rows = [[row, *(f"{sum(won[row, n, s] for s in seeds) / games:.0%}" for n in LEVELS)] for row in CELLS]
    print(machine.describe(), markdown("The attacker's wins", [["Level", *map(str, LEVELS)], *rows]))


if __name__ == "__main__":
    run(main)
