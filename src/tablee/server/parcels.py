"""A match on its way to a child process, which is sent each pack only once."""

from msgspec import Raw, Struct

from tablee.engine.events import Journal
from tablee.engine.match import Match
from tablee.games import find_scenario
from tablee.server.codec import decode_pack, decode_snapshot, encode


class Parcel(Struct, frozen=True):
    scenario: str
    snapshot: Raw
    checksum: str
    """Of the pack."""
    pack: str | None


class Sender:
    """The server's end. It lasts as long as the child does."""

    def __init__(self) -> None:
        self._packs: set[str] = set()

    def wrap(self, match: Match, checksum: str, snapshot: str = "") -> Parcel:
        """The snapshot is given if it is already encoded."""
        pack = None if checksum in self._packs else encode(match.game.pack)
        self._packs.add(checksum)
        return Parcel(match.scenario.id, Raw(snapshot or encode(match.snapshot())), checksum, pack)


class Receiver:
    """The child's end."""

    def __init__(self) -> None:
        self._packs: dict[str, str] = {}

    def unwrap(self, parcel: Parcel, journal: Journal) -> Match:
        if parcel.pack is not None:
            self._packs[parcel.checksum] = parcel.pack
        scenario = find_scenario(parcel.scenario)
        pack = decode_pack(scenario.ruleset, self._packs[parcel.checksum])
        return Match(scenario, decode_snapshot(scenario.ruleset, parcel.snapshot), pack, journal)
