"""Which rules a series should have been able to fire.

A rule fires when a line of the log cites it. Many rules only define or forbid something, and no line ever
does; others belong to one scenario. Each game lists the rest in `reference/logged.toml`.
"""

from collections.abc import Mapping
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from tablee.engine.scenario import Scenario, short_id
from tablee.games import box_of
from tablee.kit.reference import load_reference
from tablee.lab.report import Rules


class Scope(Struct, frozen=True, forbid_unknown_fields=True):
    """Rules that the log may cite, in the games that meet every condition given."""

    rules: str
    """Their numbers, parted by spaces."""
    scenarios: tuple[str, ...] = ("*",)
    """Patterns for the id after the slash."""
    players: tuple[int, ...] = ()
    options: dict[str, str] = {}

    def covers(self, scenario: str, players: int, options: Mapping[str, str]) -> bool:
        return (
            any(fnmatchcase(short_id(scenario), pattern) for pattern in self.scenarios)
            and (not self.players or players in self.players)
            and self.options.items() <= options.items()
        )


@cache
def scopes_in(game_folder: Path) -> list[Scope]:
    path = game_folder / "reference" / "logged.toml"
    return (
        msgspec.toml.decode(path.read_bytes(), type=dict[str, list[Scope]])["logged"] if path.exists() else []
    )


def sort_rules(
    scenario: Scenario, players: int, options: Mapping[str, str], fired: Mapping[str, int]
) -> Rules:
    folder = box_of(scenario).folder
    scopes = scopes_in(folder)
    logged = {number for scope in scopes for number in scope.rules.split()}
    here = {n for scope in scopes if scope.covers(scenario.id, players, options) for n in scope.rules.split()}
    rules = Rules({}, [], [], [])
    for number in load_reference(folder, "en").rules:
        if number in fired:
            rules.fired[number] = fired[number]
        elif number in here:
            rules.never_fired.append(number)
        else:
            (rules.elsewhere if number in logged else rules.unlogged).append(number)
    return rules
