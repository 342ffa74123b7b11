"""The schema of the cards, maps and tables. The built-in ones are in `content/`, their words in `locale/`."""

from functools import cache
from pathlib import Path
from typing import Literal

from tablee.kit.content import BasePack, Data, load_pack
from tablee.kit.squares import Offset, label

TowerClass = Literal["archer", "mage", "artillery", "barracks"]
Damage = Literal["physical", "magic", "true"]
Colour = Literal["green", "yellow", "red"]
BossEffect = Literal["downgrade", "wound", "seize", "step"]

SIDE = 5
"""Of a card, in cells."""
SOLDIER = "soldier"
"""As a shot's tile: a soldier is sent instead."""


def _check_grid(cells: str, allowed: str) -> dict[str, str]:
    """Gives the sign of each cell, by name."""
    rows = cells.split("/")
    if [len(row) for row in rows] != [SIDE] * SIDE:
        raise ValueError(f"The cells {cells!r} are not {SIDE} rows of {SIDE} signs, parted by slashes")
    signs = {label(x, y): sign for y, row in enumerate(rows) for x, sign in enumerate(row)}
    for name, sign in signs.items():
        if sign not in allowed:
            raise ValueError(f"The sign {sign!r} on {name} of {cells!r} is none of {' '.join(allowed)}")
    return signs


class Shot(Data, frozen=True):
    tile: str
    count: int = 1
    reach: str = ""
    """If not the attack's."""


class Attack(Data, frozen=True, kw_only=True):
    shots: tuple[Shot, ...]
    reach: str = ""
    """With none, the whole map."""
    free: bool = False
    """A tower's tiles may be turned and mirrored. Those of heroes and spells always may."""
    targets: Literal["any", "one", "each"] = "any"
    """`one`: all shots go on one tray. `each`: no two do."""


class TowerCard(Data, frozen=True, kw_only=True):
    kind: TowerClass
    level: int
    branch: Literal["", "A", "B"] = ""
    damage: Damage = "physical"
    attack: Attack
    copies: int
    price: int | None = None


class HeroCard(Data, frozen=True):
    health: int
    move: int
    attack: Attack
    towers: tuple[TowerClass, ...]
    abilities: tuple[str, ...]
    first_scenario: int = 1


class Ability(Data, frozen=True, kw_only=True):
    tier: int
    attack: Attack | None = None
    """With none, the hero's basic attack."""
    heal: int = 0
    effect: Literal["", "blink", "shield", "grace"] = ""


class Spell(Data, frozen=True):
    tier: int
    """0 for one that only a scenario gives."""
    attack: Attack | None = None
    effect: Literal["", "unflip"] = ""


class HordeCard(Data, frozen=True, kw_only=True):
    """A horde, a ghost or a portal."""

    back: str
    """A wave and a colour, such as `1Y`; `ghost`; `empty`; or a portal's level, such as `P2`."""
    cells: str = ""
    """Five rows of five signs, parted by slashes (K-113). An empty card has none."""
    reinforcements: str = ""
    """Blank cells, such as `B2 E4`, that take a plain enemy in turn as a scenario calls for more."""
    crystals: int = 1
    terrains: tuple[str, ...] = ()
    """A trailblazer's, from the left."""
    copies: int = 1

    def __post_init__(self) -> None:
        if self.back == "empty":
            return
        signs = _check_grid(self.cells, ".osdLhpmtGFT234")
        for name in self.reinforcements.split():
            if signs.get(name) != ".":
                raise ValueError(f"The reinforcement {name} is not a blank cell from A1 to E5")


class LifeCard(Data, frozen=True):
    cells: str
    """`#` must be covered; `S` must be too, by a soldier."""
    retaliation: tuple[BossEffect, ...] = ()

    def __post_init__(self) -> None:
        _check_grid(self.cells, ".#S")


class BossAction(Data, frozen=True):
    boss: str
    effects: tuple[BossEffect, ...]
    copies: int = 1


class Boss(Data, frozen=True):
    figure: str
    lives: tuple[str, ...]
    """From the top card."""
    routine: tuple[BossEffect, ...] = ()
    """What it does when it activates among the hordes, if it has no action deck."""
    back: str = ""
    """For one whose life card is dealt into a stack."""


class EscortAction(Data, frozen=True):
    effect: Literal["mend", "gift", "rally", "strain", "surge", "final"]


class Twist(Data, frozen=True):
    effect: Literal["forced_pass", "exhaustion", "starfall", "acid_rain", "darkness", "hail", "distortion"]
    towers: TowerClass | None = None
    cancel_price: int | None = None


class Map(Data, frozen=True):
    rows: tuple[str, ...]
    """Signs parted by spaces (K-119)."""
    start: tuple[Offset, ...]
    """The spaces of the starting hordes."""
    tracks: dict[str, tuple[Offset, ...]] = {}
    """By boss, from its start."""


class Stack(Data, frozen=True):
    tokens: tuple[int, ...]
    cards: str
    """Backs from the top, parted by spaces. In Portal Storm, also groups, `twist` and `boss`."""


class Reinforcements(Data, frozen=True):
    """Plain enemies added to each horde of a colour and to each portal, by player count from one."""

    green: tuple[int, int, int, int]
    yellow: tuple[int, int, int, int]
    red: tuple[int, int, int, int]
    portal: tuple[int, int, int, int] = (0, 0, 0, 0)


class Setup(Data, frozen=True, kw_only=True):
    """A scenario's page."""

    map: str
    ability_tier: int = 0
    spell_tier: int = 0
    branches: tuple[Literal["A", "B"], ...] = ()
    """The level 4 towers allowed."""
    start: str
    stacks: tuple[Stack, ...]
    aside: str = ""
    wastelands: dict[str, int] = {}
    """The token that each terrain blocks."""
    reinforcements: Reinforcements
    groups: dict[str, tuple[str, ...]] = {}
    """The backs that each group of hordes mixes."""


class Difficulty(Data, frozen=True):
    hearts: int
    crystals: int = 0
    spells: int = 0
    regeneration: bool = True
    relief: int = 0
    """Each card takes this many reinforcements fewer."""


class Team(Data, frozen=True):
    """What a team of some size starts with."""

    towers: int
    abilities: int
    crystals: int
    spells: int
    sites: int
    bench: int = 0


class Tokens(Data, frozen=True):
    soldiers: int
    portal_tiles: int
    portal_tile: str


class Pack(BasePack, frozen=True):
    shapes: dict[str, str]
    """Rows parted by slashes, for a tower that faces north."""
    reaches: dict[str, tuple[Offset, ...]]
    towers: dict[str, TowerCard]
    heroes: dict[str, HeroCard]
    abilities: dict[str, Ability]
    spells: dict[str, Spell]
    hordes: dict[str, HordeCard]
    bosses: dict[str, Boss]
    lives: dict[str, LifeCard]
    boss_actions: dict[str, BossAction]
    escort_actions: dict[str, EscortAction]
    twists: dict[str, Twist]
    maps: dict[str, Map]
    setups: dict[str, Setup]
    difficulties: dict[str, Difficulty]
    """From the easiest."""
    teams: dict[int, Team]
    tokens: Tokens


@cache
def builtin_pack() -> Pack:
    return load_pack(Path(__file__).parent / "content", Pack)
