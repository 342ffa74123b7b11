"""What the engine knows of the game, and the base of each way to play it."""

from collections.abc import Mapping

from tablee.engine.scenario import Ruleset, Scenario
from tablee.games.euthia.faults import faults
from tablee.games.euthia.pack import Pack, builtin_pack
from tablee.games.euthia.rules.special import SpecialRules
from tablee.games.euthia.state import World

RULESET = Ruleset(
    id="euthia",
    package="tablee.games.euthia",
    state=World,
    pack=Pack,
    builtin_pack=builtin_pack,
    most_choices=256,
    faults=faults,
)


class Mode(Scenario):
    ruleset = RULESET
    book: Mapping[str, SpecialRules]
    """By page."""
