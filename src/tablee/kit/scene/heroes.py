"""A hero's belongings, the shop where they change, and a fight with dice."""

from typing import Literal

from tablee.kit.scene.faces import Die, Face, Forecast, Gauge, Note, Part, Stat
from tablee.kit.scene.zones import Card


class Berth(Part, frozen=True):
    """A place for one card. An action may pick it, to put a card there or to unlock it."""

    id: str
    label: str
    icon: str
    card: Card | None = None
    locked: bool = False


class Rack(Part, frozen=True):
    """`worn` is drawn round the hero, `slots` and `sacks` as rows of berths, `loose` as small tokens."""

    title: str
    kind: Literal["worn", "slots", "sacks", "loose"]
    berths: tuple[Berth, ...]


class Inventory(Part, frozen=True):
    """All that a hero has. The reader's own is at hand, and another's opens from its seat's panel."""

    seat: int
    face: Face
    health: Gauge
    purse: tuple[Stat, ...]
    """Gold, reputation and the like."""
    tokens: tuple[Card, ...]
    """What is spent to act. Drawn as coins, and always in sight for the reader's own hero."""
    racks: tuple[Rack, ...]
    id: str = ""
    """An action may pick it, to buy a card."""


class Stall(Part, frozen=True):
    title: str
    cards: tuple[Card, ...]


class Shop(Part, frozen=True):
    """Goods on sale now, shown beside the buyer's inventory. An action may pick its id, to sell a card."""

    id: str
    face: Face
    seat: int
    stalls: tuple[Stall, ...]


class Band(Part, frozen=True):
    """A row of the table on which a roll is read."""

    span: str
    """Such as `6–8`."""
    label: str
    chance: float
    lit: bool = False
    """The roll stands in it."""


class Fighter(Part, frozen=True):
    face: Face
    seat: int | None
    health: Gauge | None = None
    bands: tuple[Band, ...] = ()
    rolling: bool = False
    scale: str = ""
    """What the spans of its bands measure, if it is not a roll."""


class Combatant(Part, frozen=True):
    """One of a fight's heroes or enemies. An action may pick it."""

    id: str
    """A hero's is that of its piece."""
    face: Face
    """Its subtitle is its part in the fight, and its stats are its tokens."""
    seat: int | None
    health: Gauge
    """At 0, it has fallen."""
    front: bool = False
    """It is one of the two fighters."""
    attacks: int | None = None
    """The seat that it attacks in this round of the fight, where there is more than one."""


class Duel(Part, frozen=True):
    """A moment when a hero fights, strikes or rolls against something. The hero comes first."""

    title: str
    cell: str
    fighters: tuple[Fighter, Fighter]
    dice: tuple[Die, ...] = ()
    """An action may pick one, to roll it again."""
    terms: tuple[Stat, ...] = ()
    """What is added to the dice."""
    total: str = ""
    text: str = ""
    """What the roll comes to, or what has just happened."""
    forecasts: tuple[Forecast, ...] = ()
    notes: tuple[Note, ...] = ()
    over: bool = False
    """This is its result."""
    party: tuple[Combatant, ...] = ()
    row: tuple[Combatant, ...] = ()
    """All the heroes and all the enemies, when there are more than the two fighters."""
    conditions: tuple[Note, ...] = ()
    """What holds for the whole fight, in a few words each."""
