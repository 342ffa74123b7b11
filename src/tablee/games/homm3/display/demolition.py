"""The gesture that brings down a wall or the gate."""

from collections.abc import Iterator

from tablee.games.homm3.choices import Pick
from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.display.ids import cell_ids
from tablee.games.homm3.rules.board import TOWER, blocked_hexes, on_board
from tablee.games.homm3.rules.siege import ARROW_TOWER
from tablee.games.homm3.rules.walls import standing_walls
from tablee.games.homm3.state import DEFENDER, Heroes, Obstacle, Unit
from tablee.kit.scene import Action, Forecast, Note
from tablee.kit.words import Words


def demolitions(game: Heroes, words: Words, unit: Unit, wall: Obstacle, choice: Pick) -> Iterator[Action]:
    """One for each of its hexes on which a click can mean nothing else. A defender is asked twice."""
    blocked, taken = blocked_hexes(game, unit.seat), {each.hex for each in on_board(game)}
    is_own = unit.seat == DEFENDER
    for cell in cell_ids(hex for hex in wall.hexes if blocked >> hex & 1 and hex not in taken):
        yield Action(
            choices=(choice.id,),
            label=words(f"action.demolish.{game.pack.fortifications[wall.token].kind}"),
            picks=(cell,),
            role="idle" if is_own else "act",
            icon=icon("sign", "demolish"),
            tone="bad",
            cover=cell_ids(wall.hexes),
            forecasts=(_forecast(game, words, wall, is_own),),
            grave=is_own,
        )


def _forecast(game: Heroes, words: Words, wall: Obstacle, is_own: bool) -> Forecast:
    rows = sorted({cell[0] for cell in cell_ids(wall.hexes)})
    notes = [
        Note(words("forecast.demolish.sure"), rule="H-101"),
        Note(
            words("forecast.demolish.cover", rows=rows, n=len(rows)), icon=icon("sign", "cover"), rule="H-104"
        ),
    ]
    if standing_walls(game) == [wall] and any(unit.hex == TOWER for unit in on_board(game)):
        notes.append(
            Note(words("forecast.demolish.tower"), icon=icon("unit", ARROW_TOWER, game.pack), rule="H-102")
        )
    return Forecast(words("forecast.demolish.own" if is_own else "forecast.effect"), notes=tuple(notes))
