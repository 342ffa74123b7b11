"""The companion's keepers, one for each scenario. `keeper.ScenarioKeeper` holds what they share."""

from typing import Any

from tablee.games.euthia.scenarios import SCENARIOS
from tablee.kit.companion import Keeper

_KEEPER_OF: dict[str, type[Keeper[Any]]] = {}

KEEPERS = tuple(_KEEPER_OF[each.id](each) for each in SCENARIOS if each.id in _KEEPER_OF)
