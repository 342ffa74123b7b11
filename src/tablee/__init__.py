"""Tablée plays the scenario books of board games.

The names in `__all__` are the public interface (see docs/compatibility.md). Every submodule is private.
"""

from collections.abc import Mapping
from os import PathLike
from typing import TYPE_CHECKING

from tablee.bots import Bot, bot
from tablee.engine.errors import TableeError
from tablee.engine.loaded import LoadedMatch
from tablee.engine.match import Match
from tablee.engine.scenario import Scenario, game_id
from tablee.games import find_scenario, scenarios_by_id

if TYPE_CHECKING:
    from tablee.lab.zoo.environment import Environment

__all__ = ["Bot", "Match", "Scenario", "TableeError", "bot", "env", "load", "new_match", "scenarios"]


def scenarios() -> list[Scenario]:
    """Every scenario of every installed game."""
    return list(scenarios_by_id().values())


def new_match(
    scenario: str,
    players: int | None = None,
    seed: int | None = None,
    options: Mapping[str, str] | None = None,
    pack: str | PathLike[str] | None = None,
) -> Match:
    """Start a match. Left out, `players` is the fewest allowed and `seed` is 128 random bits.

    `pack` is the name of an installed pack, or the path of a pack's file or folder.
    """
    content = None
    if pack is not None:
        # Not at the top: most programs need none of the libraries that read files.
        from tablee.packs import Library

        scenario, content = Library().find(pack, game_id(str(scenario))).resolve(scenario)
    found = find_scenario(scenario)
    return Match.begin(found, found.players[0] if players is None else players, seed, options, content)


def load(text: str | bytes) -> Match:
    """Open what `Match.save` wrote."""
    return LoadedMatch.load(text, scenarios_by_id())


def env(
    scenario: str,
    players: int | None = None,
    options: Mapping[str, str] | None = None,
    pack: str | PathLike[str] | None = None,
    *,
    render_mode: str | None = None,
) -> "Environment":
    """The scenario as a PettingZoo AEC environment. It needs the extra `pettingzoo`."""
    from tablee.lab.extras import require

    require("pettingzoo", "pettingzoo", "tablee.env")
    from tablee.lab.zoo.environment import Environment

    return Environment(new_match(scenario, players, 0, options, pack), render_mode)
