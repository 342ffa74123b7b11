"""Keys. The database holds only a hash of each, and a salt from which the owner's key derives it again."""

import hmac
import os
import secrets
from base64 import urlsafe_b64encode
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from tablee.engine.errors import TableeError

Bearer = Literal["owner", "host", "spectator"] | int
"""Whose key it is. A number is a seat."""


class Lock(Struct, frozen=True, omit_defaults=True):
    """What is stored of a key."""

    salt: str
    digest: str
    others: tuple[str, ...] = ()
    """The digests of the keys that it had under other owners' keys."""


class Locks(Struct, frozen=True):
    host: Lock
    spectator: Lock
    seats: tuple[Lock | None, ...]


class Keysmith:
    def __init__(self, owner_key: str) -> None:
        self.owner_key = owner_key

    @classmethod
    def from_file(cls, path: Path) -> Self:
        """Read the owner's key, which is made on first use and readable by this user alone."""
        try:
            if not path.exists() or not path.read_bytes().strip():
                with open(path, "w", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
                    file.write(secrets.token_urlsafe(32))
                    file.flush()
                    os.fsync(file.fileno())
            return cls(path.read_text("ascii").strip())
        except (OSError, UnicodeError) as error:
            raise TableeError(
                f"Cannot use the owner's key in {path}: {error}. Delete that file to have a new one made."
            ) from None

    def new_locks(self, people: Iterable[bool]) -> Locks:
        """A table's locks, with one for each seat that a person takes."""
        seats = tuple(self.new_lock() if is_person else None for is_person in people)
        return Locks(self.new_lock(), self.new_lock(), seats)

    def key_to(self, lock: Lock) -> str:
        mac = hmac.digest(self.owner_key.encode(), lock.salt.encode(), "sha256")
        return urlsafe_b64encode(mac[:24]).decode()

    def is_owner(self, key: str) -> bool:
        return _same(key, self.owner_key)

    def bearer_of(self, key: str, locks: Locks) -> Bearer | None:
        if self.is_owner(key):
            return "owner"
        bearers: list[tuple[Bearer, Lock | None]] = [("host", locks.host), ("spectator", locks.spectator)]
        bearers += enumerate(locks.seats)
        return next((bearer for bearer, lock in bearers if lock and self._opens(key, lock)), None)

    def new_lock(self) -> Lock:
        salt = secrets.token_hex(16)
        return Lock(salt, _digest(self.key_to(Lock(salt, ""))))

    def portable(self, locks: Locks) -> Locks:
        """Such that every key shown here opens them on a server with another owner's key."""

        def freed(lock: Lock) -> Lock:
            digest = _digest(self.key_to(lock))
            is_known = digest in (lock.digest, *lock.others)
            return lock if is_known else replace(lock, others=(*lock.others, digest))

        seats = tuple(lock and freed(lock) for lock in locks.seats)
        return replace(locks, host=freed(locks.host), spectator=freed(locks.spectator), seats=seats)

    def _opens(self, key: str, lock: Lock) -> bool:
        # The two differ once the owner's key is replaced: old links and those shown since must both work.
        digest = _digest(key)
        is_known = any(_same(digest, each) for each in (lock.digest, *lock.others))
        return is_known or _same(key, self.key_to(lock))


def key_in(authorization: str) -> str:
    """The key in an Authorization header, or nothing."""
    scheme, _, key = authorization.partition(" ")
    return key.strip() if scheme.lower() == "bearer" else ""


def _digest(key: str) -> str:
    return sha256(key.encode()).hexdigest()


def _same(one: str, other: str) -> bool:
    return hmac.compare_digest(one.encode(), other.encode())
