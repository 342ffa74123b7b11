"""The order of play and the initiative token (H-19, H-86 to H-88), as pure functions."""

from collections.abc import Sequence

from msgspec import Struct

from tablee.games.homm3.state import Order, UnitId


class Waiting(Struct, frozen=True):
    """A unit that has yet to act."""

    unit: UnitId
    seat: int
    initiative: int


def next_to_act(order: Order, waiting: Sequence[Waiting]) -> tuple[Order, list[Waiting]]:
    """The new order, and the units of one side among which their owner picks. None ends the combat round."""
    top, tied = None, []
    for each in waiting:
        if top is None or each.initiative > top:
            top, tied = each.initiative, [each]
        elif each.initiative == top:
            tied.append(each)
    if order.tie is not None and order.tie != top:
        order = Order(holder=1 - order.holder)
    seats = {each.seat for each in tied}
    if order.tie is None and len(seats) < 2:
        return order, tied
    due = order.holder if order.tie is None else order.next_in_tie
    seat = due if due in seats else 1 - due
    return Order(order.holder, top, 1 - seat), [each for each in tied if each.seat == seat]


def order_of_play(order: Order, waiting: Sequence[Waiting]) -> list[Waiting]:
    """The rest of the combat round, if no initiative changes and owners take their tied units as listed."""
    left, played = list(waiting), []
    while left:
        order, due = next_to_act(order, left)
        left.remove(due[0])
        played.append(due[0])
    return played
