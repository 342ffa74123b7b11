"""What each faction has in the pack."""

from collections.abc import Mapping

from tablee.games.homm3.pack import Building, Pack, UnitCard
from tablee.kit.content import per_pack


@per_pack
def rosters(pack: Pack) -> dict[str, list[str]]:
    """Each faction's unit cards."""
    return _by_faction(pack.units)


@per_pack
def towns(pack: Pack) -> dict[str, list[str]]:
    """Each faction's buildings."""
    return _by_faction(pack.buildings)


def _by_faction(components: Mapping[str, UnitCard | Building]) -> dict[str, list[str]]:
    factions = dict.fromkeys(each.faction for each in components.values())
    return {name: [id for id, each in components.items() if each.faction == name] for name in factions}
