"""The rule points at which the ways of playing Heroes III differ."""

from abc import abstractmethod

from tablee.engine.scenario import Ruleset, Scenario
from tablee.games.homm3.pack import Pack, builtin_pack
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

    @abstractmethod
    def after_combat_round(self, game: Heroes) -> None: ...
