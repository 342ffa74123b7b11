"""Who is to sit at a table."""

from collections.abc import Sequence

from msgspec.structs import replace

from tablee.bots import BOTS
from tablee.engine.errors import TableeError, unknown
from tablee.server.naming import tidy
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


def for_a_rematch(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """Every person plays their own seat again."""
    return tuple(seat if seat.kind == "bot" else replace(seat, bot=None, resigned=False) for seat in seats)


def with_someone_playing(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """If only bots are left to play, those who are away get their seats back, and the game waits for them."""
    if any(seat.bot is None for seat in seats):
        return tuple(seats)
    return tuple(seat if seat.kind == "bot" or seat.resigned else replace(seat, bot=None) for seat in seats)
