"""A match in the three parts that are stored apart: snapshot, events and pack."""

from functools import lru_cache
from hashlib import sha256

import msgspec
from msgspec import Struct

from tablee.engine.events import Event
from tablee.engine.saves import Snapshot, snapshot_type
from tablee.engine.scenario import Ruleset


def encode(value: object) -> str:
    return msgspec.json.encode(value).decode()


def checksum(content: str | bytes) -> str:
    return sha256(content.encode() if isinstance(content, str) else content).hexdigest()


def salvage(text: str) -> object:
    """Stored JSON as plain values, or as it is if it is damaged."""
    try:
        return msgspec.json.decode(text)
    except msgspec.DecodeError:
        return text


def decode_snapshot(ruleset: Ruleset, text: str | msgspec.Raw) -> Snapshot:
    snapshot: Snapshot = msgspec.json.decode(text, type=snapshot_type(ruleset))
    return snapshot


def decode_events(texts: list[str]) -> list[Event]:
    return msgspec.json.decode(f"[{','.join(texts)}]", type=list[Event])


@lru_cache(maxsize=8)
def decode_pack(ruleset: Ruleset, text: str) -> Struct:
    """A pack never changes, so tables share one copy."""
    return msgspec.json.decode(text, type=ruleset.pack)
