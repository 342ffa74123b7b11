"""How much one visitor may ask of the server. docs/hosting.md states these figures."""

from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from math import ceil
from time import monotonic

from tablee.server.problems import RefusedError
from tablee.server.schema.errors import ProblemCode

MINUTE, HOUR = 60, 3600


@dataclass(frozen=True)
class Ration:
    """It can be spent at once, and comes back evenly over its period."""

    code: ProblemCode
    what: str
    count: int
    seconds: int


REQUESTS = Ration("too_many_requests", "requests and WebSocket messages", 1000, 20)
GAMES = Ration("too_many_games", "new tables and sittings", 60, HOUR)
BOT_GAMES = Ration("too_many_bot_games", "tables of bots only", 6, HOUR)
HINTS = Ration("too_many_hints", "hints", 100, 5 * MINUTE)
REPORTS = Ration("too_many_reports", "reports of problems", 20, HOUR)
PHOTOS = Ration("too_many_photos", "photos", 60, HOUR)

MOST_SOCKETS = 200
MOST_STORED_GAMES = 2000
"""Tables and sittings together. Beyond it, only the owner adds any."""
MOST_RUNNING_BOT_GAMES = 8
MOST_TALLIES = 50_000


class Limits:
    """What each address has spent, in this process."""

    def __init__(self) -> None:
        self._whole_again: OrderedDict[tuple[str, ProblemCode], float] = OrderedDict()
        self._sockets: Counter[str] = Counter()

    def spend(self, address: str, ration: Ration) -> None:
        tally, now = (address, ration.code), monotonic()
        owed = max(self._whole_again.get(tally, now) - now, 0) + ration.seconds / ration.count
        # The margin is for rounding.
        if owed > ration.seconds + 1e-6:
            wait = ceil(owed - ration.seconds)
            raise RefusedError(
                ration.code,
                f"Too many {ration.what} came from your address: the limit is {ration.count} "
                f"in {ration.seconds} s. Try again in {wait} s.",
                retry_after=wait,
            )
        self._whole_again[tally] = now + owed
        self._whole_again.move_to_end(tally)
        if len(self._whole_again) > MOST_TALLIES:
            self._whole_again.popitem(last=False)

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        if self._sockets[address] >= MOST_SOCKETS:
            raise RefusedError(
                "too_many_sockets",
                f"Your address already has {MOST_SOCKETS} WebSockets open, the limit. Close some tabs.",
            )
        self._sockets[address] += 1
        try:
            yield
        finally:
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]
