"""Reads a game's built-in pack."""

import tomllib
from collections import defaultdict
from pathlib import Path
from typing import TypeVar

import msgspec

P = TypeVar("P", bound=msgspec.Struct)


def load_pack(folder: Path, schema: type[P]) -> P:
    """Each field of a pack is a table, to which any TOML file of the folder may add entries."""
    tables: dict[str, dict[str, object]] = defaultdict(dict)
    for path in sorted(folder.glob("*.toml")):
        for name, entries in tomllib.loads(path.read_text(encoding="utf-8")).items():
            tables[name] |= entries
    return msgspec.convert(tables, schema)
