"""How well the team stands as phase 2 begins. The unit is the effort of covering one lone enemy.

The weights follow a logistic fit of Heroic bot games, in which 20 units multiplied the odds of a win by e.
Those of crystals, spells, abilities and the bench, which the fit left open, are the planner's or near them.
"""

from itertools import zip_longest

from tablee.games.kingdom_rush.bot.covering import effort
from tablee.games.kingdom_rush.bot.prospects import GHOST_EFFORT, later_lives
from tablee.games.kingdom_rush.bot.threat import URGENCY
from tablee.games.kingdom_rush.bot.worth import DEFEAT, levels_wanted, power, team_towers
from tablee.games.kingdom_rush.rules.escort import escort_way
from tablee.games.kingdom_rush.rules.trays import steps_to_exit
from tablee.games.kingdom_rush.state import OFF_MAP, Hero, Kingdom, Tray

POWER = 4.0
MISSING_LEVEL = 7.0
"""Of a tower that a portal will need."""
CRYSTAL, SPELL, BENCH = 3.0, 5.0, 4.0
HEARTS = 40.0
"""Divided by those left, since the last ones matter most."""
WOUND, EXHAUSTED, FALLEN = 1.6, 0.8, 12.0
HORDE, PORTAL, BOSS = 0.7, 2.2, 1.4
PRESENCE = 2.0
NEARNESS = 1.25
IN_THE_WAY = 0.8
"""For a tray on either of the two spaces ahead of Lilith."""


def standing(game: Kingdom) -> float:
    if game.ending:
        return DEFEAT if game.ending == "victory" else -DEFEAT
    return (
        _towers(game)
        + CRYSTAL * game.crystals
        + SPELL * len(game.spells)
        - HEARTS / game.hearts
        + sum(_hero(game, hero) for hero in game.heroes)
        - sum(_menace(game, tray) for tray in game.trays)
    )


def _towers(game: Kingdom) -> float:
    cards = [game.pack.towers[tower] for tower in team_towers(game)]
    levels = sorted((card.level for card in cards), reverse=True)
    missing = sum(
        max(0, wanted - held) for wanted, held in zip_longest(levels_wanted(game), levels, fillvalue=0)
    )
    return POWER * sum(power(game.pack, card.attack) for card in cards) - MISSING_LEVEL * missing


def _hero(game: Kingdom, hero: Hero) -> float:
    if hero.role != "main":
        return BENCH * (hero.role == "bench")
    wounds = WOUND * (game.pack.heroes[hero.card].health - hero.health)
    return -wounds - (EXHAUSTED * len(hero.exhausted) if hero.health else FALLEN)


def _menace(game: Kingdom, tray: Tray) -> float:
    printed = tray.layout
    left = printed.enemies & ~(tray.damaged | tray.portal_tile)
    to_cover = effort(left) + GHOST_EFFORT * printed.haunted + (later_lives(game, tray) if tray.boss else 0)
    distance = max(1, steps_to_exit(game, tray.space) - bool(left & printed.speed))
    weight = BOSS if tray.boss else PORTAL if tray.portal_level else HORDE
    weight += NEARNESS * (URGENCY[min(distance, len(URGENCY) - 1)] - URGENCY[-1])
    if game.escort != OFF_MAP:
        way = escort_way(game)
        weight += IN_THE_WAY * (tray.space in way[way.index(game.escort) + 1 :][:2])
    return weight * (to_cover + PRESENCE)
