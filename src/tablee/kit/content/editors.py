"""How the values that are pictures are edited by clicking. The page knows no more of them than this."""

from collections.abc import Callable
from typing import Any, Literal

from msgspec.structs import replace

from tablee.kit.scene import Board
from tablee.kit.scene.faces import Part
from tablee.kit.words import Words, capital


class Sign(Part, frozen=True):
    """Something to paint with. Neighbours with the same label make one brush, with a choice of signs."""

    sign: str
    label: str
    """A message's key, as is `help`."""
    icon: str = ""
    kind: str = ""
    """Picks the colour and the drawing, as on a tray's marks or a board's cells."""
    help: str = ""
    text: str = ""
    """Written on it."""
    block: int = 1
    """The side of the square that it covers."""
    single: bool = False
    """A picture has one at most, so painting it moves it."""
    heading: int | None = None
    """It is a path to the next square, so many quarter turns clockwise from north."""
    fields: dict[str, str | int | bool] | None = None
    """The fields that it sets. On a hex, one with a `text` stands there, and any other is the ground."""
    board: Board | None = None
    """What it lays, round the origin."""

    def worded(self, words: Words) -> "Sign":
        return replace(self, label=capital(words(self.label)), help=self.help and words(self.help))


class Editor(Part, frozen=True):
    """Its kind says what the value is.

    `grid`: rows of signs in one text, parted by slashes. The first sign is the blank.
    `map`: a list of rows, whose signs are parted by spaces. The first sign is the blank.
    `reach`: [column, row] pairs from a middle square.
    `stack`: signs from the top, in a list or parted by spaces.
    `cells`: names of cells, such as `B2`, in order, in a list or parted by spaces.
    `spaces`: [column, row] pairs, in order, or such a list for each key.
    `ring`: one of the six hexes round a centre, clockwise from the east.
    `spokes`, `rims`: a list of those, for the edge towards the centre, or towards the next one.
    `hexes`: an axial [q, r] place, or a list of them.
    `layout`: a list of signs that are laid, each as a `tile` with its axial `centre` and its `rotation`.
    `tokens`: a list of signs that are laid, each as a `token` with the names of its `hexes`.
    `anchors`: a list of signs that are laid, each as its `fields` and an `anchor`: its cells' name.
    `trefoil`: the top, left and right hexes of a tile. A sign gives one of them its `fields`.
    `hub`: the sign where those three meet. The first is the blank.
    """

    kind: Literal[
        "grid",
        "map",
        "reach",
        "stack",
        "cells",
        "spaces",
        "ring",
        "spokes",
        "rims",
        "hexes",
        "layout",
        "tokens",
        "anchors",
        "trefoil",
        "hub",
    ]
    signs: tuple[Sign, ...] = ()
    size: int = 0
    """The most squares on a side or signs in a stack, or the furthest from the middle."""
    fixed: bool = False
    """A grid has exactly that size."""
    over: str = ""
    """Another column of the row, on whose picture this one is drawn."""
    brush: Sign | None = None
    """For a value that is only places: what lies there."""
    board: Board | None = None
    """The ground that it is drawn on. A ring's centre is at the origin."""

    def worded(self, words: Words) -> "Editor":
        signs = tuple(sign.worded(words) for sign in self.signs)
        return replace(self, signs=signs, brush=self.brush and self.brush.worded(words))


Palette = Callable[[Any, Words, Editor], Editor]
"""Gives a worded editor the signs or the ground that depend on a pack. That pack may have faults."""
