"""Who is connected to a table."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from tablee.server.records import Record
from tablee.server.schema.live import Company


class Presence:
    """Counts the open tabs of each seat. Spectators' are under None."""

    def __init__(self, on_change: Callable[[], None]) -> None:
        self.here: Counter[int | None] = Counter()
        """Those on this worker."""
        self._elsewhere: Counter[int | None] = Counter()
        self._on_change = on_change

    @contextmanager
    def of(self, seat: int | None) -> Iterator[None]:
        self._count(seat, 1)
        try:
            yield
        finally:
            self._count(seat, -1)

    def set_elsewhere(self, tabs: Mapping[int | None, int]) -> None:
        """Takes the count of all the other workers."""
        if tabs != self._elsewhere:
            self._elsewhere = Counter(tabs)
            self._on_change()

    def company_for(self, seat: int | None, record: Record) -> Company:
        tabs = self.here + self._elsewhere
        connected = {each for watched in tabs if watched is not None for each in record.beside(watched)}
        read = None if seat is None else record.bookmark(seat).chat
        return Company(sorted(connected), tabs[None], record.remarks, read)

    def _count(self, seat: int | None, tabs: int) -> None:
        self.here[seat] += tabs
        self._on_change()
