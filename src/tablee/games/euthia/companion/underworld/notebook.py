"""What is noted in Wrath of the Underworld."""

from msgspec import Struct

from tablee.games.euthia.companion.ledger import Ledger


class Hunter(Struct):
    passed: bool = False
    """In the opening market."""
    renewals: int = 0
    brooch: bool = True
    """It is ready."""
    tokens: dict[str, int] = {}
    """On each Risen's card."""


class Flight(Struct):
    """A Risen that has been hit, and is yet to move."""

    risen: str
    attacker: int


class UnderworldLedger(Ledger, kw_only=True):
    hunters: list[Hunter] = []
    buyer: int = 0
    """Whose turn it is in the market, unless they have passed."""
    appeared: dict[str, bool] = {}
    """For each Risen and each ally."""
    behemoth_called: bool = False
    golem_gems: int = 0
    """Both for the next attack."""
    flight: Flight | None = None

    def tokens_to_fell(self, risen: str) -> int:
        return self.pack.risen[risen].tokens_to_fell(self.players)

    def tokens_on(self, risen: str) -> int:
        return sum(hunter.tokens[risen] for hunter in self.hunters)

    def tokens_left(self, risen: str) -> int:
        return max(0, self.tokens_to_fell(risen) - self.tokens_on(risen))

    def roams(self, risen: str) -> bool:
        return (self.appeared[risen] or self.tokens_on(risen) > 0) and self.tokens_left(risen) > 0
