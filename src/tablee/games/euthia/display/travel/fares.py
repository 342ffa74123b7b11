"""Which tokens could pay for a walk (E-18, E-19)."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations
from math import inf
from typing import NamedTuple

from tablee.games.euthia.display.maps.journey import tasks_at
from tablee.games.euthia.display.travel.routes import Leg
from tablee.games.euthia.hexes import Hex
from tablee.games.euthia.pack.base import MINES, POSTS
from tablee.games.euthia.pack.figures import Movement
from tablee.games.euthia.plots import Journey, Legends
from tablee.games.euthia.rules.land import forces_combat, is_guarded, label_at
from tablee.games.euthia.rules.sites import has_ore_for
from tablee.games.euthia.rules.trade import offer_at
from tablee.games.euthia.state import World
from tablee.kit.picks import pick

_WORTH = {"mining": 2.0, "trade": 2.2, "combat": 3.0}
_SPARE_WORTH = 1.5
_MOVE_TOKEN_WORTH = 0.7
"""How sorry a player is to part with each, which orders the fares."""


class Fare(NamedTuple):
    actions: tuple[str, ...] = ()
    move_tokens: int = 0
    worth: float = 0
    loses: tuple[str, ...] = ()
    """The actions that the hero could no longer take."""


def budget(game: World, seat: int) -> int:
    hero, movement = game.heroes[seat], game.pack.figures.movement
    return game.turn.points + hero.move_tokens + sum(movement[kind] for kind in hero.actions)


def fares(game: World, seat: int, points: int) -> tuple[Fare, ...]:
    """Those in which every token is needed, the cheapest first."""
    hero, movement, owed = game.heroes[seat], game.pack.figures.movement, points - game.turn.points
    if owed <= 0:
        return (Fare(),)
    return _fares(tuple(hero.actions), tuple(game.turn.granted), hero.move_tokens, movement, owed)


@lru_cache(maxsize=1 << 10)
def _fares(
    actions: tuple[str, ...], granted: tuple[str, ...], move_tokens: int, movement: Movement, owed: int
) -> tuple[Fare, ...]:
    held, found = actions + granted, []
    for size in range(len(actions) + 1):
        for spent in dict.fromkeys(combinations(sorted(actions, key=_WORTH.__getitem__), size)):
            bought = [movement[kind] for kind in spent]
            rest = max(0, owed - sum(bought))
            if rest <= move_tokens and sum(bought) - min(bought, default=0) < owed:
                loses = tuple(kind for kind in _WORTH if 0 < spent.count(kind) == held.count(kind))
                worth = sum(map(_WORTH.__getitem__, loses)) + _SPARE_WORTH * (size - len(loses))
                found.append(Fare(spent, rest, worth + _MOVE_TOKEN_WORTH * rest, loses))
    return tuple(sorted(found, key=lambda fare: fare.worth))


def needs_combat(game: World, seat: int, place: Hex) -> bool:
    return forces_combat(game.land[place]) and not game.rules.may_avoid_combat(game, seat, place)


def action_wanted(game: World, seat: int, place: Hex) -> str:
    """The one that a hero would go there to take, once any guard is beaten."""
    ground = game.land[place]
    if ground.held or _invites_combat(game, place):
        return "combat"
    if has_ore_for(ground, seat) or (ground.site in MINES and is_guarded(ground)):
        return "mining"
    if offer_at(ground) or (ground.site in POSTS and is_guarded(ground)):
        return "trade"
    return "combat" if ground.site == "abyss" or is_guarded(ground) else ""


def _invites_combat(game: World, place: Hex) -> bool:
    """A mini-boss, the trial or a Legend, none of which forces it."""
    match game.plot:
        case Journey():
            return any(task.kind in ("mini_boss", "trial") for task in tasks_at(game, place))
        case Legends(taken=taken) if game.land[place].site == "legend":
            key = label_at(game, place)
            return key not in taken and game.pack.legends[key].trial == "combat"
    return False


def sensible(found: list[Fare], wanted: str) -> list[Fare]:
    """Those that keep the wanted action, if any does. While a token is spare, no last one is spent."""
    kept = [fare for fare in found if wanted not in fare.loses] or found
    spare = [fare for fare in kept if fare.actions and not fare.loses and wanted not in fare.actions]
    fewest = min((fare.move_tokens for fare in spare), default=inf)
    return [fare for fare in kept if not fare.loses or fare.move_tokens < fewest]


def choices_along(legs: Iterable[Leg], fare: Fare, points: int, movement: Movement) -> tuple[str, ...]:
    """Each token is spent as late as may be, since a surprise can cut the walk short."""
    tokens, choices = list(fare.actions), []
    for verb, place, price in legs:
        while price > points and tokens:
            points += movement[tokens[0]]
            choices.append(pick("march", tokens.pop(0)).id)
        points -= price
        choices.append(pick(verb, place).id)
    return tuple(choices)
