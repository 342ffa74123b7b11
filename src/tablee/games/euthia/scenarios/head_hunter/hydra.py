"""The Hydra's moves and meals (S-66, S-68 to S-72)."""

from tablee.games.euthia.hexes import DIRECTIONS, Hex, around, direction_number
from tablee.games.euthia.pack.scenarios import HydraCard, HydraMove
from tablee.games.euthia.plots import HydraHunt
from tablee.games.euthia.rules.decks import flip
from tablee.games.euthia.rules.general.acid import queue_acid
from tablee.games.euthia.rules.general.cemeteries import dig_grave
from tablee.games.euthia.rules.health import die, hurt
from tablee.games.euthia.rules.land import destroy, line, seats_on
from tablee.games.euthia.scenarios.head_hunter import ferocity
from tablee.games.euthia.state import World

HYDRA = "hydra"
SWAMP = "swamp"
SEARCHES = 2

Way = tuple[int, list[Hex]]
"""A direction's number, and the hexes to walk."""


def card_of(game: World) -> HydraCard:
    return game.pack.hydra.cards[game.story(HydraHunt).card]


def thresholds(game: World) -> list[int]:
    """The last is her health."""
    return [game.for_players(card.threshold) for card in game.pack.hydra.cards]


def ferocity_level(game: World) -> int:
    return game.pack.hydra.ferocity[game.story(HydraHunt).food].level


def make_swamp(game: World, place: Hex) -> None:
    game.emit("swamped", "S-66", hex=place, site=game.land[place].site)
    destroy(game, place, SWAMP)
    dig_grave(game, place)


def ways_to(game: World, move: HydraMove, level: int) -> list[Way]:
    """To the farthest hexes in reach with a monster of this level (0: none), the lowest number first."""
    origin, reach = game.figures[HYDRA], card_of(game).move + move.move
    ways = []
    for direction in range(len(DIRECTIONS)):
        hexes = line(game, origin, direction)[:reach]
        for n, place in enumerate(hexes, 1):
            if game.land[place].monster == level:
                ways.append((direction_number(direction, move.first), hexes[:n]))
    longest = max((len(path) for _, path in ways), default=0)
    return sorted(way for way in ways if len(way[1]) == longest)


def move_hydra(game: World) -> None:
    move, preferred = game.pack.hydra_moves[flip(game, "hydra_move")], ferocity_level(game)
    reach = card_of(game).move + move.move
    for _ in range(SEARCHES):
        for level in range(preferred, -1, -1):
            if ways := ways_to(game, move, level):
                break
        if not ways:
            game.emit("hydra_stayed", "S-70")
            return
        direction, path = ways[0]
        why = {"reach": reach, "preferred": preferred, "distance": len(path), "direction": direction}
        key, rule = ("hydra_hunted", "S-69") if level else ("hydra_roamed", "S-70")
        game.emit(key, rule, path=(game.figures[HYDRA], *path), level=level, tied=len(ways), **why)
        _walk(game, path, card_of(game).area + move.area)
        if level:
            _eat(game, path[-1], level + move.food)
            return


def _walk(game: World, path: list[Hex], area: int) -> None:
    for place in path:
        game.figures[HYDRA] = place
        near = seats_on(game, around(place))
        for seat in seats_on(game, [place]):
            game.emit("hydra_crushed", "S-71", seat=seat)
            die(game, seat, "scenario")
        for seat in near:
            hurt(game, seat, area, HYDRA, "S-71", "scenario")


def _eat(game: World, place: Hex, meal: int) -> None:
    hunt = game.story(HydraHunt)
    make_swamp(game, place)
    hunt.food, spits = ferocity.feed(hunt.food, meal, game.pack.hydra.food_start)
    game.emit("hydra_fed", "S-72", n=meal, food=hunt.food, acid=int(spits))
    if spits:
        queue_acid(game)
