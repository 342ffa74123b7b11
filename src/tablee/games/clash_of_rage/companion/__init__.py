"""The upkeep of a game played with the real box: the ledger, the turn, the combat sums and the counters."""

from tablee.games.clash_of_rage.companion.keeper import ClashKeeper
from tablee.games.clash_of_rage.scenarios import SCENARIOS

KEEPERS = tuple(map(ClashKeeper, SCENARIOS))
