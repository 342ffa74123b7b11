"""What the companion notes in Stampede."""

from msgspec import Struct

from tablee.games.euthia.companion.ledger import Ledger
from tablee.games.euthia.plots import Colony
from tablee.games.euthia.scenarios.stampede.colonies import tokens_to_save


class ColonyNotes(Struct):
    tokens: list[int]
    """For each seat, then for the dummy of a solo game."""
    revealed: bool = False


class StampedeLedger(Ledger, kw_only=True):
    turn: int = 1
    """Of this round."""
    behemoth_appeared: bool = False
    colonies: dict[int, ColonyNotes] = {}
    dummy_takes_rank: bool = True
    unsaved_colonies_score: bool = True
    """Two rulings of ours, which the players may decline (S-46, S-47)."""

    @property
    def cap(self) -> int:
        return tokens_to_save(self.players)

    def is_saved(self, number: int) -> bool:
        return sum(self.colonies[number].tokens) >= self.cap

    def revealed(self) -> dict[int, Colony]:
        """As the rules read them."""
        holders = slice(None if self.dummy_takes_rank else self.players)
        return {
            number: Colony("", colony.tokens[holders], self.is_saved(number))
            for number, colony in self.colonies.items()
            if colony.revealed or any(colony.tokens)
        }
