"""`tablee setup`."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from rich.table import Table

from tablee.cli.options import Settings, parse_options
from tablee.cli.output import Screen, plain_table, print_json, words_in
from tablee.engine.scenario import game_id
from tablee.games import find_keeper
from tablee.kit.companion.screen import ShownDiagram, ShownGrid, ShownSection, ShownSpot
from tablee.kit.words import Language, Words
from tablee.packs import Library
from tablee.server.companion.schema import SetupSheet
from tablee.server.companion.sheets import new_sheet

MARKS = {"plain": ".", "zone": "o", "blocked": "#", "path": "=", "lit": "*", "good": "+", "bad": "x"}
CELL_WIDTH = 4


def setup(
    scenario: str,
    /,
    *,
    players: int | None = None,
    option: Settings = (),
    pack: str | None = None,
    data: Path | None = None,
    lang: Language | None = None,
    json: bool = False,
) -> None:
    """Print how to set the real box up.

    Args:
        scenario: An id from `tablee list`.
        players: How many players, instead of the fewest allowed.
        option: A scenario's option, as name=value. May be repeated.
        pack: The name of an installed pack, or a pack's file, instead of the built-in one.
        data: The folder of installed packs and saved games, instead of your user's data folder.
        lang: The language of the output, instead of the terminal's.
        json: Print JSON.
    """
    words = words_in(lang)
    base, content = scenario, None
    if pack is not None:
        base, content = Library(data).find(pack, game_id(scenario), words.language).resolve(scenario)
    count = find_keeper(base).players[0] if players is None else players
    sheet = new_sheet(base, count, parse_options(option), words.language, content)
    if json:
        heading = {"scenario": scenario, "players": sheet.players, "options": sheet.options}
        print_json(heading | sheet.facts | {"sections": sheet.sections})
    else:
        _show(sheet, words)


def _show(sheet: SetupSheet, words: Words) -> None:
    screen = Screen()
    title = words("list.title", game=sheet.game_name, name=sheet.name, players=sheet.players, n=sheet.players)
    screen.print(title, style="bold")
    if sheet.settings:
        screen.print(" · ".join(sheet.settings))
    for section in sheet.sections:
        screen.print(f"\n{section.title}", style="bold")
        if section.steps:
            screen.print(_checklist(section, words))
        for figure in section.figures:
            screen.print()
            if isinstance(figure, ShownGrid):
                _show_grid(screen, figure, words)
            else:
                screen.print(*_drawn(figure), sep="\n")


def _checklist(section: ShownSection, words: Words) -> Table:
    table = Table.grid(padding=(0, 1))
    table.add_column(no_wrap=True)
    for step in section.steps:
        text = words("setup.suggestion", text=step.text) if step.ours else step.text
        table.add_row("[ ]", f"{text} ({step.rule})" if step.rule else text)
    return table


def _show_grid(screen: Screen, grid: ShownGrid, words: Words) -> None:
    table = plain_table(*grid.headings)
    for column in table.columns:
        column.overflow = "fold"
    for row in grid.rows:
        table.add_row(*row)
    if grid.ours:
        screen.print(words("setup.suggested_table"))
    screen.print(table)


def _drawn(diagram: ShownDiagram) -> Iterator[str]:
    """A line for each row of spots, then what their marks mean."""
    yield diagram.label
    left = min((spot.x for spot in diagram.spots), default=0)
    width = max([CELL_WIDTH, *(len(spot.text) + 1 for spot in diagram.spots)])
    rows: dict[float, str] = defaultdict(str)
    meanings: dict[str, dict[str, None]] = defaultdict(dict)
    for spot in sorted(diagram.spots, key=lambda spot: (spot.y, spot.x)):
        rows[spot.y] = rows[spot.y].ljust(round((spot.x - left) * width)) + _mark(spot).center(width)
        if spot.label:
            meanings[_mark(spot)][spot.label] = None
    yield from (row.rstrip() for row in rows.values())
    yield from (f"{mark}  {', '.join(labels)}" for mark, labels in meanings.items())


def _mark(spot: ShownSpot) -> str:
    return spot.text or MARKS[spot.kind]
