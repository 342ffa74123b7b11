"""Faults of obstacles, walls and set-ups."""

from collections.abc import Iterable, Iterator

from tablee.games.homm3.faults.spots import Spot, given
from tablee.games.homm3.pack import Pack
from tablee.games.homm3.rules.board import GRID, ZONES
from tablee.games.homm3.rules.obstacles import AWAY_FROM_ZONES, footprints
from tablee.kit.bits import bit_set
from tablee.kit.content import Fault

_GOODS = {
    "skirmish": ("layout", "extra_cards"),
    "adventure": ("layout", "extra_cards", "extra_stock"),
    "siege": (),
}


def field_faults(pack: Pack) -> Iterator[Fault]:
    for id, token in pack.obstacles.items():
        if id in pack.fortifications:
            yield Spot("obstacles", id).fault("shared_id")
        if len(set(token.cells)) < len(token.cells) or (0, 0) not in token.cells:
            yield Spot("obstacles", id, ("cells",)).fault("cells")
    for id, layout in pack.layouts.items():
        taken: set[str] = set()
        for number, laid in enumerate(layout.tokens):
            spot = Spot("layouts", id, ("tokens", number, "hexes"))
            if found := list(_hexes(spot, laid.hexes, AWAY_FROM_ZONES, taken)):
                yield from found
            elif shape := pack.obstacles.get(laid.token):
                hexes = {GRID.named[name] for name in laid.hexes}
                if all(hexes != set(each) for each in footprints(shape.cells).values()):
                    yield spot.fault("footprint", token=laid.token)
    yield from _walls(pack)
    for id, setup in pack.setups.items():
        way = pack.base_of(id)
        for name in sorted(set(given(setup)) - {"last_round", *_GOODS.get(way, ("layout",))}):
            if name != "extra_stock" or given(setup.extra_stock):
                yield Spot("setups", id, (name,)).fault("not_in_this_way")


def _hexes(spot: Spot, names: Iterable[str], allowed: int, taken: set[str]) -> Iterator[Fault]:
    for name in names:
        if name not in GRID.named or not allowed & bit_set([GRID.named[name]]):
            yield spot.at(name).fault("hex" if allowed == AWAY_FROM_ZONES else "wall_hex", hex=name)
        elif name in taken:
            yield spot.at(name).fault("hex_taken", hex=name)
        taken.add(name)


def _walls(pack: Pack) -> Iterator[Fault]:
    if not pack.fortifications:
        yield Spot("fortifications").fault("no_walls")
    taken: set[str] = set()
    between_zones = GRID.all & ~ZONES["left"] & ~ZONES["right"]
    for id, wall in pack.fortifications.items():
        spot = Spot("fortifications", id)
        yield from _hexes(spot.at("hexes"), wall.hexes, between_zones, taken)
        if not set(wall.open_to_defenders) <= set(wall.hexes if wall.kind == "gate" else ()):
            yield spot.at("open_to_defenders").fault("passage")
