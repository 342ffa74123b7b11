"""The schema of the clans, cards and maps. The built-in ones are in `content/`, their words in `locale/`."""

from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from tablee.kit.content import BasePack, Data, load_pack

Amount = Annotated[int, Meta(ge=0, le=99)]
Count = Annotated[int, Meta(ge=0, le=20)]
Positive = Annotated[int, Meta(ge=1, le=20)]
Icons = Annotated[int, Meta(ge=0, le=9)]
Delay = Annotated[int, Meta(ge=-9, le=9)]
Copies = Annotated[int, Meta(ge=1, le=99)]
ByType = tuple[Icons, Icons, Icons]
"""A number for each of the types I, II and III."""
Ring = Annotated[int, Meta(ge=0, le=5)]
"""One of the six territories round a tile's centre."""
Rings = Annotated[tuple[Ring, ...], Meta(max_length=6)]
REACH = 9
Axis = Annotated[int, Meta(ge=-REACH, le=REACH)]
Hex = tuple[Axis, Axis]
PLAYERS = (2, 3, 4)
Ground = Literal["plain", "city", "forge", "stone", "hub", "bastion"]


class Values(Data, frozen=True):
    """What a unit type is worth, or what a card adds to it."""

    move: Icons = 0
    power: Count = 0
    health: Count = 0
    hourglasses: Delay = 0
    skulls: Icons = 0
    rerolls: Icons = 0
    shields: Icons = 0
    rage: Icons = 0
    flies: bool = False


class UnitType(Values, frozen=True, kw_only=True):
    figures: Copies
    move: Annotated[int, Meta(ge=1, le=9)]
    health: Positive


class Clan(Data, frozen=True):
    units: tuple[str, str, str]
    extra_units: ByType = (0, 0, 0)
    """On each of its tactic cards."""


class Sheet(NamedTuple):
    """A side's three types."""

    ids: tuple[str, ...]
    units: tuple[UnitType, ...]
    extra_units: ByType


class Tactic(Data, frozen=True):
    units: ByType
    gold: Amount
    initiative: dict[str, Annotated[int, Meta(ge=0, le=999)]]
    """For each clan that has the card."""


class Equipment(Values, frozen=True, kw_only=True):
    slot: Literal["weapon", "armour"]
    price: Amount = 0
    copies: Copies = 1
    legendary: bool = False


class Tile(Data, frozen=True):
    city: Ring
    forge: Ring
    stone: Ring
    stone_type: Annotated[int, Meta(ge=1, le=3)]
    spoke_boulders: Rings = ()
    """Between the centre and each of these."""
    rim_boulders: Rings = ()
    """Between each of these and the next."""


class Placement(Data, frozen=True):
    tile: str
    centre: Hex
    rotation: Ring


class Layout(Data, frozen=True):
    tiles: Annotated[tuple[Placement, ...], Meta(min_length=1, max_length=max(PLAYERS))]
    hub: Hex | None = None
    links: Annotated[tuple[Hex, ...], Meta(max_length=24)] = ()


class Setup(Data, frozen=True, kw_only=True):
    layouts: tuple[str, str, str]
    """For each number of players."""
    elves: dict[Literal["city", "forge", "stone", "hub"], Count]
    turn_limit: Annotated[int, Meta(ge=1, le=30)]
    starting_units: ByType | None = None
    starting_gold: Amount | None = None
    """In place of those of the base rules."""
    starting_crystals: Amount = 0

    def garrison(self, ground: str) -> int:
        return next((count for each, count in self.elves.items() if each == ground), 0)

    def layout(self, players: int) -> str:
        return self.layouts[PLAYERS.index(players)]


class Figures(Data, frozen=True):
    """The numbers of the base rules."""

    starting_units: ByType
    starting_gold: Amount
    hand: Positive
    market: Count
    restock_price: Amount
    refits: Count
    forging_prices: Annotated[tuple[Amount, ...], Meta(min_length=1, max_length=max(PLAYERS))]
    """With one Forge, with two, and so on. The last holds for any more."""
    city_crystals: Count
    elf_crystals: Count
    wound_faces: Annotated[int, Meta(ge=1, le=6)]
    most_dice: Positive
    first_weary_assault: Positive
    epidemic_hourglasses: Delay
    last_reinforcements: Amount
    """The last turn of the final battle in which units arrive."""
    most_random_grudges: Icons


class Pack(BasePack, frozen=True):
    units: dict[str, UnitType]
    clans: dict[str, Clan]
    elves: Clan
    tactics: dict[str, Tactic]
    equipment: dict[str, Equipment]
    tiles: dict[str, Tile]
    layouts: dict[str, Layout]
    setups: dict[str, Setup]
    figures: Figures

    def sheet(self, clan: str) -> Sheet:
        """The Elves are the side without a clan."""
        return self._sheets[clan]

    @cached_property
    def _sheets(self) -> dict[str, Sheet]:
        return {
            id: Sheet(clan.units, tuple(self.units[unit] for unit in clan.units), clan.extra_units)
            for id, clan in {**self.clans, "": self.elves}.items()
        }


@cache
def builtin_pack() -> Pack:
    return load_pack(Path(__file__).parent / "content", Pack)
