"""What the schema cannot say of a pack. Each fault would stop a game, or silently change its rules."""

from collections.abc import Iterator

from tablee.games.kingdom_rush.faults.foes import foe_faults
from tablee.games.kingdom_rush.faults.maps import map_faults
from tablee.games.kingdom_rush.faults.setups import setup_faults
from tablee.games.kingdom_rush.faults.team import MOST_CHOICES, team_faults
from tablee.games.kingdom_rush.pack import Pack
from tablee.games.kingdom_rush.tables import TABLES, VOCABULARIES
from tablee.kit.content import Fault, table_faults

__all__ = ["MOST_CHOICES", "faults"]


def faults(pack: Pack) -> Iterator[Fault]:
    yield from table_faults(pack, TABLES, VOCABULARIES)
    yield from foe_faults(pack)
    by_map = {id: list(map_faults(id, drawing)) for id, drawing in pack.maps.items()}
    for found in by_map.values():
        yield from found
    sound = {id for id, found in by_map.items() if not found}
    yield from team_faults(pack, sound)
    yield from setup_faults(pack, sound)
