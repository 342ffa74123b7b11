"""A match that a program opened from a save. No check can prove an edited position sound."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec import Struct

from tablee.engine.errors import BadSaveError, TableeError, in_a_line
from tablee.engine.events import Journal
from tablee.engine.match import Match
from tablee.engine.saves import Snapshot
from tablee.engine.scenario import Scenario


class LoadedMatch(Match):
    """A rule that fails on it raises a TableeError and changes nothing. Its clones are plain matches."""

    __slots__ = ("_moves", "_opening")

    def __init__(self, scenario: Scenario, snapshot: Snapshot, pack: Struct, journal: Journal) -> None:
        super().__init__(scenario, snapshot, pack, journal)
        self._opening = self.clone()
        self._moves: list[tuple[int, str]] = []

    def play(self, seat: int, choice: str) -> None:
        try:
            with doubting(self):
                super().play(seat, choice)
        except BadSaveError:
            self._restore()
            raise
        self._moves.append((seat, choice))

    def redeal(self, seat: int | None, seed: int | None) -> Match:
        with doubting(self):
            return super().redeal(seat, seed)

    def _restore(self) -> None:
        """Playing the moves again is slow, but spares a clone before each of them."""
        match = self._opening.clone()
        for move in self._moves:
            match.play(*move)
        for name in Match.__slots__:
            setattr(self, name, getattr(match, name))


@contextmanager
def doubting(match: Match) -> Iterator[None]:
    """For a loaded match, turns whatever a game's code raises into an error about the save."""
    try:
        yield
    except Exception as error:
        if isinstance(error, TableeError) or not isinstance(match, LoadedMatch):
            raise
        raise BadSaveError(
            f"The rules cannot go on from this saved game ({in_a_line(error)}). "
            "If the file was edited, use another copy; if not, report the fault with it."
        ) from error
