"""What happened, as keys with arguments. Each reader gets them in words of their own language."""

from collections.abc import Iterable
from typing import TypeAlias

from msgspec import Struct

from tablee.engine.secrecy import EVERYONE, includes

Value = int | str | tuple[int | str, ...]


class Event(Struct, frozen=True, omit_defaults=True, gc=False):
    key: str
    rule: str
    """The number, in the game's reference, of the rule that caused it."""
    args: dict[str, Value]
    audience: int = EVERYONE


_Chain: TypeAlias = "tuple[Event, _Chain] | None"


class Journal:
    """The log. It is a chain from the newest event back, so that clones share their past at no cost."""

    __slots__ = ("_chain", "_extracts", "length")

    def __init__(self, events: Iterable[Event] = ()) -> None:
        self._chain: _Chain = None
        self.length = 0
        # For a reader: how far the log was read, and what they may see of that. Forks share it as it is.
        self._extracts: dict[int | None, tuple[int, Journal]] = {}
        for event in events:
            self.add(event)

    def add(self, event: Event) -> None:
        self._chain = (event, self._chain)
        self.length += 1

    def since(self, start: int = 0) -> list[Event]:
        """The events from this position on, oldest first."""
        events = []
        chain = self._chain
        for _ in range(self.length - start):
            if chain is None:
                break
            event, chain = chain
            events.append(event)
        events.reverse()
        return events

    def fork(self) -> "Journal":
        fork = Journal.__new__(Journal)
        fork._chain, fork.length, fork._extracts = self._chain, self.length, self._extracts
        return fork

    def extract(self, seat: int | None) -> "Journal":
        """What the seat may read. Bots ask at every decision, so only the new events are gone through."""
        read, earlier = self._extracts.get(seat) or (0, Journal())
        extract = earlier.fork()
        for event in self.since(read):
            if includes(event.audience, seat):
                extract.add(event)
        self._extracts = self._extracts | {seat: (self.length, extract)}
        return extract.fork()
