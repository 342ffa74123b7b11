"""What the companion notes in Head Hunter."""

from tablee.games.euthia.companion.ledger import Ledger
from tablee.kit.companion import Text, text

HIDDEN, AWAITED, LANDED = STAGES = ("hidden", "awaited", "landed")


class HydraLedger(Ledger, kw_only=True):
    stage: str = HIDDEN
    level: int = 1
    """Of the Hydra card that shows."""
    hunger: int = 0
    """How many spaces Food lies below the 4."""
    enraged: bool = False
    """An attack has crossed a limit, and she has yet to move."""
    damage: list[int] = []
    claimed: list[dict[int, bool]] = []
    """By the threshold of each Weakening reward."""

    @property
    def health_label(self) -> Text:
        return text("keep.hydra.health.printed", players=self.players)

    @property
    def health(self) -> int | None:
        """None until it has been read from the card."""
        health: int | None = self.card_says(self.health_label)
        return health

    @property
    def is_slain(self) -> bool:
        return self.health is not None and sum(self.damage) >= self.health
