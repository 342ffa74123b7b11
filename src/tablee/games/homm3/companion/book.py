"""The notebook, which holds the table's own state."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

from msgspec import field

from tablee.engine.decisions import Outcome
from tablee.engine.steps import Step
from tablee.games.homm3.army.army import Army
from tablee.games.homm3.pack import Pack
from tablee.games.homm3.scenarios.classic import PlayClassic
from tablee.games.homm3.state import Baseline, Heroes
from tablee.kit.companion import Field, Notebook
from tablee.kit.companion.keeper import NotebookServices

if TYPE_CHECKING:
    from tablee.games.homm3.companion.keeper import HeroesKeeper


class BookServices(NotebookServices):
    __slots__ = ()

    pack: Pack
    if TYPE_CHECKING:
        scenario: HeroesKeeper


class Book(BookServices, Notebook):
    state: Heroes = field(default_factory=lambda: Heroes([]))
    """Without hands, decks or the figures' places, which stay on the real table."""
    stage: Literal["muster", "adventure", "combat", "over"] = "muster"
    has_first_player: bool = False
    has_saved: list[bool] = field(default_factory=lambda: [False, False])
    """Whether each player holds an Adventure card face down. Which one is their secret."""
    baseline: Baseline = Baseline()
    outcome: Outcome | None = None
    before_outcome: Heroes | None = None
    """The state to which the players go back to correct it."""

    @property
    def table(self) -> Heroes:
        """The state, fit for the rules' functions."""
        self.state.pack, self.state.scenario = self.pack, self.scenario.scenario
        return self.state

    @property
    def root(self) -> Step:
        """The step with which the table would begin this game."""
        return self.scenario.scenario.using(self.pack).begin(len(self.seats), self.options)[1]

    @property
    def written_armies(self) -> tuple[Army, ...]:
        root = self.root
        return root.terms.armies if isinstance(root, PlayClassic) else ()

    def player_at(self, seat: int) -> int | None:
        """Neutrals have a side, but no seat."""
        return seat if seat in self.seats else None


@dataclass(frozen=True, kw_only=True)
class Derived(Field):
    """A field for what the state keeps in a frozen struct, a tuple or a pile. Its key only names it."""

    value: int | bool
    put: Callable[[Any], object]

    def read(self) -> Any:
        return self.value

    def write(self, value: object) -> None:
        self.put(value)
