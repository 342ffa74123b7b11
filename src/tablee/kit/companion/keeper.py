"""What a game gives the companion: a notebook, and a keeper for each scenario."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Any, Generic, TypeVar

from msgspec import Struct

from tablee.engine.game import Game, Services
from tablee.engine.scenario import Offering, Option, Scenario
from tablee.kit.companion.parts import Page, Sheet
from tablee.kit.companion.texts import Text


class Printed(Struct, omit_defaults=True):
    """What a card of the players' own box says. It is asked once, and kept for every later sitting."""

    label: Text
    value: int | str
    options: tuple[tuple[int | str, Text], ...] = ()


class NotebookServices(Services):
    __slots__ = ()

    printed: dict[str, Printed]
    """By the id of its label."""


class Notebook(NotebookServices, Game, kw_only=True):
    """A sitting's state, under the laws of a game's: plain data, with secrets only as cards in piles.

    Its fields are save format.
    """

    names: list[str] = []
    """The players'. An empty one is shown as its number."""
    options: dict[str, str] = {}
    ticked: dict[str, bool] = {}
    """The steps of set-up sheets."""
    photos: dict[str, str] = {}
    """A picture's checksum for each slot."""

    @property
    def seats(self) -> range:
        return range(len(self.names))

    def say(self, line: Text, rule: str = "", *, ours: bool = False) -> None:
        """Logs a text that a page may show too. `ours` marks a suggestion under a printed rule."""
        self.emit(line.key, rule, **line.args | ({"ours": 1} if ours else {}))

    def card_says(self, label: Text) -> Any:
        """None until `Talk.printed` has asked."""
        printed = self.printed.get(label.id)
        return printed.value if printed else None


N = TypeVar("N", bound=Notebook)


class Keeper(Offering, Generic[N]):
    """Does a scenario's upkeep. It has the id, player counts and options of the table's scenario."""

    notebook: type[N]
    """Each of its own fields has a default."""
    unasked: tuple[str, ...] = ()
    """Options that mean nothing with the real box. They are accepted, but not offered."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.id, self.players, self.ruleset = scenario.id, scenario.players, scenario.ruleset

    def offer_options(self, players: int) -> dict[str, Option]:
        return self.scenario.using(self.pack).offer_options(players)

    def new_notebook(self, names: list[str], options: Mapping[str, str]) -> N:
        return self.notebook(names=names, options=dict(options))

    @abstractmethod
    def begin(self, game: N) -> None:
        """Fill a new notebook. Raises a TableeError for options that cannot go together."""

    @abstractmethod
    def sheet(self, game: N) -> Sheet:
        """For the game, or the chapter, that is about to be played. It may show no secret."""

    @abstractmethod
    def page(self, game: N, seat: int | None) -> Page:
        """For a player's own phone, or for a shared one. It changes nothing.

        When it is to be drawn, the cards that this seat does not know are blank.
        """
