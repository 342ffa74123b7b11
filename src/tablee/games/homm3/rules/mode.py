"""The rule points at which the ways of playing Heroes III differ."""

from tablee.engine.scenario import Ruleset, Scenario
from tablee.engine.steps import Step
from tablee.games.homm3.pack import Pack, When, builtin_pack
from tablee.games.homm3.state import Heroes

RULESET = Ruleset(
    id="homm3",
    package="tablee.games.homm3",
    state=Heroes,
    pack=Pack,
    builtin_pack=builtin_pack,
    # A Pack of Arch Devils with every hex to go to, and a whole deck in hand with every unit to aim at.
    most_choices=512,
)


class Mode(Scenario):
    ruleset = RULESET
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
