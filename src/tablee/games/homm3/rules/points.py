"""The rule points onto which unit abilities hook (H-18). The hooks are in `abilities/`."""

from tablee.games.homm3.pack import Ability
from tablee.games.homm3.state import Clash, Heroes, Unit, UnitId
from tablee.kit.points import RulePoint

UnitPoint = RulePoint[Heroes, Unit, Ability]
ClashPoint = RulePoint[Heroes, Clash, Ability]

COMBAT_STARTS = UnitPoint()
ACTIVATES = UnitPoint()
IS_DESTROYED = UnitPoint()

# For the first strike of a unit's own attack only.
NAMES_TARGET = ClashPoint()
HITS = ClashPoint()
"""H-26 (k). Skipped if the attack was cancelled."""
STRIKES_AGAIN = ClashPoint()
"""H-26 (l)."""
ENDS_ATTACK = ClashPoint()
"""H-26 (n)."""

HITS_BACK = ClashPoint()
"""H-26 (k) of a retaliation."""


def announce(game: Heroes, unit: UnitId, ability: str) -> None:
    """The log names an ability as it takes effect."""
    game.emit("ability", "H-18", unit=unit, ability=ability)
