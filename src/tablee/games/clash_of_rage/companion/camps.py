"""A combat in progress, as the players have read it out."""

from msgspec import Struct

from tablee.games.clash_of_rage.state import SideId


class CampTally(Struct):
    side: SideId
    rage_tokens: int = 0
    grudges: int = 0
    dice: int = 1
    rerolls: int = 0
    skulls: int = 0
    rage: int = 0
    shields: int = 0
    automatons: int = 0
    played: list[str] = []
    """The rewards that it has used in the assault at hand."""


class CombatTally(Struct):
    camps: list[CampTally]
    """The attacker's, then the defender's."""
    striker: int = 0
    """A place in `camps`."""
    assaults: int = 0
    is_wearying: bool = False
    """The players have taken up our rule for long combats (C-36)."""

    @property
    def round(self) -> int:
        """The number of the assault at hand, for the side that makes it."""
        return self.assaults // 2 + 1

    @property
    def facing(self) -> tuple[CampTally, CampTally]:
        """The camp that strikes, then its target."""
        return self.camps[self.striker], self.camps[1 - self.striker]
