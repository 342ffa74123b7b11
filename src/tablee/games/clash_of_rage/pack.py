"""The schema of the clans, cards and maps. The built-in ones are in `content/`, their words in `locale/`."""

from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta

from tablee.games.clash_of_rage.faults import first_fault
from tablee.kit.content import BasePack, Data, load_pack
from tablee.kit.hexes import Offset

Count = Annotated[int, Meta(ge=0)]
Positive = Annotated[int, Meta(ge=1)]
ByType = tuple[Count, Count, Count]
"""A number for each of the types I, II and III."""
Ring = Annotated[int, Meta(ge=0, le=5)]
"""One of the six territories round a tile's centre."""
Ground = Literal["plain", "city", "forge", "stone", "hub", "bastion"]


class Values(Data, frozen=True):
    """What a unit type is worth, or what a card adds to it."""

    move: Count = 0
    power: Count = 0
    health: Count = 0
    hourglasses: int = 0
    skulls: Count = 0
    rerolls: Count = 0
    shields: Count = 0
    rage: Count = 0
    flies: bool = False


class UnitType(Values, frozen=True, kw_only=True):
    name: str
    figures: Positive
    move: Positive
    health: Positive


class Clan(Data, frozen=True):
    units: tuple[UnitType, UnitType, UnitType]
    extra_units: ByType = (0, 0, 0)
    """On each of its tactic cards."""


class Tactic(Data, frozen=True):
    units: ByType
    gold: Count
    initiative: dict[str, int]
    """By clan."""


class Equipment(Values, frozen=True, kw_only=True):
    slot: Literal["weapon", "armour"]
    price: Count = 0
    copies: Positive = 1
    legendary: bool = False


class Tile(Data, frozen=True):
    city: Ring
    forge: Ring
    stone: Ring
    stone_type: Annotated[int, Meta(ge=1, le=3)]
    spoke_boulders: tuple[Ring, ...]
    """Between the centre and each of these."""
    rim_boulders: tuple[Ring, ...]
    """Between each of these and the next."""


class Placement(Data, frozen=True):
    tile: str
    centre: Offset
    rotation: Ring


class Layout(Data, frozen=True):
    tiles: Annotated[tuple[Placement, ...], Meta(min_length=1)]
    hub: Offset | None = None
    links: tuple[Offset, ...] = ()


class Setup(Data, frozen=True, kw_only=True):
    maps: str = "N"
    """With the number of players, it names a layout."""
    elves: dict[Ground, Count]
    turn_limit: Positive

    def layout(self, players: int) -> str:
        return f"{self.maps}{players}"


class Figures(Data, frozen=True):
    """The numbers of the base rules."""

    starting_units: ByType
    starting_gold: Count
    hand: Positive
    market: Count
    restock_price: Count
    refits: Count
    forging_prices: Annotated[tuple[Count, ...], Meta(min_length=1)]
    """With one Forge, with two, and so on. The last holds for any more."""
    city_crystals: Count
    elf_crystals: Count
    wound_faces: Annotated[int, Meta(ge=1, le=6)]
    most_dice: Positive
    first_weary_assault: Positive
    epidemic_hourglasses: int
    last_reinforcements: Count
    """The last turn of the final battle in which units arrive."""


class Pack(BasePack, frozen=True):
    clans: dict[str, Clan]
    elves: Clan
    tactics: dict[str, Tactic]
    equipment: dict[str, Equipment]
    tiles: dict[str, Tile]
    layouts: dict[str, Layout]
    setups: dict[str, Setup]
    figures: Figures

    def sheet(self, clan: str) -> Clan:
        """The Elves are the side without a clan."""
        return self.clans[clan] if clan else self.elves

    def __post_init__(self) -> None:
        if fault := first_fault(self):
            raise ValueError(fault)


@cache
def builtin_pack() -> Pack:
    return load_pack(Path(__file__).parent / "content", Pack)
