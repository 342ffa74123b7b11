"""A combat as plain data: its units, tokens and what is being resolved."""

from typing import Literal

from msgspec import Struct

from tablee.kit.hexes import Hex

UnitId = int
"""A place in `Heroes.units`."""

NO_UNIT: UnitId = -1
OFF_BOARD: Hex = -1
SEATS = ATTACKER, DEFENDER = (0, 1)
"""Only a classic combat has an attacker and a defender. Neutrals defend."""


class WornCloak(Struct, frozen=True):
    """One of Sandro's specialties, lying on a unit's card as one more side (H-34)."""

    card: str
    damage_beneath: int


class Unit(Struct):
    id: UnitId
    seat: int
    card: str
    side: str
    hex: Hex = OFF_BOARD
    damage: int = 0
    """On the side that shows."""
    cloaks: tuple[WornCloak, ...] = ()
    """The last is on top."""
    acted: bool = False
    retaliated: bool = False
    defending: bool = False
    paralysed: bool = False
    """Or, in an Adventure's rounds, stunned (H-70)."""
    poison: int = 0
    prayer: int = 0
    """Initiative that lasts to the end of its current or next activation."""
    guardian_spent: bool = False
    in_reserve: bool = False
    """Left out of a combat for which its owner has too many units (H-81, H-92)."""


class Obstacle(Struct, frozen=True, cache_hash=True):
    token: str
    hexes: tuple[Hex, ...]
    open_to_defenders: tuple[Hex, ...] = ()


class Ongoing(Struct):
    """The effect of a card that stays on the table (H-10)."""

    kind: str
    seat: int
    card: str
    unit: UnitId = NO_UNIT
    hex: Hex = OFF_BOARD
    amount: int = 0
    initiative: int = 0
    last_round: int | None = None
    recalled_by: str = ""
    """The Knowledge or Mysticism that waits with it."""


class Order(Struct, frozen=True):
    """The initiative token, and the tie being played out (H-86 to H-88)."""

    holder: int = 0
    tie: int | None = None
    """The initiative of the open tie."""
    next_in_tie: int = 0


class Turn(Struct):
    """The activation in progress."""

    unit: UnitId
    may_defend: bool
    rooted: bool
    moved_from: Hex = OFF_BOARD
    attack_bonus: int = 0
    provoked: tuple[UnitId, ...] = ()
    """Those struck so far, who may strike back."""


ClashKind = Literal["attack", "extra", "retaliation"]


class Clash(Struct):
    """The single strike in progress: an attack, an extra attack or a retaliation."""

    attacker: UnitId
    target: UnitId
    kind: ClashKind
    origin: Hex
    hex: Hex
    """Where the two stood as it began."""
    value: int | None = None
    """An extra attack's own attack value."""
    attack: int = 0
    defense: int = 0
    """Changes for this strike alone."""
    cover: int = 0
    """Damage that a wall stops (H-104)."""
    dreaded: bool = False
    tripled: bool = False
    no_die: bool = False
    """Not rolled, or ignored."""
    faces: tuple[int, ...] = ()
    """The dice kept."""
    morale_penalty: int = 0
    has_defended: bool = False
    """The defense die is rolled and counted."""
    cancelled: bool = False
    is_dealt: bool = False


class Casting(Struct):
    """The spell, or specialty that works like one, being cast."""

    seat: int
    card: str
    unit: UnitId
    power: int = 0
    """From the cards played with it."""
    power_cards: tuple[str, ...] = ()
    held_to: int | None = None
    """The power of a lower step that the caster prefers."""
    hexes: tuple[Hex, ...] = ()
    jumps: tuple[UnitId, ...] = ()
    """The further units that a chain hits."""
    dodged: tuple[UnitId, ...] = ()
    stat: str = ""
    """What a Prayer raises."""
    resisted: bool = False
    is_resolved: bool = False
    on_table: bool = False
    recalled: bool = False
    """Its card has been called back to hand, or cannot be."""
    has_cube: bool = False
    """A building's cube has added to its power."""


class Roll(Struct):
    """Attack dice that their roller may still change."""

    seat: int
    purpose: str
    faces: tuple[int, ...]


class Baseline(Struct, frozen=True):
    """What a classic combat began with, from which its changes are counted."""

    sides: tuple[str, ...] = ()
    """By unit. Those that come later are summoned."""
    gold: tuple[int, ...] = ()
    """By seat."""


class CarryBack(Struct, frozen=True):
    """What a classic combat has changed for one side, besides its cards and morale."""

    lost: tuple[UnitId, ...] = ()
    flipped: tuple[UnitId, ...] = ()
    reinforced: tuple[UnitId, ...] = ()
    summoned: tuple[UnitId, ...] = ()
    gold: int = 0
    """Received, or paid if negative."""
    experience: int = 0
    to_top_level: bool = False
    """It has beaten an azure unit (H-95)."""
