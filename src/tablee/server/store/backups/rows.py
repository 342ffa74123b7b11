"""What a backup holds, worked out from the layout, so that a new SQL table needs no code here."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from sqlalchemy import Column, Connection, LargeBinary, Select, Table

from tablee.server.store.layout import metadata

KEPT = [table for table in metadata.sorted_tables if not table.info.get("transient")]


def owner_column(table: Table) -> Column[Any] | None:
    """The column that names the game which its rows are part of, and are deleted with."""
    return next((key.parent for key in table.foreign_keys if key.ondelete == "CASCADE"), None)


ROOTS = [table for table in KEPT if owner_column(table) is None]
"""Each of their rows stands alone: a game, a draft, a printed value."""


def parts_of(root: Table) -> list[tuple[Table, Column[Any]]]:
    owned = [(table, owner_column(table)) for table in KEPT]
    return [(table, column) for table, column in owned if column is not None and column.references(root.c.id)]


def batches(db: Connection, query: Select[Any]) -> Iterator[Sequence[Mapping[Any, Any]]]:
    """So that memory holds neither a whole log nor all the photos."""
    is_heavy = any(isinstance(column.type, LargeBinary) for column in query.selected_columns)
    yield from db.execute(query.execution_options(yield_per=50 if is_heavy else 500)).mappings().partitions()
