"""The schema of the cards, maps and tables. The built-in ones are in `content/`, their words in `locale/`."""

from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta

from tablee.kit.content import BasePack, Data, load_pack

TowerClass = Literal["archer", "mage", "artillery", "barracks"]
Damage = Literal["physical", "magic", "true"]
BossEffect = Literal["downgrade", "wound", "seize", "step"]
AbilityEffect = Literal["", "blink", "shield", "grace"]
SpellEffect = Literal["", "unflip"]
EscortEffect = Literal["mend", "gift", "rally", "strain", "surge", "final"]
TwistEffect = Literal["forced_pass", "exhaustion", "starfall", "acid_rain", "darkness", "hail", "distortion"]
Terrain = Literal["forest", "rock", "water"]

INSTANT_TWISTS: tuple[TwistEffect, ...] = ("starfall", "acid_rain", "distortion")
"""The others last for their round."""
SIDE = 5
"""Of a card, in cells."""
SOLDIER = "soldier"
"""As a shot's tile: a soldier is sent instead."""
MAP_SIDE = 12
FURTHEST = 5
"""Of a reach."""

Count = Annotated[int, Meta(ge=0, le=20)]
Few = Annotated[int, Meta(ge=0, le=4)]
Some = Annotated[int, Meta(ge=1, le=9)]
Copies = Annotated[int, Meta(ge=1, le=99)]
Tier = Annotated[int, Meta(ge=0, le=2)]
Level = Annotated[int, Meta(ge=1, le=4)]
Token = Annotated[int, Meta(ge=0, le=9)]
Step = Annotated[int, Meta(ge=-FURTHEST, le=FURTHEST)]
Coordinate = Annotated[int, Meta(ge=0, le=MAP_SIDE - 1)]
Spaces = Annotated[tuple[tuple[Coordinate, Coordinate], ...], Meta(max_length=40)]
Signs = Annotated[str, Meta(max_length=400)]
Effects = Annotated[tuple[BossEffect, ...], Meta(max_length=6)]
ByPlayers = tuple[Count, Count, Count, Count]


class Salvo(Data, frozen=True):
    """So many shots that are alike."""

    tile: str
    count: Some = 1
    reach: str = ""
    """If not the attack's."""


class Attack(Data, frozen=True, kw_only=True):
    shots: Annotated[tuple[Salvo, ...], Meta(min_length=1, max_length=6)]
    reach: str = ""
    """With none, the whole map."""
    free: bool = False
    """A tower's tiles may be turned and mirrored. Those of heroes and spells always may."""
    targets: Literal["any", "one", "each"] = "any"
    """`one`: all shots go on one tray. `each`: no two do."""


class TowerCard(Data, frozen=True, kw_only=True):
    kind: TowerClass
    level: Level
    branch: Literal["", "A", "B"] = ""
    damage: Damage = "physical"
    attack: Attack
    copies: Copies
    price: Count | None = None


class HeroCard(Data, frozen=True):
    health: Annotated[int, Meta(ge=1, le=12)]
    move: Some
    attack: Attack
    towers: Annotated[tuple[TowerClass, ...], Meta(max_length=4)]
    abilities: Annotated[tuple[str, ...], Meta(max_length=12)]
    first_scenario: Annotated[int, Meta(ge=1, le=11)] = 1


class Ability(Data, frozen=True, kw_only=True):
    tier: Annotated[int, Meta(ge=1, le=2)]
    attack: Attack | None = None
    """With none, the hero's basic attack."""
    heal: Count = 0
    effect: AbilityEffect = ""


class Spell(Data, frozen=True):
    tier: Tier
    """0 for one that only a scenario gives."""
    attack: Attack | None = None
    effect: SpellEffect = ""


class HordeCard(Data, frozen=True, kw_only=True):
    """A horde, a ghost or a portal."""

    back: str
    """A wave and a colour, such as `1Y`; `ghost`; `empty`; or a portal's level, such as `P2` or `P2a`."""
    cells: Signs = ""
    """Five rows of five signs, parted by slashes (K-113). An empty card has none."""
    reinforcements: Signs = ""
    """Blank cells, such as `B2 E4`, that take a plain enemy in turn as a scenario calls for more."""
    crystals: Count = 1
    terrains: tuple[Terrain, ...] = ()
    """A trailblazer's, from the left."""
    copies: Copies = 1


