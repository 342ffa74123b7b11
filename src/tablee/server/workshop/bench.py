"""A pack with its draft laid over it, in a reader's language. Nothing here touches the store."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any

import msgspec
from msgspec.structs import asdict

from tablee.kit.content import SCENARIOS, Look
from tablee.kit.words import Language, Words
from tablee.packs import Edition, PackError, Problem, builtin, edit, limits
from tablee.packs.edition import key_type, merged, row_type
from tablee.packs.listing import listing_of
from tablee.server.codec import checksum, encode
from tablee.server.naming import LOCALE
from tablee.server.problems import pack_problems, refused_pack
from tablee.server.schema.errors import PackProblem
from tablee.server.workshop.drafts import DraftRow, PackDraft
from tablee.server.workshop.inputs import Inputs, misfits
from tablee.server.workshop.schema import Input, PackSummary, RowValue

_ByRow = dict[str, dict[str, Any]]


@dataclass(frozen=True)
class Bench:
    base: Edition
    draft: PackDraft
    is_installed: bool
    language: Language

    @property
    def edition(self) -> Edition:
        """It may have faults."""
        return self._laid[0]

    @property
    def problems(self) -> list[PackProblem]:
        return self._laid[1]

    @property
    def summary(self) -> PackSummary:
        listing, draft = listing_of(self.base), self.draft
        return PackSummary(
            draft.id,
            draft.name,
            draft.game,
            self.is_installed,
            draft.size,
            listing.added,
            listing.changed,
            listing.removed,
        )

    def value(self, table: str, id: str) -> RowValue | None:
        drafted = self.draft.rows.get(table, {}).get(id)
        return drafted.typed if drafted else value_in(self.base, table, id)

    def version(self, table: str, id: str) -> str:
        value = self.value(table, id)
        return checksum(encode(value))[:16] if value else ""

    def with_value(self, table: str, id: str, value: RowValue | None) -> "Bench":
        self._check_id(table, id, value)
        before, drafted = value_in(self.base, table, id), self.draft.rows.get(table, {}).get(id)
        row: DraftRow | None = DraftRow(value, value)
        if value and any(self._misfits(table, id, value)):
            row = DraftRow(value, drafted.fitting if drafted else before)
        elif repr(self._typed(table, id, value)) == repr(self._typed(table, id, before)):
            # A removed scenario is remembered, since its other rows go and come back with it.
            row = row if table == SCENARIOS and not value else None
        return replace(self, draft=self.draft.with_row(table, id, row))

    @cached_property
    def _laid(self) -> tuple[Edition, list[PackProblem]]:
        rows: _ByRow = {}
        looks: _ByRow = {}
        problems: list[Problem] = []
        for table, id, row in self._drafted():
            problems += self._misfits(table, id, row.typed) if row.typed else ()
            is_usable = (
                not any(self._misfits(table, id, row.fitting))
                if row.fitting
                else id in self.base.pack.rows(table)
            )
            if is_usable:
                rows.setdefault(table, {})[id], looks.setdefault(table, {})[id] = self._typed(
                    table, id, row.fitting
                )
        try:
            edition = edit(self.base, rows, self.language, looks=looks)
        except PackError as error:
            problems += error.problems
            edition = error.edition or replace(self.base, pack=merged(self.base, rows, looks))
        return edition, pack_problems(problems)

    def _drafted(self) -> Iterator[tuple[str, str, DraftRow]]:
        gone = [id for id, row in self.draft.rows.get(SCENARIOS, {}).items() if not row.typed]
        for table in self.base.contents.tables.values():
            rows = self.draft.rows.get(table.id, {})
            if table.page:
                own = self.base.contents.builtin().rows(table.id)
                rows = rows | {id: DraftRow(None, None) for id in gone if id not in own}
            yield from ((table.id, id, row) for id, row in rows.items())

    def _typed(self, table: str, id: str, value: RowValue | None) -> tuple[Any, Look | None]:
        if value is None:
            return None, None
        row = msgspec.convert(value.data, row_type(self.base.pack, table), str_keys=True)
        return row, self.base.contents.own_look(table, id, msgspec.convert(value.look, Look))

    def _misfits(self, table: str, id: str, value: RowValue) -> Iterator[Problem]:
        words, sheet = Words(LOCALE, self.language), self.base.contents.title(self.language, table)
        found = list(misfits(_row_input(self.base.game, table, self.language), value.data))
        for place, input in found:
            most = limits.MOST_NUMBER if input.most is None else input.most
            message = words(f"workshop.{input.kind}", least=input.least, most=most)
            yield Problem(message, sheet, column=input.label, table=table, id=id, field=place)
        try:
            self._typed(table, id, value)
        except msgspec.ValidationError as error:
            if not found:
                yield Problem(words("workshop.ill_typed", cause=error), sheet, table=table, id=id)

    def _check_id(self, table: str, id: str, value: RowValue | None) -> None:
        """A row that could not even be listed is refused. All else may wait in the draft."""
        kind = key_type(self.base.pack, table)
        if kind is None and (id or not value):
            key = "workshop.single_row"
        elif kind is int and not (id.isascii() and id.isdecimal() and id == str(int(id))):
            key = "workshop.numbered"
        elif kind and not (id.isascii() and id.replace("_", "").replace("-", "").isalnum()):
            key = "workshop.bad_id"
        else:
            return
        raise refused_pack([PackProblem(Words(LOCALE, self.language)(key))])


def value_in(edition: Edition, table: str, id: str) -> RowValue | None:
    row = edition.pack.rows(table).get(id)
    if row is None:
        return None
    look = asdict(edition.contents.full_look(edition.pack, table, id))
    # Through JSON, as the page would send it back: with lists for tuples.
    return RowValue(msgspec.json.decode(encode(row)), look)


@cache
def _row_input(game: str, table: str, language: Language) -> Input:
    return Inputs(builtin(game), table, language).of_row()
