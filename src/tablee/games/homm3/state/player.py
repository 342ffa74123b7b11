"""One side's hero, cards and goods."""

from typing import Literal

from msgspec import Struct

from tablee.engine.secrecy import Pile
from tablee.games.homm3.pack import Resources

NECROPOLIS = "necropolis"
NEUTRAL = "neutral"
"""The faction of the side that the table runs."""


class Player(Struct):
    hero: str = ""
    """None for neutrals, and for an army whose main hero is absent (H-92)."""
    level: int = 1
    expert_uses: int = 0
    zone: Literal["", "left", "right"] = ""
    faction: str = ""
    deck: Pile = []
    hand: Pile = []
    offer: Pile = []
    """Cards being picked from."""
    played: Pile = []
    """Cards of the attack or cast in progress."""
    table: Pile = []
    """Ongoing cards."""
    discard: Pile = []
    removed: Pile = []
    scrolls: Pile = []
    """Spells that wait face down beside the hero."""
    morale: Pile = []
    morale_token: int = 0
    """+1, 0 or -1 (H-35)."""
    loses_hand: bool = False
    """When the base game's turn ends, for a second negative token."""
    stock: Resources = Resources()
    buildings: tuple[str, ...] = ()
    used: tuple[str, ...] = ()
    """The buildings and abilities that have had their one use of this turn or combat."""
    cubes: int = 0
    spells_left: int = 1
    has_cast: bool = False
    """In this combat round."""
    free_spells: int = 0
    spell_boost: int = 0
    cards_played: int = 0
    """In this activation."""
    has_lost_unit: bool = False
    is_shackled: bool = False
    has_fled: bool = False
    """By surrender or retreat."""

    @property
    def is_neutral(self) -> bool:
        """The table runs this side, and nothing asks it (H-99)."""
        return self.faction == NEUTRAL
