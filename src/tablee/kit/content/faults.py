"""Faults of meaning, and those that any game's tables can have."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from msgspec import Struct, structs

from tablee.engine.events import Value
from tablee.kit.content.schema import SCENARIOS, BasePack
from tablee.kit.content.tables import Column, Place, Table
from tablee.kit.spelling import nearest

OWN = "content."
"""Keys that begin so are in the kit's catalogue, and all others in the game's."""


class Fault(Struct, frozen=True):
    """`Contents.explain` puts it into words, with its fix."""

    table: str
    row: str
    """Empty for a table as a whole, or for one of a single row."""
    place: Place
    key: str
    args: dict[str, Value] = {}


def fault(table: str, row: str, place: Place | str, key: str, /, **args: Value) -> Fault:
    """One of the game's own, worded by its message `fault.<key>`."""
    return Fault(table, row, _place(place), f"fault.{key}", args)


def unknown_word(table: str, row: str, place: Place | str, word: str, known: Collection[str]) -> Fault:
    if near := nearest(word, known):
        return Fault(table, row, _place(place), f"{OWN}unknown_word.near", {"word": word, "near": near})
    return Fault(table, row, _place(place), f"{OWN}unknown_word", {"word": word, "known": ", ".join(known)})


def missing_row(table: str, row: str, place: Place | str, id: str, target: str) -> Fault:
    """The nearest id is looked for only when the fault is explained, since that reads the whole table."""
    return Fault(table, row, _place(place), f"{OWN}missing", {"id": id, "table": target})


def table_faults(
    pack: BasePack, tables: Sequence[Table], vocabularies: Mapping[str, Collection[str]]
) -> Iterator[Fault]:
    """All that follows from the tables' descriptions."""
    ids = {table.id: pack.rows(table.id) for table in tables}
    for table in tables:
        yield from _ids(pack, table, ids[table.id])
        for name, column in table.columns.items():
            if column.phrase or not (column.refers or column.vocabulary):
                continue
            for id, row in ids[table.id].items():
                for place, word in _words(row, name.split(".") if name else [], ()):
                    if column.vocabulary and word not in vocabularies[column.vocabulary]:
                        yield unknown_word(table.id, id, place, word, vocabularies[column.vocabulary])
                    elif column.refers and word not in ids[column.refers] and word not in column.also:
                        yield missing_row(table.id, id, place, word, column.refers)
    yield from _made_scenarios(pack, tables)


def phrases_of(pack: BasePack, table: Table) -> Iterator[tuple[Column, str, Place, str]]:
    """Each text that the game must check itself, with its column, its row's id and its place."""
    rows = pack.rows(table.id)
    for name, column in table.columns.items():
        for id, row in rows.items() if column.phrase else ():
            found = _words(row, name.split("."), (), in_keys=False)
            yield from ((column, id, place, text) for place, text in found)


def absent_rows(table: Table, needed: Collection[str], rows: Collection[str]) -> list[Fault]:
    return [Fault(table.id, id, (), f"{OWN}needed", {"id": id}) for id in needed if id not in rows]


def _ids(pack: BasePack, table: Table, rows: Collection[str]) -> Iterator[Fault]:
    yield from absent_rows(table, [id for id in table.needed if id not in table.newer], rows)
    for id in rows:
        if table.closed and id not in table.needed and not (table.page and id in pack.scenarios):
            yield Fault(table.id, id, (), f"{OWN}closed", {"id": id, "known": ", ".join(table.needed)})
        # Ids are spelt out in those of choices, whose parts punctuation divides.
        elif isinstance(getattr(pack, table.id), dict) and not _is_an_id(id):
            yield Fault(table.id, id, (), f"{OWN}bad_id", {"id": id})


def _is_an_id(id: str) -> bool:
    return bool(re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_-]{0,59}", id))


def _made_scenarios(pack: BasePack, tables: Sequence[Table]) -> Iterator[Fault]:
    for id, made in pack.scenarios.items():
        page = page_of(pack, tables, made.base)
        if not page:
            yield Fault(SCENARIOS, id, ("base",), f"{OWN}bad_base", {"base": made.base})
        elif not _is_an_id(id):
            yield Fault(SCENARIOS, id, (), f"{OWN}bad_id", {"id": id})
        for table, row in page.items():
            if id not in getattr(pack, table):
                yield Fault(SCENARIOS, id, (), f"{OWN}no_page", {"id": id, "table": table, "row": row})


def page_of(pack: BasePack, tables: Sequence[Table], scenario: str) -> dict[str, str]:
    """A row for each table."""
    return {each.id: row for each in tables if each.page and (row := each.page(pack, scenario)) is not None}


def _words(
    value: Any, fields: list[str], place: Place, *, in_keys: bool = True
) -> Iterator[tuple[Place, str]]:
    if isinstance(value, tuple):
        for position, item in enumerate(value):
            yield from _words(item, fields, (*place, position), in_keys=in_keys)
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from _words(key if in_keys and not fields else item, fields, (*place, key), in_keys=in_keys)
    elif value is None:
        return
    elif fields:
        if (found := getattr(value, fields[0])) != "" or fields[0] in _required(value.__class__):
            yield from _words(found, fields[1:], (*place, fields[0]), in_keys=in_keys)
    else:
        yield place, str(value)


@cache
def _required(schema: Any) -> frozenset[str]:
    return frozenset(field.name for field in structs.fields(schema) if field.required)


def _place(place: Place | str) -> Place:
    return place if isinstance(place, tuple) else (place,) if place else ()
