"""Checks who is to sit at a new table."""

from collections.abc import Sequence

from tablee.bots import BOTS
from tablee.engine.errors import TableeError, unknown
from tablee.server.records import Seat


def seat_players(players: Sequence[str], names: Sequence[str], by_link: Sequence[int]) -> tuple[Seat, ...]:
    """Each player is `human` or a bot's id."""
    if names and len(names) != len(players):
        raise TableeError(
            f"There are {len(players)} seats but {len(names)} seat_names. Give one for each seat."
        )
    people = [number for number, player in enumerate(players) if player == "human"]
    seats = []
    for number, player in enumerate(players):
        name = tidy(names[number]) if names else ""
        if number in people:
            seats.append(Seat("link" if number in by_link else "screen", name))
        elif player in BOTS:
            seats.append(Seat("bot", name, player))
        else:
            raise unknown("kind of seat", player, ["human", *BOTS])
    if strays := sorted(set(by_link) - set(people)):
        raise TableeError(f"by_link lists seat {strays[0]}, where no person sits. Choose among {people}.")
    return tuple(seats)


def tidy(name: str) -> str:
    """A name on one line, with no stray spaces."""
    return " ".join(name.split())
