"""The prices by which a round is planned. The unit is the effort of covering one lone enemy."""

from typing import NamedTuple


class Stance(NamedTuple):
    """The defaults are `greedy`'s."""

    upgrade: float = 0.8
    """The share of a tower's added power that a round to come is expected to use."""
    tower: float = 0.8
    """The same for a tower that may be lost."""
    readiness: float = 5.0
    """For each level of a tower that a portal will need."""
    health: float = 0.9
    ability: float = 1.0
    hero: float = 4.0
    """For each round that one who cannot regenerate will miss."""
    spell: float = 7.0
    bench: float = 5.0
    heart: float = 5.0
    presence: float = 2.0
    """The effort that any tray on the path stands for, beyond its enemies."""
    portal: float = 3.0
    """How much more its enemies matter than a horde's."""
    boss: float = 1.6
    haste: float = 1.0
    """The power to which a tray's urgency is raised."""
    backlog: float = 0.004
    """Of the square of all the effort left: a swamped team should stop saving for later."""
    escape: float = 0.0
    """For each heart that a horde would take. Without it all defeats look alike, and none leads to safety."""
