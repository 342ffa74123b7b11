"""Each seat's chance of winning the scenario, from what it holds and what it could take."""

from math import exp, inf

from tablee.games.clash_of_rage.board import Territory
from tablee.games.clash_of_rage.bot.aims import Aims
from tablee.games.clash_of_rage.bot.armoury import Armoury
from tablee.games.clash_of_rage.bot.goals import aims_of
from tablee.games.clash_of_rage.bot.strength import chance_of_attack, strength
from tablee.games.clash_of_rage.bot.survey import forces_in_reach
from tablee.games.clash_of_rage.rules.control import enemies_of, units_on_map
from tablee.games.clash_of_rage.rules.profiles import profile_of
from tablee.games.clash_of_rage.state import ELVES, Realm
from tablee.games.clash_of_rage.troops import NO_TROOPS

# In log-odds for each health point of worth. They follow a fit to the results of standard bot games.
OWNED, GEAR, IN_REACH, ON_THE_MOVE = 0.06, 0.04, 0.018, 0.015
PRIZES = 2
"""How many territories an action can hope to take."""


def chances(game: Realm) -> list[float]:
    standings = [_standing(aims_of(game, game.side_of(seat))) for seat in game.seats]
    odds = [exp(standing - max(standings)) for standing in standings]
    return [each / sum(odds) for each in odds]


def prizes(aims: Aims) -> dict[Territory, float]:
    """What the side stands to gain from each territory in its reach, were it to send all that it can."""
    game, side = aims.game, aims.side
    profile, enemies = profile_of(game, side), enemies_of(game, side)
    found = {}
    for at, troops in forces_in_reach(game, side, NO_TROOPS).items():
        if at in enemies:
            enemy = enemies[at]
            held = game.sides[enemy]
            garrison = strength(profile_of(game, enemy), held.armies[at], held.automatons.get(at, 0))
            gain = aims.worth(at) * (1 + aims.spite * (enemy != ELVES))
            found[at] = gain * chance_of_attack(strength(profile, troops), garrison)
        elif at not in game.sides[side].armies:
            found[at] = aims.worth(at)
    return found


def _standing(aims: Aims) -> float:
    game, own = aims.game, aims.game.sides[aims.side]
    if own.out:
        return -inf
    health = profile_of(game, aims.side).health(units_on_map(game, aims.side))
    is_on_the_move = game.orders is not None and game.mover == aims.side
    return (
        OWNED * (sum(map(aims.worth, own.armies)) + aims.banked() + aims.health * health)
        + GEAR * Armoury(aims).merit
        + (IN_REACH + ON_THE_MOVE * is_on_the_move) * sum(sorted(prizes(aims).values())[-PRIZES:])
    )
