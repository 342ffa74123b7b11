"""A pack under its owner's name, and how it differs from the built-in one."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from hashlib import sha256
from typing import Any, Literal, get_args

import msgspec
from msgspec.structs import replace

from tablee.engine.errors import TableeError, unknown
from tablee.engine.scenario import game_id, short_id
from tablee.games import find_box, installed
from tablee.kit.content import BasePack, Contents, Look
from tablee.packs.problems import Problem

Rows = Mapping[str, Mapping[str, Any]]
"""By table and id: a row that replaces or adds, or None to remove one. A single row has the empty id."""
Looks = Mapping[str, Mapping[str, Look | None]]
Change = Literal["added", "changed", "removed"]


@dataclass(frozen=True)
class Edition:
    name: str
    game: str
    pack: BasePack
    pictures: Mapping[str, bytes] = field(default_factory=dict)
    """By checksum. There may be more than the pack shows."""
    notes: tuple[Problem, ...] = ()
    """On what its file held in vain."""

    def __post_init__(self) -> None:
        # A game keeps only the pack, and tells which one it uses.
        if self.pack.name != self.name:
            object.__setattr__(self, "pack", replace(self.pack, name=self.name))

    @property
    def contents(self) -> Contents:
        return find_box(self.game).contents

    @cached_property
    def checksum(self) -> str:
        """Of all but its name."""
        return sha256(msgspec.json.encode(replace(self.pack, name=""))).hexdigest()

    @property
    def photos(self) -> list[str]:
        """The checksums of those that its rows show."""
        looks = (look for table in self.pack.looks.values() for look in table.values())
        return list(dict.fromkeys(look.photo for look in looks if look.photo))

    @property
    def made_scenarios(self) -> list[str]:
        return [f"{self.game}/{id}" for id in self.pack.scenarios]

    def resolve(self, scenario: str) -> tuple[str, BasePack]:
        """The game's own scenario and the pack that play this one, which may be made."""
        if scenario in self.made_scenarios:
            base, pack = self.contents.derive(self.pack, short_id(scenario))
            return f"{self.game}/{base}", pack
        box = find_box(self.game)
        own = dict.fromkeys(each.id for each in (*box.scenarios, *box.keepers))
        if scenario in own:
            return scenario, self.pack
        if (game := game_id(str(scenario))) in installed() and game != self.game:
            raise TableeError(f"The pack {self.name!r} is for {self.game}. Choose one made for {game}.")
        raise unknown("scenario", scenario, (*own, *self.made_scenarios))

    def own_rows(self) -> dict[str, dict[str, Any]]:
        """Those that `merged` needs to make this pack of the built-in one."""
        found = {}
        for table in self.contents.tables:
            before, now = self.contents.builtin().rows(table), self.pack.rows(table)
            if rows := {id: now.get(id) for id in before | now if not _same(now.get(id), before.get(id))}:
                found[table] = rows
        return found

    def changes(self) -> dict[str, dict[str, Change]]:
        """A row with a look of its own is changed too."""
        found: dict[str, dict[str, Change]] = {}
        own = self.own_rows()
        for table in self.contents.tables:
            before, now = self.contents.builtin().rows(table), self.pack.rows(table)
            for id in own.get(table, {}) | self.pack.looks.get(table, {}):
                change: Change = "added" if id not in before else "changed" if id in now else "removed"
                found.setdefault(table, {})[id] = change
        return found


def builtin(game: str) -> Edition:
    contents = find_box(game).contents
    if not contents.own_tables:
        raise TableeError(f"The game {game} takes no packs: it is played only with its own cards.")
    return Edition("", game, contents.builtin())


def merged(edition: Edition, rows: Rows, looks: Looks) -> BasePack:
    """Built-in rows keep their order, and added ones follow: a sorted sheet still gives the same games."""
    tables: dict[str, Any] = {}
    all_looks = {}
    for table in edition.contents.tables:
        before = edition.contents.builtin().rows(table)
        given = edition.pack.rows(table) | dict(rows.get(table, {}))
        kept = {id: row for id in before | given if (row := given.get(id)) is not None}
        kept |= {id: row for id, row in before.items() if _same(row, kept.get(id))}
        key = key_type(edition.pack, table)
        tables[table] = {key(id): row for id, row in kept.items()} if key else kept[""]
        shown = {**edition.pack.looks.get(table, {}), **looks.get(table, {})}
        if own := {id: look for id in kept if (look := shown.get(id))}:
            all_looks[table] = own
    return replace(edition.pack, looks=all_looks, **tables)


def key_type(pack: BasePack, table: str) -> Any:
    """`str` or `int`, or None for a table of a single row."""
    arguments = get_args(_hints(type(pack))[table])
    return (get_args(arguments[0]) or arguments)[0] if arguments else None


def row_type(pack: BasePack, table: str) -> Any:
    hint = _hints(type(pack))[table]
    return get_args(hint)[1] if get_args(hint) else hint


@cache
def _hints(schema: type[BasePack]) -> dict[str, Any]:
    return {each.name: each.type for each in msgspec.structs.fields(schema)}


def _same(row: object, other: object) -> bool:
    # The order of a dict counts in a game, and not in a comparison.
    return row is other or (row == other and repr(row) == repr(other))
