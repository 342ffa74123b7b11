"""Edits that are yet to be installed. They lie over the installed pack, or else the built-in one."""

from hashlib import sha256

from msgspec import Struct

from tablee.server.workshop.schema import RowValue


class DraftRow(Struct, frozen=True):
    """Either value is None for a row that is removed."""

    typed: RowValue | None
    fitting: RowValue | None
    """The last that fitted the schema. The pack is drawn and checked with it while a number is half typed."""


class PackDraft(Struct, frozen=True):
    game: str
    name: str
    rows: dict[str, dict[str, DraftRow]] = {}
    """By table, then by id."""

    @property
    def id(self) -> str:
        return pack_id(self.game, self.name)

    @property
    def size(self) -> int:
        return sum(map(len, self.rows.values()))

    def with_row(self, table: str, id: str, row: DraftRow | None) -> "PackDraft":
        rows = {each: kept for each, kept in (self.rows.get(table, {}) | {id: row}).items() if kept}
        return PackDraft(self.game, self.name, self.rows | {table: rows})


def pack_id(game: str, name: str) -> str:
    """A name may hold signs that no address can."""
    return sha256(f"{game}/{name.casefold()}".encode()).hexdigest()[:16] if name else game
