"""What the engine knows of the game, and the base of each way to play it."""

from tablee.engine.scenario import Ruleset, Scenario
from tablee.games.clash_of_rage.faults import MOST_GROUPS, faults
from tablee.games.clash_of_rage.pack import Pack, builtin_pack
from tablee.games.clash_of_rage.rules.chapter import Book
from tablee.games.clash_of_rage.state import Realm, Side

RULESET = Ruleset(
    id="clash-of-rage",
    package="tablee.games.clash_of_rage",
    state=Realm,
    pack=Pack,
    builtin_pack=builtin_pack,
    most_choices=MOST_GROUPS,
    faults=faults,
)


class Mode(Scenario):
    """One scenario, or several in turn."""

    ruleset = RULESET
    book: Book


def new_sides(players: int) -> list[Side]:
    """The Elves' is the last."""
    return [Side() for _ in range(players + 1)]
