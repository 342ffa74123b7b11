"""How well some blows can cover a tray: a narrow beam search, one blow after another."""

from functools import lru_cache
from typing import NamedTuple

from tablee.games.kingdom_rush.layout import BLOCKS, Cover, Layout
from tablee.games.kingdom_rush.pack import SIDE
from tablee.games.kingdom_rush.rules.volleys import places
from tablee.kit.bits import bit_set
from tablee.kit.polyominoes import Cells

BEAM = 4
BLOCK = "block"
"""As a blow's tile: a hero stands on the tray."""

_NOT_LAST_COLUMN = bit_set(cell for cell in range(SIDE * SIDE) if cell % SIDE < SIDE - 1)


class Blow(NamedTuple):
    """Something to lay. Blows sort in the order that suits the search: the large and rigid first."""

    order: int
    tile: str
    picture: str
    facing: int
    """-1 with free manipulation."""
    cover: Cover
    hero: int = -1
    """For a block."""


def block_of(hero: int) -> Blow:
    """It needs room, so it comes before any tile of four cells."""
    return Blow(-9, BLOCK, "", -1, "figure", hero)


class Covering(NamedTuple):
    taken: Cells
    lasting: Cells
    """Those under tiles, which stay covered next round."""
    laid: tuple[Cells, ...]
    """For each blow; 0 for one that found no use."""


@lru_cache(maxsize=1 << 15)
def effort(enemies: Cells) -> float:
    """Enemies side by side take less covering than lone ones."""
    pairs = (enemies & enemies >> 1 & _NOT_LAST_COLUMN).bit_count() + (enemies & enemies >> SIDE).bit_count()
    return enemies.bit_count() - 0.2 * pairs


class Puzzle(dict[Cells, float]):
    """One tray. As a mapping, it tells how bad it is to leave some of its enemies uncovered."""

    def __init__(self, layout: Layout, start: Covering, reserved: dict[int, Cells]) -> None:
        """`reserved` holds the blocks of heroes who may not have moved away in time."""
        self._layout, self._reserved = layout, reserved
        self._awkward = layout.enemies & (
            layout.barred["physical"] | layout.barred["magic"] | layout.barred["figure"]
        )
        self._beams: dict[tuple[Blow, ...], list[Covering]] = {(): [start]}
        self._places: dict[Blow, list[Cells]] = {}

    def __missing__(self, left: Cells) -> float:
        layout = self._layout
        self[left] = badness = (
            effort(left)
            + 0.3 * (left & self._awkward).bit_count()
            + (1.5 if left & layout.healers else 0)
            + (0.7 if left & layout.speed else 0)
        )
        return badness

    def solve(self, blows: tuple[Blow, ...]) -> Covering:
        return self._beam(blows)[0]

    def _beam(self, blows: tuple[Blow, ...]) -> list[Covering]:
        beam = self._beams.get(blows)
        if beam is None:
            beam = self._beams[blows] = self._widen(self._beam(blows[:-1]), blows[-1])
        return beam

    def _widen(self, beam: list[Covering], blow: Blow) -> list[Covering]:
        enemies, is_figure = self._layout.enemies, blow.cover == "figure"
        candidates = self._places_for(blow)
        found: dict[Cells, tuple[Covering, Cells]] = {}
        # Of two ways to leave the same enemies, the later and so the better one stays.
        for before in reversed(beam):
            taken = before.taken
            left = enemies & ~taken
            if blow.tile != BLOCK:
                found[left] = before, 0
            for cells in candidates:
                # A figure is of use even on blank cells, since it holds the tray.
                if not cells & taken and (cells & left or (is_figure and (left or blow.tile == BLOCK))):
                    found[left & ~cells] = before, cells
        best = [found[left] for left in sorted(found, key=self.__getitem__)[:BEAM]] or [(beam[0], 0)]
        return [
            Covering(taken | cells, lasting if is_figure else lasting | cells, (*laid, cells))
            for (taken, lasting, laid), cells in best
        ]

    def _places_for(self, blow: Blow) -> list[Cells]:
        if blow not in self._places:
            barred = self._layout.barred[blow.cover] | self._beams[()][0].taken
            for hero, block in self._reserved.items():
                barred |= 0 if hero == blow.hero else block
            facing = None if blow.facing < 0 else blow.facing
            everywhere = BLOCKS if blow.tile == BLOCK else places(blow.picture, facing)
            wanted = -1 if blow.cover == "figure" else self._layout.enemies
            self._places[blow] = [cells for cells in everywhere if cells & wanted and not cells & barred]
        return self._places[blow]
