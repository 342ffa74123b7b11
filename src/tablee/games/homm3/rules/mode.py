"""The rule points at which the ways of playing Heroes III differ."""

from tablee.engine.decisions import Outcome
from tablee.engine.scenario import Ruleset, Scenario
from tablee.engine.steps import Step
from tablee.games.homm3.faults import faults
from tablee.games.homm3.faults.armies import MOST_CHOICES
from tablee.games.homm3.pack import Gain, Pack, When, builtin_pack
from tablee.games.homm3.state import Heroes

RULESET = Ruleset(
    id="homm3",
    package="tablee.games.homm3",
    state=Heroes,
    pack=Pack,
    builtin_pack=builtin_pack,
    most_choices=MOST_CHOICES,
    faults=faults,
)


class Mode(Scenario):
    ruleset = RULESET
    page = "skirmish"
    """Its row of `Pack.setups`."""
    most_units = 7
    """In a combat, for a side (H-80)."""
    morale_offer = 2
    """Positive cards to choose from (H-53)."""
    has_morale_tokens = False
    defender_holds = False
    """An unfinished combat is the defender's, and not a draw."""
    opening: When | None = None
    """Which effects of buildings may be used as the combat starts."""

    def after_combat_round(self, game: Heroes) -> list[Step]:
        return []

    def may_surrender(self, seat: int) -> bool:
        return False

    def after_combat(self, game: Heroes, outcome: Outcome) -> list[Step]:
        """What a classic combat's outcome brings about, before anything is carried back."""
        return []

    def receive(self, game: Heroes, seat: int, gain: Gain, cause: str) -> list[Step]:
        """Gives what only this way to play has, such as experience or income."""
        return []

    def is_wasted(self, game: Heroes, seat: int, gain: Gain) -> bool:
        """Whether such a gain would do nothing now."""
        return False
