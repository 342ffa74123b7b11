"""What the companion notes in Fog of Necromancy."""

from tablee.games.euthia.companion.ledger import Ledger


class FogLedger(Ledger, kw_only=True):
    towers: dict[str, bool] = {}
    """Whether each colour is revealed."""
    lair_found: bool = False
    spyglasses: list[int] = []

    @property
    def revealed(self) -> list[str]:
        return [colour for colour, is_out in self.towers.items() if is_out]

    @property
    def wave_rounds(self) -> tuple[int, ...]:
        return self.setup.wave_rounds(self.difficulty, self.players)
