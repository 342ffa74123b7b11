"""The ways to use one tower, hero or spell this round, and the aiming that they share."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from enum import IntEnum, auto
from typing import NamedTuple

from tablee.games.kingdom_rush.bot.covering import Blow
from tablee.games.kingdom_rush.bot.prospects import Target
from tablee.games.kingdom_rush.rules.volleys import cover_of, facing_on, immunity, picture_of
from tablee.games.kingdom_rush.state import Kingdom, Shot, Volley
from tablee.kit.polyominoes import drawn, rotated

Hits = tuple[tuple[int, tuple[Blow, ...]], ...]
"""Blows, by the place of their tray among the targets."""


class Turn(IntEnum):
    """The order in which a seat plays its assets. A hero goes early, to free the cells that it stood on."""

    TASK = auto()
    HEROES = auto()
    TOWERS = auto()
    SPELLS = auto()


class Way(NamedTuple):
    """One means to an effect, such as one of the sites from which a tower reaches a tray."""

    opening: tuple[str, ...]
    """The choices before the shots. `{block}` stands for the cell at which a hero will stand."""
    claims: tuple[Hashable, ...] = ()
    """What it takes of things that are scarce: room on a site, a card of the supply."""
    shots: int = 0


@dataclass(eq=False, slots=True)
class Use:
    hits: Hits
    cost: float
    ways: list[Way]
    splits: list["Use"] = field(default_factory=list)
    """The same, with its last shots on a second tray. They are tried only for the best use."""


@dataclass(eq=False, slots=True)
class Asset:
    seat: int
    turn: Turn
    uses: list[Use] = field(default_factory=list)
    """The first deals no blow and claims nothing."""
    _known: dict[tuple[Hits, float], Use] = field(default_factory=dict)

    def offer(self, hits: Hits, cost: float, way: Way, split_of: Use | None = None) -> Use:
        use = self._known.get((hits, cost))
        if use is None:
            use = self._known[hits, cost] = Use(hits, cost, [])
            (split_of.splits if split_of else self.uses).append(use)
        if all(way.claims != other.claims for other in use.ways):
            use.ways.append(way)
        return use


def aims(game: Kingdom, volley: Volley, targets: list[Target]) -> Iterator[tuple[Hits, bool]]:
    """Ways to share out the shots, and whether each is a split of the last that was not."""
    reach = 0
    for shot in volley.shots:
        reach |= shot.reach
    near = [
        (index, blows)
        for index, target in enumerate(targets)
        if reach >> target.tray.space & 1 and not immunity(game, volley, target.tray)
        if (blows := _blows(game, volley, target))
    ]
    if volley.targets == "each":
        for first in range(len(near)):
            yield tuple((index, blows[:1]) for index, blows in near[first : first + len(volley.shots)]), False
        return
    for index, blows in near:
        yield ((index, blows),), False
        for other, rest in near if volley.targets == "any" else ():
            if other == index:
                continue
            if len(blows) < len(volley.shots):
                # Its shots differ in reach, so each tray takes those that can come to it.
                if rest[0].tile != blows[0].tile:
                    yield ((index, blows), (other, rest)), True
            else:
                for cut in {len(blows) - 1, len(blows) // 2} - {0}:
                    yield ((index, blows[:cut]), (other, rest[cut:])), True


def _blows(game: Kingdom, volley: Volley, target: Target) -> tuple[Blow, ...]:
    facing = facing_on(volley, target.tray)
    return tuple(
        _blow(game, volley, shot, facing) for shot in volley.shots if shot.reach >> target.tray.space & 1
    )


def _blow(game: Kingdom, volley: Volley, shot: Shot, facing: int | None) -> Blow:
    picture = picture_of(game.pack, shot.tile)
    shape, cover = drawn(picture), cover_of(volley, shot.tile)
    if facing is None:
        return Blow(-2 * len(shape) + 1 + (cover == "figure"), shot.tile, picture, -1, cover)
    # Facings that give the same shape give the same blow.
    same = next(each for each in range(4) if rotated(shape, each) == rotated(shape, facing))
    return Blow(-2 * len(shape) + 2 * (cover == "figure"), shot.tile, picture, same, cover)
