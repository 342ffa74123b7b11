"""How often the bots win Kingdom Rush, and what their games hold: `python -m benchmarks.kingdom_rush`."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cyclopts import run

import tablee
from benchmarks import machine
from benchmarks.series import markdown, play_all
from benchmarks.timed import Timed, summary
from tablee.engine.chance import Chance
from tablee.games.kingdom_rush.pack import builtin_pack
from tablee.games.kingdom_rush.scenarios import SCENARIOS
from tablee.lab.playout import Crash, play_out

BATTLES = {each.id.split("/")[1]: each for each in SCENARIOS if not each.id.endswith("campaign")}
TRAITS = {
    "L": "large",
    "s": "fast",
    "d": "deadly",
    "h": "healer",
    "p": "physical resistance",
    "m": "magic resistance",
    "t": "sharpshooter",
    "G": "ghost",
    "T": "trailblazer",
    "F": "flyer",
}


class Game(NamedTuple):
    scenario: str
    players: int
    difficulty: str
    bot: str
    number: int
    seed: int


class Result(NamedTuple):
    won: bool
    seen: Counter[tuple[str, str]]
    times: list[float]


def play(game: Game) -> Result:
    # The difficulty is left out, so that all five are dealt the same cards.
    seeds = Chance.seeded(game.seed, f"{game.scenario} {game.players} {game.number}")
    times, matches = [], []
    bots = [Timed(tablee.bot(game.bot, seeds.below(2**53)), times) for _ in range(game.players)]
    options = {"difficulty": game.difficulty}
    result = play_out(BATTLES[game.scenario], options, seeds.below(2**53), bots, matches.append).result
    if isinstance(result, Crash):
        raise RuntimeError(f"{game} crashed:\n{result.trace}")
    return Result(bool(result.winners), Counter(sightings(matches[-1])), times)


def sightings(match: tablee.Match) -> Iterator[tuple[str, str]]:
    lives = {life: id for id, boss in builtin_pack().bosses.items() for life in boss.lives}
    for event in match.log(None):
        yield "rules", event.rule
        yield "events", event.key
        if "cells" in event.args:
            yield from (("traits", trait) for sign, trait in TRAITS.items() if sign in event.args["cells"])
            if event.args["card"] in lives:
                yield "bosses", lives[event.args["card"]]
        elif event.key == "twist_revealed":
            yield "twists", event.args["twist"]


def cell(
    scenario: str, counts: Iterable[int], difficulty: str, bot: str, games: int, seed: int
) -> list[Game]:
    """The player counts take turns. It is empty where the scenario cannot be played so."""
    battle = BATTLES[scenario]
    allowed = [count for count in counts if count in battle.players]
    if not allowed or difficulty not in battle.difficulties():
        return []
    return [Game(scenario, allowed[n % len(allowed)], difficulty, bot, n, seed) for n in range(games)]


def print_table(title: str, table: dict[str, dict[str, list[Game]]], results: dict[Game, Result]) -> None:
    def rate(games: list[Game]) -> str:
        return f"{sum(results[game].won for game in games) / len(games):.0%}" if games else ""

    columns = list(next(iter(table.values())))
    totals = {column: [game for row in table.values() for game in row[column]] for column in columns}
    rows = [[name, *map(rate, row.values())] for name, row in (table | {"All": totals}).items()]
    print(markdown(title, [["Scenario", *columns], *rows]))
    print(", ".join(f"{sum(results[game].won for game in games)}/{len(games)}" for games in totals.values()))


def print_sightings(results: list[Result]) -> int:
    """Gives the number of bosses, traits and twists that never came up."""
    seen, pack = sum((result.seen for result in results), Counter()), builtin_pack()
    expected = {"bosses": pack.bosses, "traits": TRAITS.values(), "twists": pack.twists}
    missing = [name for kind, names in expected.items() for name in names if not seen[kind, name]]
    for kind in (*expected, "rules", "events"):
        counts = [f"{name} {count:,}" for (each, name), count in sorted(seen.items()) if each == kind]
        print(f"\n{len(counts)} {kind}: {', '.join(counts)}")
    print(f"\nNever seen: {', '.join(missing) or 'none'}")
    return len(missing)


def main(*, games: int = 50, seed: int = 1, processes: int = 2) -> int:
    """Fail if a game crashes, or if a boss, trait or twist never comes up.

    Args:
        games: How many games a cell.
        seed: The same seed plays the same games.
        processes: How many games are played at once.
    """
    counts = (1, 2, 3, 4)
    tables = {
        f"{bot} at 3 stars, by player count": {
            name: {str(count): cell(name, [count], "3-star", bot, games, seed) for count in counts}
            for name in BATTLES
        }
        for bot in ("greedy", "random")
    }
    tables["greedy, by difficulty"] = {
        name: {
            level: cell(name, counts, level, "greedy", games, seed) for level in builtin_pack().difficulties
        }
        for name in BATTLES
    }
    cells = [each for table in tables.values() for row in table.values() for each in row.values()]
    wanted = list(dict.fromkeys(game for each in cells for game in each))
    results = play_all(play, wanted, processes)

    print(f"{machine.describe()}\n{len(wanted):,} bot games, {games} a cell, seed {seed}")
    for title, table in tables.items():
        print_table(title, table, results)
    greedy = [result for game, result in results.items() if game.bot == "greedy"]
    times = [time for result in greedy for time in result.times]
    print(f"\ngreedy, {len(greedy):,} games, {summary(times)}")
    return int(print_sightings(greedy) > 0)


if __name__ == "__main__":
    run(main)
