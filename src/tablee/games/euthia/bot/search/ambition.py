"""Among rivals the best score wins, whatever the ending (E-1): the goals of a hero who knows it."""

from tablee.games.euthia.bot.goals import goals_of
from tablee.games.euthia.bot.goals.base import Goals
from tablee.games.euthia.bot.goals.head_hunter import HunterGoals
from tablee.games.euthia.bot.search.hydra import RivalHunterGoals
from tablee.games.euthia.bot.worth import REPUTATION, Temper
from tablee.games.euthia.state import World

_RIVAL = Temper(victory=2.0, quest=0.8, room=0.6, fatal_errand=4.0, stakes=1.2, beam=16)
_FIRST_POINT, _LAST_POINT = 2.3, 5.0
"""Gold first buys the strength that earns points. At the end it only scores, 1 for 5 (E-78)."""
_PER_ROUND = 0.6
ROUNDS_TO_REPAY = 2.5
"""A purchase takes about so many."""


def ambitions(game: World, seat: int) -> Goals:
    goals = goals_of(game, seat)
    if not game.has_rivals:
        return goals
    point = _FIRST_POINT + (_LAST_POINT - _FIRST_POINT) * _PER_ROUND ** (goals.rounds_left - 1)
    growth = min(1.0, (goals.rounds_left - 0.3) / ROUNDS_TO_REPAY)
    if isinstance(goals, HunterGoals):
        goals, zeal = RivalHunterGoals(game, seat), 1.0
    else:
        zeal = point / REPUTATION
    goals.temper = _RIVAL._replace(reputation=point, point=point, zeal=zeal, growth=growth)
    return goals
