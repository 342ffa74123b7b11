"""Attacks: which trays a shot may target, and where its tile or soldier may go (K-12, K-15 to K-20)."""

from collections.abc import Callable
from functools import lru_cache, partial

from msgspec.structs import replace

from tablee.games.kingdom_rush.choices import Lay, lay
from tablee.games.kingdom_rush.layout import Cover
from tablee.games.kingdom_rush.pack import SIDE, SOLDIER, Attack, Pack
from tablee.games.kingdom_rush.rules.trays import covered, describe, soldiers_left, tray_by_id
from tablee.games.kingdom_rush.state import Kingdom, Shot, Tile, Tray, TrayId, Volley
from tablee.kit.content import per_pack
from tablee.kit.polyominoes import Cells, drawn, free_placements, orientations, placements, rotated
from tablee.kit.squares import Offset, Square, SquareSet, offset_from, turned

ANYWHERE: SquareSet = (1 << 256) - 1


def shots_of(pack: Pack, attack: Attack, origin: Square, facing: int = 0) -> tuple[Shot, ...]:
    return _gunner(pack)(attack, origin, facing)


@per_pack
def _gunner(pack: Pack) -> Callable[[Attack, Square, int], tuple[Shot, ...]]:
    return lru_cache(maxsize=1 << 11)(partial(_aim, pack))


def _aim(pack: Pack, attack: Attack, origin: Square, facing: int) -> tuple[Shot, ...]:
    shots: list[Shot] = []
    for shot in attack.shots:
        reach = shot.reach or attack.reach
        spaces = _reach(pack.reaches[reach], origin, facing) if reach else ANYWHERE
        shots += [Shot(shot.tile, spaces)] * shot.count
    return tuple(shots)


def level_needed(pack: Pack, tray: Tray) -> int:
    """By a tower that attacks it (K-31, K-90)."""
    return pack.figures.portal_horde_level if tray.portal_tile else tray.layout.level


def immunity(game: Kingdom, volley: Volley, tray: Tray) -> str:
    """Why the volley may not target the tray, reach aside; empty if it may."""
    if tray.below:
        return "below"
    if volley.by == "tower":
        tower = game.pack.towers[volley.card]
        if tower.level < level_needed(game.pack, tray):
            return "portal_level"
        if special := game.rules.shields(game, tray, tower):
            return special
    elif not tray.is_horde:
        return "boss" if tray.boss else "portal"
    if volley.struck and volley.targets != "any" and (tray.id in volley.struck) != (volley.targets == "one"):
        return "linked" if volley.targets == "one" else "struck"
    return ""


def targets(game: Kingdom, volley: Volley) -> list[tuple[str, Tray]]:
    """Each tile left, with each tray that it may target. A soldier needs one in the pool."""
    reaches: dict[str, SquareSet] = {}
    for shot in volley.shots:
        reaches[shot.tile] = reaches.get(shot.tile, 0) | shot.reach
    if SOLDIER in reaches and not soldiers_left(game):
        del reaches[SOLDIER]
    found = []
    for tray in game.trays:
        for tile in reaches:
            if reaches[tile] >> tray.space & 1 and not immunity(game, volley, tray):
                found.append((tile, tray))
    return found


def cover_of(volley: Volley, tile: str) -> Cover:
    return "figure" if tile == SOLDIER else volley.damage


def facing_on(volley: Volley, tray: Tray) -> int | None:
    """None with free manipulation, which every attack on a boss has (K-74)."""
    return None if tray.boss else volley.facing


def picture_of(pack: Pack, tile: str) -> str:
    return "#" if tile == SOLDIER else pack.shapes[tile]


@lru_cache(maxsize=1 << 10)
def places(picture: str, facing: int | None) -> tuple[Cells, ...]:
    """On an empty card."""
    shape = drawn(picture)
    return free_placements(shape, SIDE) if facing is None else placements(rotated(shape, facing), SIDE)


def fits(game: Kingdom, tile: str, tray: Tray, cover: Cover, facing: int | None) -> list[Lay]:
    barred = covered(game, tray) | tray.layout.barred[cover]
    everywhere = _lays(tile, picture_of(game.pack, tile), facing, tray.id)
    return [each for each in everywhere if not each.cells & barred]


def lays(game: Kingdom, volley: Volley) -> list[Lay]:
    choices: list[Lay] = []
    for tile, tray in targets(game, volley):
        choices += fits(game, tile, tray, cover_of(volley, tile), facing_on(volley, tray))
    if _has_twin_shapes(game.pack):
        return list({choice.id: choice for choice in reversed(choices)}.values())[::-1]
    return choices


@per_pack
def _has_twin_shapes(pack: Pack) -> bool:
    """Two that can cover the same cells, which a choice's id would not tell apart."""
    return len({min(orientations(drawn(picture))) for picture in pack.shapes.values()}) < len(pack.shapes)


def can_fire(game: Kingdom, volley: Volley) -> bool:
    for tile, tray in targets(game, volley):
        barred = covered(game, tray) | tray.layout.barred[cover_of(volley, tile)]
        for cells in places(picture_of(game.pack, tile), facing_on(volley, tray)):
            if not cells & barred:
                return True
    return False


def fire(game: Kingdom, seat: int, volley: Volley, choice: Lay) -> Volley:
    """Lay one shot. Gives what is left of the volley."""
    tray = tray_by_id(game, choice.tray)
    if choice.tile == SOLDIER:
        tray.soldiers |= choice.cells
    else:
        tray.tiles += (Tile(choice.cells, volley.damage),)
        tray.damaged |= choice.cells
    game.emit(
        "soldier_sent" if choice.tile == SOLDIER else "tile_laid",
        "K-20" if choice.tile == SOLDIER else "K-16",
        seat=seat,
        by=volley.by,
        source=volley.card,
        attacker=volley.attacker,
        enemies=(choice.cells & tray.layout.enemies).bit_count(),
        **describe(tray),
    )
    if volley.by == "tower" and tray.portal_level and not (tower := game.towers[volley.attacker]).flipped:
        tower.flipped = True
        game.emit("tower_flipped", "K-30", seat=seat, tower=tower.card, site=tower.site)
    shots = list(volley.shots)
    shots.remove(next(shot for shot in shots if shot.tile == choice.tile and shot.reach >> tray.space & 1))
    return replace(volley, shots=tuple(shots), struck=(*volley.struck, tray.id))


@lru_cache(maxsize=1 << 13)
def _reach(offsets: tuple[Offset, ...], origin: Square, facing: int) -> SquareSet:
    return offset_from(origin, (turned(offset, facing) for offset in offsets))


@lru_cache(maxsize=1024)
def _lays(tile: str, picture: str, facing: int | None, tray: TrayId) -> tuple[Lay, ...]:
    return tuple(lay(tile, tray, cells) for cells in places(picture, facing))
