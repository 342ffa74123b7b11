"""The companion's keepers, one for each scenario. `keeper.ScenarioKeeper` holds what they share."""

from typing import Any

from tablee.games.euthia.companion.arcane_dimension import DimensionKeeper
from tablee.games.euthia.companion.base_box import BaseBoxKeeper
from tablee.games.euthia.companion.faces import FacesKeeper
from tablee.games.euthia.companion.fog import FogKeeper
from tablee.games.euthia.companion.head_hunter import HeadHunterKeeper
from tablee.games.euthia.companion.paths import PathsKeeper
from tablee.games.euthia.companion.soul_reaper import SoulReaperKeeper
from tablee.games.euthia.companion.stampede import StampedeKeeper
from tablee.games.euthia.companion.underworld import UnderworldKeeper
from tablee.games.euthia.companion.void import VoidKeeper
from tablee.games.euthia.scenarios import SCENARIOS
from tablee.games.euthia.scenarios.paths import ADVENTURES
from tablee.kit.companion import Keeper

_KEEPER_OF: dict[str, type[Keeper[Any]]] = {
    "euthia/1": StampedeKeeper,
    "euthia/2": FogKeeper,
    "euthia/3": HeadHunterKeeper,
    "euthia/4": SoulReaperKeeper,
    "euthia/5": FacesKeeper,
    "euthia/6": UnderworldKeeper,
    "euthia/7": DimensionKeeper,
    **{adventure.id: PathsKeeper for adventure in ADVENTURES},
    "euthia/void": VoidKeeper,
}

KEEPERS = (*(_KEEPER_OF[each.id](each) for each in SCENARIOS), BaseBoxKeeper())
