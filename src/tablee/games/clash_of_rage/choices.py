"""The answers that a Clash of Rage decision offers, besides the kit's `Pick`."""

from functools import cache, lru_cache
from itertools import product
from typing import Literal

from tablee.engine.decisions import Choice
from tablee.games.clash_of_rage.board import Territory
from tablee.games.clash_of_rage.troops import AUTOMATON, SQUADS, Kind, Troops, troops_of
from tablee.kit.picks import Pick, pick

Source = Literal["market", "drawn", "loose", "worn"]


class March(Choice, frozen=True, kw_only=True):
    """`march:B2:C3`. The next question is who goes."""

    source: Territory
    destination: Territory


class Group(Choice, frozen=True, kw_only=True):
    """`with:I=3,II=1,prisoner=1`"""

    counts: tuple[int, ...]
    """For each of `SQUADS`."""

    @property
    def troops(self) -> Troops:
        return troops_of(self.counts)


class Fit(Choice, frozen=True, kw_only=True):
    """`fit:market:maul:II`; from one type to another, and in place of a card, `fit:I:maul:II:sling`."""

    source: Source
    worn_by: Kind
    card: str
    kind: Kind
    replaces: str


@cache
def march(source: Territory, destination: Territory) -> March:
    return March(f"march:{source}:{destination}", source=source, destination=destination)


@lru_cache(maxsize=1 << 11)
def marches_to(source: Territory, *destinations: Territory) -> tuple[March, ...]:
    return tuple([march(source, destination) for destination in destinations])


@lru_cache(maxsize=1 << 14)
def group(*counts: int) -> Group:
    counts += (0,) * (len(SQUADS) - len(counts))
    parts = ",".join(f"{squad}={count}" for squad, count in zip(SQUADS, counts, strict=True) if count)
    return Group(f"with:{parts}", counts=counts)


@lru_cache(maxsize=1 << 10)
def groups(among: tuple[int, ...], least: int, most: int) -> tuple[Group, ...]:
    """Every way to take so many units, with any of the tokens. The fullest come first."""
    takings = product(*(range(count, -1, -1) for count in among))
    return tuple(group(*counts) for counts in takings if least <= sum(counts[:AUTOMATON]) <= most)


@lru_cache(maxsize=1 << 14)
def fit(source: Source, card: str, kind: Kind, replaces: str = "", worn_by: Kind = 0) -> Fit:
    parts = ("fit", SQUADS[worn_by] if source == "worn" else source, card, SQUADS[kind], replaces)
    name = ":".join(filter(None, parts))
    return Fit(name, source=source, worn_by=worn_by, card=card, kind=kind, replaces=replaces)


def number_of(choice: Pick) -> int:
    assert choice.number is not None
    return choice.number


DONE = pick("done")
"""Ends an action, or any run of free choices."""
DECLINE = pick("decline", role="pass")
RESTOCK = pick("restock")
FORGE = pick("forge")
ROLL = pick("roll")
TO_THE_END = pick("to_the_end")
"""Fight on without retreat or tokens, losing the weakest units first."""
