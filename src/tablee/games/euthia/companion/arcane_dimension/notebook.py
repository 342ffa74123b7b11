"""What is noted in The Arcane Dimension."""

from msgspec import Struct

from tablee.games.euthia.companion.ledger import Ledger


class Traveller(Struct):
    crystal_tokens: int = 0
    """Their tokens on the Crystal card."""
    entity: bool = False
    """They have a token on the Entity's Herald card."""
    breach: bool = False
    slew_brasath_in: int = 0
    """A round, or 0."""


class Siege(Struct):
    """The strikes on the hex where the hero stands."""

    site: str
    toughness: int
    wounds: int = 0
    damage: int = 0


class Visit(Struct):
    """There is one at a time, since a hero leaves before their turn ends (S-150)."""

    seat: int
    orbs: int = 0
    siege: Siege | None = None


class DimensionLedger(Ledger, kw_only=True):
    travellers: list[Traveller] = []
    herald: bool = False
    visit: Visit | None = None

    @property
    def inside(self) -> Visit:
        """For the chores that are offered only during a visit."""
        assert self.visit is not None
        return self.visit

    @property
    def visitor(self) -> Traveller:
        return self.travellers[self.inside.seat]

    @property
    def victories(self) -> list[int]:
        return [each.slew_brasath_in for each in self.travellers if each.slew_brasath_in > 0]
