"""Chance as data: a keyed hash of a counter, the same in every process."""

import secrets
from collections.abc import Sequence
from hashlib import blake2b
from typing import Self, TypeVar

from msgspec import Struct

from tablee.engine.errors import TableeError

T = TypeVar("T")

_BLANK = blake2b(digest_size=16)
"""Copying a hasher is cheaper than making one."""


class Chance(Struct):
    """Past results say nothing of future ones without the key, which is never in a view."""

    key: bytes
    counter: int = 0

    @classmethod
    def seeded(cls, seed: int | None, purpose: str = "play") -> Self:
        """Each purpose has a stream of its own, so a bot given the match's seed foresees nothing."""
        if seed is None:
            seed = secrets.randbits(128)
        if not isinstance(seed, int) or isinstance(seed, bool):
            raise TableeError(f"A seed is a whole number, not {seed!r}.")
        return cls(blake2b(f"{purpose}:{seed:x}".encode(), digest_size=16).digest())

    def below(self, limit: int) -> int:
        self.counter += 1
        hasher = _BLANK.copy()
        hasher.update(self.key + self.counter.to_bytes(8))
        return int.from_bytes(hasher.digest()) % limit

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: list[T]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
