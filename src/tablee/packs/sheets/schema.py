"""Lays a game's schema out in sheets.

A struct in a row spreads over columns. A row's own list of structs takes a sheet of lines, unless they
are effects (structs whose every field is optional), which are phrases in one cell, as is all
that lies deeper.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Any

from msgspec import NODEFAULT, inspect

from tablee.games import find_box
from tablee.kit.content import Contents, Look
from tablee.kit.words import LANGUAGES, Language
from tablee.packs import limits
from tablee.packs.problems import FieldPath, words_in
from tablee.packs.sheets.layout import Column, Group, Lines, Node, Sheet
from tablee.packs.sheets.phrases import Keyed, Phrase, Series, Term
from tablee.packs.sheets.values import YES_OR_NO, Choice, Notation, Number, Prose, Word
from tablee.packs.spelling import Label, Lexicon

LONGEST_SHEET_NAME = 31
"""Excel's limit."""
SOURCES = Choice(
    Lexicon(
        {"printed": {"en": "printed", "fr": "imprimé"}, "ours": {"en": "ours", "fr": "maison"}},
        {"published": "printed", "imprimée": "printed", "nôtre": "ours"},
    )
)


@cache
def sheets_of(game: str) -> dict[str, Sheet]:
    """Each table's own sheet, which leads to those of its lines."""
    contents = find_box(game).contents
    schema = inspect.type_info(type(contents.builtin()))
    assert isinstance(schema, inspect.StructType)
    types = {field.name: field.type for field in schema.fields}
    return {table: _Planner(contents, table).sheet(types[table]) for table in contents.tables}


def all_sheets(game: str) -> Iterator[Sheet]:
    for sheet in sheets_of(game).values():
        yield sheet
        yield from (lines.sheet for lines in sheet.lines)


def own_label(key: str) -> Label:
    return _label(lambda language: words_in(language)(key))


@dataclass(frozen=True)
class _At:
    """A place in a row's type."""

    fields: tuple[str, ...] = ()
    path: FieldPath = ()
    headers: tuple[str | int, ...] = ()
    default: Any = NODEFAULT

    def field(self, field: inspect.Field) -> "_At":
        name = field.name
        return _At((*self.fields, name), (*self.path, name), (*self.headers, name), _default(field))

    def position(self, index: int, header: str | int) -> "_At":
        default = self.default[index] if isinstance(self.default, tuple) else NODEFAULT
        return _At(self.fields, (*self.path, index), (*self.headers, header), default)


