"""A place in the pack, and the checks that several tables share."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Self

import msgspec

from tablee.engine.events import Value
from tablee.games.homm3.pack import Side
from tablee.games.homm3.pack.grammar import ABILITIES
from tablee.kit.content import Fault, Place, fault, unknown_word


def given(row: msgspec.Struct) -> list[str]:
    """The fields that differ from their default, or have none."""
    return list(msgspec.to_builtins(row))


@dataclass(frozen=True)
class Spot:
    table: str
    row: str = ""
    place: Place = ()

    def at(self, *place: str | int) -> Self:
        return type(self)(self.table, self.row, (*self.place, *place))

    def fault(self, key: str, /, **args: Value) -> Fault:
        return fault(self.table, self.row, self.place, key, **args)

    def keys(self, found: Collection[str], needed: Iterable[str], known: Collection[str]) -> Iterator[Fault]:
        for key in found:
            if key not in known:
                yield unknown_word(self.table, self.row, (*self.place, key), key, known)
        yield from (self.fault("missing_key", name=key) for key in needed if key not in found)

    def fields(
        self, row: msgspec.Struct, word: str, needed: Iterable[str], allowed: Iterable[str]
    ) -> Iterator[Fault]:
        """A field that the word does not read would be shown, or typed, for nothing."""
        found, known = given(row), {*needed, *allowed}
        yield from (self.at(name).fault("needs", word=word) for name in needed if name not in found)
        yield from (self.at(name).fault("unread", word=word) for name in found if name not in known)

    def rising(self, numbers: Sequence[int], first: int | None = None) -> Iterator[Fault]:
        if any(a >= b for a, b in pairwise(numbers)):
            yield self.fault("rising")
        if first is not None and numbers and numbers[0] > first:
            yield self.fault("first", n=first)

    def side(self, side: Side, die: Collection[int]) -> Iterator[Fault]:
        for name, ability in side.abilities.items():
            spot = self.at("abilities", name)
            if grammar := ABILITIES.get(name):
                yield from spot.fields(ability, name, grammar.fields.split(), grammar.options.split())
            if name in ("always_reroll", "may_reroll") and set(die) <= set(ability.faces):
                yield spot.at("faces").fault("endless_reroll")
