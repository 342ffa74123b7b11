"""The upkeep of Kingdom Rush beside the real box. It knows no card's face and no map until it is told."""

from tablee.games.kingdom_rush.companion.keeper import KingdomKeeper
from tablee.games.kingdom_rush.scenarios import SCENARIOS

KEEPERS = tuple(map(KingdomKeeper, SCENARIOS))
