"""What happened, as keys with arguments. Each reader gets them in words of their own language."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeAlias

from msgspec import Struct

from tablee.engine.secrecy import EVERYONE, bit_of

Value = int | str | tuple[int | str, ...]
Facts = Mapping[str, Any]
"""An event's arguments, for a narrator that knows their types from its key."""


class Event(Struct, frozen=True, omit_defaults=True, gc=False):
    key: str
    rule: str
    """The number, in the game's reference, of the rule that caused it."""
    args: dict[str, Value]
    audience: int = EVERYONE


def readable(events: list[Event], seat: int | None) -> list[Event]:
    reader = bit_of(seat)
    return [event for event in events if event.audience & reader]


_Past: TypeAlias = "tuple[list[Event], int, _Past] | None"
"""Another journal's own events, how many of them came before the fork, and that journal's past."""


class Journal:
    """The log. It only grows, so a fork shares its past at no cost and lists just what it adds."""

    __slots__ = ("_extracts", "_inherited", "_own", "_past", "add", "left_out")

    def __init__(self, events: Iterable[Event] = (), left_out: Mapping[int, int] | None = None) -> None:
        self.left_out = left_out or {}
        """For the tail of a log: how many events of each audience came before it."""
        self._past: _Past = None
        self._inherited = self.start if left_out else 0
        self._own = [*events]
        self.add: Callable[[Event], None] = self._own.append
        # For a reader: how far the log was read, and what they may see of that. Forks share it as it is.
        self._extracts: dict[int | None, tuple[int, Journal]] = {}

    @property
    def start(self) -> int:
        """The position of the first event that it holds."""
        return sum(self.left_out.values())

    @property
    def length(self) -> int:
        return self._inherited + len(self._own)

    def since(self, start: int = 0) -> list[Event]:
        """The events that it holds from this position on, oldest first."""
        runs, end = [], self.length
        past: _Past = (self._own, end - self._inherited, self._past)
        while past and end > start:
            events, count, past = past
            end -= count
            runs.append(events[max(0, start - end) : count])
        return [event for run in reversed(runs) for event in run]

    def tail(self, start: int) -> "Journal":
        """A copy that lets go of the events before this position, and only counts them."""
        events, dropped = self.since(), start - self.start
        left_out = Counter(self.left_out)
        left_out.update(event.audience for event in events[:dropped])
        return Journal(events[dropped:], dict(left_out))

    def fork(self) -> "Journal":
        fork, count = Journal(), len(self._own)
        fork._past = (self._own, count, self._past) if count else self._past
        fork._inherited, fork._extracts = self._inherited + count, self._extracts
        fork.left_out = self.left_out
        return fork

    def extract(self, seat: int | None) -> "Journal":
        """What the seat may read. Bots ask at every decision, so only the new events are gone through."""
        read, earlier = self._extracts.get(seat) or (0, Journal())
        extract = earlier.fork()
        for event in readable(self.since(read), seat):
            extract.add(event)
        self._extracts = self._extracts | {seat: (self.length, extract)}
        return extract.fork()
