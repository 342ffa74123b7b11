"""What is printed on a horde, portal or life card, as sets of cells (K-2, K-113)."""

from dataclasses import dataclass
from functools import lru_cache, reduce
from operator import or_
from typing import Literal

from tablee.games.kingdom_rush.pack import SIDE, Damage
from tablee.kit.bits import bit_set, members
from tablee.kit.polyominoes import Cells, drawn, placements
from tablee.kit.squares import label

CELL_NAMES = tuple(label(cell % SIDE, cell // SIDE) for cell in range(SIDE * SIDE))
BLOCK_SHAPE = drawn("##/##")
BLOCKS = placements(BLOCK_SHAPE, SIDE)
"""Where a hero, or a large enemy, can be."""

Cover = Damage | Literal["figure"]
"""What is laid on a card: a tile, by its damage, or a soldier or hero."""
Bar = Literal["red", "deadly", "physical", "magic", "soldiers_only"]


@dataclass(frozen=True, slots=True)
class Layout:
    enemies: Cells
    """All that must be covered."""
    speed: Cells
    healers: Cells
    sharpshooters: Cells
    large: tuple[Cells, ...]
    bars: dict[Cover, dict[Bar, Cells]]
    """The cells that refuse each cover, by reason (K-31, K-62, K-64, K-100)."""
    barred: dict[Cover, Cells]
    level: int
    """A portal's; 0 for any other card."""
    haunted: bool
    flies: bool


@lru_cache(maxsize=1 << 11)
def layout(cells: str) -> Layout:
    signs = cells.replace("/", "")

    def where(wanted: str) -> Cells:
        return bit_set(cell for cell, sign in enumerate(signs) if sign in wanted)

    red = where("GFT1234")
    tile: dict[Bar, Cells] = {"red": red, "soldiers_only": where("S")}
    bars: dict[Cover, dict[Bar, Cells]] = {
        "physical": {**tile, "physical": where("p")},
        "magic": {**tile, "magic": where("m")},
        "true": tile,
        "figure": {"red": red, "deadly": where("d")},
    }
    return Layout(
        enemies=where("osdLhpmt#S"),
        speed=where("s"),
        healers=where("h"),
        sharpshooters=where("t"),
        large=_blocks_in(where("L")),
        bars=bars,
        barred={cover: reduce(or_, reasons.values()) for cover, reasons in bars.items()},
        level=next((int(sign) for sign in signs if sign.isdigit()), 0),
        haunted="G" in signs,
        flies="F" in signs,
    )


@lru_cache(maxsize=1 << 10)
def reinforced(cells: str, *newcomers: str) -> str:
    """The card with a plain enemy on each of the named cells (K-114)."""
    rows = [list(row) for row in cells.split("/")]
    for name in newcomers:
        row, column = divmod(CELL_NAMES.index(name), SIDE)
        rows[row][column] = "o"
    return "/".join("".join(row) for row in rows)


def cell_names(cells: Cells) -> list[str]:
    return [CELL_NAMES[cell] for cell in members(cells)]


def _blocks_in(cells: Cells) -> tuple[Cells, ...]:
    found = []
    for block in BLOCKS:
        if cells & block == block:
            found.append(block)
            cells &= ~block
    return tuple(found)
