"""The games, a folder each, and the list of those installed."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any

from tablee.engine.errors import TableeError, unknown
from tablee.engine.scenario import Offering, Scenario, game_id
from tablee.kit.box import Box
from tablee.kit.companion import Keeper


@cache
def installed() -> dict[str, EntryPoint]:
    return {entry.name: entry for entry in entry_points(group="tablee.games")}


def _open_alone(game: str) -> Box | None:
    """Importing only that game, if its entry point bears its id, as ours do."""
    box: Box | None = installed()[game].load() if game in installed() else None
    return box


@cache
def boxes() -> dict[str, Box]:
    found: list[Box] = [entry.load() for entry in installed().values()]
    return {box.id: box for box in sorted(found, key=lambda box: box.id)}


def find_box(game: str) -> Box:
    if box := _open_alone(game) or boxes().get(game):
        return box
    raise unknown("game", game, boxes())


@cache
def scenarios_by_id() -> dict[str, Scenario]:
    return {scenario.id: scenario for box in boxes().values() for scenario in box.scenarios}


def find_scenario(scenario_id: str) -> Scenario:
    if isinstance(scenario_id, str) and (box := _open_alone(game_id(scenario_id))):
        for scenario in box.scenarios:
            if scenario.id == scenario_id:
                return scenario
    if not isinstance(scenario_id, str) or scenario_id not in scenarios_by_id():
        raise unknown("scenario", scenario_id, scenarios_by_id())
    return scenarios_by_id()[scenario_id]


@cache
def keepers_by_id() -> dict[str, Keeper[Any]]:
    return {keeper.id: keeper for box in boxes().values() for keeper in box.keepers}


def find_keeper(scenario_id: str) -> Keeper[Any]:
    if scenario_id not in keepers_by_id():
        if scenario_id in scenarios_by_id():
            raise TableeError(f"{scenario_id} has no companion for a real box. Play it on screen.")
        raise unknown("scenario", scenario_id, keepers_by_id())
    return keepers_by_id()[scenario_id]


def box_of(scenario: Offering) -> Box:
    return _open_alone(scenario.ruleset.id) or boxes()[scenario.ruleset.id]
