"""What the schema cannot say of a pack. Each fault would stop a game, or silently change its rules."""

from collections.abc import Iterator

from tablee.games.euthia.faults.cards import card_faults
from tablee.games.euthia.faults.goods import goods_faults
from tablee.games.euthia.faults.journeys import journey_faults
from tablee.games.euthia.faults.phrases import phrase_faults
from tablee.games.euthia.faults.setups import setup_faults
from tablee.games.euthia.faults.tiles import tile_faults
from tablee.games.euthia.faults.void import void_faults
from tablee.games.euthia.pack import Pack
from tablee.games.euthia.tables import TABLES, VOCABULARIES
from tablee.kit.content import Fault, table_faults


def faults(pack: Pack) -> Iterator[Fault]:
    """No check relies on another's verdict, so that all faults come at once."""
    yield from table_faults(pack, TABLES, VOCABULARIES)
    for check in (goods_faults, card_faults, tile_faults, setup_faults, journey_faults, void_faults):
        yield from check(pack)
    yield from phrase_faults(pack)
