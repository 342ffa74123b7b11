"""Reads a game's built-in pack."""

import tomllib
from collections import defaultdict
from collections.abc import Callable
from functools import cached_property
from operator import attrgetter
from pathlib import Path
from typing import TypeVar

import msgspec

from tablee.engine.errors import TableeError
from tablee.kit.content.schema import BasePack

P = TypeVar("P", bound=msgspec.Struct)
T = TypeVar("T")


def load_pack(folder: Path, schema: type[P]) -> P:
    """Each field of a pack is a table, to which any TOML file of the folder may add entries."""
    tables: dict[str, dict[str, object]] = defaultdict(dict)
    for path in sorted(folder.glob("*.toml")):
        try:
            found = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        except ValueError as error:
            raise TableeError(f"{path} is not TOML in UTF-8: {error}.") from None
        for name, entries in found.items():
            if not isinstance(entries, dict):
                raise TableeError(f"In {path}, {name} must be a table: put its entries under [{name}].")
            if twice := tables[name].keys() & entries.keys():
                raise TableeError(f"{path} repeats {name}.{min(twice)} from another file. Keep only one.")
            tables[name] |= entries
    try:
        return msgspec.convert(tables, schema, str_keys=True)
    except msgspec.ValidationError as error:
        raise TableeError(f"The pack in {folder} has a fault: {error}.") from None


def per_pack(derive: Callable[[P], T]) -> Callable[[P], T]:
    """Cache a table derived from a pack on the pack itself.

    It is kept as a cached property, which listers can read without a call to Python code.
    """
    name = f"{derive.__module__}:{derive.__qualname__}".replace(".", "/")
    table = cached_property(derive)
    table.__set_name__(BasePack, name)
    setattr(BasePack, name, table)
    return attrgetter(name)


def kept(pack: msgspec.Struct, key: str, derive: Callable[[], T]) -> T:
    """The same, for a table that depends on more than the pack."""
    tables: dict[str, T] = pack.__dict__
    if key not in tables:
        tables[key] = derive()
    return tables[key]
