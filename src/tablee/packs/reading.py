"""Makes a checked pack of a file, or of rows that were edited one by one."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec

from tablee.kit.content import BasePack, Look
from tablee.kit.spelling import nearest
from tablee.kit.words import Language
from tablee.packs.checking import checked
from tablee.packs.edition import Edition, Rows, builtin, row_type
from tablee.packs.files import Upload, open_book
from tablee.packs.pictures import Enclosed
from tablee.packs.problems import Findings, PackError, Problem, UnreadableError
from tablee.packs.sheets.drafts import Drafts, gather
from tablee.packs.sheets.layout import part_of
from tablee.packs.sheets.recognition import game_of, records_in
from tablee.packs.sheets.records import Record, records_of
from tablee.packs.sheets.schema import sheets_of
from tablee.packs.spelling import tidy


def read(
    file: Path | Upload, language: Language, *, name: str | None = None, game: str | None = None
) -> Edition:
    """The built-in pack with the file's rows. A PackError tells all that is wrong with them."""
    if game is not None:
        builtin(game)
    findings = Findings(language)
    try:
        book = open_book(file)
        base = builtin(game_of(book, game))
    except UnreadableError as error:
        raise PackError([Problem(error.told(findings.words))], language) from None
    if name is None:
        name = file.resolve().name if isinstance(file, Path) and file.is_dir() else Path(file.name).stem
    photos = Enclosed(book.pictures)
    base = replace(base, name=tidy(name), pictures=photos.kept)
    records = records_in(book, base.game, findings)
    drafts = gather(records, sheets_of(base.game), base.pack, findings)
    _note_absences(drafts, base.pack, findings)
    return checked(base, drafts, photos.checksum_of, findings)


def edit(
    edition: Edition,
    rows: Rows,
    language: Language,
    pictures: Mapping[str, bytes] | None = None,
    *,
    looks: Rows | None = None,
) -> Edition:
    """With these rows and looks, as structs or as their JSON. A look of None is the default one.

    They pass through the cells of a sheet, so they meet the same checks, and an export will hold them whole.
    """
    findings, looks = Findings(language), looks or {}
    records = []
    for table in {**rows, **looks}:
        for id in {**rows.get(table, {}), **looks.get(table, {})}:
            try:
                records += _edited(edition, table, id, rows.get(table, {}), looks.get(table, {}), language)
            except UnreadableError as error:
                findings.refuse(error, table=table, id=id)
    drafts = gather(records, sheets_of(edition.game), edition.contents.builtin(), findings)
    base = replace(edition, pictures=edition.pictures if pictures is None else pictures)
    return replace(checked(base, drafts, str, findings), notes=())


def _edited(
    edition: Edition,
    table: str,
    id: str,
    rows: Mapping[str, Any],
    looks: Mapping[str, Any],
    language: Language,
) -> list[Record]:
    sheets, pack = sheets_of(edition.game), edition.pack
    if table not in sheets:
        raise UnreadableError("unknown_table", near=nearest(table, sheets), name=table)
    before, now = edition.contents.builtin().rows(table).get(id), pack.rows(table).get(id)
    try:
        row = _converted(rows[id], row_type(pack, table)) if id in rows else now
        look = _converted(looks[id] or {}, Look) if id in looks else pack.look(table, id)
    except msgspec.ValidationError as error:
        raise UnreadableError("ill_typed", cause=error) from None
    if not sheets[table].id and (id or row is None):
        raise UnreadableError("single_row")
    records = records_of(sheets[table], id, row, before, look, language)
    return [
        replace(each, cells={key: tidy(str(cell)) for key, cell in each.cells.items()}) for each in records
    ]


def _converted(value: object, kind: Any) -> Any:
    return None if value is None else msgspec.convert(msgspec.to_builtins(value), kind, str_keys=True)


def _note_absences(drafts: Drafts, pack: BasePack, findings: Findings) -> None:
    """Someone who deletes a row or two from a whole sheet means to be rid of them."""
    sheets = {draft.sheet: draft.record.name for draft in drafts.values() if draft.record}
    for sheet, name in sheets.items():
        rows = pack.rows(sheet.table)
        given = {id: draft for id in rows if (draft := drafts.get((sheet.table, id))) and draft.record}
        gaps = [(name, len(given), [id for id in rows if id not in given])]
        for lines in sheet.lines:
            keys = [(id, key) for id in given for key in lines.keyed(part_of(rows[id], lines.path))]
            absent = [f"{id} {key}".strip() for id, key in keys if key not in given[id].lines[lines.sheet]]
            gaps.append((lines.sheet.label[findings.language], len(keys) - len(absent), absent))
        for name, present, absent in gaps:
            if 0 < len(absent) <= present:
                findings.note(UnreadableError("absent", n=len(absent), ids=", ".join(absent)), sheet=name)
