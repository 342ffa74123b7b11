"""The schema of Euthia's content. The built-in pack is in `content/`, its words in `locale/`."""

from functools import cache
from pathlib import Path

from tablee.games.euthia.pack.base import (
    Enemy,
    Figures,
    HeroSheet,
    InDeck,
    Item,
    Prize,
    Quest,
    Request,
    Section,
    Style,
    Tile,
)
from tablee.games.euthia.pack.scenarios import (
    Abyss,
    Acid,
    Adraghor,
    ColonyCard,
    Compass,
    Evocation,
    Hydra,
    HydraMove,
    Muster,
    Placement,
    Risen,
    Setup,
    SiteToken,
    Trample,
)
from tablee.kit.content import Data, load_pack, per_pack


class Pack(Data, frozen=True, dict=True):
    figures: Figures
    tiles: dict[str, Tile]
    heroes: dict[str, HeroSheet]
    styles: dict[str, Style]
    items: dict[str, Item]
    enemies: dict[str, Enemy]
    prizes: dict[str, Prize]
    requests: dict[str, Request]
    quests: dict[str, Quest]
    elementals: dict[str, tuple[Section, ...]]

    setups: dict[str, Setup]
    compass: dict[str, Compass]
    acid: dict[str, Acid]
    site_tokens: dict[str, SiteToken]
    tramples: dict[str, Trample]
    colonies: dict[int, ColonyCard]
    hydra: Hydra
    hydra_moves: dict[str, HydraMove]
    adraghor: Adraghor
    evocations: dict[str, Evocation]
    apparitions: dict[str, Muster]
    abysses: dict[str, Abyss]
    risen: dict[str, Risen]
    dimension: dict[str, tuple[Placement, ...]]


@cache
def builtin_pack() -> Pack:
    return load_pack(Path(__file__).parents[1] / "content", Pack)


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
    """The items, and each enemy as a trophy."""
    trophies = {
        key: Item(kind="trophy", tier=enemy.level, deck=enemy.deck, tags=(f"trophy{enemy.level}",))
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
