"""Copies and piles, as derived from a state's declared types."""

from typing import Any

import pytest
from msgspec import Struct, defstruct

from tablee.engine.secrecy import Card, Pile
from tablee.engine.shapes import duplicate, piles_in


class Spot(Struct, frozen=True):
    row: int


class Bag(Struct):
    items: list[str]
    cards: Pile = []


class Sealed(Struct, frozen=True):
    items: list[str]


class World(Struct):
    spot: Spot
    grid: list[list[int]]
    bags: dict[str, Bag]
    carried: Bag | None
    stacks: list[Pile]


def pile(face):
    return [Card(face, "deck", "deck")]


def world():
    return World(Spot(1), [[1]], {"red": Bag(["rope"], pile("a"))}, Bag(["lamp"], pile("b")), [[], pile("c")])


def test_a_copy_shares_nothing_that_can_change():
    original = world()
    copy = duplicate(original)
    assert copy == original

    copy.grid[0].append(2)
    copy.bags["red"].items.clear()
    copy.bags["blue"] = Bag([])
    copy.carried.cards.clear()
    copy.stacks[1].pop()
    assert original == world()


def test_a_copy_shares_what_cannot_change():
    original = world()
    original.carried = None
    copy = duplicate(original)
    assert copy.spot is original.spot
    assert copy.carried is None


def test_piles_are_found_at_any_depth_in_the_order_of_the_fields():
    assert list(piles_in(world())) == [pile("a"), pile("b"), pile("c")]


@pytest.mark.parametrize(
    "kind",
    [
        set[int],
        frozenset[int],
        Any,
        list,
        list[Any],
        dict[tuple[int, int], int],
        dict[bool, int],
        tuple[list[int], ...],
        Sealed,
        list[int] | None,
    ],
    ids=str,
)
def test_types_that_would_break_a_save_or_a_clone_are_refused(kind):
    with pytest.raises(TypeError, match="cannot hold"):
        duplicate(defstruct("State", [("field", kind)])(None))


@pytest.mark.parametrize("kind", [Card, Card | None, dict[str, Card], tuple[Card, ...]], ids=str)
def test_a_card_outside_a_pile_is_refused(kind):
    with pytest.raises(TypeError, match="must lie in a pile"):
        list(piles_in(defstruct("State", [("field", kind)])(None)))
