"""A seat's view, and its choices, as arrays. It is given nothing but the view, so it can hold no secret."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import Any, cast

import numpy as np
from msgspec import inspect
from msgspec.structs import astuple
from numpy.typing import NDArray

from tablee.engine.decisions import Choice
from tablee.engine.match import View
from tablee.engine.scenario import Ruleset
from tablee.games import boxes
from tablee.kit.picks import Pick
from tablee.lab.zoo.numbers import (
    LARGEST,
    NUMBER,
    WORD,
    Hints,
    Layout,
    Numbers,
    hints_in,
    joined,
    layout_of,
    repeated,
)

Array = NDArray[np.int16]
MOST_SEATS, STEP_FIELDS = 4, 8


class Observer:
    def __init__(self, ruleset: Ruleset) -> None:
        hints = hints_in(boxes()[ruleset.id].folder)
        self.most_choices = ruleset.most_choices
        self._view, self._choice = _view_layout(ruleset, hints), _choice_layout(ruleset, hints)
        self.view_names, self.choice_names = (*self._view.names, "dropped"), tuple(self._choice.names)
        self._row = lru_cache(maxsize=1 << 14)(self._lay_choice)

    def view(self, view: View) -> Array:
        return _array(self._view, view, len(self.view_names))

    def choices(self, choices: Sequence[Choice]) -> Array:
        rows = np.zeros((self.most_choices, len(self.choice_names)), np.int16)
        if choices:
            rows[: len(choices)] = [self._row(choice) for choice in choices]
        return rows

    def _lay_choice(self, choice: Choice) -> Array:
        return _array(self._choice, choice, len(self.choice_names) + 1)[:-1]


@cache
def observer_of(ruleset: Ruleset) -> Observer:
    return Observer(ruleset)


def _array(layout: Layout, value: object, size: int) -> Array:
    numbers: Numbers = {}
    layout.write(value, numbers, 0)
    array = np.zeros(size, np.int16)
    array[list(numbers)] = np.clip(list(numbers.values()), -LARGEST, LARGEST)
    return array


def _view_layout(ruleset: Ruleset, hints: Hints) -> Layout:
    def split(view: View) -> tuple[Any, ...]:
        # A game has hundreds of steps, so they share their places: their words in order, and their numbers.
        held = astuple(view.step) if view.step else ()
        return (
            view.seat,
            view.waiting_for,
            view.decision and view.decision.question,
            view.step and type(view.step).__name__,
            [each for each in held if isinstance(each, str)],
            [each for each in held if isinstance(each, int)],
            view.state,
        )

    parts = {
        "seat": NUMBER,
        "waiting_for": repeated(NUMBER, MOST_SEATS, tuple),
        "question": WORD,
        "step": WORD,
        "step.words": repeated(WORD, STEP_FIELDS, tuple),
        "step.numbers": repeated(NUMBER, STEP_FIELDS, tuple),
        "state": layout_of(inspect.type_info(ruleset.state), hints),
    }
    return joined(parts, split)


def _choice_layout(ruleset: Ruleset, hints: Hints) -> Layout:
    """The kinds of choice share a column where their fields have one name and one layout."""
    own = [cls for cls in _kinds(Choice) if cls.__module__.startswith(f"{ruleset.package}.")]
    kinds: list[type[Choice]] = [Choice, Pick, *sorted(own, key=lambda cls: cls.__name__)]
    columns: dict[tuple[str, ...], tuple[str, Layout, set[type]]] = {}
    for cls in kinds:
        for field in cast("inspect.StructType", inspect.type_info(cls)).fields:
            if field.name not in ("id", "verb"):
                layout = layout_of(field.type, hints, field.name)
                columns.setdefault((field.name, *layout.names), (field.name, layout, set()))[2].add(cls)

    def split(choice: Choice) -> tuple[Any, ...]:
        fields = (getattr(choice, name) if type(choice) in has else None for name, _, has in columns.values())
        return (choice.id.partition(":")[0], *fields)

    parts = {"verb": WORD}
    for name, layout, has in columns.values():
        parts[f"{min(cls.__name__ for cls in has)}.{name}" if name in parts else name] = layout
    return joined(parts, split)


def _kinds(cls: type[Choice]) -> Iterator[type[Choice]]:
    for kind in cls.__subclasses__():
        yield kind
        yield from _kinds(kind)
