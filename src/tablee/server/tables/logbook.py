"""A table keeps only the end of its log in memory, so that a late move costs no more than an early one."""

from itertools import accumulate

from tablee.engine.events import Journal
from tablee.engine.secrecy import includes

RECENT_LINES = 100


def recent(journal: Journal, needed_from: int) -> Journal:
    """Its last lines, and all from that position on.

    Only public lines are counted, or the length of what a reader gets would tell of others' secret ones.
    """
    public = [
        position
        for position, event in enumerate(journal.since(), journal.start)
        if includes(event.audience, None)
    ]
    start = public[-RECENT_LINES] if len(public) >= RECENT_LINES else journal.start
    return journal.tail(max(min(start, needed_from), journal.start))


def line_counts(journal: Journal, seat: int | None) -> list[int]:
    """How many lines the seat may read before each position, from the first that is held to the end."""
    earlier = sum(count for audience, count in journal.left_out.items() if includes(audience, seat))
    return list(accumulate((int(includes(each.audience, seat)) for each in journal.since()), initial=earlier))


def lines_before(journal: Journal, position: int, seat: int | None) -> int:
    return line_counts(journal, seat)[position - journal.start]


def common_length(old: Journal, new: Journal) -> int:
    """How far two logs of one game agree. They are taken to do so before the events that both hold."""
    start, end = max(old.start, new.start), min(old.length, new.length)
    pairs = enumerate(zip(old.since(start), new.since(start), strict=False), start)
    return next((position for position, (one, other) in pairs if one != other), end)
