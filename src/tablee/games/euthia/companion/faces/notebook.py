"""What is noted in Faces of the Demon."""

from msgspec import Struct

from tablee.games.euthia.companion.ledger import Ledger
from tablee.games.euthia.rules.general.towers import COLOURS


class Challenger(Struct):
    max_health: int = 0
    """0 until the first Fury asks."""
    defence: bool = True
    paid: dict[str, int] = {}
    """The abysses of each colour that bear the hero's token."""
    beaten: dict[str, bool] = {}

    @property
    def victories(self) -> list[str]:
        return [colour for colour, is_beaten in self.beaten.items() if is_beaten]


class FacesLedger(Ledger, kw_only=True):
    challengers: list[Challenger] = []
    towers: int = 0
    """Those revealed, which come in the order of their chapters."""
    demon: str = COLOURS[0]
    """The colour of his Tower, once it is revealed."""
    abysses: dict[str, int] = {}
    """Those placed, by colour."""
    minions: dict[str, int] = {}
    """Those of each wave that are placed, by kind."""

    def abysses_of(self, colour: str) -> int:
        return sum(abyss.colour == colour for abyss in self.pack.abysses.values())
