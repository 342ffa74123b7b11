"""The real map's path, as the players describe it: each route's length, and where routes merge."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from string import ascii_lowercase
from typing import NamedTuple

from tablee.games.kingdom_rush.companion.notebook import STORM, Chronicle
from tablee.games.kingdom_rush.companion.printed import for_chapter
from tablee.kit.companion import Talk, text

MOST_TOKENS, LONGEST = 6, 12


class Space(NamedTuple):
    token: int
    """The lowest whose route goes through it (K-39)."""
    steps: int
    """From the exit: the last space is 1."""


@dataclass(frozen=True)
class Path:
    lengths: dict[int, int]
    """By token."""
    joins: dict[int, Space]
    """Where a token's route first meets that of a lower token."""

    def space(self, token: int, steps: int) -> Space:
        while token in self.joins and steps <= self.joins[token].steps:
            token = self.joins[token].token
        return Space(token, steps)

    def onward(self, token: int, steps: int) -> list[Space]:
        return [self.space(token, each) for each in range(min(steps - 1, LONGEST), 0, -1)]

    def route(self, token: int) -> list[Space]:
        return self.onward(token, self.lengths.get(token, 0) + 1)

    @cached_property
    def spaces(self) -> dict[str, Space]:
        """By name, nearest the exit first."""
        spaces = {space for token in self.lengths for space in self.route(token)}
        return {self.name(space): space for space in sorted(spaces, key=lambda space: space[::-1])}

    def name(self, space: Space) -> str:
        """Its steps from the exit, which anyone can count on the table, and a letter on a branch."""
        letter = (
            ascii_lowercase[sorted(self.lengths).index(space.token)] if space.token in self.lengths else ""
        )
        return f"{space.steps}{letter if self._widths[space.steps] > 1 else ''}"

    @cached_property
    def _widths(self) -> Counter[int]:
        return Counter(
            space.steps for space in {each for token in self.lengths for each in self.route(token)}
        )


def tokens_of(game: Chronicle) -> range:
    """In Portal Storm a token has the number of its stack, and the first stack is the storm deck (K-95)."""
    if game.battle.chapter == STORM:
        return range(2, len(game.setup.stacks) + 1)
    return range(1, min(game.card_says(for_chapter(game, "tokens")) or 0, MOST_TOKENS) + 1)


def path_of(game: Chronicle) -> Path:
    """As far as it has been entered. A correction may be any number, so each is brought within bounds."""
    path = Path({}, {})
    for token in tokens_of(game):
        if (length := game.card_says(for_chapter(game, "length", token=token))) is None:
            break
        path.lengths[token] = max(1, min(length, LONGEST))
        other = game.card_says(for_chapter(game, "meets", token=token))
        shared = game.card_says(for_chapter(game, "shared", token=token)) or 0
        if other in path.lengths and other < token and shared > 0:
            path.joins[token] = Space(other, min(shared, path.lengths[token], path.lengths[other]))
    return path


def is_entered(game: Chronicle, path: Path) -> bool:
    return 0 < len(path.lengths) == len(tokens_of(game))


def ask_path(game: Chronicle, talk: Talk) -> None:
    if game.battle.chapter != STORM:
        talk.printed(for_chapter(game, "tokens"), 1, MOST_TOKENS, "K-49")
    lengths: dict[int, int] = {}
    for token in tokens_of(game):
        length = talk.printed(for_chapter(game, "length", token=token), 1, LONGEST, "K-49")
        if lengths:
            routes = {each: text("keep.route", n=each) for each in lengths} | {0: text("keep.route.none")}
            if other := talk.printed_pick(for_chapter(game, "meets", token=token), routes, "K-49"):
                talk.printed(for_chapter(game, "shared", token=token), 1, min(length, lengths[other]), "K-49")
        lengths[token] = length
