"""The Dimension map: laying it, moving on it, and the power of its Entities (S-136, S-137, S-142, S-148)."""

from tablee.engine.steps import Flow, Step
from tablee.games.euthia.hexes import Hex, around, bearing, tiles_touching
from tablee.games.euthia.pack import Pack
from tablee.games.euthia.pack.scenarios import BRASATHS_CHAPTER, Placement
from tablee.games.euthia.plots import Arcana
from tablee.games.euthia.rules.acts import SHIELD, SUFFER, Act
from tablee.games.euthia.rules.health import hurt
from tablee.games.euthia.rules.land import chapter_at, has_token, neighbours
from tablee.games.euthia.rules.territory import lay, pick_tiles
from tablee.games.euthia.state import World
from tablee.kit import piles
from tablee.kit.picks import Pick, pick

ORB = "orb"
CRYSTAL_TOKEN = "crystal"
"""A hero's token on the Crystal card."""
POWER_WOUNDS = 5


def places_for(pack: Pack, players: int) -> list[Placement]:
    return [each for each in pack.dimension.places if each.players <= players]


def random_tiles(places: list[Placement]) -> tuple[int, int]:
    """How many of chapters I and II."""
    count = sum(not each.tile for each in places)
    return count - count // 2, count // 2


def lay_dimension(game: World) -> None:
    places = places_for(game.pack, len(game.heroes))
    first, second = random_tiles(places)
    drawn = [*pick_tiles(game, "dimension", 1, first), *pick_tiles(game, "dimension", 2, second)]
    hidden = game.story(Arcana).hidden
    for each in places:
        hidden[each.anchor] = piles.new_pile("dimension", [each.tile]) if each.tile else [drawn.pop()]
    _turn_up(game, max(hidden, key=lambda anchor: (bearing(anchor)[0], -bearing(anchor)[1])))


def _turn_up(game: World, anchor: Hex) -> None:
    [tile] = game.story(Arcana).hidden.pop(anchor)
    lay(game, tile, anchor)
    game.emit("revealed", "S-142", hex=anchor, tile=tile.face)


def may_pass(game: World, seat: int, origin: Hex, place: Hex) -> bool:
    ground = game.land[origin]
    if ground.site == "barrier" and chapter_at(game, place) == BRASATHS_CHAPTER:
        return has_token(ground, seat, "hero")
    return game.land[place].site != "arcane_void"


def is_under_power(game: World, seat: int, place: Hex) -> bool:
    grounds = (game.land.get(each) for each in (place, *around(place)))
    return any(
        each and each.site == "entity" and not has_token(each, seat, "interaction") for each in grounds
    )


def drift_choices(game: World, seat: int) -> list[Pick]:
    hero = game.heroes[seat]
    if not hero.tokens.get(ORB):
        return []
    return [
        pick("drift", each) for each in neighbours(game, hero.hex) if may_pass(game, seat, hero.hex, each)
    ]


class Drift(Act):
    verb = "drift"

    def start(self, game: World) -> Flow:
        game.heroes[self.seat].tokens[ORB] -= 1
        return self.do(EnterArcane(self.seat, self.name))


class EnterArcane(Step):
    seat: int
    hex: Hex

    def start(self, game: World) -> Flow:
        hero, arcana = game.heroes[self.seat], game.story(Arcana)
        way = "step" if self.hex in around(hero.hex) else "portal"
        site = game.land[self.hex].site
        game.emit("moved", "S-142", seat=self.seat, origin=hero.hex, hex=self.hex, way=way, site=site)
        hero.hex, arcana.siege = self.hex, None
        for anchor in tiles_touching(self.hex):
            if anchor in arcana.hidden:
                _turn_up(game, anchor)
        if not is_under_power(game, self.seat, self.hex):
            return None
        return self.ask("arcane_power", self.seat, self.choices, then=self.bear, public=True)

    def choices(self, game: World, seat: int) -> list[Pick]:
        return [SHIELD, SUFFER] if game.heroes[seat].tokens.get(CRYSTAL_TOKEN) else [SUFFER]

    def bear(self, game: World, choice: Pick) -> None:
        if choice is SHIELD:
            game.heroes[self.seat].tokens[CRYSTAL_TOKEN] -= 1
            game.emit("power_warded", "S-148", seat=self.seat)
        else:
            hurt(game, self.seat, POWER_WOUNDS, "arcane_power", "S-148")
