"""An installed pack's file: a format version, and what the pack changes in the built-in one."""

from typing import Any

import msgspec
from msgspec import Struct

from tablee.engine.errors import TableeError
from tablee.kit.content import Look
from tablee.packs.edition import Edition, builtin, merged, row_type

FORMAT = 1


class Label(Struct):
    """What every format begins with."""

    format: int
    name: str
    game: str


class _Stored(Label):
    rows: dict[str, dict[str, Any]]
    looks: dict[str, dict[str, Look]]


def encode(edition: Edition) -> bytes:
    stored = _Stored(FORMAT, edition.name, edition.game, edition.own_rows(), edition.pack.looks)
    return msgspec.json.format(msgspec.json.encode(stored)) + b"\n"


def decode(data: bytes) -> Edition:
    """Raises a TableeError that gives the cause alone."""
    try:
        stored = msgspec.json.decode(data, type=_Stored)
        base = builtin(stored.game)
        rows = {
            table: msgspec.convert(own, dict[str, row_type(base.pack, table) | None], str_keys=True)  # type: ignore[misc]
            for table, own in stored.rows.items()
        }
        return Edition(stored.name, stored.game, merged(base, rows, stored.looks))
    except (LookupError, ValueError, RecursionError) as error:
        raise TableeError(str(error)) from None
