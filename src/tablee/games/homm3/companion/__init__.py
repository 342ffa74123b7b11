"""The companion: Heroes III's upkeep beside the real box."""

from tablee.games.homm3.companion.keeper import HeroesKeeper
from tablee.games.homm3.scenarios import SCENARIOS

KEEPERS = tuple(map(HeroesKeeper, SCENARIOS))
