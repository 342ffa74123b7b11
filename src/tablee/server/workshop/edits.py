"""What an owner does to a draft."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, count
from typing import Any

import msgspec

from tablee.engine.scenario import short_id
from tablee.games import boxes, find_scenario
from tablee.kit.content import SCENARIOS, Contents
from tablee.packs import Edition, limits
from tablee.server.codec import encode
from tablee.server.problems import RefusedError, setting_up
from tablee.server.workshop.bench import Bench
from tablee.server.workshop.schema import NewScenario, RowEdit, RowValue

LONGEST_STEM = 40
OURS = {"source": "ours"}


def write_row(bench: Bench, table: str, id: str, edit: RowEdit) -> Bench:
    if edit.was != bench.version(table, id) and edit.value != bench.value(table, id):
        raise RefusedError(
            "stale", "This row has changed since it was read. Read it again, and send its new version."
        )
    return bench.with_value(table, id, edit.value)


def _free_id(bench: Bench, name: str) -> str:
    """For a new scenario: one that no scenario or row has, or has had in this draft."""
    box, pack = boxes()[bench.base.game], bench.edition.pack
    taken = {short_id(each.id) for each in (*box.scenarios, *box.keepers)}
    for table in box.contents.tables:
        rows = chain(pack.rows(table), box.contents.builtin().rows(table), bench.draft.rows.get(table, {}))
        taken.update(map(str.casefold, rows))
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    stem = "_".join(re.findall("[a-z]+", letters))[:LONGEST_STEM] or "scenario"
    return next(id for id in chain([stem], (f"{stem}_{n}" for n in count(2))) if id not in taken)


def make_scenario(bench: Bench, wanted: NewScenario) -> Bench:
    """It comes last among the draft's."""
    edition, contents, id = bench.edition, bench.base.contents, _free_id(bench, wanted.name)
    with setting_up():
        base = short_id(edition.resolve(find_scenario(wanted.base).id)[0])
        made = replace(edition, pack=contents.make_scenario(edition.pack, id, base))
    for table in contents.page(edition.pack, base):
        data = _data(made, table, id)
        # Its maps are copied too, or drawing on one would change the base and every scenario that shares it.
        for field, target in drawn_parts(contents, table):
            used = data.get(field, [])
            copies = {
                each: f"{id}-{each}"[: limits.LONGEST_NAME]
                for each in ids_in(used)
                if each in edition.pack.rows(target)
            }
            for each, copy in copies.items():
                bench = bench.with_value(target, copy, RowValue(_data(edition, target, each), OURS))
            if copies:
                data[field] = (
                    copies[used] if isinstance(used, str) else [copies.get(each, each) for each in used]
                )
        bench = bench.with_value(table, id, RowValue(data, OURS))
    return bench.with_value(
        SCENARIOS, id, RowValue({"base": base}, OURS | {f"name_{bench.language}": wanted.name})
    )


def drawn_parts(contents: Contents, table: str) -> Iterator[tuple[str, str]]:
    """A table's fields that name pictures, such as maps, each with the table of those."""
    for field, column in contents.tables[table].columns.items():
        target = contents.tables.get(column.refers)
        if target and target.holds_pictures and not target.dealt and "." not in field:
            yield field, target.id


def ids_in(value: object) -> list[str]:
    items = value if isinstance(value, list | tuple) else [value]
    return list(dict.fromkeys(each for each in items if isinstance(each, str)))


def _data(edition: Edition, table: str, id: str) -> Any:
    return msgspec.json.decode(encode(edition.pack.rows(table)[id]))
