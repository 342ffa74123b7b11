"""An Adventure's rounds as plain data."""

from typing import Literal

from msgspec import Struct

from tablee.engine.secrecy import Pile
from tablee.games.homm3.state.combat import UnitId


class SharedDeck(Struct):
    cards: Pile = []
    discard: Pile = []
    shuffles: int = 0
    """Since the set-up. Each makes a pool of its own, apart from the cards that it goes under."""


class Realm(Struct):
    """What a player has only until the final battle."""

    income: dict[str, int]
    """Each resource's step on its track, from 0."""
    experience: int = 0
    specialties: Pile = []
    """Those that later levels will give."""
    aside: Pile = []
    """Face up, for one use (H-66)."""
    found: Pile = []
    """The card that a search is about to give."""
    hired: Pile = []
    """The cards of its neutral units."""

    # Adventure cards.
    taken: Pile = []
    """In this round's draft."""
    saved: Pile = []
    played: Pile = []

    # This round.
    movement: int = 0
    has_played: bool = False
    may_build: bool = True
    may_buy_spell: bool = True
    population: Literal["ready", "in_use", "spent"] = "ready"
    """Purchases go on until the player does something else (H-40)."""


class Fight(Struct):
    """Against the Combat card being resolved (H-70)."""

    seat: int
    level: int | None = None
    """A place in the card's levels."""
    units: tuple[UnitId, ...] = ()
    bonus: int = 0


LootKind = Literal["resource", "treasure"]


class Loot(Struct):
    """Resource or treasure dice that lie on the table."""

    kind: LootKind
    faces: tuple[int, ...]
    """Places on the die."""
    keep: int


class Adventure(Struct):
    last_round: int
    realms: list[Realm]
    deck: SharedDeck
    neutrals: dict[str, SharedDeck]
    """By tier."""
    round: int = 0
    seat: int | None = None
    """Whose turn it is, if the turns have begun."""
    drawn: Pile = []
    """The cards being drafted."""
    resolving: str = ""
    """The card that has just been played."""
    fight: Fight | None = None
    loot: Loot | None = None
    is_over: bool = False
    """The final battle has begun."""
