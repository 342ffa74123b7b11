"""What can be checked of any game's save beyond its types, should someone have edited it."""

from collections.abc import Container
from inspect import isfunction
from typing import TYPE_CHECKING

from msgspec import Struct

from tablee.engine.errors import BadSaveError
from tablee.engine.scenario import Ruleset, Scenario

if TYPE_CHECKING:
    from tablee.engine.saves import Snapshot

REMEDY = "Export the game again, or use another copy."

_COUNTS = (-99_999, 99_999)
_BIT_SETS = (0, 2**256 - 1)
# A restored table numbers its decisions from the clock's milliseconds, and may leap far beyond that.
_MOST_DRAWS = 2**60


def damaged(cause: str) -> BadSaveError:
    return BadSaveError(f"This save is damaged: {cause}. {REMEDY}")


def check_numbers(value: object, ruleset: Ruleset) -> None:
    """Rules loop over counts and shift by places, so a huge one would hang them."""
    _check_within(value, _COUNTS, ruleset.bit_sets)


def check_pack(ruleset: Ruleset, pack: Struct) -> None:
    if pack != ruleset.builtin_pack():
        _check_within(pack, _COUNTS, ())
        if not ruleset.accepts(pack):
            raise damaged("its pack cannot be played")


def check_snapshot(snapshot: "Snapshot", scenario: Scenario) -> None:
    seats, outcome = range(len(snapshot.asked)), snapshot.outcome
    if (outcome is None) != bool(snapshot.stack) or len(seats) not in scenario.players:
        raise damaged("its seats, steps and outcome do not agree")
    if outcome and (len(outcome.scores) != len(seats) or not set(outcome.winners) <= set(seats)):
        raise damaged("its seats and its outcome do not agree")
    if not all(0 <= count < _MOST_DRAWS for count in (snapshot.chance.counter, *snapshot.asked)):
        raise damaged("its counts of decisions and rolls are impossible")
    for frame in snapshot.stack:
        question = frame.question
        for name in filter(None, (frame.then, question.lister if question else "")):
            if not isfunction(getattr(type(frame.step), name, None)):
                raise damaged(f"{type(frame.step).__name__} has no stage {name!r:.60}")
        if question and not (question.seats and list(question.seats) == sorted({*question.seats} & {*seats})):
            raise damaged("it asks a seat that it does not have, so its position cannot be played")


def _check_within(value: object, bounds: tuple[int, int], bit_sets: Container[str]) -> None:
    if isinstance(value, int | float):
        if not bounds[0] <= value <= bounds[1]:
            raise damaged(f"no game has a number like {value}")
    elif isinstance(value, Struct):
        for name in value.__struct_fields__:
            _check_within(getattr(value, name), _BIT_SETS if name in bit_sets else _COUNTS, bit_sets)
    elif isinstance(value, dict):
        _check_within([*value, *value.values()], bounds, bit_sets)
    elif isinstance(value, list | tuple):
        for part in value:
            _check_within(part, bounds, bit_sets)
