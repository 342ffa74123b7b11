"""The revealed hexes: distances, lines, powers and players' tokens."""

from collections.abc import Collection, Container
from typing import Any

from msgspec.structs import replace

from tablee.games.euthia.hexes import DIRECTIONS, Hex, around, axial, centre_of, shifted, tile_of
from tablee.games.euthia.pack.base import MINES, POSTS
from tablee.games.euthia.state import Ground, Token, TokenKind, World

ELEMENTALS = ("air", "earth", "fire", "water")
CORRUPTED = "corrupted"
TREASURES = {"treasure1": 1, "treasure2": 2, "treasure3": 3}
CRYSTAL_TOLL = 1
SANCTUARIES = ("chapel", "rotunda")
POWERS = frozenset((*ELEMENTALS, CORRUPTED))


def alter(game: World, place: Hex, **changes: Any) -> None:
    game.land[place] = replace(game.land[place], **changes)


def neighbours(game: World, place: Hex) -> list[Hex]:
    land = game.land
    return [each for each in around(place) if each in land]


def distances(
    game: World, origin: Hex, most: int | None = None, closed: Container[Hex] = ()
) -> dict[Hex, int]:
    """Over revealed hexes, the nearest first (E-9)."""
    land, found, ring, steps = game.land, {origin: 0}, [origin], 0
    while ring and steps != most:
        steps += 1
        inner, ring = ring, []
        for place in inner:
            for each in around(place):
                if each in land and each not in found and each not in closed:
                    found[each] = steps
                    ring.append(each)
    return found


def is_within(game: World, origin: Hex, place: Hex, most: int) -> bool:
    """No path is shorter than the straight way, which spares most searches."""
    (q, r), (to_q, to_r) = axial(origin), axial(place)
    straight = max(abs(to_q - q), abs(to_r - r), abs(to_q - q + to_r - r))
    return straight <= most and place in distances(game, origin, most)


def line(game: World, origin: Hex, direction: int) -> list[Hex]:
    hexes, place, step = [], origin, DIRECTIONS[direction]
    while (place := shifted(place, step)) in game.land:
        hexes.append(place)
    return hexes


def hexes_of(game: World, sites: Collection[str]) -> list[Hex]:
    return [place for place, ground in game.land.items() if ground.site in sites]


def label_at(game: World, place: Hex) -> str:
    return game.pack.tiles[game.land[place].tile].label


def chapter_at(game: World, place: Hex) -> int:
    return game.pack.tiles[game.land[place].tile].chapter


def is_open(ground: Ground) -> bool:
    """Its site may be used (E-25, E-44)."""
    return not (ground.monster or ground.corrupted or ground.locked)


def is_guarded(ground: Ground) -> bool:
    return bool(ground.monster) and not ground.corrupted


def forces_combat(ground: Ground) -> bool:
    return ground.held or is_guarded(ground)


def hold_tile(game: World, place: Hex, *, held: bool) -> None:
    """All four hexes of a special tile."""
    for each in (*tile_of(place), centre_of(place)):
        alter(game, each, held=held)


def seats_on(game: World, hexes: Container[Hex]) -> list[int]:
    return [seat for seat in game.order if game.heroes[seat].hex in hexes]


def obstacles(game: World) -> set[Hex]:
    """The hexes with a figure other than an elemental (S-11)."""
    return {
        *game.figures.values(),
        *(hero.hex for hero in game.heroes),
        *(hero.familiar.hex for hero in game.heroes if hero.familiar and hero.familiar.hex),
        *(place for place, ground in game.land.items() if ground.monster and ground.guard == "figure"),
    }


def elemental_of(ground: Ground) -> str:
    """The one that may be confronted there, if any (E-44)."""
    if ground.corrupted:
        return CORRUPTED
    return ground.site if ground.site in POWERS and not ground.monster else ""


def powers_at(game: World, place: Hex) -> list[str]:
    """One for each elemental that reaches it (E-38)."""
    found, land = [], game.land
    for each in (place, *around(place)):
        ground = land.get(each)
        if ground and (ground.corrupted or ground.site in POWERS):
            power = elemental_of(ground)
            if power and not game.rules.silences(game, each):
                found.append(power)
    return found


def has_token(ground: Ground, seat: int, *kinds: TokenKind) -> bool:
    return any(token.seat == seat and token.kind in kinds for token in ground.tokens)


def rivals_at(ground: Ground, seat: int) -> list[int]:
    """The others who have an interaction token there."""
    return sorted({t.seat for t in ground.tokens if t.seat != seat and t.kind in ("blank", "interaction")})


def toll_at(game: World, ground: Ground, seat: int) -> int:
    """In gold, on a mine or a Crystal (E-28, S-145)."""
    toll = CRYSTAL_TOLL if ground.site == "crystal" else game.pack.figures.toll
    return 0 if game.fellowship else toll * len(rivals_at(ground, seat))


def pay_toll(game: World, seat: int, place: Hex, rule: str) -> None:
    if total := toll_at(game, game.land[place], seat):
        rivals = rivals_at(game.land[place], seat)
        toll = total // len(rivals)
        game.heroes[seat].gold -= total
        for rival in rivals:
            game.heroes[rival].gold += toll
        game.emit("toll_paid", rule, seat=seat, rivals=tuple(rivals), n=toll)


def place_token(game: World, seat: int, place: Hex, *kinds: TokenKind) -> None:
    alter(game, place, tokens=(*game.land[place].tokens, *(Token(seat, kind) for kind in kinds)))


def mark_liberated(game: World, seat: int, place: Hex) -> None:
    """E-25."""
    site = game.land[place].site
    if site in MINES:
        place_token(game, seat, place, "blank", "blank")
    else:
        place_token(game, seat, place, "trade" if site in POSTS else "hero")


def bank_tokens(game: World, place: Hex, kinds: Container[str] | None = None) -> None:
    """S-16."""
    tokens = game.land[place].tokens
    if banked := [token for token in tokens if kinds is None or token.kind in kinds]:
        for token in banked:
            game.heroes[token.seat].banked += 1
        alter(game, place, tokens=tuple(token for token in tokens if token not in banked))
        game.emit("banked", "S-16", hex=place, seats=tuple(sorted({token.seat for token in banked})))


def destroy(game: World, place: Hex, site: str) -> None:
    """Its site and its monster are gone for good."""
    bank_tokens(game, place)
    game.land[place] = Ground(game.land[place].tile, site)
