"""What the companion notes in Rise of the Soul Reaper."""

from tablee.games.euthia.companion.ledger import Ledger
from tablee.games.euthia.pack.base import COLOURS
from tablee.games.euthia.pack.scenarios import TOWERS_TO_FELL
from tablee.games.euthia.scenarios.soul_reaper.strongholds import adraghor_health
from tablee.kit.companion import Text, text

LAIR = "lair"
"""As a target, it stands for Adraghor."""
PLACES = (*COLOURS, LAIR)


class ReaperLedger(Ledger, kw_only=True):
    revealed: dict[str, bool] = {}
    damage: dict[str, int] = {}
    """Both by place."""
    adraghor: str = ""
    """The place where he stands, if any."""
    tokens: list[int] = []
    """Each hero's on Adraghor's card: one for each essence taken."""

    def health_label(self, place: str) -> Text:
        if place == LAIR:
            return text("keep.adraghor.health.printed", players=self.players)
        return text("keep.tower.health.printed", colour=place, players=self.players)

    @property
    def essences_label(self) -> Text:
        return text("keep.essences.printed", players=self.players)

    @property
    def essences(self) -> int | None:
        """Left on the Barrier. Like a health, it is None until it has been read from the card."""
        printed = self.card_says(self.essences_label)
        return None if printed is None else max(0, printed - sum(self.tokens))

    def health(self, place: str) -> int | None:
        printed: int | None = self.card_says(self.health_label(place))
        if printed is None or place != LAIR:
            return printed
        return adraghor_health(printed, self.essences or 0)

    def health_left(self, place: str) -> int:
        return max(0, (self.health(place) or 0) - self.damage[place])

    def has_fallen(self, place: str) -> bool:
        return self.revealed[place] and self.health(place) is not None and not self.health_left(place)

    @property
    def is_barrier_broken(self) -> bool:
        return sum(map(self.has_fallen, COLOURS)) >= TOWERS_TO_FELL

    @property
    def targets(self) -> list[str]:
        """The standing Towers, or else the Lair."""
        places = (LAIR,) if self.is_barrier_broken else COLOURS
        return [place for place in places if self.revealed[place] and not self.has_fallen(place)]
