"""The options that the ways to play share."""

from tablee.engine.scenario import Option
from tablee.games.homm3.army.army import PRESET
from tablee.games.homm3.pack import Pack

SETUP = Option(("quick", "full"), "quick")
OBSTACLES = Option(("standard", "preset", "random"), "standard")
ARMY = Option((PRESET,), PRESET, form="army")
MORALE = Option(("tokens", "decks"), "tokens")


def level_option(pack: Pack, default: int) -> Option:
    return Option(tuple(map(str, pack.classic)), str(default))
