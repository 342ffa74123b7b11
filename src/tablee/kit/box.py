"""A game as its entry point (group `tablee.games`) gives it: rules, looks, words and judgement."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from tablee.engine.decisions import Decision
from tablee.engine.events import Event
from tablee.engine.match import Match, View
from tablee.engine.scenario import Scenario
from tablee.kit.companion import Keeper
from tablee.kit.content import BasePack, Contents
from tablee.kit.forms import Filler
from tablee.kit.lesson import Lesson, load_lesson
from tablee.kit.scene import Face, Forecast, Line, Scene
from tablee.kit.strategy import Strategy
from tablee.kit.words import Language, Words

NO_CONTENTS = Contents(Path(), BasePack, ())


@dataclass(frozen=True)
class Factions:
    """What a seat plays, for win rates. The message `<kind>.<id>` names one."""

    kind: Literal["faction", "clan", "hero"]
    of: Callable[[Any, int], str]
    """From the state and a seat."""


@dataclass(frozen=True, kw_only=True)
class Box:
    """The folder holds `locale/`, `reference/`, `icons.toml` and, for a guided first game, `lesson.toml`.

    For the lobby, its catalogue has `game.name`, `game.blurb`, `game.provenance`, `scenario.<id>` and
    `scenario.<id>.blurb` (the id after the slash), `option.<name>` and `option.<name>.<value>`. A value
    that a scenario withholds has its reason in `option.<name>.<value>.withheld`. A scenario may
    label an option in its own way with `scenario.<id>.option.<name>`. A simulation's report calls each ending
    `outcome.<ending>`.
    """

    id: str
    folder: Path
    icon: str
    scenarios: tuple[Scenario, ...]
    scene: Callable[[View, Words], Scene]
    narrate: Callable[[Event, View, Words], Line]
    """Puts a past event into words. The view may be any later one of the same reader."""
    rate: Callable[[Match, Decision], Sequence[float]]
    """How good each choice looks. Bots call it on a redeal, so it cannot learn a secret."""
    plan: Callable[[Match, Decision, bool], Sequence[str]] | None = None
    """For a turn of many small moves: the ids of the seat's next choices, or none to leave it to `rate`.
    The flag tells that there are people at the table, who may not play as a bot would.
    """
    progress: Callable[[View, Words], str] | None = None
    """For a long game: how far it has come, in a few words for the list of saved games."""
    foresee: Callable[[View, Words, Sequence[str]], Sequence[Forecast]] | None = None
    """The forecasts of a gesture, by its choices, where a scene cannot list them all. Else nothing."""
    forms: Mapping[str, Filler] = field(default_factory=dict, hash=False)
    """For written options, by their `form`. The message `form.<form>` tells how to write one by hand."""
    keepers: tuple[Keeper[Any], ...] = ()
    """The companion's, for those who have the real box. The lobby words them as it does scenarios."""
    glossary: Callable[[Words, Any], Sequence[Face]] | None = None
    """From a pack: terms, and cards whose faces are published facts, for the rules look-up."""
    factions: Factions | None = None
    has_windows: bool = False
    """It asks players whether to play a card out of turn, so its table offers a setting for when."""
    contents: Contents = NO_CONTENTS
    """A game that describes no table takes no pack but its own."""
    strategy: Callable[[Match, Decision, bool], Strategy] | None = None
    """Guides the `search` bot."""

    def words(self, language: Language, seat_names: Sequence[str] = (), pack: Any = None) -> Words:
        """With a match's pack, they name its cards as it does."""
        return Words(self._locale, language, seat_names, self.contents.messages(pack, language))

    @cached_property
    def lesson(self) -> Lesson | None:
        return load_lesson(self.folder)

    @cached_property
    def _locale(self) -> Path:
        return self.folder / "locale"
