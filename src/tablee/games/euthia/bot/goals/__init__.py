"""What the bot is after, a module for each scenario."""

from tablee.games.euthia.bot.goals.arcane_dimension import ArcaneGoals
from tablee.games.euthia.bot.goals.base import Goals
from tablee.games.euthia.bot.goals.faces import FacesGoals
from tablee.games.euthia.bot.goals.fog import FogGoals
from tablee.games.euthia.bot.goals.head_hunter import HunterGoals
from tablee.games.euthia.bot.goals.paths import PathsGoals
from tablee.games.euthia.bot.goals.rites import RiteGoals
from tablee.games.euthia.bot.goals.soul_reaper import ReaperGoals
from tablee.games.euthia.bot.goals.stampede import StampedeGoals
from tablee.games.euthia.bot.goals.underworld import UnderworldGoals
from tablee.games.euthia.bot.goals.void import BossGoals, LegendGoals, LiberationGoals, TowerGoals
from tablee.games.euthia.pack.scenarios import (
    ARCANE_DIMENSION,
    FACES,
    FOG,
    HEAD_HUNTER,
    SOUL_REAPER,
    STAMPEDE,
    UNDERWORLD,
)
from tablee.games.euthia.state import World

_BY_PAGE: dict[str, type[Goals]] = {
    STAMPEDE: StampedeGoals,
    FOG: FogGoals,
    HEAD_HUNTER: HunterGoals,
    SOUL_REAPER: ReaperGoals,
    FACES: FacesGoals,
    UNDERWORLD: UnderworldGoals,
    ARCANE_DIMENSION: ArcaneGoals,
    "paths": PathsGoals,
    "void1": LiberationGoals,
    "void2": RiteGoals,
    "void3": LegendGoals,
    "void4": TowerGoals,
    "void5": BossGoals,
}


def goals_of(game: World, seat: int) -> Goals:
    return _BY_PAGE.get(game.page, Goals)(game, seat)
