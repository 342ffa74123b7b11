"""What the companion notes in every scenario. Each scenario's notebook adds its own."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, cast

from tablee.games.euthia.pack import Pack
from tablee.games.euthia.pack.scenarios import Difficulty, Setup
from tablee.kit.companion.keeper import Notebook, NotebookServices

if TYPE_CHECKING:
    from tablee.games.euthia.companion.keeper import ScenarioKeeper


class LedgerServices(NotebookServices):
    __slots__ = ()

    pack: Pack
    if TYPE_CHECKING:
        scenario: ScenarioKeeper[Any]


class Ledger(LedgerServices, Notebook, kw_only=True):
    page: str = ""
    """The scenario being played, as a key of `Pack.setups`."""
    heroes: list[str] = []
    """Empty for a player who has not said."""
    round: int = 0
    acid: int = 0
    """The tokens that wait on the next round's space."""
    ended: bool = False
    scored: bool = False
    standard_scores: list[int] = []
    """Each hero's final score by the base game's rules."""
    gold: list[int] = []
    """Asked only to settle a tie."""
    quests: int = 0
    """The personal quests that a Fellowship has completed."""

    @property
    def players(self) -> int:
        return len(self.names)

    @property
    def is_solo(self) -> bool:
        return self.players == 1

    @property
    def is_fellowship(self) -> bool:
        return self.scenario.scenario.is_cooperative(self.options)

    @property
    def has_rivals(self) -> bool:
        return not self.is_solo and not self.is_fellowship

    @property
    def has_rituals(self) -> bool:
        """The optional module."""
        return self.options.get("rituals") == "on"

    @property
    def setup(self) -> Setup:
        return self.pack.setups[self.page]

    @property
    def difficulty(self) -> Difficulty:
        return cast("Difficulty", self.options.get("difficulty", "normal"))

    @property
    def last_round(self) -> int:
        return self.setup.last_round(self.difficulty, self.players)
