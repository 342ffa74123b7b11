"""Packs: the cards, maps and numbers of a game, as data."""

from tablee.kit.content.contents import Contents
from tablee.kit.content.editors import Editor, Palette, Sign
from tablee.kit.content.faults import Fault, fault, missing_row, phrases_of, table_faults, unknown_word
from tablee.kit.content.loading import load_pack, per_pack
from tablee.kit.content.schema import SCENARIOS, BasePack, Data, Look
from tablee.kit.content.tables import Column, Painter, Picture, Place, Table, own_page

__all__ = [
    "SCENARIOS",
    "BasePack",
    "Column",
    "Contents",
    "Data",
    "Editor",
    "Fault",
    "Look",
    "Painter",
    "Palette",
    "Picture",
    "Place",
    "Sign",
    "Table",
    "fault",
    "load_pack",
    "missing_row",
    "own_page",
    "per_pack",
    "phrases_of",
    "table_faults",
    "unknown_word",
]
