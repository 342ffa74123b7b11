"""What a simulation showed. These types are the output of `tablee simulate --json`."""

from msgspec import Struct

from tablee.lab.shares import Change, Share


class Named(Struct, frozen=True):
    name: str
    wins: Share


class SeatResult(Struct, frozen=True):
    seat: int
    wins: Share


class Ending(Struct, frozen=True):
    name: str
    games: Share


class Bin(Struct, frozen=True):
    least: int
    most: int
    games: int


class Length(Struct, frozen=True):
    """In decisions."""

    least: int
    median: float
    mean: float
    most: int
    histogram: list[Bin]


class Rules(Struct, frozen=True):
    """Each rule of the game's reference is in one of these, by its number."""

    fired: dict[str, int]
    """With the number of games whose log cites it."""
    never_fired: list[str]
    """The log of such a game may cite it, and none did."""
    elsewhere: list[str]
    """It is logged only in other scenarios, or with other options."""
    unlogged: list[str]
    """No log ever cites it, so nothing is known."""


class CrashedGame(Struct, frozen=True):
    game: int
    seed: int
    error: str


class Report(Struct, frozen=True):
    """Shares are of all games, crashed ones included. A faction's is of the seats that it held to the end."""

    scenario: str
    pack: str | None
    players: int
    options: dict[str, str]
    seed: int
    games: int
    bots: list[Named]
    seats: list[SeatResult]
    factions: list[Named]
    draws: Share
    """Games that ended without a winner."""
    endings: list[Ending]
    length: Length | None
    """Of the games that ended, if any did."""
    rules: Rules
    crashes: list[CrashedGame]


class Difference(Struct, frozen=True):
    """From the sweep's first value to this one."""

    value: str
    bots: list[Change]
    seats: list[Change]
    draws: Change


class Comparison(Struct, frozen=True):
    sweep: str
    values: list[str]
    reports: list[Report]
    differences: list[Difference]
