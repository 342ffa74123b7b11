"""The pictures that a game lists in its `icons.toml`."""

from __future__ import annotations

import tomllib
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from tablee.kit.scene import Stat, Tone
from tablee.kit.words import Words

if TYPE_CHECKING:
    from tablee.kit.content import BasePack, Table

ANY = "_"
"""In a table of icons, the one for rows that a pack adds."""


class Icons:
    """Call it with a table and an id, and with the pack if the id is one of its rows.

    Without a pack, a missing entry raises, so that tests find it.
    """

    def __init__(self, game_folder: Path, pack_tables: Iterable[Table] = ()) -> None:
        self._tables = _read(game_folder)
        self._pack_tables = {each.icons: each.id for each in pack_tables}

    def __call__(self, table: str, id: str, pack: BasePack | None = None) -> str:
        if pack is None:
            return self._tables[table][id]
        return pack.look(self._pack_tables[table], id).picture or self.listed(table, id)

    def stat(
        self,
        words: Words,
        name: str,
        value: object,
        rule: str,
        tone: Tone = "plain",
        sign: str = "",
        **args: object,
    ) -> Stat:
        """Labelled by the message `stat.<name>`, given the value as `n`, and drawn as that sign."""
        label = words(f"stat.{name}", n=value, **args)
        return Stat(self._tables["sign"][sign or name], label, str(value), tone, rule)

    def listed(self, table: str, id: str) -> str:
        """For a row of a pack: its own, else its table's, else the game's."""
        icons = self._tables.get(table, {})
        return icons.get(id) or icons.get(ANY) or self._tables.get("sign", {}).get("game", "")

    @property
    def names(self) -> list[str]:
        return sorted({name for table in self._tables.values() for name in table.values()})


@cache
def _read(game_folder: Path) -> dict[str, dict[str, str]]:
    path = game_folder / "icons.toml"
    return tomllib.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
