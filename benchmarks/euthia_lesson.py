"""How often the game that Euthia's lesson hands over is won. `python -m benchmarks.euthia_lesson`."""

from cyclopts import run

import tablee
from tablee.engine.chance import Chance
from tablee.engine.match import Match
from tablee.games import find_scenario
from tablee.games.euthia.box import BOX
from tablee.kit.lesson import LEARNER

SLIPS = (0, 10)
"""Of a hundred answers, how many are picked at random."""


def handed_over() -> Match:
    lesson = BOX.lesson
    assert lesson is not None
    match, place = lesson.begin(find_scenario(lesson.scenario))
    while not lesson.is_last(place):
        place, _ = lesson.go_on(match, place)
    return match


def is_won(start: Match, slips: int, luck: Chance) -> bool:
    """Every learner finds the same tiles and decks, but throws other dice."""
    match = start.clone()
    match.game.chance = Chance.seeded(luck.below(2**53))
    careful, careless = (tablee.bot(name, luck.below(2**53)) for name in ("greedy", "random"))
    while match.outcome is None:
        match.play(LEARNER, (careless if luck.below(100) < slips else careful).choose(match, LEARNER))
    return bool(match.outcome.winners)


def main(*, games: int = 40, seed: int = 1) -> None:
    """Fail unless most games are won, even with slips.

    Args:
        games: How many games for each rate of slips.
        seed: The same seed plays the same games.
    """
    start, luck = handed_over(), Chance.seeded(seed, "lesson")
    for slips in SLIPS:
        wins = sum(is_won(start, slips, luck) for _ in range(games))
        print(f"greedy, with {slips}% of its answers at random: won {wins} of {games}")
        if wins <= games / 2:
            raise SystemExit("Too hard for a first game: look for another seed.")


if __name__ == "__main__":
    run(main)
