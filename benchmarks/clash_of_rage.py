"""Bot games of Clash of Rage: who wins, and how they end. `python -m benchmarks.clash_of_rage`."""

from collections import Counter
from collections.abc import Callable, Iterable
from statistics import fmean
from typing import NamedTuple

from cyclopts import run

import tablee
from benchmarks import machine
from benchmarks.series import markdown, play_all
from benchmarks.timed import Timed, summary
from tablee.engine.chance import Chance
from tablee.games.clash_of_rage.pack import builtin_pack
from tablee.games.clash_of_rage.rules.victory import TURN_LIMIT
from tablee.games.clash_of_rage.scenarios import BOOK, SCENARIOS
from tablee.lab.playout import Crash, play_out

MODES = {each.id.split("/")[1]: each for each in SCENARIOS}
COUNTS = (2, 3, 4)
REWARD_EVENTS = ("token_placed", "zombified", "ritual", "spell_cast", "vial_thrown", "orb_thrown")


class Game(NamedTuple):
    mode: str
    bots: tuple[str, ...]
    number: int
    seed: int


class Result(NamedTuple):
    seat: int
    clans: list[str]
    verdicts: list[tuple[str, str, int]]
    """For each scenario played: its key, its ending and its last turn."""
    uses: Counter[str]
    times: list[float]

    @property
    def ending(self) -> str:
        return self.verdicts[-1][1]


def play(game: Game) -> Result:
    seeds = Chance.seeded(game.seed, f"{game.mode} {game.bots} {game.number}")
    times, matches = [], []
    bots = [
        Timed(tablee.bot(name, seeds.below(2**53)), times if name == "greedy" else []) for name in game.bots
    ]
    result = play_out(MODES[game.mode], {}, seeds.below(2**53), bots, matches.append).result
    if isinstance(result, Crash):
        raise RuntimeError(f"{game} crashed:\n{result.trace}")
    realm = matches[-1].game
    verdicts = realm.campaign.verdicts if realm.campaign else [realm.verdict]
    uses = Counter(
        event.args.get("token", event.key)
        for event in matches[-1].log(None)
        if event.key in (*REWARD_EVENTS, "grudges_activated")
    )
    clans = [realm.sides[seat].clan for seat in realm.seats]
    return Result(result.winners[0], clans, [(v.chapter, v.ending, v.turn) for v in verdicts], uses, times)


def share(flags: Iterable[bool]) -> str:
    flags = list(flags)
    return f"{fmean(flags):.0%}" if flags else ""


def fairness(by_count: dict[int, list[Result]]) -> list[list[str]]:
    rows = [["Players", "Fair share", *builtin_pack().clans, *(f"Seat {seat + 1}" for seat in range(4))]]
    for count, results in by_count.items():
        clans = [
            share(each.clans[each.seat] == clan for each in results if clan in each.clans)
            for clan in builtin_pack().clans
        ]
        seats = [share(each.seat == seat for each in results if seat < count) for seat in range(4)]
        rows.append([str(count), f"{1 / count:.0%}", *clans, *seats])
    return rows


def endings(verdicts: list[tuple[str, str, int]]) -> str:
    if not verdicts:
        return ""
    return f"{share(ending != TURN_LIMIT for _, ending, _ in verdicts)} ({fmean(v[2] for v in verdicts):.1f})"


def main(
    *, standard: int = 400, games: int = 40, campaigns: int = 20, seed: int = 1, processes: int = 2
) -> None:
    """Fail if a game crashes.

    Args:
        standard: How many standard games at each player count. Half as many are played against `random`,
            and of scenario 6 at each count.
        games: How many games of each other scenario at each player count.
        campaigns: How many campaigns at each player count.
        seed: The same seed plays the same games.
        processes: How many games are played at once.
    """
    sizes = dict.fromkeys(MODES, games) | {"standard": standard, "6": standard // 2, "campaign": campaigns}
    wanted = [
        Game(mode, ("greedy",) * count, number, seed)
        for mode, size in sizes.items()
        for count in MODES[mode].players
        for number in range(size)
    ]
    seatings = ("greedy", "random"), ("random", "greedy")
    duels = [Game("standard", seatings[number % 2], number, seed) for number in range(standard // 2)]
    results = play_all(play, wanted + duels, processes)

    def cell(mode: str, count: int) -> list[Result]:
        return [results[game] for game in wanted if game.mode == mode and len(game.bots) == count]

    def row(name: str, verdicts: Callable[[int], list[tuple[str, str, int]]]) -> list[str]:
        return [name, *(endings(verdicts(count)) for count in COUNTS)]

    print(f"{machine.describe()}\n{len(results):,} bot games, seed {seed}")
    wins = sum(game.bots[results[game].seat] == "greedy" for game in duels)
    print(f"\ngreedy against random: {wins} of {len(duels)}")
    print(
        markdown("Wins in the standard game", fairness({count: cell("standard", count) for count in COUNTS}))
    )
    rows = [["Scenario", *map(str, COUNTS)]]
    rows += [
        row("In campaigns" if mode == "campaign" else mode, lambda n, m=mode: _verdicts(cell(m, n)))
        for mode in MODES
    ]
    print(markdown("Games ended by their own goal (mean last turn), by player count", rows))
    inherited = _verdicts(each for count in COUNTS for each in cell("campaign", count))
    print("\nIn campaigns:", {key: endings([v for v in inherited if v[0] == key]) for key in BOOK.chapters})
    for count in MODES["6"].players:
        print(
            f"The Corrupt Clan, {count} players: {share(r.ending == 'corruption' for r in cell('6', count))}"
        )
    uses = sum((each.uses for count in COUNTS for each in cell("campaign", count)), Counter())
    print(f"\nTokens used in campaigns: {dict(uses.most_common())}")
    print(f"\ngreedy, {summary([time for result in results.values() for time in result.times])}")


def _verdicts(results: Iterable[Result]) -> list[tuple[str, str, int]]:
    return [verdict for result in results for verdict in result.verdicts]


if __name__ == "__main__":
    run(main)