@dataclass(frozen=True)
class _Planner:
    contents: Contents
    table: str

    def sheet(self, kind: inspect.Type) -> Sheet:
        id = remove = None
        if isinstance(kind, inspect.DictType):
            is_text = isinstance(kind.key_type, inspect.StrType)
            notation = Prose(limits.LONGEST_NAME) if is_text else self._notation(kind.key_type, ())
            id, remove, kind = (
                _own_column("id", notation),
                _own_column("remove", YES_OR_NO, False),
                kind.value_type,
            )
        title = _sheet_name(lambda language: self.contents.title(language, self.table))
        shape = self._node(kind, _At(), id, in_row=True)
        return Sheet(self.table, title, self._help(""), shape, id, looks=self._looks(shape), remove=remove)

    def _node(self, kind: inspect.Type, at: _At, id: Column | None = None, *, in_row: bool = False) -> Node:
        kind, is_optional = _unwrapped(kind)
        if isinstance(kind, inspect.StructType):
            parts = {
                field.name: self._node(field.type, at.field(field), id, in_row=in_row and not at.path)
                for field in kind.fields
            }
            return Group(parts, kind.cls, {field.name: _default(field) for field in kind.fields}, is_optional)
        item = _item(kind)
        if in_row and isinstance(item, inspect.StructType) and any(field.required for field in item.fields):
            return self._lines(kind, item, at, id)
        described = self.contents.column(self.table, at.fields)
        if isinstance(kind, inspect.TupleType) and not isinstance((*at.path, "")[-2:][0], int):
            names: Sequence[str | int] = described.parts
            if names or not isinstance(item, inspect.IntType) or len(set(map(repr, kind.item_types))) > 1:
                positions = enumerate(zip(kind.item_types, names or range(1, 99), strict=False))
                spread = {n: self._node(each, at.position(n, name)) for n, (each, name) in positions}
                return Group(spread, None, {}, is_optional)
        notation = self._notation(kind, at.fields)
        blank = None if is_optional else _empty(notation) if at.default is NODEFAULT else at.default
        help = self._help(at.fields[-1] if at.fields else "")
        refers = "" if described.phrase else described.refers
        return Column(at.path, notation, self._header(at), help, blank, refers, described.vocabulary)

    def _lines(self, kind: inspect.Type, item: inspect.Type, at: _At, id: Column | None) -> Lines:
        header = self._header(at) if at.headers else own_label("header.lines")
        name = _sheet_name(
            lambda language: f"{self.contents.title(language, self.table)} - {header[language]}"
        )
        if isinstance(kind, inspect.DictType):
            key, lengths = _own_column("key", self._notation(kind.key_type, at.fields)), None
        else:
            key, lengths = _own_column("number", Number(1, limits.MOST_NUMBER)), _lengths(kind)
        help = self._help(at.fields[-1] if at.fields else "")
        shape, remove = self._node(item, _At(at.fields)), _own_column("remove", YES_OR_NO, False)
        return Lines(at.path, Sheet(self.table, name, help, shape, id, key, remove=remove), lengths)

    def _notation(self, kind: inspect.Type, fields: tuple[str, ...]) -> Notation:
        kind = _unwrapped(kind)[0]
        match kind:
            case inspect.BoolType():
                return YES_OR_NO
            case inspect.IntType():
                least = -limits.MOST_NUMBER if kind.ge is None else kind.ge
                return Number(least, limits.MOST_NUMBER if kind.le is None else kind.le)
            case inspect.StrType():
                described = self.contents.column(self.table, fields)
                editor = described.editor.kind if described.editor else ""
                line_break = "/" if editor == "grid" else ", " if described.vocabulary else " "
                return Word(line_break, editor in ("grid", "map"), described.phrase)
            case inspect.LiteralType():
                return self._choice(kind.values)
            case inspect.UnionType(types=members):
                values = [value for each in members for value in getattr(each, "values", ())]
                numbers = (self._notation(each, fields) for each in members if not hasattr(each, "values"))
                return replace(self._choice(values), otherwise=next(numbers, None))  # type: ignore[arg-type]
            case inspect.DictType():
                return Keyed(self._notation(kind.key_type, fields), self._notation(kind.value_type, fields))
            case inspect.StructType():
                return Phrase(kind.cls, {field.name: self._term(field, fields) for field in kind.fields})
        if (item := _item(kind)) is None:
            raise TypeError(f"No sheet can hold {kind}, at {self.table}.{'.'.join(fields)}")
        return Series(self._notation(item, fields), *_lengths(kind))

    def _choice(self, values: Sequence[Any]) -> Choice:
        labels = {each: _label(partial(self.contents.value, word=str(each))) for each in values}
        # A French spreadsheet takes the word for a truth value, and translates it.
        aliases = {"vrai": "true"} if "true" in values else {}
        return Choice(Lexicon(labels, aliases | {str(each): each for each in values}))

    def _term(self, field: inspect.Field, fields: tuple[str, ...]) -> Term:
        header = self._header(_At(headers=(field.name,)))
        label = {language: _uncapitalised(text) for language, text in header.items()}
        return Term(
            self._notation(field.type, (*fields, field.name)), label, self._help(field.name), _default(field)
        )

    def _looks(self, shape: Node) -> dict[str, Column]:
        table, look = self.contents.tables[self.table], inspect.type_info(Look)
        is_shown = bool(table.names) or self.table in self.contents.pictures
        wanted = {"name": bool(table.names), "text": is_shown, "icon": bool(table.icons), "photo": is_shown}
        wanted["source"] = not (isinstance(shape, Group) and "source" in shape.parts)
        columns = {}
        for field in look.fields:  # type: ignore[attr-defined]
            if wanted.get(field.name.partition("_")[0], True):
                longest = getattr(field.type, "max_length", None) or limits.MOST_CHARACTERS
                notation = SOURCES if field.name == "source" else Prose(longest)
                at = _At().field(field)
                columns[field.name] = Column(at.path, notation, self._header(at), self._help(field.name), "")
        return dict(sorted(columns.items(), key=lambda entry: entry[0] != "source"))

    def _header(self, at: _At) -> Label:
        def joined(language: Language) -> str:
            text = ""
            for name in at.headers:
                if isinstance(name, int):
                    text = f"{text or words_in(language)('header.value')} {name}"
                else:
                    own = self.contents.header(language, self.table, name)
                    text = (
                        words_in(language)("header.inner", outer=text, inner=_uncapitalised(own))
                        if text
                        else own
                    )
            return text

        return _label(joined) if at.headers else own_label("header.value")

    def _help(self, name: str) -> Label:
        return _label(lambda language: self.contents.help(language, self.table, name))


def _label(word: Callable[[Language], str]) -> Label:
    return {language: word(language) for language in LANGUAGES}


def _sheet_name(word: Callable[[Language], str]) -> Label:
    forbidden = str.maketrans(dict.fromkeys('[]:*?/\\<>|"', " "))
    return _label(lambda language: word(language).translate(forbidden)[:LONGEST_SHEET_NAME].strip())


def _own_column(name: str, notation: Notation, blank: object = NODEFAULT) -> Column:
    return Column((), notation, own_label(f"header.{name}"), own_label(f"header.{name}.help"), blank)


def _uncapitalised(text: str) -> str:
    return text if text[:2].isupper() else text[:1].lower() + text[1:]


def _default(field: inspect.Field) -> Any:
    return field.default if field.default_factory is NODEFAULT else field.default_factory()


def _empty(notation: Notation) -> Any:
    if isinstance(notation, Series) and not notation.least:
        return ()
    return {} if isinstance(notation, Keyed) else NODEFAULT


def _unwrapped(kind: inspect.Type) -> tuple[inspect.Type, bool]:
    """And whether it may be None."""
    if isinstance(kind, inspect.Metadata):
        return _unwrapped(kind.type)
    if not isinstance(kind, inspect.UnionType) or not kind.includes_none:
        return kind, False
    rest = tuple(each for each in kind.types if not isinstance(each, inspect.NoneType))
    return rest[0] if len(rest) == 1 else inspect.UnionType(rest), True


def _item(kind: inspect.Type) -> inspect.Type | None:
    match kind:
        case inspect.DictType(value_type=item) | inspect.VarTupleType(item_type=item):
            return item
        case inspect.TupleType(item_types=items):
            return items[0]
    return None


def _lengths(kind: Any) -> tuple[int, int]:
    if isinstance(kind, inspect.TupleType):
        return len(kind.item_types), len(kind.item_types)
    return kind.min_length or 0, kind.max_length or limits.MOST_NUMBER
