"""Tables that follow from a pack."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, cast

from tablee.games.euthia.pack.base import InDeck, Item
from tablee.kit.content import per_pack

if TYPE_CHECKING:
    from tablee.games.euthia.pack import Pack


@per_pack
def deck_lists(pack: Pack) -> dict[str, list[str]]:
    """The faces of each deck, copies included."""
    decks: dict[str, list[str]] = {}
    for table in (getattr(pack, name) for name in pack.__struct_fields__):
        for key, entry in table.items() if isinstance(table, dict) else ():
            if isinstance(entry, InDeck) and entry.deck:
                decks.setdefault(entry.deck, []).extend([key] * entry.copies)
    return decks


@per_pack
def goods(pack: Pack) -> dict[str, Item]:
    """The items, and each enemy as a trophy that goes back to its own deck."""
    trophies = {
        key: Item(
            kind="trophy", tier=enemy.level, deck=cast("Any", enemy.deck), tags=(f"trophy{enemy.level}",)
        )
        for key, enemy in pack.enemies.items()
        if enemy.deck
    }
    return pack.items | trophies


@per_pack
def tagged(pack: Pack) -> dict[str, frozenset[str]]:
    """The goods that answer to each name in a cost."""
    names: dict[str, set[str]] = {}
    for key, item in goods(pack).items():
        for name in (key, item.kind, *item.tags):
            names.setdefault(name, set()).add(key)
    return {name: frozenset(keys) for name, keys in names.items()}


@per_pack
def _tiles_by_group(pack: Pack) -> dict[tuple[str, int], list[str]]:
    groups: dict[tuple[str, int], list[str]] = {}
    for key, tile in pack.tiles.items():
        groups.setdefault((tile.group, tile.chapter), []).append(key)
    return groups


def tiles_of(pack: Pack, group: str, chapter: int) -> list[str]:
    return _tiles_by_group(pack).get((group, chapter), [])
