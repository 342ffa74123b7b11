"""A game's pack, described for those who export, check, show and edit it."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar

from msgspec.structs import replace

from tablee.engine.errors import TableeError, unknown
from tablee.kit.content.editors import Editor, Palette
from tablee.kit.content.faults import OWN, Fault, absent_rows, page_of, table_faults
from tablee.kit.content.loading import kept
from tablee.kit.content.names import as_name, own_names, spelt_out
from tablee.kit.content.schema import PLAIN, SCENARIOS, BasePack, Look, MadeScenario
from tablee.kit.content.tables import Column, Painter, Picture, Table
from tablee.kit.icons import Icons
from tablee.kit.scene import Face
from tablee.kit.spelling import nearest
from tablee.kit.words import LANGUAGES, Language, Words, catalogue

P = TypeVar("P", bound=BasePack)

LOCALE = Path(__file__).parents[1] / "locale"


@dataclass(frozen=True, eq=False)
class Contents:
    """The game's catalogue heads a field with `pack.<table>.<field>` or else `pack.field.<field>`, and
    explains it with the same key and `.help`. An effect word's help is `pack.word.<vocabulary>.<word>`.
    A row that has no name in play may have one for the gallery: `pack.row.<table>.<id>`.
    """

    folder: Path
    builtin: Callable[[], BasePack]
    own_tables: Sequence[Table]
    check: Callable[[Any], Iterable[Fault]] | None = None
    """All the faults of a pack, if there are more than `table_faults` finds."""
    pictures: Mapping[str, Painter] = field(default_factory=dict)
    """For the tables that the gallery shows."""
    vocabularies: Mapping[str, Collection[str]] = field(default_factory=dict)
    scenario_names: tuple[str, ...] = ("scenario.{}",)
    """The messages that name a scenario."""
    word_help: Callable[[Words, str, str], str] | None = None
    """From a vocabulary and one of its words, for a game whose cards already explain them."""
    palettes: Mapping[str, Palette] = field(default_factory=dict)
    """By table and column, joined by a dot."""

    @cached_property
    def tables(self) -> dict[str, Table]:
        """Every field of the pack but `name` and `looks`, in the order to show them."""
        return {table.id: table for table in (*self.own_tables, Table(SCENARIOS, self.scenario_names))}

    def column(self, table: str, fields: Sequence[str]) -> Column:
        return self.tables[table].columns.get(".".join(fields), Column())

    def editor(self, pack: BasePack, language: Language, table: str, fields: Sequence[str]) -> Editor | None:
        if (declared := self.column(table, fields).editor) is None:
            return None
        words, palette = self.words(pack, language), self.palettes.get(".".join((table, *fields)))
        return palette(pack, words, declared.worded(words)) if palette else declared.worded(words)

    def title(self, language: Language, table: str) -> str:
        return self._message(language, f"pack.{table}") or spelt_out(table)

    def introduction(self, language: Language, table: str) -> str:
        """Above its gallery: its help, unless `pack.<table>.gallery` spares the reader its notation."""
        return self._message(language, f"pack.{table}.gallery") or self.help(language, table)

    def caption(self, language: Language, table: str, id: str) -> str:
        """Of a row that has no name in play. It may be empty."""
        return self._message(language, f"pack.row.{table}.{id}")

    def header(self, language: Language, table: str, name: str) -> str:
        """Of a field at any depth, of a part of a column, or of a field of `Look`."""
        return self._message(language, f"pack.{table}.{name}", f"pack.field.{name}") or spelt_out(name)

    def help(self, language: Language, table: str, name: str = "") -> str:
        """On a field, or on the table. It may be empty."""
        keys = (f"pack.{table}.{name}", f"pack.field.{name}") if name else (f"pack.{table}",)
        return self._message(language, *(f"{key}.help" for key in keys))

    def value(self, language: Language, word: str) -> str:
        """One of the words between which a field chooses."""
        return self._message(language, f"pack.value.{word}") or word

    def vocabulary(self, language: Language, name: str) -> dict[str, str]:
        """Each effect word, with what it does."""
        if self.word_help:
            words = self.words(None, language)
            return {word: self.word_help(words, name, word) for word in self.vocabularies[name]}
        return {word: self._message(language, f"pack.word.{name}.{word}") for word in self.vocabularies[name]}

    @property
    def icons(self) -> list[str]:
        """Those that a look may choose."""
        return Icons(self.folder).names

    def default_look(self, table: str, id: str) -> Look:
        """That of a row whose pack gives it none. One that is not built in has no name."""
        described = self.tables[table]
        key = described.names[0].format(id) if described.names else ""
        en, fr = (catalogue(self.folder / "locale", language).get(key, "") for language in LANGUAGES)
        return Look(
            name_en=as_name(en),
            name_fr=as_name(fr),
            icon=Icons(self.folder).listed(described.icons, id),
            source="printed" if described.is_printed(id) else "ours",
        )

    def full_look(self, pack: BasePack, table: str, id: str) -> Look:
        """To show in a sheet or a form. `own_look` undoes it."""
        look = pack.look(table, id)
        given = {name: value for name in Look.__struct_fields__ if (value := getattr(look, name))}
        return replace(self.default_look(table, id), **given)

    def own_look(self, table: str, id: str, look: Look) -> Look | None:
        """What a pack must keep of a look: that which differs from the default."""
        default = self.default_look(table, id)
        same = {name: "" for name in Look.__struct_fields__ if getattr(look, name) == getattr(default, name)}
        return None if (own := replace(look, **same)) == PLAIN else own

    def words(self, pack: BasePack | None, language: Language, seat_names: Sequence[str] = ()) -> Words:
        return Words(self.folder / "locale", language, seat_names, self.messages(pack, language))

    def messages(self, pack: object, language: Language) -> Mapping[str, str]:
        """Those that come before the game's catalogue: the names of the rows that a pack adds or renames."""
        if not isinstance(pack, BasePack):
            return {}
        return kept(pack, f"messages.{language}", lambda: self._own_names(pack, language))

    def picture(self, pack: BasePack, language: Language, table: str, id: str) -> Picture:
        """Of any row of a pack that has no fault."""
        words = self.words(pack, language)
        if table not in self.pictures:
            look = self.full_look(pack, table, id)
            return Picture(
                Face(
                    look.name(language) or spelt_out(id or table),
                    look.picture,
                    "plain",
                )
            )
        drawn = self.pictures[table](pack, words, id)
        picture = Picture(drawn) if isinstance(drawn, Face) else drawn
        caption = self.caption(language, table, id)
        return replace(picture, face=replace(picture.face, title=caption)) if caption else picture

    def faults(self, pack: BasePack) -> list[Fault]:
        """All that would stop a game or silently change its rules, in a pack that fits its schema."""
        found = self.check(pack) if self.check else table_faults(pack, self.own_tables, self.vocabularies)
        # A save may lack the newer rows, but a pack that new games begin with may not.
        newer = (absent_rows(table, table.newer, pack.rows(table.id)) for table in self.own_tables)
        return [*found, *chain(*newer), *self._look_faults(pack), *self._taken_ids(pack)]

    def explain(self, pack: BasePack, language: Language, fault: Fault) -> str:
        """The cause and the fix, without the place."""
        key, args = fault.key, dict(fault.args)
        if not key.startswith(OWN):
            return Words(self.folder / "locale", language)(key, **args)
        if key == f"{OWN}missing" and (near := nearest(str(args["id"]), pack.rows(str(args["table"])))):
            key, args["near"] = f"{key}.near", near
        if "table" in args:
            args["table"] = self.title(language, str(args["table"]))
        return Words(LOCALE, language)(key, **args)

    def page(self, pack: BasePack, scenario: str) -> dict[str, str]:
        """By table, the rows of a scenario (its id after the slash). One with none cannot be a base."""
        return page_of(pack, self.own_tables, scenario)

    def make_scenario(self, pack: P, id: str, base: str) -> P:
        """The pack with a new scenario, whose rows are copies of those of its base."""
        if not (page := self.page(pack, base)):
            raise TableeError(f"No scenario can be made from {base!r}. Start from a single scenario.")
        rows = {table: {**getattr(pack, table), id: getattr(pack, table)[row]} for table, row in page.items()}
        return replace(pack, scenarios={**pack.scenarios, id: MadeScenario(base)}, **rows)

    def derive(self, pack: P, id: str) -> tuple[str, P]:
        """A made scenario's base, and the pack in which its rows and name stand in for the base's."""
        if id not in pack.scenarios:
            raise unknown("made scenario", id, pack.scenarios)
        base, look = pack.scenarios[id].base, pack.look(SCENARIOS, id)
        rows = {
            table: {**getattr(pack, table), row: getattr(pack, table)[id]}
            for table, row in self.page(pack, base).items()
        }
        en, fr = (look.name(language) or spelt_out(id) for language in LANGUAGES)
        named = replace(look, name_en=en, name_fr=fr)
        looks = {**pack.looks, SCENARIOS: {**pack.looks.get(SCENARIOS, {}), base: named}}
        return base, replace(pack, looks=looks, **rows)

    def _own_names(self, pack: BasePack, language: Language) -> dict[str, str]:
        return dict(
            own_names(pack, self.tables.values(), catalogue(self.folder / "locale", language), language)
        )

    def _look_faults(self, pack: BasePack) -> Iterable[Fault]:
        icons = set(self.icons)
        for table, looks in pack.looks.items():
            for id, look in looks.items():
                if look.icon and look.icon not in icons:
                    near = nearest(look.icon, icons) or min(icons)
                    yield Fault(table, id, ("icon",), f"{OWN}bad_icon", {"icon": look.icon, "near": near})

    def _taken_ids(self, pack: BasePack) -> Iterable[Fault]:
        """A new row's name would replace a message about something else, or a scenario adopt its rows."""
        known, builtin = catalogue(self.folder / "locale", "en"), self.builtin()
        paged = {id for table in self.own_tables if table.page for id in builtin.rows(table.id)}
        for table in self.tables.values():
            for id in sorted(pack.rows(table.id).keys() - builtin.rows(table.id).keys()):
                is_paged = table.id == SCENARIOS and id in paged
                if is_paged or any(pattern.format(id) in known for pattern in table.names):
                    yield Fault(table.id, id, (), f"{OWN}taken", {"id": id})

    def _message(self, language: Language, *keys: str) -> str:
        for folder in (self.folder / "locale", LOCALE):
            messages = catalogue(folder, language)
            if found := next((messages[key] for key in keys if key in messages), ""):
                return found
        return ""
