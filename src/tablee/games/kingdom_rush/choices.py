"""The answers that a Kingdom Rush decision offers. An id spells out its parts, and keeps its meaning."""

from functools import lru_cache

from tablee.engine.decisions import Choice
from tablee.games.kingdom_rush.layout import cell_names
from tablee.games.kingdom_rush.pack import SOLDIER
from tablee.games.kingdom_rush.state import OFF_MAP, HeroId, TrayId
from tablee.kit.picks import pick
from tablee.kit.polyominoes import Cells
from tablee.kit.squares import Square, square_name

FACINGS = "NESW"


class Build(Choice, frozen=True, kw_only=True):
    """`build:archer:D2:S`"""

    tower: str
    site: Square
    facing: int


class PassTower(Choice, frozen=True, kw_only=True):
    """`pass:archer:1:marksman`"""

    tower: str
    receiver: int
    becomes: str


class Move(Choice, frozen=True, kw_only=True):
    """`move:h0:C3`; onto a tray, with the block's top left cell, `move:h0:C3:B2`; `move:h0:board`."""

    hero: HeroId
    space: Square
    block: Cells


class Lay(Choice, frozen=True, kw_only=True):
    """`tile:t3:B2-B3`, `soldier:t3:A1`"""

    tile: str
    tray: TrayId
    cells: Cells


@lru_cache(maxsize=1 << 11)
def builds(tower: str, site: Square) -> tuple[Build, ...]:
    return tuple(
        Build(f"build:{tower}:{square_name(site)}:{letter}", tower=tower, site=site, facing=facing)
        for facing, letter in enumerate(FACINGS)
    )


@lru_cache(maxsize=1 << 11)
def pass_tower(tower: str, receiver: int, becomes: str) -> PassTower:
    return PassTower(f"pass:{tower}:{receiver}:{becomes}", tower=tower, receiver=receiver, becomes=becomes)


@lru_cache(maxsize=1 << 14)
def move(hero: HeroId, space: Square, block: Cells = 0) -> Move:
    place = ["board" if space == OFF_MAP else square_name(space), *cell_names(block)[:1]]
    return Move(":".join(["move", f"h{hero}", *place]), hero=hero, space=space, block=block)


def lay(tile: str, tray: TrayId, cells: Cells) -> Lay:
    verb = SOLDIER if tile == SOLDIER else "tile"
    return Lay(f"{verb}:t{tray}:{'-'.join(cell_names(cells))}", tile=tile, tray=tray, cells=cells)


READY = pick("ready")
DONE = pick("done", role="pass")
"""Ends a volley, a hero's activation or the team's purchases."""
