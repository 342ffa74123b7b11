"""An army as its player gives it."""

from msgspec import Struct

PRESET = "preset"
"""The option's value that gives nothing."""
NO_HERO = "none"


class Army(Struct, frozen=True):
    """What is left out comes from the preset of the army's level."""

    hero: str = ""
    """Or `NO_HERO`, for an army that uses no cards (H-92). Left out, one of the faction is drawn."""
    faction: str = ""
    """Left out, it is drawn. It is always given if the hero, or any unit, card or building, implies it."""
    level: int | None = None
    units: tuple[tuple[str, str], ...] | None = None
    """Each card, with its side."""
    hand: tuple[str, ...] | None = None
    """Left out, a full one is drawn from the deck."""
    deck: tuple[str, ...] | None = None
    """Left out, it is the rest of a Skirmish deck."""
    discard: tuple[str, ...] = ()
    expert_uses: int | None = None
    gold: int = 0
    morale_token: int = 0
    morale_cards: tuple[str, ...] = ()
    buildings: tuple[str, ...] = ()
    cubes: int = 0
    is_garrison: bool = False
    """The preset that holds walls, and lacks some units to make up for them. It cannot be written."""
