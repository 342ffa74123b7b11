"""The pictures that a game lists in its `icons.toml`."""

import tomllib
from functools import cached_property
from pathlib import Path


class Icons:
    """Call it with a table and an id. A missing entry raises, so that tests find it."""

    def __init__(self, game_folder: Path) -> None:
        self._path = game_folder / "icons.toml"

    def __call__(self, table: str, id: str) -> str:
        return self._tables[table][id]

    @cached_property
    def _tables(self) -> dict[str, dict[str, str]]:
        return tomllib.loads(self._path.read_text(encoding="utf-8"))
