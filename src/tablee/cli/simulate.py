"""`tablee simulate`."""

import secrets
from collections.abc import Iterable
from pathlib import Path

from babel.numbers import format_decimal
from rich.progress import track

from tablee.cli import FAILED
from tablee.cli.options import Settings, parse_options
from tablee.cli.output import Screen, plain_table, print_json, words_in
from tablee.engine.errors import TableeError
from tablee.games import find_scenario
from tablee.kit.words import Language, Words
from tablee.lab.playout import Crash
from tablee.lab.report import Report, Share, summarise
from tablee.lab.simulation import Simulation


def simulate(
    scenario: str,
    /,
    *,
    players: int | None = None,
    bots: str = "greedy",
    games: int = 100,
    seed: int | None = None,
    option: Settings = (),
    crashes: Path = Path("tablee-crashes"),
    lang: Language | None = None,
    json: bool = False,
) -> int:
    """Have bots play a scenario many times, and report who wins.

    Args:
        scenario: An id from `tablee list`.
        players: How many seats, instead of the fewest allowed.
        bots: One bot for all seats, or one for each, such as greedy,random. They change seats each game.
        games: How many games to play.
        seed: The same seed gives the same report. Left out, one is drawn and printed.
        option: A scenario's option, as name=value. May be repeated.
        crashes: The folder that keeps any game that crashes.
        lang: The language of the output, instead of the terminal's.
        json: Print JSON.
    """
    words = words_in(lang)
    found = find_scenario(scenario)
    simulation = Simulation(
        found,
        found.players[0] if players is None else players,
        [name.strip() for name in bots.split(",")],
        games,
        secrets.randbits(32) if seed is None else seed,
        parse_options(option),
    )
    progress = track(simulation.run(), words("simulate.playing"), total=games, console=Screen(stderr=True))
    playouts = list(progress)
    report = summarise(simulation, playouts)
    if json:
        print_json(report)
    else:
        _show(report, words, is_team=found.is_cooperative(simulation.options))
    if not report.crashes:
        return 0
    _keep((playout.result for playout in playouts if isinstance(playout.result, Crash)), crashes)
    Screen(stderr=True).print(words("simulate.kept", n=len(report.crashes), folder=crashes), soft_wrap=True)
    return FAILED


def _keep(crashes: Iterable[Crash], folder: Path) -> None:
    try:
        for crash in crashes:
            crash.keep(folder)
    except OSError as error:
        raise TableeError(
            f"Cannot keep the crashed games in {folder}: {error.strerror}. "
            "Run again with the same --seed and another folder in --crashes."
        ) from None


def _show(report: Report, words: Words, *, is_team: bool) -> None:
    def percent(rate: float) -> str:
        return words("percent", value=format_decimal(rate * 100, "0.0", locale=words.language))

    def cells(share: Share) -> tuple[str, ...]:
        return str(share.count), percent(share.rate), " – ".join(map(percent, share.interval))

    table = plain_table("", words("simulate.games"), words("simulate.rate"), words("simulate.interval"))
    for column in table.columns[1:]:
        column.justify = "right"
    if is_team:
        table.add_row(words("simulate.team_wins"), *cells(report.seats[0].wins))
        table.add_row(words("simulate.team_losses"), *cells(report.draws))
    else:
        for entrant in report.bots:
            table.add_row(words("simulate.bot", name=entrant.name), *cells(entrant.wins))
        table.add_section()
        for seat in report.seats:
            table.add_row(words("simulate.seat", seat=seat.seat), *cells(seat.wins))
        table.add_section()
        table.add_row(words("simulate.draws"), *cells(report.draws))
    table.add_row(words("simulate.crashes"), *cells(Share.of(len(report.crashes), report.games)))

    screen = Screen()
    screen.print(words("simulate.title", id=report.scenario, n=report.games, seed=report.seed), style="bold")
    screen.print(" ".join(f"{name}={value}" for name, value in report.options.items()), style="dim")
    screen.print("", table)
    if length := report.length:
        line = words("simulate.length", least=length.least, median=round(length.median), most=length.most)
        screen.print(f"\n{line}")
