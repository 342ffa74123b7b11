"""Bot games of Euthia: how often the goal is met, and which rules fire. `python -m benchmarks.euthia`."""

from collections import Counter
from statistics import fmean
from typing import NamedTuple

from cyclopts import run

import tablee
from benchmarks import machine
from benchmarks.series import markdown, play_all
from benchmarks.timed import Timed, summary
from tablee.engine.chance import Chance
from tablee.engine.events import Event
from tablee.lab.playout import Crash, play_out

COUNTS = (1, 2, 3, 4)
# Through the list of games, as a table's workers do, or a bot's first answer would count their import.
MODES = {each.id: each for each in tablee.scenarios() if each.ruleset.id == "euthia"}

# Events by their key, or by their key and what they name.
SPECIAL_RULES = {
    "euthia/1": "behemoth_aimed behemoth_saw_none behemoth_had_one_target trampled:half_life trampled:carcass"
    " carcass_taken colony_token colony_helped colony_saved",
    "euthia/2": "spied cemetery_flipped request_met wave corrupted purified lair_found",
    "euthia/3": "swamped hydra_hunted hydra_roamed hydra_crushed acid_fell corroded hydra_weakened hydra_grew"
    " vial_upgraded readied:vial weakening_claimed felled:hydra",
    "euthia/4": "evoked corrupted purified banished tower_decayed tower_fell adraghor_fled barrier_broken"
    " struck:adraghor felled:adraghor",
    "euthia/5": "wounded:fury fury_warded fury_spared demon_leapt abyss_opened abyss_paid minion_placed"
    " combat_won:blue_manifestation combat_won:yellow_manifestation combat_won:red_manifestation",
    "euthia/6": "market_opened risen_hit risen_moved wounded:aura acid_fell ally_called:behemoth"
    " ally_called:golem trampled:half_life ritual_performed felled:risen_demon felled:risen_farruga"
    " felled:risen_hydra",
    "euthia/7": "herald_called crossed crystal_broken confronted:entity wounded:arcane_power power_warded"
    " breached combat_began:brasath combat_won:brasath",
}
NAMING_ARGUMENTS = ("figure", "target", "token", "cause", "item", "elemental")


class Game(NamedTuple):
    scenario: str
    difficulty: str
    players: int
    bot: str
    number: int
    seed: int


class Result(NamedTuple):
    is_met: bool
    events: Counter[str]
    times: list[float]


def names(event: Event) -> list[str]:
    return [
        event.key,
        *(f"{event.key}:{event.args[name]}" for name in NAMING_ARGUMENTS if name in event.args),
    ]


def play(game: Game) -> Result:
    # A scenario's difficulties share their seeds, so that only the difficulty tells them apart.
    seeds = Chance.seeded(game.seed, f"{game.scenario} {game.players} {game.number}")
    times, matches = [], []
    bots = [Timed(tablee.bot(game.bot, seeds.below(2**53)), times) for _ in range(game.players)]
    options = {"difficulty": game.difficulty}
    result = play_out(MODES[game.scenario], options, seeds.below(2**53), bots, matches.append).result
    if isinstance(result, Crash):
        raise RuntimeError(f"{game} crashed:\n{result.trace}")
    events = Counter(name for event in matches[-1].log(None) for name in names(event))
    return Result(result.ending == "success", events, times)


def main(*, games: int = 30, seed: int = 1, processes: int = 2) -> None:
    """Fail if a game crashes, or if one of a scenario's special rules never fires.

    Args:
        games: How many games for each scenario, difficulty, player count and bot.
        seed: The same seed plays the same games.
        processes: How many games are played at once.
    """
    rows = [(key, level) for key, mode in MODES.items() for level in mode.options_for(1)["difficulty"].values]
    wanted = [
        Game(*row, players, bot, number, seed)
        for row in rows
        for players in COUNTS
        for bot in ("greedy", "random")
        for number in range(games)
    ]
    results = play_all(play, wanted, processes)

    def played(**fields: object) -> list[Result]:
        return [results[game] for game in wanted if fields.items() <= game._asdict().items()]

    def wins(**fields: object) -> str:
        return f"{fmean(result.is_met for result in played(**fields)):.0%}"

    table = [["Scenario", "Difficulty", *map(str, COUNTS), "All", "`random`"]]
    for scenario, difficulty in rows:
        row = {"scenario": scenario, "difficulty": difficulty}
        cells = [wins(**row, bot="greedy", players=players) for players in COUNTS]
        table.append([scenario, difficulty, *cells, wins(**row, bot="greedy"), wins(**row, bot="random")])
    print(f"{machine.describe()}\n{len(results):,} bot games, seed {seed}")
    print(markdown("Games in which `greedy` met the goal, by player count", table), end="\n\n")

    unfired = []
    for scenario, rules in SPECIAL_RULES.items():
        events = sum((result.events for result in played(scenario=scenario, bot="greedy")), Counter())
        print(scenario, {name: events[name] for name in rules.split()})
        unfired += [f"{name} in {scenario}" for name in rules.split() if not events[name]]
    print(f"\ngreedy, {summary([time for result in played(bot='greedy') for time in result.times])}")
    if unfired:
        raise SystemExit(f"Never fired: {', '.join(unfired)}")


if __name__ == "__main__":
    run(main)
