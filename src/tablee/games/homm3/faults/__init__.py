"""What the schema cannot say of a pack. Each fault would stop a game, or silently change its rules."""

from collections.abc import Iterator

from tablee.games.homm3.faults.armies import army_faults
from tablee.games.homm3.faults.cards import card_faults
from tablee.games.homm3.faults.field import field_faults
from tablee.games.homm3.faults.towns import town_faults
from tablee.games.homm3.pack import Pack
from tablee.games.homm3.tables import TABLES, VOCABULARIES
from tablee.kit.content import Fault, table_faults


def faults(pack: Pack) -> Iterator[Fault]:
    yield from table_faults(pack, TABLES, VOCABULARIES)
    for check in (army_faults, card_faults, town_faults, field_faults):
        yield from check(pack)
