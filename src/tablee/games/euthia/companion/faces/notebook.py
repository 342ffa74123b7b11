"""What is noted in Faces of the Demon."""

from msgspec import Struct

from tablee.games.euthia.companion.ledger import Ledger
from tablee.games.euthia.pack.base import COLOURS
from tablee.games.euthia.scenarios.faces import ABYSS_ROUNDS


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
    yellow_first: bool = True
    """Our ruling on the order of the abysses, which the players may decline (S-226)."""

    @property
    def abyss_rounds(self) -> dict[str, int]:
        blue, yellow, red = ABYSS_ROUNDS
        order = (blue, yellow, red) if self.yellow_first else (blue, red, yellow)
        return dict(zip(order, ABYSS_ROUNDS.values(), strict=True))

    @property
    def open_colours(self) -> list[str]:
        """Those whose abysses' round has come."""
        return [colour for colour, number in self.abyss_rounds.items() if number <= self.round]

    def abysses_of(self, colour: str) -> int:
        return sum(abyss.colour == colour for abyss in self.pack.abysses.values())
