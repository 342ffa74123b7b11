"""Makes rows of drafts. A cell that the file lacks, or that cannot be read, keeps its built-in value."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from tablee.kit.content import Contents, Look
from tablee.kit.spelling import nearest
from tablee.packs.files.grids import Cell
from tablee.packs.problems import FieldPath, Findings, UnreadableError
from tablee.packs.sheets.drafts import Draft, read_cell
from tablee.packs.sheets.layout import Column, Group, Lines, Node, cells_of, columns_of, part_of
from tablee.packs.sheets.records import Record
from tablee.packs.spelling import Speller, tidy

TRUTHS = {"TRUE": ("true", "vrai"), "FALSE": ("false", "faux")}
"""What a spreadsheet makes of these words. In French, a scythe is one of them."""
TRUTHS |= {"VRAI": TRUTHS["TRUE"], "FAUX": TRUTHS["FALSE"]}


class UnfinishedError(Exception):
    """A row lacks a value. That is already among the findings."""


@dataclass(frozen=True)
class Assembler:
    contents: Contents
    findings: Findings
    spell: Speller
    find_photo: Callable[[str], str]
    """The checksum of the picture that a cell names."""

    def row(self, draft: Draft, builtin: Any) -> Any:
        """None for one that is removed. A made scenario's row takes its base's for the built-in one."""
        record = draft.record or Record(draft.sheet, {})
        is_removed = self._is_removed(draft, record)
        if builtin is None and (is_removed or not draft.record):
            given = draft.record or next(line for lines in draft.lines.values() for line in lines.values())
            key = "nothing_to_remove" if is_removed else "no_row"
            error = UnreadableError(key, near=self._near(draft), sheet=draft.sheet.label)
            place = draft.place_of(given, given.sheet.id, self.findings.language)
            (self.findings.note if is_removed else self.findings.refuse)(error, **place)
            return None
        return None if is_removed else self._value(draft, record, builtin, ())

    def look(self, draft: Draft) -> Look | None:
        record = draft.record or Record(draft.sheet, {})
        default = self.contents.default_look(draft.sheet.table, draft.id)
        given: dict[str, Any] = {}
        for name, column in draft.sheet.looks.items():
            try:
                text = read_cell(column, record.cells.get(column, ""), self.spell)
                if text and not _is_worn_copy(text, getattr(default, name)):
                    if text in TRUTHS:
                        raise UnreadableError("truth", text=text)
                    given[name] = self.find_photo(text) if name == "photo" else text
            except UnreadableError as error:
                self._refuse(error, draft, record, column, column.path)
        if "icon" in given:
            given["icon"] = given["icon"].lower()
        return self.contents.own_look(draft.sheet.table, draft.id, Look(**given)) if given else None

    def _value(self, draft: Draft, record: Record, builtin: Any, path: FieldPath) -> Any:
        shape = record.sheet.shape
        is_whole = len(record.cells) == len(record.sheet.columns)
        cells = {**({} if builtin is None or is_whole else cells_of(shape, builtin, "en")), **record.cells}

        def build(node: Node) -> Any:
            if isinstance(node, Lines):
                return self._lines(draft, node, part_of(builtin, node.path))
            if isinstance(node, Column):
                return self._cell(draft, record, node, cells, builtin, path)
            if node.is_optional and not any(cells.get(column) for column in columns_of(node)):
                return None
            parts = {}
            for name, part in node.parts.items():
                with suppress(UnfinishedError):  # So as to tell of the next cells too.
                    parts[name] = build(part)
            return _joined(node, parts)

        return build(shape)

    def _cell(
        self,
        draft: Draft,
        record: Record,
        column: Column,
        cells: Mapping[Column, Cell],
        builtin: Any,
        path: FieldPath,
    ) -> Any:
        try:
            return read_cell(column, cells.get(column, ""), self.spell)
        except UnreadableError as error:
            lacking = None if column in record.cells else UnreadableError("no_column", near=self._near(draft))
            self._refuse(lacking or error, draft, record, column, (*path, *column.path))
        if (value := part_of(builtin, column.path)) is None:
            raise UnfinishedError
        return value

    def _lines(self, draft: Draft, lines: Lines, builtin: Any) -> Any:
        is_afresh = draft.is_copy and draft.lines[lines.sheet]
        items, is_finished = {} if is_afresh else lines.keyed(builtin), True
        spellings = {str(key).casefold(): key for key in items}
        for folded, record in draft.lines[lines.sheet].items():
            key = spellings.get(str(folded), folded)
            if self._is_removed(draft, record):
                items.pop(key, None)
                continue
            try:
                items[key] = self._value(
                    draft, record, items.get(key), (*lines.path, key - 1 if lines.lengths else key)
                )
            except UnfinishedError:
                is_finished = False
        draft.order[lines] = sorted(items) if lines.lengths else list(items)
        if not is_finished:
            raise UnfinishedError
        if not lines.lengths:
            return items
        least, most = lines.lengths
        if not least <= len(items) <= most:
            key = "lines" if least == most else "too_few_lines" if len(items) < least else "too_many_lines"
            error = UnreadableError(key, sheet=lines.sheet.label, n=len(items), least=least, most=most)
            self._refuse(error, draft, draft.record or Record(lines.sheet, {}), None, lines.path)
            raise UnfinishedError
        return tuple(items[key] for key in draft.order[lines])

    def _is_removed(self, draft: Draft, record: Record) -> bool:
        if column := record.sheet.remove:
            try:
                return bool(read_cell(column, record.cells.get(column, ""), self.spell))
            except UnreadableError as error:
                self._refuse(error, draft, record, column, ())
        return False

    def _near(self, draft: Draft) -> str:
        ids = self.contents.builtin().rows(draft.sheet.table)
        return "" if draft.id in ids else nearest(draft.id, ids, 0.75)

    def _refuse(
        self, error: UnreadableError, draft: Draft, record: Record, column: Column | None, path: FieldPath
    ) -> None:
        self.findings.refuse(error, **draft.place_of(record, column, self.findings.language), field=path)


def _joined(group: Group, parts: dict[Any, Any]) -> Any:
    if len(parts) < len(group.parts):
        raise UnfinishedError
    if group.kind is None:
        return tuple(parts.values())
    # Defaults are left to the struct, which then leaves them out of its JSON, and so of the checksum.
    return group.kind(**{name: part for name, part in parts.items() if part != group.defaults[name]})


def _is_worn_copy(text: str, builtin: str) -> bool:
    """Whether it is the built-in text but for its spaces or what a spreadsheet does to it."""
    copies = (builtin, builtin.encode("cp1252", "replace").decode("cp1252"))
    is_truth = builtin.casefold() in TRUTHS.get(text, ())
    return is_truth or text.split() in (tidy(copy).split() for copy in copies)
