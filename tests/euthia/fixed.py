"""Matches played with the figures of `fixed_values/` in place of our own tunable ones.

Those files are laid over the built-in pack, key by key. A test may rely on a figure only if it is there.
"""

import dataclasses
import tomllib
from functools import reduce
from pathlib import Path
from unittest.mock import patch

import msgspec

from tablee.engine.match import Match
from tablee.games.euthia.pack import Pack, builtin_pack
from tablee.games.euthia.plots import Fog
from tablee.games.euthia.rules.special import SpecialRules
from tablee.games.euthia.scenarios import SCENARIOS
from tablee.games.euthia.scenarios.single import SingleScenario


class BaseGame(SpecialRules):
    """The set-up of the first scenario, with none of its rules. A test meets its goal through the plot."""

    page = "1"

    def new_plot(self, game):
        return Fog()

    def is_met(self, game):
        return game.plot.lair_found


MODES = {"base": SingleScenario({"1": BaseGame()}, "1")} | {
    scenario.id.removeprefix("euthia/"): scenario for scenario in SCENARIOS
}


def overlaid(under, over):
    if not (isinstance(under, dict) and isinstance(over, dict)):
        return over
    return under | {key: overlaid(under.get(key), value) for key, value in over.items()}


_FILES = sorted(Path(__file__).with_name("fixed_values").glob("*.toml"))
TABLES = reduce(
    overlaid,
    (tomllib.loads(path.read_text(encoding="utf-8")) for path in _FILES),
    msgspec.json.decode(msgspec.json.encode(builtin_pack())),
)


def pack_with(**tables):
    """The fixed pack, with further changes: `pack_with(enemies={"troll": {"health": 15}})`."""
    return msgspec.convert(overlaid(TABLES, tables), Pack, str_keys=True)


PACK = pack_with()


def begin(scenario="base", players=1, seed=0, pack=PACK, **options):
    """A match with the product's own set-up."""
    mode = MODES[str(scenario)]
    with patch.object(mode, "ruleset", dataclasses.replace(mode.ruleset, builtin_pack=lambda: pack)):
        return Match.begin(mode, players, seed, options)
