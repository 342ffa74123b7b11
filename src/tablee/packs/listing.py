"""A pack in a line of a list."""

from collections import Counter

from msgspec import Struct

from tablee.packs.edition import Edition


class Listing(Struct, frozen=True):
    name: str
    game: str
    checksum: str = ""
    added: int = 0
    changed: int = 0
    removed: int = 0
    scenarios: tuple[str, ...] = ()
    """Those that it makes."""
    fault: str = ""
    """Why it cannot be played, if it cannot."""


def listing_of(edition: Edition) -> Listing:
    counts = Counter(change for rows in edition.changes().values() for change in rows.values())
    return Listing(
        edition.name,
        edition.game,
        edition.checksum,
        counts["added"],
        counts["changed"],
        counts["removed"],
        tuple(edition.made_scenarios),
    )
