"""A game's rules reference: a one-page "how to play" and numbered rules, in `reference/<language>.toml`."""

from functools import cache
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from tablee.kit.words import Language


class Topic(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    icon: str
    text: str


class Rule(Struct, frozen=True, forbid_unknown_fields=True):
    number: str
    title: str
    text: str
    """Plain text. A blank line parts paragraphs; other rules' numbers in it become links."""
    source: Literal["booklet", "published", "ours"]


class Chapter(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    rules: tuple[Rule, ...]


class Reference(Struct, frozen=True, forbid_unknown_fields=True):
    how_to_play: tuple[Topic, ...]
    chapters: tuple[Chapter, ...]


@cache
def load_reference(game_folder: Path, language: Language) -> Reference:
    return msgspec.toml.decode((game_folder / "reference" / f"{language}.toml").read_bytes(), type=Reference)
