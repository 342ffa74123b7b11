"""The form of a table's rows, from the schema that also lays its sheet out."""

import dataclasses
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import msgspec
from msgspec import NODEFAULT, inspect
from msgspec.structs import replace

from tablee.kit.content import Column, Contents, Look, Place
from tablee.kit.words import Language, capital
from tablee.packs import Edition, limits
from tablee.packs.edition import row_type
from tablee.packs.sheets.schema import SOURCES, sheets_of
from tablee.server.workshop.schema import Input, Suggestion

Fields = tuple[str, ...]


@dataclass(frozen=True)
class Inputs:
    edition: Edition
    table: str
    language: Language

    def of_row(self) -> Input:
        return self._input(inspect.type_info(row_type(self.edition.pack, self.table)), ())

    def of_look(self) -> list[Input]:
        sources = SOURCES.lexicon.labels.items()
        choices = {
            "source": tuple(Suggestion(id, capital(label[self.language])) for id, label in sources),
            "icon": tuple(Suggestion(name, name) for name in self._contents.icons),
        }
        shown = sheets_of(self.edition.game)[self.table].looks
        inputs = []
        for each in self._input(inspect.type_info(Look), ()).parts:
            if each.key in choices:
                inputs.append(replace(each, kind="choice", choices=choices[each.key]))
            else:
                inputs.append(replace(each, kind="prose" if each.key.startswith("text_") else "text"))
        return [each for each in inputs if each.key in shown]

    @property
    def _contents(self) -> Contents:
        return self.edition.contents

    def _input(self, kind: inspect.Type, fields: Fields, *, is_inner: bool = False) -> Input:
        """A column's editor goes on the whole of it, and not on its inner values too."""
        column = self._contents.column(self.table, fields)
        if is_inner:
            column = dataclasses.replace(column, parts=())
        members = kind.types if isinstance(kind, inspect.UnionType) else (kind,)
        given = [each for each in members if not isinstance(each, inspect.NoneType)]
        plain = self._plain(given[0] if len(given) == 1 else inspect.UnionType(tuple(given)), fields, column)
        editor = (
            None if is_inner else self._contents.editor(self.edition.pack, self.language, self.table, fields)
        )
        if editor and not editor.over and plain.kind == "map" and plain.item:
            # Each key has a picture of its own.
            return replace(plain, item=replace(plain.item, editor=editor))
        return replace(plain, nullable=len(given) < len(members), editor=editor)

    def _plain(self, kind: inspect.Type, fields: Fields, column: Column) -> Input:
        match kind:
            case inspect.Metadata():
                return self._plain(kind.type, fields, column)
            case inspect.StructType():
                parts = tuple(self._part(field, fields) for field in kind.fields)
                return Input("group", parts=parts, blank={p.key: p.blank for p in parts if p.required})
            case inspect.TupleType():
                headers = [self._contents.header(self.language, self.table, name) for name in column.parts]
                parts = tuple(
                    replace(
                        self._input(each, fields, is_inner=True), label=headers[n] if headers else f"{n + 1}"
                    )
                    for n, each in enumerate(kind.item_types)
                )
                return Input("series", parts=parts, blank=[part.blank for part in parts])
            case inspect.VarTupleType():
                item, least = self._input(kind.item_type, fields, is_inner=True), kind.min_length or 0
                return Input("list", item=item, blank=[item.blank] * least, least=least, most=kind.max_length)
            case inspect.DictType():
                # What a column refers to is in its keys.
                is_struct = isinstance(kind.value_type, inspect.StructType)
                inner = fields if is_struct or column.phrase else (*fields, "*")
                item = self._plain(kind.value_type, inner, self._contents.column(self.table, inner))
                return Input("map", keys=self._plain(kind.key_type, fields, column), item=item, blank={})
            case inspect.BoolType():
                return Input("flag", blank=False)
            case inspect.IntType():
                least = -limits.MOST_NUMBER if kind.ge is None else kind.ge
                most = limits.MOST_NUMBER if kind.le is None else kind.le
                return Input("number", blank=max(least, 0), least=least, most=most)
            case inspect.LiteralType():
                return self._choice(kind.values, column)
            case inspect.UnionType() if all(isinstance(each, inspect.LiteralType) for each in kind.types):
                return self._choice(
                    [value for each in kind.types for value in getattr(each, "values", ())], column
                )
        return self._text(column, getattr(kind, "max_length", None))

    def _part(self, field: inspect.Field, outer: Fields) -> Input:
        part = self._input(field.type, (*outer, field.name))
        default = field.default if field.default_factory is NODEFAULT else field.default_factory()
        if default == "" and part.kind == "choice" and all(choice.id for choice in part.choices):
            part = replace(part, choices=(Suggestion("", ""), *part.choices))
        return replace(
            part,
            key=field.name,
            label=self._contents.header(self.language, self.table, field.name),
            help=self._contents.help(self.language, self.table, field.name),
            required=field.required,
            default=None if field.required else msgspec.to_builtins(default),
        )

    def _choice(self, values: Sequence[Any], column: Column) -> Input:
        contents, language = self._contents, self.language
        helps = contents.vocabulary(language, column.vocabulary) if column.vocabulary else {}
        # Effect words are the same in every language, and their help says what they do.
        choices = (
            Suggestion(word, word, helps[word])
            if word in helps
            else Suggestion(word, capital(contents.value(language, word)))
            for word in map(str, values)
        )
        return Input("choice", choices=tuple(choices), blank=values[0])

    def _text(self, column: Column, longest: int | None) -> Input:
        contents, pack, language = self._contents, self.edition.pack, self.language
        choices = [Suggestion(word, capital(contents.value(language, word))) for word in column.also]
        if column.refers and not column.phrase:
            names = {
                id: contents.full_look(pack, column.refers, id).name(language).partition(" | ")[0]
                or contents.caption(language, column.refers, id)
                for id in pack.rows(column.refers)
            }
            choices += (Suggestion(id, f"{name} ({id})" if name else id) for id, name in names.items())
        elif column.vocabulary:
            words = contents.vocabulary(language, column.vocabulary).items()
            choices = [Suggestion(word, word, help) for word, help in words]
        elif not choices:
            return Input("text", blank="", most=longest or limits.MOST_CHARACTERS)
        if column.phrase:
            return Input("text", blank="", most=limits.MOST_CHARACTERS, choices=tuple(choices))
        pictures = column.refers if column.refers and contents.tables[column.refers].holds_pictures else ""
        return Input(
            "choice", choices=tuple(choices), blank=choices[0].id if choices else "", pictures=pictures
        )


def misfits(input: Input, value: Any, place: Place = ()) -> Iterator[tuple[Place, Input]]:
    """The numbers and the lists that a form lets one leave out of their bounds."""
    inner: list[tuple[str | int, Input | None, Any]] = []
    if value is None and input.nullable:
        return
    if input.kind == "number":
        if not _is_within(input, value):
            yield place, input
    elif input.kind == "group" and isinstance(value, dict):
        inner = [(part.key, part, value[part.key]) for part in input.parts if part.key in value]
    elif input.kind == "map" and isinstance(value, dict):
        inner = [(key, input.item, each) for key, each in value.items()]
    elif input.kind == "series" and isinstance(value, list):
        inner = [(n, part, each) for n, (part, each) in enumerate(zip(input.parts, value, strict=False))]
    elif input.kind == "list" and isinstance(value, list):
        inner = [(n, input.item, each) for n, each in enumerate(value)]
        if not _is_within(input, len(value)):
            yield place, input
    for step, part, each in inner:
        if part:
            yield from misfits(part, each, (*place, step))


def _is_within(input: Input, number: object) -> bool:
    most = limits.MOST_NUMBER if input.most is None else input.most
    return type(number) is int and (input.least or 0) <= number <= most
