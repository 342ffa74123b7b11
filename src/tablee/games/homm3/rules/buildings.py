"""What the buildings of a town do, in any way to play (H-39)."""

from tablee.engine.steps import Step
from tablee.games.homm3.pack import Pack, When
from tablee.games.homm3.rules.rewards import AcceptOffer, CollectReward, is_open
from tablee.games.homm3.state import Heroes

CLASSIC_MOMENTS: tuple[When, ...] = ("hero_battle", "after_siege")


def acts_in_classic(pack: Pack, building_id: str) -> bool:
    building = pack.buildings[building_id]
    return bool(building.cube_buys or building.effects.keys() & CLASSIC_MOMENTS)


def building_effects(game: Heroes, seat: int, when: When) -> list[Step]:
    """Those that happen unasked at this time."""
    return [
        CollectReward(seat, reward, f"building.{id}")
        for id in game.players[seat].buildings
        if (reward := game.pack.buildings[id].effects.get(when))
    ]


def building_offers(game: Heroes, seat: int, when: When) -> list[tuple[str, int]]:
    """Each building that the seat may yet use at this time, with each of its offers that is open."""
    player = game.players[seat]
    return [
        (id, number)
        for id in player.buildings
        if (reward := game.pack.buildings[id].effects.get(when)) and id not in player.used
        for number, offer in enumerate(reward.one_of)
        if is_open(game, seat, offer)
    ]


def use_building(game: Heroes, seat: int, building: str, when: When, offer: int) -> Step:
    game.players[seat].used += (building,)
    game.emit("building_used", "H-39", seat=seat, building=building)
    return AcceptOffer(
        seat, game.pack.buildings[building].effects[when].one_of[offer], f"building.{building}"
    )


def cube_uses(game: Heroes, seat: int) -> list[str]:
    """What the seat can buy with a cube that it has."""
    player = game.players[seat]
    if not player.cubes:
        return []
    return [use for id in player.buildings for use in game.pack.buildings[id].cube_buys]