class LifeCard(Data, frozen=True):
    cells: Signs
    """`#` must be covered; `S` must be too, by a soldier."""
    retaliation: Effects = ()


class BossAction(Data, frozen=True):
    boss: str
    effects: Effects
    copies: Copies = 1


class Boss(Data, frozen=True):
    figure: str
    """The boss whose name and picture it has: itself, or the one that it is a version of."""
    lives: Annotated[tuple[str, ...], Meta(min_length=1, max_length=12)]
    """From the top card."""
    routine: Effects = ()
    """What it does when it activates among the hordes, if it has no action deck."""
    back: Literal["", "boss"] = ""
    """For one whose life card is dealt into a stack."""


class EscortAction(Data, frozen=True):
    effect: EscortEffect
    amount: Some = 1
    """The health of `mend`, the crystals of `gift` or the damage of `strain`."""


class Twist(Data, frozen=True):
    effect: TwistEffect
    towers: TowerClass | None = None
    cancel_price: Count | None = None


class Map(Data, frozen=True):
    rows: Annotated[tuple[Signs, ...], Meta(min_length=1, max_length=MAP_SIDE)]
    """Signs parted by spaces (K-119)."""
    start: Spaces
    """The spaces of the starting hordes."""
    tracks: dict[str, Spaces] = {}
    """By boss, from its start."""


class StackOrder(Data, frozen=True):
    tokens: Annotated[tuple[Token, ...], Meta(min_length=1, max_length=9)]
    cards: Signs
    """Backs from the top, parted by spaces. In Portal Storm, also groups, `twist` and `boss`."""


class Reinforcements(Data, frozen=True):
    """Plain enemies added to each horde of a colour and to each portal, by player count from one."""

    green: ByPlayers
    yellow: ByPlayers
    red: ByPlayers
    portal: ByPlayers = (0, 0, 0, 0)


class Setup(Data, frozen=True, kw_only=True):
    """A scenario's page."""

    map: str
    ability_tier: Tier = 0
    spell_tier: Tier = 0
    branches: tuple[Literal["A", "B"], ...] = ()
    """The level 4 towers allowed."""
    start: Signs
    stacks: Annotated[tuple[StackOrder, ...], Meta(min_length=1, max_length=10)]
    aside: Signs = ""
    wastelands: dict[Terrain, Token] = {}
    """The token that each terrain blocks."""
    reinforcements: Reinforcements
    groups: dict[str, tuple[str, ...]] = {}
    """The backs that each group of hordes mixes."""
    extra_hearts: Count = 0
    extra_crystals: Count = 0


class Difficulty(Data, frozen=True):
    hearts: Copies
    crystals: Count = 0
    spells: Count = 0
    regeneration: bool = True
    relief: Count = 0
    """Each card takes this many reinforcements fewer."""


class Team(Data, frozen=True):
    """What a team of some size starts with."""

    towers: Few
    abilities: Few
    crystals: Count
    spells: Count
    sites: Annotated[int, Meta(ge=1, le=8)]
    bench: Few = 0


class Tokens(Data, frozen=True):
    soldiers: Annotated[int, Meta(ge=0, le=99)]
    portal_tiles: Few
    portal_tile: str


class Figures(Data, frozen=True):
    """The numbers of our own rulings."""

    blocked_hearts: Count
    mage_steps: Level
    portal_horde_level: Level
    iron_head_start: Few


class Pack(BasePack, frozen=True):
    shapes: dict[str, Signs]
    """Rows parted by slashes, for a tower that faces north."""
    reaches: dict[str, Annotated[tuple[tuple[Step, Step], ...], Meta(min_length=1, max_length=121)]]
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
    figures: Figures


@cache
def builtin_pack() -> Pack:
    return load_pack(Path(__file__).parent / "content", Pack)
