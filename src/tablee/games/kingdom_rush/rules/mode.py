"""What the engine knows of the game, and the base of each way to play it."""

from abc import abstractmethod
from typing import TYPE_CHECKING

from tablee.engine.scenario import Option, Ruleset, Scenario
from tablee.games.kingdom_rush.faults import MOST_CHOICES, faults
from tablee.games.kingdom_rush.pack import Pack, builtin_pack
from tablee.games.kingdom_rush.state import Kingdom
from tablee.games.kingdom_rush.tables import SUGGESTED_DIFFICULTY

if TYPE_CHECKING:
    from tablee.games.kingdom_rush.rules.chapter import Chapter

RULESET = Ruleset(
    id="kingdom-rush",
    package="tablee.games.kingdom_rush",
    state=Kingdom,
    pack=Pack,
    builtin_pack=builtin_pack,
    most_choices=MOST_CHOICES,
    cooperative=True,
    faults=faults,
    bit_sets=frozenset(("block", "cells", "damaged", "portal_tile", "reach", "soldiers")),
)


class Mode(Scenario):
    """One scenario, or several in turn."""

    ruleset = RULESET
    players: tuple[int, ...] = (1, 2, 3, 4)

    def offer_options(self, players: int) -> dict[str, Option]:
        return {"difficulty": Option(self.difficulties(), SUGGESTED_DIFFICULTY)}

    def difficulties(self) -> tuple[str, ...]:
        return tuple(self.pack.difficulties)

    @abstractmethod
    def chapter(self, key: str) -> "Chapter": ...
